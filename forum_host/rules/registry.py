"""The games that a game file may name."""

from typing import Any

from forum_host.rules.classic import Classic
from forum_host.rules.correspondence import Correspondence
from forum_host.rules.market import Market
from forum_host.rules.protocol import Rules

GAMES: dict[str, type[Rules[Any]]] = {
    Correspondence.name: Correspondence,
    Market.name: Market,
    Classic.name: Classic,
}
