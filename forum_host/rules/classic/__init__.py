"""Classic Mafia: votes in the topic by day, orders by PM at night, and any set-up.

Comments cite the numbered rules (C and B) of docs/players/classic.md and docs/players/night.md.
"""

from forum_host.rules.classic.game import Classic

__all__ = ["Classic"]
