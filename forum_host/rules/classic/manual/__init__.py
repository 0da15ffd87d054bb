"""C23: a game of the hosts' own invention, in which the bot only does the clerking."""
