"""What an organiser has said of a game so far, and the game file that it comes to."""

import re
from dataclasses import dataclass, field
from enum import StrEnum, auto
from pathlib import Path
from typing import Any

from forum_host.files import read_yaml
from forum_host.files.game_file import game_from
from forum_host.files.ready_games import game_called, ready_games, resized
from forum_host.files.ready_setups import RULES, setup_called, takes_ready_setups
from forum_host.files.seat_counts import read_count
from forum_host.rules.words import words

FILE = Path("your game")  # what error messages call the keys that came by PM


class CannotStart(Exception):
    def __init__(self, why: str, **facts: Any) -> None:
        super().__init__(why)
        self.because = words(f"organising.cannot_start_because.{why}", **facts)


class Question(StrEnum):
    """In the order in which they are asked. Each is also the key that answers it."""

    GAME = auto()
    PLAYERS = auto()
    SETUP = auto()
    TITLE = auto()
    DEADLINE = auto()


@dataclass(frozen=True)
class Plan:
    """Kept in a note, so its fields are a storage format."""

    number: int  # ends the game's name
    is_guided: bool = False  # every question is asked, and not only those that must be
    ready: str = ""  # the ready game that it starts from
    keys: dict[str, Any] = field(default_factory=dict)
    answers: dict[int, Question] = field(default_factory=dict)  # by post, as one may be edited

    @property
    def question(self) -> Question | None:
        """None once the game can be shown."""
        if not self.ready:
            return None if "rules" in self.keys else Question.GAME
        if self.is_guided and not {"players", "seats", "setup"} & self.keys.keys():
            return Question.PLAYERS
        if self._lacks_setup:
            return Question.SETUP
        left = (one for one in (Question.TITLE, Question.DEADLINE) if one not in self.keys)
        return next(left, None) if self.is_guided else None

    @property
    def seats(self) -> int | None:
        """As many as the organiser has asked for, if they have."""
        players = self.keys.get("players")
        if isinstance(players, str):
            return read_count(players) or len(re.findall(r"[^\s,;]+", players))
        return len(players) if players else read_count(self.keys.get("seats"))

    @property
    def usual(self) -> dict[str, Any]:
        """The ready game's own keys."""
        return read_yaml(ready_games()[self.ready]) if self.ready else {"name": "game"}

    @property
    def _lacks_setup(self) -> bool:
        usual = self.usual
        if not self.seats or not takes_ready_setups(usual | self.keys):
            return False
        if "setup" not in self.keys:
            return self.is_guided or self.seats != len(usual["players"])
        named = setup_called(self.keys["setup"])
        return named is not None and named.seats != self.seats


def game_named(name: str) -> tuple[str, dict[str, Any]]:
    """The ready game and the keys that `classic`, `classic-for-7` or a set-up's name means."""
    if ready := game_called(name):
        return ready, {}
    if setup_called(name):
        return game_called(RULES) or "", {"setup": name}
    first, _, rest = name.partition("-")
    if (ready := game_called(first)) and (
        count := read_count(rest.replace("-", " ").removeprefix("mafia ").removeprefix("for "))
    ):
        return ready, {"players": str(count)}
    raise CannotStart("no_such_ready", typed=name, ready=[*ready_games()])


def game_data(plan: Plan, host: str, category: int) -> dict[str, Any]:
    """The organiser's keys, over the ready file's but for its made-up people and category."""
    usual = plan.usual | {"hosts": [host], "category": str(category)}
    size = len(usual.pop("players", ()))
    if not plan.ready:
        return usual | plan.keys
    if named := setup_called(plan.keys.get("setup")):
        usual |= named.settings
    if not plan.seats and "setup" not in plan.keys:
        usual["seats"] = str(size)
    seats = plan.seats or (size if "seats" in usual else _cards_in(usual | plan.keys))
    return resized(usual, size, seats) | plan.keys


def _cards_in(data: dict[str, Any]) -> int:
    return game_from(data, FILE, on_disk=False)[1].usual_seats
