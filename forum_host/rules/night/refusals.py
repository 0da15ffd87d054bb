"""Why an order is not taken. Each value is the last part of a message's key."""

from enum import StrEnum, auto
from typing import Any

from forum_host.rules.protocol import Decision, Notice


class PlayerRefusal(StrEnum):
    """The sender or the named player rules out any order, a trade too."""

    DEAD = auto()
    GAME_OVER = auto()
    UNKNOWN_NAME = auto()
    AMBIGUOUS_NAME = auto()
    DEAD_TARGET = auto()


class ActionRefusal(StrEnum):
    NOT_YOUR_ROLE = auto()
    SPENT = auto()
    WRONG_NIGHT = auto()
    ONE_NIGHT = auto()
    NOVICE = auto()
    RESTING = auto()
    ASLEEP = auto()
    NO_NIGHTS = auto()
    NO_KILLS = auto()
    DAY_ONLY = auto()
    SAME_TWICE = auto()
    KILLING = auto()
    ACTING = auto()
    NO_BOOST = auto()
    BOOST_TAKEN = auto()
    NO_ATTACK = auto()
    TWO_ACTIONS = auto()
    ONE_TARGET = auto()
    TARGET_COUNT = auto()
    HOST_NAME = auto()
    UNSURE_NAME = auto()
    SELF_TARGET = auto()
    MAFIA_TARGET = auto()
    TOWN_PERFORMER = auto()
    COMMUTE_FORM = auto()
    PERFORMING = auto()
    COMMUTING = auto()
    UNAVAILABLE = auto()
    CANCEL_FORM = auto()


class Refused(Exception):
    """Its facts must be ones that the sender may know."""

    def __init__(self, why: StrEnum, **facts: Any) -> None:
        super().__init__(why)
        self.why, self.facts = why, facts


def refusal(key: str, to: str, /, **facts: Any) -> Decision:
    return Decision(notices=[Notice(key, to, facts)], refused=True)
