"""Discourse's markup: its tags, its quotes, what it lets through and what it can hide."""
