"""Correspondence Mafia: each player sends one sealed post a phase.

Comments cite the numbered rules (R) and rulings (A) of docs/players/correspondence.md.
"""

from forum_host.rules.correspondence.game import Correspondence

__all__ = ["Correspondence"]
