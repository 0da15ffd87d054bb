"""What can happen in a game. These names and fields are stored in the journal."""

from typing import ClassVar, Literal

from pydantic import BaseModel, ConfigDict

from forum_host.rules.protocol import Event
from forum_host.rules.roster import Seat

Cause = Literal["execution", "kill", "modkill"]


class Piece(BaseModel):
    """One message's share of a post: the text itself, or a vote that was added to its end."""

    model_config = ConfigDict(frozen=True)

    message: int
    text: str
    count: int
    vote: Seat | None = None
    has_vote_tag: bool = False  # a vote or an unvote, in any form
    flags: tuple[str, ...] = ()


Pieces = tuple[Piece, ...]


class Dealt(Event):
    kind: ClassVar[str] = "dealt"
    roles: tuple[str, ...]
    pen_names: tuple[str, ...] = ()


class PostSet(Event):
    """No pieces means no post."""

    kind: ClassVar[str] = "post_set"
    seat: Seat
    pieces: Pieces


class WithdrawalAsked(Event):
    """Kept so that a "sorry, wrong one" in the same message does not become the post."""

    kind: ClassVar[str] = "withdrawal_asked"
    seat: Seat
    message: int


class OrderSet(Event):
    kind: ClassVar[str] = "order_set"
    verb: Literal["kill", "tiebreak"]
    seat: Seat
    message: int
    targets: tuple[Seat, ...]


class OrderWithdrawn(Event):
    kind: ClassVar[str] = "order_withdrawn"
    verb: str


class SwitchAsked(Event):
    kind: ClassVar[str] = "switch_asked"
    seat: Seat
    message: int


class SwitchCancelled(Event):
    kind: ClassVar[str] = "switch_cancelled"
    seat: Seat


class PostsPublished(Event):
    kind: ClassVar[str] = "posts_published"


class Died(Event):
    kind: ClassVar[str] = "died"
    seat: Seat
    cause: Cause


class Switched(Event):
    kind: ClassVar[str] = "switched"


class PhaseBegan(Event):
    kind: ClassVar[str] = "phase_began"
    day: int
    phase: int


class SeatTakenOver(Event):
    kind: ClassVar[str] = "seat_taken_over"
    seat: Seat


class Ended(Event):
    kind: ClassVar[str] = "ended"
    winner: str | None


EVENT_TYPES = (
    Dealt,
    PostSet,
    WithdrawalAsked,
    OrderSet,
    OrderWithdrawn,
    SwitchAsked,
    SwitchCancelled,
    PostsPublished,
    Died,
    Switched,
    PhaseBegan,
    SeatTakenOver,
    Ended,
)
