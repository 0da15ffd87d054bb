"""Classic Mafia: votes in the topic by day, orders by PM at night, and any set-up.

Comments cite the numbered rules of docs/classic.md (C) and docs/market.md (B).
"""

from forum_host.rules.classic.game import Classic

__all__ = ["Classic"]
