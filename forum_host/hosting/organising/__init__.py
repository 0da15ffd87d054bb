"""Hosting without a terminal: starting a game by PM, and fetching its export."""
