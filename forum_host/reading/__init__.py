"""What a player wrote: markup, count, votes, orders and names. No game is known here."""
