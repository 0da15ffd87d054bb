"""What hosting needs of a game, and the words in which the two speak.

State is a fold of `apply` over events and is never changed in place. Every other method only
reads it and answers with a `Decision`, so any of them can be tried out and thrown away.

`Rules` is what every game needs, and features.py has what only some do.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import Enum, auto
from typing import Any, ClassVar, Protocol, TypeVar

from pydantic import BaseModel, ConfigDict

from forum_host.reading.message import Order
from forum_host.rules.chance import Chance
from forum_host.rules.roster import Roster, Seat
from forum_host.rules.settings import Settings
from forum_host.rules.words import Words

State = TypeVar("State")
AnyState = TypeVar("AnyState", contravariant=True)
K = TypeVar("K")
V = TypeVar("V")
View = Mapping[str, Any]
ScriptCard = str | Mapping[str, str]  # a mapping gives a card with its flavour

# An audience is the key of the thread that it reads.
EVERYONE = "topic"
HOSTS = "control"
SENDER = "sender"  # whichever thread the message being answered is in

POST = "post"  # the part of a message that is no order; the other parts are named by their verbs
# In a game that has this verb, all that a player writes is one such order. Nobody can type it.
NOTE = "(note)"


def role_pm(seat: Seat) -> str:
    return f"role:{seat}"


def posting_pm(seat: Seat) -> str:
    return f"posting:{seat}"


def plain_cards(cards: Sequence[ScriptCard]) -> list[str]:
    """For `stage`, in a game whose cards have no flavour."""
    if not all(isinstance(card, str) for card in cards):
        raise ValueError("seats: in this game each is a role or a side, and no mapping")
    return [*map(str, cards)]


def without(mapping: Mapping[K, V], *keys: K) -> dict[K, V]:
    """For `apply`, which changes nothing in place."""
    return {key: value for key, value in mapping.items() if key not in keys}


class Event(BaseModel):
    """Something that happened. Its `kind` and its fields are a storage format."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
    kind: ClassVar[str]


@dataclass(frozen=True)
class Chart:
    """Percentages or counts over time, one line a seat."""

    lines: Mapping[Seat, Sequence[tuple[datetime, float]]]
    highlight: Sequence[Seat]  # the lines that matter, most important first
    counts: bool = False  # the lines are whole numbers, such as votes, and not percentages


@dataclass(frozen=True)
class Notice:
    """Facts for a message or a page. A public notice holds public facts only."""

    key: str
    to: str
    facts: View = field(default_factory=dict)
    author: Seat | None = None  # whose words these are, when a player's post is republished
    is_secret: bool = True  # false for a private one that tells only what anyone may know
    chart: Chart | None = None  # the page places it with `{{ chart }}`


@dataclass(frozen=True)
class Decision:
    events: Sequence[Event] = ()
    notices: Sequence[Notice] = ()
    refused: bool = False  # the order or post was not taken, so its sender may mend it by an edit
    flags: Sequence[Notice] = ()  # reasons for which a draft must not publish by itself
    reasoning: Sequence[Notice] = ()  # why the phase settled as it did, for the hosts
    # An earlier time interrupts the phase: it stops then, the topic closes and `close` is drafted.
    # If that leaves the same phase open, it goes on with the time that it had. A later time
    # lengthens it, or takes an interruption back.
    closes_at: datetime | None = None
    untold: int = 0  # players who are sent nothing, which the sender must not be able to count
    opens: Sequence[str] = ()  # new chats, for which there is no batch to hide a new topic in

    def __add__(self, other: "Decision") -> "Decision":
        return Decision(
            (*self.events, *other.events),
            (*self.notices, *other.notices),
            self.refused or other.refused,
            (*self.flags, *other.flags),
            (*self.reasoning, *other.reasoning),
            other.closes_at or self.closes_at,
            self.untold + other.untold,
            (*self.opens, *other.opens),
        )


class Timing(Enum):
    """What an order does when it comes between a deadline and publication, or is edited."""

    HELD = auto()  # waits for the next phase
    THIS_PHASE = auto()  # is refused as late
    FINAL = auto()  # is refused as late, or in a pause; once taken, no edit changes it
    QUESTION = auto()  # changes nothing, so is answered at any time


class Place(Enum):
    ROLE_PM = auto()
    POSTING_PM = auto()
    OWN_PM = auto()  # one that the player started
    CHAT = auto()
    CONTROL_PM = auto()  # a host speaks for the seat


@dataclass(frozen=True)
class Sent:
    """Where an order or post came from."""

    seat: Seat
    message: int
    place: Place
    edited: bool = False
    where: tuple[int, int] = (0, 0)  # its topic's id and its post number, which sort in post order


@dataclass(frozen=True)
class Scene:
    """All that the rules know of the world outside their state."""

    now: datetime  # the forum's timestamp on the message; the deadline when a phase closes
    deadline: datetime
    roster: Roster
    chance: Chance
    role_names: Mapping[str, str] = field(default_factory=dict)  # the hosts' own, by role
    is_closed: bool = False  # a host steps in after the phase has closed, before its result is out


