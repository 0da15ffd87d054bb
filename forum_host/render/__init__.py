"""Notices and views to Markdown and charts."""
