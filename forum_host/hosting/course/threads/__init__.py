"""A game's threads and people, when the forum has them otherwise than the game wants."""
