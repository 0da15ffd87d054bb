"""What the hosts may be alerted to. `templates/hosts/alert.md.j2` words each."""

from enum import StrEnum, auto


class Alert(StrEnum):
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
