"""What happens by night and to the village. These names and fields are stored in the journal.

Events hold outcomes, so a replay never settles a night again.
"""

from datetime import datetime
from typing import ClassVar, Literal

from pydantic import BaseModel, ConfigDict, Field

from forum_host.rules.night.book import MAFIA
from forum_host.rules.protocol import Event
from forum_host.rules.roster import Seat

DayOrNight = Literal["day", "night"]
Cause = Literal["execution", "vengeance", "night", "modkill", "slaying", "following", "day"]


class Fact(BaseModel):
    """Something that a player learns at dawn. docs/hosts/referee.md lists the kinds."""

    model_config = ConfigDict(frozen=True)

    kind: str
    about: Seat | None = None
    seats: tuple[Seat, ...] = ()
    words: tuple[str, ...] = ()


class Deed(BaseModel):
    """A night order and what came of it."""

    model_config = ConfigDict(frozen=True)

    step: str
    seat: Seat
    verb: str
    target: Seat | None
    outcome: str
    empowered: bool = False
    result: Fact | None = None  # of an investigation
    others: tuple[Seat, ...] = ()  # the targets after the first
    redirected_to: Seat | None = None  # `target` stays the one that was ordered
    fatal: bool = False  # the actor is weak, and dies of this visit
    role: str | None = None  # or the team, for its kill; older journals have only the verb
    using: tuple[str, ...] = ()  # the traits that the order asked for
    by: Seat | None = None  # who cancelled it, made it fail, or took the attack
    is_ordered: bool = True  # a gun owner's attack is not

    @property
    def visited(self) -> Seat | None:
        return self.target if self.redirected_to is None else self.redirected_to


class Follower(BaseModel):
    """Someone who dies though nobody attacked them."""

    model_config = ConfigDict(frozen=True)

    seat: Seat
    why: Literal["fire", "hider", "lover", "traitor", "white_flag"]
    after: Seat | None = None


class Overrule(BaseModel):
    """A host's `slay`, `spare` or `tell`."""

    model_config = ConfigDict(frozen=True)

    seat: Seat
    how: str
    text: str = ""


class ActionSet(Event):
    kind: ClassVar[str] = "action_set"
    seat: Seat
    verb: str
    target: Seat | None
    message: int
    others: tuple[Seat, ...] = ()
    using: tuple[str, ...] = ()

    @property
    def named(self) -> tuple[Seat, ...]:
        return () if self.target is None else (self.target, *self.others)


class ActionCleared(Event):
    kind: ClassVar[str] = "action_cleared"
    seat: Seat
    passed: bool = False  # the player chose to do nothing, so needs no reminder
    verb: str | None = None  # None for every role action


class KillSet(Event):
    kind: ClassVar[str] = "kill_set"
    sender: Seat
    performer: Seat
    target: Seat
    message: int
    using: tuple[str, ...] = ()


class KillCleared(Event):
    kind: ClassVar[str] = "kill_cleared"
    passed: bool = False
    team: str = MAFIA


class Overruled(Event):
    kind: ClassVar[str] = "overruled"
    standing: tuple[Overrule, ...]  # all of tonight's


class NightSettled(Event):
    kind: ClassVar[str] = "night_settled"
    night: int
    deeds: tuple[Deed, ...]
    told: dict[Seat, tuple[Fact, ...]]
    vanillized: tuple[Seat, ...]
    overrules: tuple[Overrule, ...] = ()
    followers: tuple[Follower, ...] = ()
    recruited: dict[Seat, str] = Field(default_factory=dict)  # each with their new side


class Inherited(Event):
    """A universal backup takes over from a dead player."""

    kind: ClassVar[str] = "inherited"
    seat: Seat
    source: Seat


class Died(Event):
    kind: ClassVar[str] = "died"
    seat: Seat
    cause: Cause


class ChatJoined(Event):
    """The first for a key opens the chat."""

    kind: ClassVar[str] = "chat_joined"
    key: str
    seats: tuple[Seat, ...]


class ChatClosed(Event):
    kind: ClassVar[str] = "chat_closed"
    key: str


class PhaseBegan(Event):
    kind: ClassVar[str] = "phase_began"
    stage: DayOrNight
    number: int
    at: datetime


class Ended(Event):
    kind: ClassVar[str] = "ended"
    winner: str | None


EVENT_TYPES = (
    ActionSet,
    ActionCleared,
    KillSet,
    KillCleared,
    Overruled,
    NightSettled,
    Inherited,
    Died,
    ChatJoined,
    ChatClosed,
    PhaseBegan,
    Ended,
)
