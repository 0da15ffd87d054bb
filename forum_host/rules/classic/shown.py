"""What the topic has been shown of a day's count, and what it is still owed (C9)."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime

from forum_host.rules.classic import events as e
from forum_host.rules.roster import Seat

CountEvent = e.CountAsked | e.CountPosted | e.NotCounted


@dataclass(frozen=True)
class Shown:
    targets: Mapping[Seat, e.Target] = field(default_factory=dict)  # in the last count
    at: datetime | None = None
    final_for: datetime | None = None
    # Since that count:
    posts: int = 0
    not_counted: tuple[e.NotCounted, ...] = ()
    asked_in: e.Where | None = None
    asked_as_of: Mapping[e.Where, e.Where] = field(default_factory=dict)  # to where it was asked

    def after(self, event: CountEvent, targets: Mapping[Seat, e.Target]) -> "Shown":
        match event:
            case e.NotCounted():
                return replace(self, not_counted=(*self.not_counted, event))
            case e.CountAsked(as_of=None):
                return replace(self, asked_in=event.where)
            case e.CountAsked(as_of=where) if where:
                return replace(self, asked_as_of={**self.asked_as_of, where: event.where})
            case e.CountPosted() if event.as_of:
                left = {post: by for post, by in self.asked_as_of.items() if post != event.as_of}
                return replace(self, at=event.at, asked_as_of=left)
            case e.CountPosted():
                at = event.at or event.asked_at
                return Shown(targets, at, event.final_for, asked_as_of=self.asked_as_of)
        return self
