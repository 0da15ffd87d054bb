"""A game in play: its rules, their state, and who sits where."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, ClassVar

from forum_host.rules.chance import Chance
from forum_host.rules.protocol import Decision, Event, Phase, Player, Rules, Scene
from forum_host.rules.roster import Roster, Seat


class MessageRefused(Event):
    """A seat's latest message with parts that were not taken. An edit may still mend those."""

    kind: ClassVar[str] = "play.message_refused"
    seat: Seat
    message: int
    parts: tuple[str, ...]


class PhaseClosed(Event):
    kind: ClassVar[str] = "play.phase_closed"


EVENT_TYPES = (MessageRefused, PhaseClosed)


@dataclass(frozen=True)
class Table:
    rules: Rules[Any]
    state: Any
    roster: Roster
    chance: Chance
    refusals: Mapping[Seat, MessageRefused] = field(default_factory=dict)

    @property
    def phase(self) -> Phase | None:
        return self.rules.phase(self.state)

    @property
    def players(self) -> Sequence[Player]:
        return self.rules.players(self.state)

    def after(self, events: Iterable[Event]) -> "Table":
        state, refusals = self.state, self.refusals
        for event in events:
            if type(event) is MessageRefused:
                refusals = {**refusals, event.seat: event}
            elif type(event) is PhaseClosed:
                refusals = {}
            else:
                state = self.rules.apply(state, event)
        return replace(self, state=state, refusals=refusals)

    def scene(self, now: datetime, deadline: datetime) -> Scene:
        return Scene(now, deadline, self.roster, self.chance)

    def close(self, deadline: datetime) -> Decision:
        return self.rules.close(self.state, self.scene(deadline, deadline)) + Decision(
            [PhaseClosed()]
        )
