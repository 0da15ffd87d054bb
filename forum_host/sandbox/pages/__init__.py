"""The web pages, where a person reads and writes as any of the forum's users."""
