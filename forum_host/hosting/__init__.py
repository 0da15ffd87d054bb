"""Games on a forum. No game is named here.

A message travels once through `inbound`, `messages` (or `commands`), `course` and `outbound`. All
of them work on a `game`, and the `daemon` takes them in turn.
"""
