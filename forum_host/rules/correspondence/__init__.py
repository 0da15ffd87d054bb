"""Correspondence Mafia: seven players, one sealed post each a phase.

Comments cite the numbered rules (R) and rulings (A) of docs/correspondence.md.
"""

from forum_host.rules.correspondence.game import Correspondence

__all__ = ["Correspondence"]
