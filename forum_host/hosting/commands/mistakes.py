"""Why a command can be refused."""

from enum import StrEnum, auto
from typing import Any


class Why(StrEnum):
    """`templates/hosts/mistake.md.j2` words these."""

    REFUSED = auto()
    ORDER_REFUSED = auto()
    EDITED = auto()
    ONLY_HISTORY = auto()
    REST_SKIPPED = auto()
    UNKNOWN = auto()
    NEAR_MISS = auto()
    FORM = auto()
    SIGNUPS = auto()
    OPENING = auto()
    PUBLISHING = auto()
    OVER = auto()
    BEGUN = auto()
    NOBODY_IN = auto()
    CANNOT_BEGIN = auto()
    NO_PLAYER = auto()
    NO_USER = auto()
    NO_DRAFT = auto()
    WRONG_CODE = auto()
    DRAFT_CHANGED = auto()
    PAUSED = auto()
    NOT_PAUSED = auto()
    TOO_LONG = auto()
    TOO_MANY = auto()
    NO_LATE_POST = auto()
    LATE_POST_REFUSED = auto()
    NOT_IN_THIS_GAME = auto()
    NO_ORDER = auto()
    NO_TIME = auto()
    BAD_TIME = auto()
    NOBODY_WAITS = auto()
    KNOWS_TOO_MUCH = auto()
    ALIAS_TAKEN = auto()
    IS_PLAYING = auto()
    ALREADY_IN = auto()
    DEAD = auto()
    NOTHING_TO_CONFIRM = auto()
    STALE = auto()
    NO_CHOICE = auto()
    NOT_DRAFTED = auto()
    NOTHING_STUCK = auto()


class Hitch(StrEnum):
    """`templates/hosts/hitch.md.j2` words these, which hosts' older copies of that one lack.

    The first five stand for their namesakes where the command is not in `hosts/forms`.
    """

    FORM = auto()
    UNKNOWN = auto()
    NEAR_MISS = auto()
    NO_PLAYER = auto()
    NO_USER = auto()
    UNUSED_WORDS = auto()
    QUOTED = auto()
    ENDED_EARLY = auto()
    NO_NIGHTS = auto()
    NO_DRAFT_ORDER = auto()
    BAD_VALUE = auto()
    NOT_SIGNED_UP = auto()
    SIGNED_UP = auto()
    IN_PMS = auto()
    PEN_NAMES = auto()


class Mistake(Exception):
    """The command changes nothing."""

    def __init__(self, why: Why | Hitch = Why.FORM, **data: Any) -> None:
        super().__init__(why)
        self.why, self.data = why, data
