"""A hosted game: its events, their fold, and one transaction on it."""
