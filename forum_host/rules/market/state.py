"""The state of a game, and how each event changes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, TypeVar

from forum_host.rules.market import events as e
from forum_host.rules.market.book import Book, new_book
from forum_host.rules.market.roles import NO_ROLE, ROLES, Ability, Effect, Role
from forum_host.rules.protocol import Event
from forum_host.rules.roster import Seat

TOWN, MAFIA = "town", "mafia"

V = TypeVar("V")


@dataclass(frozen=True)
class Death:
    cause: e.Cause
    phase: str


@dataclass(frozen=True)
class Chat:
    members: frozenset[Seat] = frozenset()  # the dead too
    open: bool = True


@dataclass(frozen=True)
class Village:
    """Everything but the money."""

    sides: tuple[str, ...] = ()
    draft_order: tuple[Seat, ...] = ()
    picks: Mapping[Seat, e.Picked] = field(default_factory=dict)
    drafted: tuple[str | None, ...] = ()
    roles: tuple[str | None, ...] = ()  # as drafted, less the vanillized
    stage: e.Stage = "draft"
    number: int = 0  # of the day, and of the night after it
    deaths: Mapping[Seat, Death] = field(default_factory=dict)
    actions: Mapping[Seat, e.ActionSet] = field(default_factory=dict)
    passing: frozenset[Seat] = frozenset()
    kill: e.KillSet | None = None
    mafia_passing: bool = False
    nights: tuple[e.NightSettled, ...] = ()
    chats: Mapping[str, Chat] = field(default_factory=dict)
    over: bool = False
    winner: str | None = None

    @property
    def label(self) -> str:
        return {"draft": "draft", "day": f"D{self.number}", "night": f"N{self.number}"}[self.stage]

    @cached_property
    def living(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in range(len(self.sides)) if seat not in self.deaths)

    def living_on(self, side: str) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.living if self.sides[seat] == side)

    def role(self, seat: Seat) -> Role:
        name = self.roles[seat]
        return ROLES[name] if name else NO_ROLE

    def uses_left(self, seat: Seat, ability: Ability) -> int | None:
        """B3: an order that stood at night's end is spent, whatever came of it."""
        if ability.uses is None:
            return None
        deeds = (deed for night in self.nights for deed in night.deeds)
        return ability.uses - sum(deed.seat == seat and deed.verb == ability.verb for deed in deeds)

    def ordered(self, seat: Seat) -> Ability | None:
        """The ability that the seat's standing order would use."""
        action = self.actions.get(seat)
        return self.role(seat).ability(action.verb) if action else None

    def has_ordered(self, seat: Seat, effect: Effect) -> bool:
        ability = self.ordered(seat)
        return ability is not None and ability.effect is effect


class State(NamedTuple):
    """In two halves, so that a trade rebuilds only the small one."""

    village: Village = Village()
    book: Book = Book()


def apply(state: State, event: Event) -> State:
    village, book = state
    if type(event) is e.Traded:  # ahead of `match`, whose instance checks are slow on pydantic
        return State(village, book.after_trade(event))
    match event:
        case e.PaidOut():
            return State(village, book.after_payout(event))
        case e.Dealt(sides=sides, cash=cash):
            book = new_book(len(sides), cash)
        case e.PhaseBegan(stage="day", at=at):
            book = book.opened(at)
    return State(_after(village, event), book)


def _after(village: Village, event: Event) -> Village:
    match event:
        case e.ActionSet(seat=seat):
            return replace(village, actions={**village.actions, seat: event})
        case e.ActionCleared(seat=seat, passed=passed):
            passing = village.passing | {seat} if passed else village.passing - {seat}
            return replace(village, actions=_without(village.actions, seat), passing=passing)
        case e.KillSet():
            return replace(village, kill=event)
        case e.KillCleared(passed=passed):
            return replace(village, kill=None, mafia_passing=passed)
        case e.Picked(seat=seat):
            return replace(village, picks={**village.picks, seat: event})
        case e.PickWithdrawn(seat=seat):
            return replace(village, picks=_without(village.picks, seat))
        case e.Dealt(sides=sides, draft_order=order):
            nothing = (None,) * len(sides)
            return Village(sides=sides, draft_order=order, drafted=nothing, roles=nothing)
        case e.Drafted(roles=roles):
            return replace(village, drafted=roles, roles=roles)
        case e.NightSettled():
            return _after_night(village, event)
        case e.Died(seat=seat, cause=cause):
            deaths = {**village.deaths, seat: Death(cause, village.label)}
            return replace(village, deaths=deaths, actions=_without(village.actions, seat))
        case e.ChatJoined(key=key, seats=seats):
            chat = Chat(village.chats.get(key, Chat()).members | set(seats))
            return replace(village, chats={**village.chats, key: chat})
        case e.ChatClosed(key=key):
            chat = replace(village.chats[key], open=False)
            return replace(village, chats={**village.chats, key: chat})
        case e.PhaseBegan(stage=stage, number=number):
            return replace(village, stage=stage, number=number)
        case e.Ended(winner=winner):
            return replace(village, over=True, winner=winner)
    raise TypeError(f"not an event of this game: {event.kind}")


def _after_night(village: Village, night: e.NightSettled) -> Village:
    """B3: night orders never carry over. B19: the vengeful's does, while they have the role."""
    lasting = {
        seat: action
        for seat, action in village.actions.items()
        if village.has_ordered(seat, Effect.AVENGE) and seat not in night.vanillized
    }
    roles = (None if seat in night.vanillized else role for seat, role in enumerate(village.roles))
    return replace(
        village,
        roles=tuple(roles),
        actions=lasting,
        passing=frozenset(),
        kill=None,
        mafia_passing=False,
        nights=(*village.nights, night),
    )


def _without(mapping: Mapping[Seat, V], seat: Seat) -> dict[Seat, V]:
    return {other: value for other, value in mapping.items() if other != seat}
