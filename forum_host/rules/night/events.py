"""What happens by night and to the village. These names and fields are stored in the journal.

Events hold outcomes, so a replay never settles a night again.
"""

from datetime import datetime
from typing import ClassVar, Literal

from pydantic import BaseModel, Field

from forum_host.rules.night.book import MAFIA
from forum_host.rules.protocol import Event
from forum_host.rules.roster import Seat

DayOrNight = Literal["day", "night"]
Cause = Literal["execution", "vengeance", "night", "modkill", "slaying", "following", "day"]


class Fact(BaseModel, frozen=True):
    """Something that a player learns at dawn. docs/hosts/referee.md lists the kinds."""

    kind: str
    about: Seat | None = None
    seats: tuple[Seat, ...] = ()
    words: tuple[str, ...] = ()


class Deed(BaseModel, frozen=True):
    """A night order and what came of it."""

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


class Follower(BaseModel, frozen=True):
    """Someone who dies though nobody attacked them."""

    seat: Seat
    why: Literal["fire", "hider", "lover", "traitor", "white_flag"]
    after: Seat | None = None


class Overrule(BaseModel, frozen=True):
    """A host's `slay`, `spare` or `tell`."""

    seat: Seat
    how: str
    text: str = ""


class NightEvent(Event):
    pass


class ActionSet(NightEvent):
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


class ActionCleared(NightEvent):
    kind: ClassVar[str] = "action_cleared"
    seat: Seat
    passed: bool = False  # the player chose to do nothing, so needs no reminder
    verb: str | None = None  # None for every role action


class KillSet(NightEvent):
    kind: ClassVar[str] = "kill_set"
    sender: Seat
    performer: Seat
    target: Seat
    message: int
    using: tuple[str, ...] = ()


class KillCleared(NightEvent):
    kind: ClassVar[str] = "kill_cleared"
    passed: bool = False
    team: str = MAFIA


class Overruled(NightEvent):
    kind: ClassVar[str] = "overruled"
    standing: tuple[Overrule, ...]  # all of tonight's


class NightSettled(NightEvent):
    kind: ClassVar[str] = "night_settled"
    night: int
    deeds: tuple[Deed, ...]
    told: dict[Seat, tuple[Fact, ...]]
    vanillized: tuple[Seat, ...]
    overrules: tuple[Overrule, ...] = ()
    followers: tuple[Follower, ...] = ()
    recruited: dict[Seat, str] = Field(default_factory=dict)  # each with their new side


class Inherited(NightEvent):
    """A universal backup takes over from a dead player."""

    kind: ClassVar[str] = "inherited"
    seat: Seat
    source: Seat


class Died(NightEvent):
    kind: ClassVar[str] = "died"
    seat: Seat
    cause: Cause


class ChatJoined(NightEvent):
    """The first for a key opens the chat."""

    kind: ClassVar[str] = "chat_joined"
    key: str
    seats: tuple[Seat, ...]


class ChatClosed(NightEvent):
    kind: ClassVar[str] = "chat_closed"
    key: str


class PhaseBegan(NightEvent):
    kind: ClassVar[str] = "phase_began"
    stage: DayOrNight
    number: int
    at: datetime


class Ended(NightEvent):
    kind: ClassVar[str] = "ended"
    winner: str | None


EVENT_TYPES = tuple(NightEvent.__subclasses__())
