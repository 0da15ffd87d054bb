"""Who lives, what they can do and have ordered, and how each event changes that."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Generic, TypeVar

from forum_host.rules.night import events as e
from forum_host.rules.night.roles import MAFIA, Ability, Card, Effect, Role
from forum_host.rules.protocol import Event, Player
from forum_host.rules.roster import Seat

V = TypeVar("V")


@dataclass(frozen=True)
class Death:
    cause: e.Cause
    phase: str


@dataclass(frozen=True)
class Void(Generic[V]):
    """An order that a death has undone."""

    order: V
    gone: Seat


@dataclass(frozen=True)
class Chat:
    members: frozenset[Seat] = frozenset()  # the dead too
    open: bool = True


@dataclass(frozen=True)
class Village:
    cards: tuple[Card, ...] = ()  # as dealt, less what vanillizing took
    stage: str = ""  # "day", "night", or the game's word for what comes before them
    number: int = 0  # of the day, and of the night after it
    deaths: Mapping[Seat, Death] = field(default_factory=dict)
    actions: Mapping[Seat, e.ActionSet] = field(default_factory=dict)
    passing: frozenset[Seat] = frozenset()
    kill: e.KillSet | None = None
    mafia_passing: bool = False
    # Each is kept until another order takes its place, so that a draft can account for it.
    void_actions: Mapping[Seat, Void[e.ActionSet]] = field(default_factory=dict)
    void_kill: Void[e.KillSet] | None = None
    overrules: tuple[e.Overrule, ...] = ()  # a modkill may since have removed their seats
    nights: tuple[e.NightSettled, ...] = ()
    chats: Mapping[str, Chat] = field(default_factory=dict)
    over: bool = False
    winner: str | None = None

    @property
    def label(self) -> str:
        return {"day": f"D{self.number}", "night": f"N{self.number}"}.get(self.stage, self.stage)

    @cached_property
    def sides(self) -> tuple[str, ...]:
        return tuple(card.side for card in self.cards)

    @cached_property
    def living(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in range(len(self.cards)) if seat not in self.deaths)

    @property
    def players(self) -> list[Player]:
        return [
            Player(seat not in self.deaths, card.side, card.role.name, self.is_modkilled(seat))
            for seat, card in enumerate(self.cards)
        ]

    def is_playing(self, seat: Seat) -> bool:
        return not self.over and seat not in self.deaths

    def is_modkilled(self, seat: Seat) -> bool:
        return seat in self.deaths and self.deaths[seat].cause == "modkill"

    @property
    def forfeited(self) -> list[Seat]:
        """C10: who would have won, but for a modkill."""
        return [s for s in self.deaths if self.is_modkilled(s) and self.sides[s] == self.winner]

    def living_on(self, side: str) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.living if self.sides[seat] == side)

    def partners(self, seat: Seat) -> list[Seat]:
        mafia = [other for other, side in enumerate(self.sides) if side == MAFIA]
        return [other for other in mafia if other != seat] if seat in mafia else []

    def role(self, seat: Seat) -> Role:
        """With its modifiers."""
        return self.cards[seat].powers

    def uses_left(self, seat: Seat, ability: Ability) -> int | None:
        """B3: an order that stood at night's end is spent, whatever came of it."""
        role = self.role(seat)
        used = [deed.verb for deed in self._deeds if deed.seat == seat and role.ability(deed.verb)]
        limits = [(ability.uses, used.count(ability.verb)), (role.shots, len(used))]
        return min((most - spent for most, spent in limits if most is not None), default=None)

    def vests_left(self, seat: Seat) -> int | None:
        """C17: how many more attacks an N-shot bulletproof stops."""
        role = self.role(seat)
        if role.shots is None or not role.bulletproof:
            return None
        hits = (deed for deed in self._deeds if deed.outcome == "hit_vest")
        return role.shots - sum(deed.visited == seat for deed in hits)

    @property
    def _deeds(self) -> list[e.Deed]:
        return [deed for night in self.nights for deed in night.deeds]

    def ordered(self, seat: Seat) -> Ability | None:
        """The ability that the seat's standing order would use."""
        action = self.actions.get(seat)
        return self.role(seat).ability(action.verb) if action else None

    def has_ordered(self, seat: Seat, effect: Effect) -> bool:
        ability = self.ordered(seat)
        return ability is not None and ability.effect is effect

    def after(self, event: Event) -> "Village":
        match event:
            case e.ActionSet(seat=seat):
                actions = {**self.actions, seat: event}
                return replace(self, actions=actions, void_actions=without(self.void_actions, seat))
            case e.ActionCleared(seat=seat, passed=passed):
                passing = self.passing | {seat} if passed else self.passing - {seat}
                void = without(self.void_actions, seat) if passed else self.void_actions
                actions = without(self.actions, seat)
                return replace(self, actions=actions, passing=passing, void_actions=void)
            case e.KillSet():
                return replace(self, kill=event, void_kill=None)
            case e.KillCleared(passed=passed):
                void_kill = None if passed else self.void_kill
                return replace(self, kill=None, mafia_passing=passed, void_kill=void_kill)
            case e.Overruled(standing=standing):
                return replace(self, overrules=standing)
            case e.NightSettled():
                return self._after_night(event)
            case e.Died(seat=seat, cause=cause):
                # Some stored games have a second death for a seat that was slain and modkilled.
                return self if seat in self.deaths else self._after_death(seat, cause)
            case e.ChatJoined(key=key, seats=seats):
                chat = Chat(self.chats.get(key, Chat()).members | set(seats))
                return replace(self, chats={**self.chats, key: chat})
            case e.ChatClosed(key=key):
                return replace(
                    self, chats={**self.chats, key: Chat(self.chats[key].members, False)}
                )
            case e.PhaseBegan(stage=stage, number=number):
                return replace(self, stage=stage, number=number)
            case e.Ended(winner=winner):
                return replace(self, over=True, winner=winner)
        raise TypeError(f"not an event of this game: {event.kind}")

    def _after_death(self, gone: Seat, cause: e.Cause) -> "Village":
        void = {
            seat: Void(action, gone)
            for seat, action in self.actions.items()
            if (cause == "modkill" if seat == gone else gone in action.named)
        }
        kill, void_kill = self.kill, self.void_kill
        if kill and gone in (kill.target, kill.performer):
            void_kill = Void(kill, gone)
        return replace(
            self,
            deaths={**self.deaths, gone: Death(cause, self.label)},
            actions=without(self.actions, gone),
            void_actions={**self.void_actions, **void},
            void_kill=void_kill,
        )

    def is_vengeance(self, action: e.ActionSet) -> bool:
        ability = self.role(action.seat).ability(action.verb)
        return ability is not None and ability.effect is Effect.AVENGE

    def _after_night(self, night: e.NightSettled) -> "Village":
        """B3: night orders never carry over. B19: the vengeful's does, while they have the role."""
        lasting = {
            seat: action
            for seat, action in self.actions.items()
            if self.has_ordered(seat, Effect.AVENGE) and seat not in night.vanillized
        }
        cards = enumerate(self.cards)
        return replace(
            self,
            cards=tuple(c.vanillized if seat in night.vanillized else c for seat, c in cards),
            actions=lasting,
            passing=frozenset(),
            kill=None,
            mafia_passing=False,
            void_actions={s: v for s, v in self.void_actions.items() if self.is_vengeance(v.order)},
            void_kill=None,
            overrules=(),
            nights=(*self.nights, night),
        )


def without(mapping: Mapping[Seat, V], seat: Seat) -> dict[Seat, V]:
    return {other: value for other, value in mapping.items() if other != seat}
