"""What a player wrote, taken apart. No game is known here, only the verbs to look for."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto

from forum_host.reading.votes import Ballot


@dataclass(frozen=True)
class Order:
    """`/verb words` or `[verb]words[/verb]`."""

    verb: str  # lower case
    words: str  # plain text, trimmed; the items of a list are on separate lines


class ProblemKind(StrEnum):
    """Why a message or a post is refused. Each value is a key in `templates/reading.yaml`."""

    BROKEN_TAG = auto()
    HIDDEN_ORDER = auto()
    STRAY_ORDER = auto()
    MISTYPED_ORDER = auto()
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
    ONLY_HISTORY = auto()


@dataclass(frozen=True)
class Problem:
    kind: ProblemKind
    detail: str = ""  # the offending piece, short and as typed


class Held(StrEnum):
    """Why a post is held back though its markup is allowed."""

    ASIDE = auto()  # it speaks to a host or the bot
    COMMAND = auto()  # it has an order that the game does not know
    NOTE = auto()  # it explains an order such as `/out` to the hosts
    DROPPED = auto()  # the forum would leave words out


@dataclass(frozen=True)
class Hold:
    why: Held
    detail: str  # the words that caused it


@dataclass(frozen=True)
class SealedPost:
    """The part of a message that may be published."""

    text: str  # Markdown without orders or comments, its quotes made safe
    count: int  # characters, by the counting rule
    ballot: Ballot = Ballot()  # noqa: RUF009 (it is frozen)
    only_vote: bool = False  # holds votes or unvotes, and nothing else
    is_small_talk: bool = False  # "thanks, got it"
    wrapped: bool = False  # came inside [post]…[/post]
    quotes_elsewhere: bool = False  # quotes a topic other than the game's, so perhaps a PM
    problems: tuple[Problem, ...] = ()  # any of these refuses the post
    lookalikes: tuple[Order, ...] = ()  # text that reads like an order; verb "" for a bare ranking
    hold: Hold | None = None  # refuses the post too
    words: str = field(default="", compare=False)  # the author's own, plain and without votes

    @property
    def vote(self) -> str | None:
        """The last vote as typed; None without one, or after an unvote."""
        return self.ballot.typed

    @property
    def has_vote(self) -> bool:
        """Whether it holds a vote or an unvote, even one that names nobody."""
        return self.ballot.unvote or self.ballot.typed is not None


@dataclass(frozen=True)
class Message:
    orders: tuple[Order, ...] = ()
    post: SealedPost | None = None  # the text besides the orders; None if there is none
    unknown_verbs: tuple[str, ...] = ()  # from lines such as `/kil Ann`
    problems: tuple[Problem, ...] = ()  # a broken order tag, or a limit that was passed
    near_orders: tuple[Order, ...] = ()  # what text that is no order may have been meant as

    @property
    def has_vote(self) -> bool:
        return self.post is not None and self.post.has_vote

    def only(self, verbs: Collection[str]) -> "Message":
        """Nothing but its orders with these verbs."""
        return Message(tuple(order for order in self.orders if order.verb in verbs))

    def without(self, orders: Collection[Order]) -> "Message":
        return replace(self, orders=tuple(one for one in self.orders if one not in orders))
