"""Why the hosts must look at a phase before it is published."""

from enum import StrEnum, auto


class Doubt(StrEnum):
    """The values are stored in the journal, and are the keys under `drafts.doubt`."""

    OVERWRITTEN = auto()
    DELETED_UNREAD = auto()
    CHANGED_LATE = auto()
    STRAGGLER = auto()
    UNPLAYABLE = auto()
    SHUT_OUT = auto()
    UNPLACED = auto()
    UNREADABLE = auto()
    PUBLISHED_OTHERWISE = auto()
    VOTE_OVERWRITTEN = auto()
    CHANGED_AFTER_HAMMER = auto()
    REMOVED_UNREAD = auto()
    UNKNOWN_EDITOR = auto()
    # With the rest, people could not play.
    READ_ONLY = auto()
    FORUM_DOWN = auto()
    TOPIC_SHUT = auto()
    OPENED_LATE = auto()
    PM_SHUT = auto()
    SUSPENDED = auto()
    DELETED_USER = auto()