@dataclass(frozen=True)
class Phase:
    label: str
    length: timedelta
    keeps_daily_deadline: bool = True  # else it runs its length, whatever `deadline:` says
    talk: bool = False  # players may post in the game topic
    talk_ends_at_deadline: bool = True  # else it goes on while the hosts look at the draft
    votes: bool = False  # posts in the game topic may hold votes, so it is swept at the deadline
    may_run_over: bool = False  # a message that comes just before the deadline can move it
    # The verbs whose standing orders can change this phase's result; None for all.
    decided_by: frozenset[str] | None = None


@dataclass(frozen=True)
class Player:
    alive: bool
    side: str
    role: str | None
    modkilled: bool = False
    outlived: bool = False  # by a rival of the same side, whose players each win alone

    def wins_with(self, winner: str | None) -> bool:
        """The dead win with their side, unless the hosts removed them."""
        return self.side == winner and not (self.modkilled or self.outlived)


@dataclass(frozen=True)
class Thread:
    """A PM besides the role PMs. The first notice to its key creates it; hosts are always in it.

    The key is `kind` or `kind:anything`.
    """

    key: str
    seats: frozenset[Seat]
    open: bool = True
    verbs: frozenset[str] = frozenset()  # the orders that a chat takes


class Settling(Protocol):
    """The ways to move a game on from one state. Each `Rules.settlement` serves for one call."""

    def close(self, *, is_last: bool = False) -> Decision:
        """Settle the phase. The last public notice opens the next phase or ends the game.

        With `is_last`, `end` follows at once, so there is only the result, and only in public.
        Nobody wins by it, and no phase begins. The last notice, if any, is the closing post.
        """

    def modkill(self, seat: Seat) -> Decision:
        """Remove a living seat. The phase goes on, unless the game is won."""

    def end(self, winner: str | None) -> Decision:
        """Stop the game on the hosts' word, with `town`, `mafia`, `draw` or no result."""


class Rules(Protocol[State]):
    """One game under one game file's settings.

    Hosting asks for four of its pages: `opening` and `board` (given the public `view`), `card`
    (given a seat's) and `spoilers` (given the hosts', and `accounts`). It also asks for the
    messages `phase.<letters of the label>` and `owed.<what a seat has still to send>`.
    """

    name: ClassVar[str]
    settings_type: ClassVar[type[Settings]]
    event_types: ClassVar[Sequence[type[Event]]]
    pages: ClassVar[Mapping[str, type]]  # each page's path, and the `TypedDict` that fills it
    board_interval: ClassVar[timedelta]  # the least time between two edits of the opening post

    def __init__(self, settings: Any) -> None: ...

    @property
    def settings(self) -> Settings: ...

    @property
    def verbs(self) -> Mapping[str, Timing]: ...

    @property
    def usual_seats(self) -> int: ...

    def deck(self, seats: int, names: Sequence[str]) -> list[str]:
        """The cards to deal, in a public order. `names` is empty while sign-ups are open.

        Raises `SettingError` if the game cannot be played by these.
        """

    def before_deal(self) -> State: ...

    def start(self, cards: Sequence[str], scene: Scene) -> Decision:
        """Begin with these cards, one a seat. Hosting itself sends each seat's `card`."""

    def stage(self, cards: Sequence[ScriptCard], phase: str | None, scene: Scene) -> Decision:
        """As `start`, from a referee's script. Raises `ValueError` on a bad card or phase."""

    def after(self, state: State, events: Iterable[Event]) -> State: ...

    def phase(self, state: State) -> Phase | None:
        """None before the deal and after the end."""

    def players(self, state: State) -> Sequence[Player]: ...

    def winner(self, state: State) -> str | None: ...

    def threads(self, state: State) -> Sequence[Thread]: ...

    def order(self, state: State, order: Order, sent: Sent, scene: Scene) -> Decision: ...

    def standing(self, state: State, seat: Seat) -> Mapping[int, frozenset[str]]:
        """The seat's messages that set something still in force, each with those parts."""

    def withdraw(self, state: State, part: str, sent: Sent, scene: Scene) -> Decision:
        """Undo a standing part of a message, reviving nothing."""

    def waiting_on(self, state: State) -> Mapping[Seat, Sequence[str]]:
        """What each seat has still to send in this phase. Secret."""

    def settlement(self, state: State, scene: Scene) -> Settling: ...

    def public_view(self, state: State) -> View:
        """Also asked before the deal, for the first version of the opening post."""

    def seat_view(self, state: State, seat: Seat) -> View: ...

    def host_view(self, state: State) -> View: ...

    def status(self, state: State, seat: Seat) -> Words:
        """The answer to `/status`."""

    def help(self, state: State, seat: Seat) -> Words: ...

    def thread_title(self, key: str, seats: Sequence[Seat]) -> Words:
        """For one of `threads`, with these in it."""

    def result(self, state: State, roster: Roster) -> View:
        """The keys of the referee's result that only this game has."""
