"""Who lives, what they can do and have ordered, and how each event changes that."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Generic, Literal, NamedTuple, TypeVar

from forum_host.rules.night import events as e
from forum_host.rules.night.book import TOWN, Ability, Book, Effect, Passive, Side
from forum_host.rules.night.cards import Card, Option, Power
from forum_host.rules.protocol import Event, Player
from forum_host.rules.roster import Seat

K = TypeVar("K")
V = TypeVar("V")
Slot = tuple[Seat, str]  # holds one order, which a new one replaces
VENGEANCE = "(vengeance)"


@dataclass(frozen=True)
class HouseRules:
    """The settings that bear on the night (C4, C12, C19)."""

    has_nights: bool = True
    first_night_kills: bool = True
    team_kill: Literal["optional", "compulsory", "none"] = "optional"
    act_or_kill: bool = False
    white_flag: bool = False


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


class Use(NamedTuple):
    """A shot that is spent: by an order, whatever came of it (B3), or by stopping an attack."""

    role: str
    verb: str
    number: int  # of the night or day


@dataclass(frozen=True)
class Village:
    book: Book = field(default_factory=Book)
    house: HouseRules = HouseRules()
    dealt: tuple[Card, ...] = ()
    cards: tuple[Card, ...] = ()  # after vanillizing, recruiting and inheriting
    stage: str = ""  # "day", "night", or the game's word for what comes before them
    number: int = 0  # of the day, and of the night after it
    deaths: Mapping[Seat, Death] = field(default_factory=dict)
    used: Mapping[Seat, tuple[Use, ...]] = field(default_factory=dict)
    actions: Mapping[Slot, e.ActionSet] = field(default_factory=dict)
    kills: Mapping[str, e.KillSet] = field(default_factory=dict)  # by team
    passing: frozenset[Slot] = frozenset()
    teams_passing: frozenset[str] = frozenset()
    # Each is kept until another order takes its place, so that a draft can account for it.
    void_actions: Mapping[Slot, Void[e.ActionSet]] = field(default_factory=dict)
    void_kills: Mapping[str, Void[e.KillSet]] = field(default_factory=dict)
    overrules: tuple[e.Overrule, ...] = ()  # a modkill may since have removed their seats
    nights: tuple[e.NightSettled, ...] = ()
    chats: Mapping[str, Chat] = field(default_factory=dict)
    over: bool = False
    winner: str | None = None

    def with_cards(self, cards: Iterable[Card]) -> "Village":
        dealt = tuple(cards)
        return replace(self, dealt=dealt, cards=dealt)

    @property
    def label(self) -> str:
        return {"day": f"D{self.number}", "night": f"N{self.number}"}.get(self.stage, self.stage)

    @cached_property
    def sides(self) -> tuple[str, ...]:
        return tuple(card.side for card in self.cards)

    @cached_property
    def living(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in range(len(self.cards)) if seat not in self.deaths)

    @cached_property
    def players(self) -> list[Player]:
        return [self._player(seat) for seat in range(len(self.cards))]

    def _player(self, seat: Seat) -> Player:
        side, is_dead = self.sides[seat], seat in self.deaths
        is_alone = self.side(seat).threat and not self.side(seat).team
        outlived = is_dead and is_alone and bool(self.living_on(side))
        return Player(not is_dead, side, self.role_name(seat), self.is_modkilled(seat), outlived)

    def is_playing(self, seat: Seat) -> bool:
        return not self.over and seat not in self.deaths

    def is_modkilled(self, seat: Seat) -> bool:
        return seat in self.deaths and self.deaths[seat].cause == "modkill"

    @property
    def forfeited(self) -> list[Seat]:
        """C10: who would have won, but for a modkill."""
        removed = (s for s in self.deaths if self.is_modkilled(s) and not self.players[s].outlived)
        return [seat for seat in removed if self.sides[seat] == self.winner]

    def side(self, seat: Seat) -> Side:
        return self.book.side(self.sides[seat])

    def faction(self, seat: Seat) -> str | Seat:
        """C25: each lone player is a side of their own."""
        return self.sides[seat] if self.side(seat).team or self.sides[seat] == TOWN else seat

    def living_on(self, side: str) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.living if self.sides[seat] == side)

    def team_of(self, seat: Seat) -> str | None:
        """The team in whose chat and kill the seat has a part. A traitor has none."""
        is_in = self.side(seat).team and not self.cards[seat].holds(Passive.TRAITOR)
        return self.sides[seat] if is_in else None

    def members(self, team: str) -> list[Seat]:
        """The dead too, and no traitors."""
        return [seat for seat in range(len(self.cards)) if self.team_of(seat) == team]

    def partners(self, seat: Seat) -> list[Seat]:
        return [other for other in self.members(self.sides[seat]) if other != seat]

    def team_kill(self, seat: Seat) -> Ability | None:
        has_one = self.house.has_nights and self.house.team_kill != "none" and self.team_of(seat)
        return self.side(seat).kill if has_one else None

    def role_name(self, seat: Seat, *, with_letters: bool = True) -> str | None:
        roles = [power for power in self.cards[seat].wholes if not power.role.trait]
        names = (self.called(seat, x, x.name if with_letters else x.public_name) for x in roles)
        return ", ".join(sorted(names)) or None

    def called(self, seat: Seat, power: Power, name: str) -> str:
        name = power.role.title if power.role.custom else name
        return f"backup {name}" if self.sleeps(seat, power) else name

    def sleeps(self, seat: Seat, power: Power) -> bool:
        """C17: a backup, until another who was dealt its role is dead."""
        waiting = power.whole if power.whole.limits.backup else power
        return waiting.limits.backup and not any(
            one.public_name == waiting.public_name and not one.limits.backup
            for gone in self.deaths
            if gone != seat
            for one in self.dealt[gone].powers
        )

    @cached_property
    def _disabled(self) -> set[str]:
        enabled = [
            (power.enables.name, seat not in self.deaths)
            for seat, card in enumerate(self.dealt)
            for power in card.powers
            if power.enables
        ]
        return {name for name, _ in enabled} - {name for name, lives in enabled if lives}

    def works(self, seat: Seat, power: Power) -> bool:
        """Its holder may not know that it does not, so no answer to them may depend on this."""
        is_enabled = self._disabled.isdisjoint((power.role.name, power.whole.role.name))
        return is_enabled and not self.sleeps(seat, power)

    def working(self, seat: Seat, passive: Passive | None = None) -> list[Power]:
        held = (one for one in self.cards[seat].powers if passive in (None, *one.role.passive))
        return [power for power in held if self.works(seat, power)]

    def uses_left(self, seat: Seat, power: Power, ability: Ability | None = None) -> int | None:
        used = self.used.get(seat, ())
        own = [use for use in used if use.role == power.name]
        limits = [(power.limits.shots, len(own))]
        if ability:
            limits.append((ability.uses, sum(use.verb == ability.verb for use in own)))
        if power.within:
            parts = {part.name for part in self.cards[seat].parts_of(power.within)}
            orders = {
                (use.verb or at, use.number) for at, use in enumerate(used) if use.role in parts
            }
            limits.append((power.within.limits.shots, len(orders)))
        return min((max(0, most - spent) for most, spent in limits if most), default=None)

    def spending(self, uses: Iterable[tuple[Seat, Use]]) -> "Village":
        used = dict(self.used)
        for seat, use in uses:
            used[seat] = (*used.get(seat, ()), use)
        return replace(self, used=used)

    def option(self, seat: Seat, verb: str) -> Option | None:
        """The order with this verb that waits for the night or an execution."""
        found = [one for one in self.cards[seat].options if one.verb == verb and not one.by_day]
        return min(found, key=lambda one: self.uses_left(seat, *one.acts[0]) == 0, default=None)

    def slot(self, seat: Seat, verb: str | None) -> Slot:
        """C12: one role action a night, or with multitasking one for each role."""
        card, option = self.cards[seat], self.option(seat, verb) if verb else None
        if option.is_vengeance if option else all(one.is_vengeance for one in card.options):
            return seat, VENGEANCE
        return seat, option.power.name if option and card.holds(Passive.MULTITASKS) else ""

    def role_actions(self, seat: Seat) -> list[e.ActionSet]:
        """Those that stand for tonight."""
        return [
            one for slot, one in self.actions.items() if slot[0] == seat and slot[1] != VENGEANCE
        ]

    def is_for_hosts(self, deed: e.Deed) -> bool:
        """C18: whatever became of it."""
        option = self.option(deed.seat, deed.verb)
        return deed.is_ordered and option is not None and option.has(Effect.CUSTOM)

    def vengeance(self, seat: Seat) -> e.ActionSet | None:
        return self.actions.get((seat, VENGEANCE))

    def after(self, event: Event) -> "Village":
        match event:
            case e.ActionSet():
                slot = self.slot(event.seat, event.verb)
                actions, void = {**self.actions, slot: event}, without(self.void_actions, slot)
                return replace(self, actions=actions, void_actions=void)
            case e.ActionCleared():
                return self._after_clearing(event)
            case e.KillSet():
                team = self.sides[event.performer]
                kills, void_kills = {**self.kills, team: event}, without(self.void_kills, team)
                return replace(self, kills=kills, void_kills=void_kills)
            case e.KillCleared(team=team, passed=passed):
                return replace(
                    self,
                    kills=without(self.kills, team),
                    teams_passing=self.teams_passing - {team} | ({team} if passed else set()),
                    void_kills=without(self.void_kills, team) if passed else self.void_kills,
                )
            case e.Overruled(standing=standing):
                return replace(self, overrules=standing)
            case e.NightSettled():
                return self._after_night(event)
            case e.Inherited(seat=seat, source=source):
                return self._after_inheriting(seat, source)
            case e.Died(seat=seat, cause=cause):
                # Some stored games have a second death for a seat that was slain and modkilled.
                return self if seat in self.deaths else self._after_death(seat, cause)
            case e.ChatJoined(key=key, seats=seats):
                chat = Chat(self.chats.get(key, Chat()).members | set(seats))
                return replace(self, chats={**self.chats, key: chat})
            case e.ChatClosed(key=key):
                closed = Chat(self.chats[key].members, False)
                return replace(self, chats={**self.chats, key: closed})
            case e.PhaseBegan(stage=stage, number=number):
                return replace(self, stage=stage, number=number)
            case e.Ended(winner=winner):
                return replace(self, over=True, winner=winner)
        raise TypeError(f"not an event of this game: {event.kind}")

    def _after_clearing(self, event: e.ActionCleared) -> "Village":
        seat = event.seat
        nightly = [one.verb for one in self.cards[seat].options if one.by_night]
        slots = {self.slot(seat, verb) for verb in ([event.verb] if event.verb else nightly)}
        slots = slots or {self.slot(seat, None)}
        return replace(
            self,
            actions=without(self.actions, *slots),
            passing=self.passing | slots if event.passed else self.passing - slots,
            void_actions=without(self.void_actions, *slots) if event.passed else self.void_actions,
        )

    def _after_death(self, gone: Seat, cause: e.Cause) -> "Village":
        void = {
            slot: Void(action, gone)
            for slot, action in self.actions.items()
            if (cause == "modkill" if action.seat == gone else gone in action.named)
        }
        void_kills = {
            team: Void(kill, gone)
            for team, kill in self.kills.items()
            if gone in (kill.target, kill.performer)
        }
        return replace(
            self,
            deaths={**self.deaths, gone: Death(cause, self.label)},
            actions={slot: one for slot, one in self.actions.items() if one.seat != gone},
            void_actions={**self.void_actions, **void},
            void_kills={**self.void_kills, **void_kills},
        )

    def bequest(self, source: Seat) -> list[Power]:
        """C13: what a universal backup gets of a card."""
        card = self.dealt[source]
        wholes = {one.power.whole.name for one in card.options if not one.power.role.own}
        return [power for power in card.powers if power.whole.name in wholes]

    def _after_inheriting(self, seat: Seat, source: Seat) -> "Village":
        card = self.cards[seat]
        kept = [power for power in card.powers if Passive.INHERITS not in power.role.passive]
        new = [one for one in self.bequest(source) if one.name not in {x.name for x in kept}]
        names = {power.name for power in new}
        cards = (*self.cards[:seat], card.only([*kept, *new]), *self.cards[seat + 1 :])
        # Only the shots carry over: the heir has not acted, so need not rest.
        spent = (use for use in self.used.get(source, ()) if use.role in names)
        uses = [(seat, use._replace(number=-2 - use.number)) for use in spent]
        return replace(self, cards=cards).spending(uses)

    def vanillizing(self, seats: Iterable[Seat], *, at_dawn: bool) -> "Village":
        cards = list(self.cards)
        for seat in seats:
            cards[seat] = cards[seat].vanillized(at_dawn=at_dawn)
        return replace(self, cards=tuple(cards))

    def _after_night(self, night: e.NightSettled) -> "Village":
        """B3: night orders never carry over. B19: the vengeful's does, while they have the role."""
        cards = list(self.vanillizing(night.vanillized, at_dawn=True).cards)
        for seat, side in night.recruited.items():
            kept = (one for one in cards[seat].powers if one.role.trait or not one.role.side)
            cards[seat] = replace(cards[seat].only(kept), side=side)
        lasting = {(seat, VENGEANCE) for seat in self.living if seat not in night.vanillized}
        return replace(
            self.spending(self._spent(night)),
            cards=tuple(cards),
            actions={slot: one for slot, one in self.actions.items() if slot in lasting},
            kills={},
            passing=frozenset(),
            teams_passing=frozenset(),
            void_actions={slot: one for slot, one in self.void_actions.items() if slot in lasting},
            void_kills={},
            overrules=(),
            nights=(*self.nights, night),
        )

    def _spent(self, night: e.NightSettled) -> list[tuple[Seat, Use]]:
        orders, vests = {}, []
        for deed in night.deeds:
            option = None if deed.role else self.option(deed.seat, deed.verb)
            for role in (deed.role or (option and option.power.name), *deed.using):
                if role and deed.is_ordered:
                    orders[deed.seat, Use(role, deed.verb, night.night)] = True
            if deed.outcome == "hit_vest" and deed.visited is not None:
                vest = self.working(deed.visited, Passive.BULLETPROOF)[0]
                vests.append((deed.visited, Use(vest.name, "", night.night)))
        return [*orders, *vests]


def without(mapping: Mapping[K, V], *keys: K) -> dict[K, V]:
    return {key: value for key, value in mapping.items() if key not in keys}
