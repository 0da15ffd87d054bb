"""A game in play: its rules, their state, and who sits where."""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import lru_cache
from itertools import groupby
from typing import Any, ClassVar, cast

from forum_host.reading.orders.styles import GENERAL_ORDERS
from forum_host.rules.activity import Activity, KeepsActivity
from forum_host.rules.chance import Chance
from forum_host.rules.features import (
    Corrections,
    DayOrders,
    LastOrders,
    SealedPosts,
    SecretVerbs,
    TopicVotes,
    as_players_know_it,
)
from forum_host.rules.protocol import (
    NOTE,
    POST,
    Decision,
    Event,
    Phase,
    Player,
    Rules,
    Scene,
    Sent,
    Thread,
    Timing,
)
from forum_host.rules.roster import Roster, Seat
from forum_host.rules.rulings import DayRulings, Ruled, Undone


class MessageRefused(Event):
    """A seat's latest message with parts that were not taken. An edit may still mend those."""

    kind: ClassVar[str] = "play.message_refused"
    seat: Seat
    message: int
    parts: tuple[str, ...]


class PhaseClosed(Event):
    kind: ClassVar[str] = "play.phase_closed"
    published: tuple[int, ...] = ()  # the messages whose text went out with it


EVENT_TYPES = (MessageRefused, PhaseClosed, Ruled, Undone)


def verbs_of(rules: Rules[Any]) -> dict[str, Timing]:
    return {**dict.fromkeys(GENERAL_ORDERS, Timing.QUESTION), **rules.verbs}


@dataclass(frozen=True)
class Table:
    rules: Rules[Any]
    state: Any
    roster: Roster
    chance: Chance
    refused: tuple[MessageRefused, ...] = ()  # in this phase, oldest first
    published: tuple[int, ...] = ()  # with the last phase
    role_names: Mapping[str, str] = field(default_factory=dict)
    rulings: tuple[tuple[Ruled, Any], ...] = ()  # this phase's, each with the state that it found

    @property
    def refusals(self) -> Mapping[Seat, MessageRefused]:
        """Each seat's latest."""
        return {one.seat: one for one in self.refused}

    def refused_parts(self, sent: Sent) -> tuple[str, ...]:
        """Those of a message that an edit may still mend."""
        refusal = self.refusals.get(sent.seat)
        return refusal.parts if refusal and refusal.message == sent.message else ()

    @property
    def known_roster(self) -> Roster:
        """The names that players see and write."""
        sealed = self.sealed_posts
        return as_players_know_it(self.roster, sealed.pen_names(self.state) if sealed else ())

    @property
    def sealed_posts(self) -> SealedPosts[Any] | None:
        return cast("SealedPosts[Any] | None", _meeting(SealedPosts, cast(Hashable, self.rules)))

    @property
    def topic_votes(self) -> TopicVotes[Any] | None:
        return cast("TopicVotes[Any] | None", _meeting(TopicVotes, cast(Hashable, self.rules)))

    @property
    def last_orders(self) -> LastOrders[Any] | None:
        return cast("LastOrders[Any] | None", _meeting(LastOrders, cast(Hashable, self.rules)))

    @property
    def corrections(self) -> Corrections[Any] | None:
        return self.rules if isinstance(self.rules, Corrections) else None

    @property
    def activity(self) -> Activity | None:
        rules: KeepsActivity[Any] | None = _meeting(KeepsActivity, cast(Hashable, self.rules))
        return rules.activity(self.state) if rules else None

    @property
    def day_rulings(self) -> DayRulings[Any] | None:
        return cast("DayRulings[Any] | None", _meeting(DayRulings, cast(Hashable, self.rules)))

    def day_verbs(self, seat: Seat, *, in_topic: bool = False) -> frozenset[str]:
        rules: DayOrders[Any] | None = _meeting(DayOrders, cast(Hashable, self.rules))
        if rules is None:
            return frozenset()
        return rules.day_verbs(self.state, seat, in_topic=in_topic)

    def timings(self, seat: Seat) -> dict[str, Timing]:
        """One verb may act at once from one card, and wait for the night from another."""
        return verbs_of(self.rules) | dict.fromkeys(self.day_verbs(seat), Timing.FINAL)

    def verbs_known_to(self, seat: Seat | None) -> list[str]:
        rules = self.rules
        secret = rules.secret_verbs(self.state, seat) if isinstance(rules, SecretVerbs) else ()
        return [verb for verb in verbs_of(rules) if verb not in secret and verb != NOTE]

    @property
    def phase(self) -> Phase | None:
        return self.rules.phase(self.state)

    @property
    def players(self) -> Sequence[Player]:
        return self.rules.players(self.state)

    @property
    def has_pen_names(self) -> bool:
        return self.known_roster.names != self.roster.names

    @property
    def living(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.players) if player.alive]

    @property
    def winner(self) -> str | None:
        return self.rules.winner(self.state)

    def thread(self, key: str) -> Thread:
        """The rules' thread with this key; one that they do not list is closed and empty."""
        listed = (thread for thread in self.rules.threads(self.state) if thread.key == key)
        return next(listed, Thread(key, frozenset(), open=False))

    def after(self, events: Iterable[Event]) -> "Table":
        state, refused, published = self.state, self.refused, self.published
        rulings = self.rulings
        for kind, run in groupby(events, type):
            if kind not in EVENT_TYPES:
                state = self.rules.after(state, run)
                continue
            for event in run:
                if type(event) is MessageRefused:
                    refused = (*refused, event)
                elif type(event) is PhaseClosed:
                    refused, published, rulings = (), event.published, ()
                else:
                    rulings = (*rulings, (event, state)) if type(event) is Ruled else rulings[:-1]
                    state = self.rules.after(state, [event]) if self.day_rulings else state
        return replace(self, state=state, refused=refused, published=published, rulings=rulings)

    def without_refusals_of(self, messages: Collection[int]) -> "Table":
        """For an edit that was made before these messages, and is read after them."""
        return replace(self, refused=tuple(x for x in self.refused if x.message not in messages))

    def scene(self, now: datetime, deadline: datetime) -> Scene:
        return Scene(now, deadline, self.roster, self.chance, self.role_names)

    def close(self, deadline: datetime) -> Decision:
        published = tuple(
            message
            for seat in range(len(self.players))
            for message, parts in self.rules.standing(self.state, seat).items()
            if POST in parts
        )
        closing = self.rules.settlement(self.state, self.scene(deadline, deadline)).close()
        return closing + Decision([PhaseClosed(published=published)])


@lru_cache(maxsize=256)
def _meeting(protocol: type, rules: Hashable) -> Any:
    """A check against a protocol is slow, and each message asks this a dozen times."""
    return rules if isinstance(rules, protocol) else None
