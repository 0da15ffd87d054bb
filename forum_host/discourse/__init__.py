"""The only HTTP client: pydiscourse, the feed and the request budget."""
