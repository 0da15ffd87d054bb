"""From the forum to the games: the feed, what changed in it, and whose it is."""
