"""The games that a game file may name."""

from typing import Any

from forum_host.rules.classic import Classic
from forum_host.rules.correspondence import Correspondence
from forum_host.rules.market import Market
from forum_host.rules.protocol import Rules

_ALL: tuple[type[Rules[Any]], ...] = (Correspondence, Market, Classic)
GAMES = {game.name: game for game in _ALL}
