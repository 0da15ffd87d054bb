"""From the outbox to the forum, each post exactly once."""
