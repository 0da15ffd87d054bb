"""What the hosts may be alerted to."""

from enum import StrEnum, auto


class Alert(StrEnum):
    """`templates/hosts/alert.md.j2` words each."""

    OUTSIDER = auto()
    SHUT_OUT = auto()
    LEFT = auto()
    VANISHED = auto()
    LATE_POST = auto()
    MISSED = auto()
    FLOOD = auto()
    UNREADABLE = auto()
    FULL = auto()
    WANTS_OUT = auto()
    STUCK = auto()
    QUEUED = auto()
    CANNOT_CLOSE = auto()
    NO_EDITS = auto()
    NO_CHART = auto()
    TEMPLATE = auto()
    FAULT = auto()
    FORUM_FAILS = auto()
    CONTINUED = auto()


class Hindrance(StrEnum):
    """What others did to a phase, which flags its draft. `threads/hindrance` words each."""

    READ_ONLY = auto()
    FORUM_DOWN = auto()
    TOPIC_SHUT = auto()
    OPENED_LATE = auto()
    PM_SHUT = auto()
    SUSPENDED = auto()
    DELETED_USER = auto()
    UNKNOWN_EDITOR = auto()


class Mended(StrEnum):
    """An alert that no longer holds. `templates/threads/all_clear.md.j2` words each."""

    STUCK = auto()
    EDITS = auto()
    CLOSING = auto()
    WAITING = auto()
