"""Market Mafia: players draft their roles, and a prediction market picks each execution.

Comments cite the numbered rules (S) and rulings (B) of docs/players/market.md.
"""

from forum_host.rules.market.game import Market

__all__ = ["Market"]
