"""What happens in this game besides the night. These names and fields are stored in the journal."""

from datetime import datetime
from typing import ClassVar, Final, Literal

from forum_host.rules import activity
from forum_host.rules.classic.flavour import Flavoured
from forum_host.rules.night import events as night
from forum_host.rules.protocol import Event
from forum_host.rules.roster import Seat

NOBODY: Final = "nobody"  # a vote for no execution
Target = Seat | Literal["nobody"]
Where = tuple[int, int]  # a topic's id, and a post's number in it


class Dealt(Event):
    kind: ClassVar[str] = "dealt"
    cards: tuple[str, ...]
    flavours: tuple[tuple[Seat, Flavoured], ...] = ()


class Posted(Event):
    """A living player's post by day, with a vote or without."""

    kind: ClassVar[str] = "posted"
    seat: Seat | None = None  # older journals have none of the three
    where: tuple[int, int] = (0, 0)
    at: datetime | None = None


class Voted(Event):
    """It may prove to have come after the hammer: only the tally says whether it counts."""

    kind: ClassVar[str] = "voted"
    seat: Seat
    target: Target | None  # None for an unvote
    where: tuple[int, int]
    at: datetime
    deadline: datetime  # as it stood, to go back to if this vote hammers and that is undone


class NotCounted(Event):
    """A post whose author was told that a vote in it did not count."""

    kind: ClassVar[str] = "not_counted"
    seat: Seat
    where: tuple[int, int]


class CountAsked(Event):
    kind: ClassVar[str] = "count_asked"
    where: tuple[int, int]
    as_of: Where | None = None  # an earlier post


class CountPosted(Event):
    kind: ClassVar[str] = "count_posted"
    at: datetime | None = None
    as_of: Where | None = None  # an earlier post, if it is not the count as it stands
    follows: Where | None = None  # the post that called for it, which tells like counts apart
    final_for: datetime | None = None  # the day's end, which the hosts may yet move
    asked_at: datetime | None = None  # in older journals, in the place of `at`


class VengeanceChanged(Event):
    """In journals of format 2, beside the order itself. It changes nothing."""

    kind: ClassVar[str] = "vengeance_changed"
    seat: Seat
    at: datetime
    before: night.ActionSet | None


class VotesCleared(Event):
    """The day goes on after a death, and the rulings so far are published with it."""

    kind: ClassVar[str] = "votes_cleared"


class Acted(Event):
    """A day role's order and what came of it (C21). Its deaths wait for the draft."""

    kind: ClassVar[str] = "acted"
    seat: Seat
    at: datetime
    where: Where | None  # if it was given in the game topic
    deadline: datetime  # as for a vote
    deeds: tuple[night.Deed, ...]
    told: dict[Seat, tuple[night.Fact, ...]]
    kills: tuple[Seat, ...]


class ShotsVoided(Event):
    """Those that proved to have come after the day was stopped are unmade, and spend nothing."""

    kind: ClassVar[str] = "shots_voided"


class DayEnded(Event):
    kind: ClassVar[str] = "day_ended"


class Revealed(Event):
    """At a dawn, everyone is told that this player is town."""

    kind: ClassVar[str] = "revealed"
    seat: Seat


class Wrote(Event):
    """In a manual game: a player's message for the hosts, or its new text."""

    kind: ClassVar[str] = "wrote"
    seat: Seat
    message: int
    where: tuple[int, int]
    text: str
    in_chat: bool
    by_day: bool
    edited: bool


class NoteDeleted(Event):
    kind: ClassVar[str] = "note_deleted"
    message: int


class NotesListed(Event):
    kind: ClassVar[str] = "notes_listed"
    digest: str  # so that a message that is read late brings a new draft


class WinnersNamed(Event):
    kind: ClassVar[str] = "winners_named"
    sides: tuple[str, ...] = ()
    seats: tuple[Seat, ...] = ()


EVENT_TYPES: tuple[type[Event], ...] = (
    *(Dealt, Posted, Voted, CountPosted, VengeanceChanged, DayEnded),
    *(Wrote, NoteDeleted, NotesListed, WinnersNamed, VotesCleared, NotCounted, CountAsked),
    *(Revealed, Acted, ShotsVoided),
    *night.EVENT_TYPES,
    *activity.EVENT_TYPES,
)
