"""What happens to a game outside its rules. These names and fields are stored in the journal."""

from datetime import datetime
from typing import Any, ClassVar, Literal

from pydantic import BaseModel, Field

from forum_host.files.game_file import GameFile
from forum_host.play.doubts import Doubt
from forum_host.rules.protocol import Event
from forum_host.rules.roster import Seat


class HostingEvent(Event):
    pass


class Person(BaseModel, frozen=True):
    user: int
    name: str


class Registered(HostingEvent):
    kind: ClassVar[str] = "game.registered"
    file: GameFile
    settings: dict[str, Any]
    seed: str = Field(repr=False)
    at: datetime


class Joined(HostingEvent):
    kind: ClassVar[str] = "game.joined"
    person: Person
    part: Literal["host", "spectator", "signup", "substitute", "watcher"]


class SignedOut(HostingEvent):
    kind: ClassVar[str] = "game.signed_out"
    user: int


class Seated(HostingEvent):
    kind: ClassVar[str] = "game.seated"
    players: tuple[Person, ...]
    deck: tuple[str, ...]


class Salted(HostingEvent):
    """The opening post is out, so the deal is fixed."""

    kind: ClassVar[str] = "game.salted"
    salt: str
    cards: tuple[str, ...]
    at: datetime


class Posted(HostingEvent):
    """A post of a publication, or the opening post (`batch` None), is in the game topic."""

    kind: ClassVar[str] = "game.posted"
    batch: int | None
    author: Seat | None
    topic_id: int
    post_number: int


class Published(HostingEvent):
    """The next phase is open; with no `label`, the game is over."""

    kind: ClassVar[str] = "game.published"
    at: datetime
    label: str | None
    deadline: datetime | None


class DeadlineMoved(HostingEvent):
    kind: ClassVar[str] = "game.deadline_moved"
    deadline: datetime
    by_message: bool = False  # by a hammer, a ruling or a late trade, and not by `/deadline`
    at: datetime | None = None  # older journals lack it


class DeadlinePassed(HostingEvent):
    kind: ClassVar[str] = "game.deadline_passed"


class Drafted(HostingEvent):
    """`digest` stands for the draft's events and exact texts, which approval makes again."""

    kind: ClassVar[str] = "game.drafted"
    code: str
    digest: str
    flagged: bool
    at: datetime
    waits_until: datetime | None = None  # for a player's answer, before it publishes by itself


class DraftDelivered(HostingEvent):
    kind: ClassVar[str] = "game.draft_delivered"
    at: datetime


class Doubted(HostingEvent):
    """The hosts must rule on a seat's message before this phase is published."""

    kind: ClassVar[str] = "game.doubted"
    seat: Seat | None
    why: Doubt
    where: tuple[int, int] | None = None  # a post that stays in doubt however long the phase runs


class HoldSet(HostingEvent):
    kind: ClassVar[str] = "game.hold_set"
    held: bool


class FlavourSet(HostingEvent):
    kind: ClassVar[str] = "game.flavour_set"
    text: str


class Reworded(HostingEvent):
    """`basis` stands for the closing post whose place the text takes."""

    kind: ClassVar[str] = "game.reworded"
    text: str
    basis: str


class FileChanged(HostingEvent):
    """New values for those of the game file's keys that no rule reads: wording, and `approval`."""

    kind: ClassVar[str] = "game.file_changed"
    values: dict[str, Any]


class SettingsChanged(HostingEvent):
    """The rules' own keys, all of them. They can change only before the deal."""

    kind: ClassVar[str] = "game.settings_changed"
    settings: dict[str, Any]


class Visited(HostingEvent):
    """A host has joined a seat's PMs, in a game that keeps hosts out of them."""

    kind: ClassVar[str] = "game.visited"
    seat: Seat
    host: int


class Corrected(HostingEvent):
    kind: ClassVar[str] = "game.corrected"
    seat: Seat
    at: datetime


class LatePostAccepted(HostingEvent):
    """So that this inbox item's post is not taken a second time if the phase reopens."""

    kind: ClassVar[str] = "game.late_post_accepted"
    item: int


class Settled(HostingEvent):
    """The rules' events that follow are committed, and secret until they are published."""

    kind: ClassVar[str] = "game.settled"
    closed_at: datetime


class Unsettled(HostingEvent):
    """An approval is taken back before any of it was sent, and the rules' events with it."""

    kind: ClassVar[str] = "game.unsettled"


class Modkilled(HostingEvent):
    kind: ClassVar[str] = "game.modkilled"
    seat: Seat
    at: datetime


class Paused(HostingEvent):
    kind: ClassVar[str] = "game.paused"
    at: datetime


class Resumed(HostingEvent):
    kind: ClassVar[str] = "game.resumed"
    at: datetime


class Replaced(HostingEvent):
    kind: ClassVar[str] = "game.replaced"
    seat: Seat
    person: Person
    at: datetime


class Renamed(HostingEvent):
    """Also says that someone who could not be found is back, or gives a stranger's name."""

    kind: ClassVar[str] = "game.renamed"
    person: Person


class Vanished(HostingEvent):
    kind: ClassVar[str] = "game.vanished"
    user: int


class AliasAdded(HostingEvent):
    kind: ClassVar[str] = "game.alias_added"
    seat: Seat
    alias: str


class Reminded(HostingEvent):
    kind: ClassVar[str] = "game.reminded"
    about: str


class CommandGiven(HostingEvent):
    kind: ClassVar[str] = "game.command_given"
    by: str
    via: Literal["pm", "command line"]
    verb: str
    words: str


class ConfirmationAsked(HostingEvent):
    kind: ClassVar[str] = "game.confirmation_asked"
    code: str
    verb: str
    seat: Seat | None = None
    winner: str | None = None
    basis: str = ""  # stands for what the hosts were told of a result that waits
    may_drop_result: bool = False


class RestoreSet(HostingEvent):
    """The database came from a backup at this time; None once a host has let the game go on."""

    kind: ClassVar[str] = "game.restore_set"
    at: datetime | None


EVENT_TYPES = tuple(HostingEvent.__subclasses__())
