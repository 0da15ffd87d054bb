"""What a player wrote, taken apart. No game is known here, only the verbs to look for."""

from dataclasses import dataclass
from enum import StrEnum, auto


@dataclass(frozen=True)
class Order:
    """`/verb words` or `[verb]words[/verb]`."""

    verb: str  # lower case
    words: str  # plain text, trimmed; the items of a list are on separate lines


class Fault(StrEnum):
    """Why a message or a post cannot be taken. `templates/problem.md.j2` has the wording."""

    BROKEN_TAG = auto()
    HIDDEN_ORDER = auto()
    STRAY_ORDER = auto()
    MISTYPED_ORDER = auto()
    VOTE_LINE = auto()
    BROKEN_POST_TAG = auto()
    UNCLOSED_COMMENT = auto()
    HTML_TAG = auto()
    HTML_CLASS = auto()
    FOOTNOTE = auto()
    POLL = auto()
    HOST_TAG = auto()
    LONG_QUOTE_HEADER = auto()
    UNREADABLE_QUOTE = auto()
    TOO_MUCH_MARKUP = auto()
    TOO_LONG = auto()
    TOO_DEEP = auto()
    TOO_MANY_ORDERS = auto()


@dataclass(frozen=True)
class Problem:
    kind: Fault
    detail: str = ""  # the offending piece, short and as typed


@dataclass(frozen=True)
class SealedPost:
    """The part of a message that may be published."""

    text: str  # Markdown without orders or comments, its quotes made safe
    count: int  # characters, by the counting rule
    vote: str | None = None  # the last vote as typed; None without one, or after an unvote
    has_vote_tag: bool = False  # holds a vote or an unvote
    only_vote: bool = False  # and nothing else
    wrapped: bool = False  # came inside [post]…[/post]
    quotes_elsewhere: bool = False  # quotes a topic other than the game's, so perhaps a PM
    problems: tuple[Problem, ...] = ()  # any of these refuses the post
    lookalikes: tuple[Order, ...] = ()  # text that reads like an order; verb "" for a bare ranking


@dataclass(frozen=True)
class Message:
    orders: tuple[Order, ...] = ()
    post: SealedPost | None = None  # the text besides the orders; None if there is none
    unknown_verbs: tuple[str, ...] = ()  # from lines such as `/kil Ann`
    problems: tuple[Problem, ...] = ()  # a broken order tag, or a limit that was passed
