"""Who posts, who is away and who was prodded, in a game whose players talk in the topic (C24).

The rules keep the record, since counts and drafts show it. Hosting has the clock, so it prods.
The events' names and fields are stored in the journal.
"""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import ClassVar, Protocol, runtime_checkable

from forum_host.rules.protocol import AnyState, Event
from forum_host.rules.roster import Seat

Span = tuple[datetime, datetime]

AWAY, BACK = "away", "back"  # orders that are no part of any phase, so hosting answers them


class ActivityEvent(Event):
    seat: Seat
    at: datetime


class Spoke(ActivityEvent):
    """A post outside open day. It is not counted, but shows that its author is there."""

    kind: ClassVar[str] = "activity.spoke"
    where: tuple[int, int]


class AwaySet(ActivityEvent):
    kind: ClassVar[str] = "activity.away_set"
    until: datetime | None  # None when they are back


class Prodded(ActivityEvent):
    kind: ClassVar[str] = "activity.prodded"
    by_host: bool = False


class SilenceReported(ActivityEvent):
    kind: ClassVar[str] = "activity.silence_reported"


class TookOver(ActivityEvent):
    kind: ClassVar[str] = "activity.took_over"


EVENT_TYPES = (Spoke, AwaySet, Prodded, SilenceReported, TookOver)


@dataclass(frozen=True)
class Presence:
    """Of whoever holds a seat now."""

    took_over_at: datetime | None = None
    today: int = 0  # posts; by night, those of the day before
    posts: int = 0
    last_at: datetime | None = None
    last_where: tuple[int, int] | None = None
    prods: int = 0
    prodded_at: datetime | None = None  # by the clock, and not by a host
    reported_at: datetime | None = None
    absences: tuple[Span, ...] = ()
    away_until: datetime | None = None

    def after_post(self, at: datetime, where: tuple[int, int], *, counts: bool) -> "Presence":
        if self.took_over_at and at < self.took_over_at:
            return self  # the last holder's, which the forum showed late
        if self.last_at and self.last_where and at < self.last_at:
            at, where = self.last_at, self.last_where
        today, posts = self.today + counts, self.posts + counts
        return replace(self, today=today, posts=posts, last_at=at, last_where=where)

    def after(self, event: ActivityEvent) -> "Presence":
        match event:
            case Spoke():
                return self.after_post(event.at, event.where, counts=False)
            case AwaySet(at=at, until=until):
                past = [(start, min(end, at)) for start, end in self.absences]
                absences = (*past, (at, until)) if until else tuple(past)
                return replace(self, absences=absences, away_until=until)
            case Prodded():
                prodded_at = self.prodded_at if event.by_host else event.at
                return replace(self, prods=self.prods + 1, prodded_at=prodded_at)
            case SilenceReported():
                return replace(self, reported_at=event.at)
            case TookOver():
                return Presence(took_over_at=event.at)
        raise TypeError(f"not an event of activity: {event.kind}")


@dataclass(frozen=True)
class Activity:
    living: dict[Seat, Presence]
    prod_after: timedelta | None
    min_posts: int | None


@runtime_checkable
class KeepsActivity(Protocol[AnyState]):
    """Its state takes the events above, and its `verbs` have `AWAY` and `BACK` as questions."""

    def activity(self, state: AnyState) -> Activity: ...
