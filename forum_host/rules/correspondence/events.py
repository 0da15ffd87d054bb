"""What can happen in a game. These names and fields are stored in the journal."""

from typing import ClassVar, Literal

from pydantic import BaseModel

from forum_host.rules.protocol import Event
from forum_host.rules.roster import Seat

Cause = Literal["execution", "kill", "modkill"]


class Piece(BaseModel, frozen=True):
    """One message's share of a post: the text itself, or a vote that was added to its end."""

    message: int
    text: str
    count: int
    vote: Seat | None = None
    has_vote_tag: bool = False  # a vote or an unvote, in any form
    flags: tuple[str, ...] = ()


Pieces = tuple[Piece, ...]


class CorrespondenceEvent(Event):
    pass


class Dealt(CorrespondenceEvent):
    kind: ClassVar[str] = "dealt"
    roles: tuple[str, ...]
    pen_names: tuple[str, ...] = ()


class PostSet(CorrespondenceEvent):
    """No pieces means no post."""

    kind: ClassVar[str] = "post_set"
    seat: Seat
    pieces: Pieces


class WithdrawalAsked(CorrespondenceEvent):
    """Kept so that a "sorry, wrong one" in the same message does not become the post."""

    kind: ClassVar[str] = "withdrawal_asked"
    seat: Seat
    message: int


class OrderSet(CorrespondenceEvent):
    kind: ClassVar[str] = "order_set"
    verb: Literal["kill", "tiebreak"]
    seat: Seat
    message: int
    targets: tuple[Seat, ...]


class OrderWithdrawn(CorrespondenceEvent):
    kind: ClassVar[str] = "order_withdrawn"
    verb: str


class SwitchAsked(CorrespondenceEvent):
    kind: ClassVar[str] = "switch_asked"
    seat: Seat
    message: int


class SwitchCancelled(CorrespondenceEvent):
    kind: ClassVar[str] = "switch_cancelled"
    seat: Seat


class PostsPublished(CorrespondenceEvent):
    kind: ClassVar[str] = "posts_published"


class Died(CorrespondenceEvent):
    kind: ClassVar[str] = "died"
    seat: Seat
    cause: Cause


class Switched(CorrespondenceEvent):
    kind: ClassVar[str] = "switched"


class PhaseBegan(CorrespondenceEvent):
    kind: ClassVar[str] = "phase_began"
    day: int
    phase: int


class SeatTakenOver(CorrespondenceEvent):
    kind: ClassVar[str] = "seat_taken_over"
    seat: Seat


class Ended(CorrespondenceEvent):
    kind: ClassVar[str] = "ended"
    winner: str | None


EVENT_TYPES = tuple(CorrespondenceEvent.__subclasses__())
