"""Short ways to name this game's templates, and the reasons that they word."""

from enum import StrEnum, auto
from typing import Any

from forum_host.rules.protocol import Decision, Notice


class PostRefusal(StrEnum):
    REMARK = auto()
    PROBLEMS = auto()
    LOOKS_LIKE_ORDER = auto()
    TOO_LONG = auto()
    TOO_MUCH_MARKUP = auto()
    DEAD_VOTE = auto()
    DEAD_SPENT = auto()
    DEAD_TOO_SOON = auto()


class Flag(StrEnum):
    """Why a post may not be meant for the public. The values are stored in the journal."""

    QUOTES_PM = auto()
    OWN_PM = auto()
    OWN_ROLE = auto()
    RULES_QUESTION = auto()
    DROPPED_VOTE = auto()
    SHRUNK = auto()


class OrderRefusal(StrEnum):
    DEAD = auto()
    NOT_YOUR_ROLE = auto()
    KILL_FORM = auto()
    TIEBREAK_FORM = auto()
    BAD_NAMES = auto()
    SWITCH_FORM = auto()
    SWITCH_USED = auto()
    PARTNER_DEAD = auto()
    WITHDRAW_FORM = auto()
    NO_POST = auto()


class CorrectionRefusal(StrEnum):
    NO_POST = auto()
    DEAD_VOTER = auto()
    NO_TARGET = auto()
    WORDS_NOT_FOUND = auto()


class NotDone(StrEnum):
    """Why a host's change to a post is refused, beyond `CorrectionRefusal`."""

    TOUCHES_VOTE = auto()
    NOT_IN_POST = auto()
    WHOLE_POST = auto()
    NOTHING_REPLACED = auto()
    NO_TEXT = auto()
    HAS_ORDER = auto()
    UNPUBLISHABLE = auto()
    TOO_LONG = auto()


def notice(template: str, to: str, **data: Any) -> Notice:
    return Notice(f"correspondence/{template}", to, data)


def refusal(template: str, to: str, why: StrEnum, **data: Any) -> Decision:
    return Decision(notices=[notice(template, to, why=why, **data)], refused=True)
