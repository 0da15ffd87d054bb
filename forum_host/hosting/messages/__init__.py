"""From the inbox to a game: players' messages, sign-ups and conduct."""
