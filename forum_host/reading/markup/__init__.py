"""Discourse's markup: BBCode, quote headers, allowed HTML, and text without any of it."""
