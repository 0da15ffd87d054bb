"""What the hosts may be alerted to."""

from enum import StrEnum, auto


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
