"""Who lives, on which side, and what their cards let them do."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple, Self

from forum_host.rules.night import events as e
from forum_host.rules.night.book import TOWN, Ability, Book, Passive, Side
from forum_host.rules.night.cards import Card, Option, Power
from forum_host.rules.protocol import Player
from forum_host.rules.roster import Seat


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


class Use(NamedTuple):
    """A shot that is spent: by an order, whatever came of it (B3), or by stopping an attack."""

    role: str
    verb: str
    number: int  # of the night or day


@dataclass(frozen=True)
class Villagers:
    book: Book = field(default_factory=Book)
    house: HouseRules = HouseRules()
    dealt: tuple[Card, ...] = ()
    cards: tuple[Card, ...] = ()  # after vanillizing, recruiting and inheriting
    deaths: Mapping[Seat, Death] = field(default_factory=dict)
    used: Mapping[Seat, tuple[Use, ...]] = field(default_factory=dict)

    def with_cards(self, cards: Iterable[Card]) -> Self:
        dealt = tuple(cards)
        return replace(self, dealt=dealt, cards=dealt)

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

    def is_modkilled(self, seat: Seat) -> bool:
        return seat in self.deaths and self.deaths[seat].cause == "modkill"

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

    def spending(self, uses: Iterable[tuple[Seat, Use]]) -> Self:
        used = dict(self.used)
        for seat, use in uses:
            used[seat] = (*used.get(seat, ()), use)
        return replace(self, used=used)

    def option(self, seat: Seat, verb: str) -> Option | None:
        """The order with this verb that waits for the night or an execution."""
        found = [one for one in self.cards[seat].options if one.verb == verb and not one.by_day]
        return min(found, key=lambda one: self.uses_left(seat, *one.acts[0]) == 0, default=None)

    def bequest(self, source: Seat) -> list[Power]:
        """C13: what a universal backup gets of a card."""
        card = self.dealt[source]
        wholes = {one.power.whole.name for one in card.options if not one.power.role.own}
        return [power for power in card.powers if power.whole.name in wholes]

    def inheriting(self, seat: Seat, source: Seat) -> Self:
        card = self.cards[seat]
        kept = [power for power in card.powers if Passive.INHERITS not in power.role.passive]
        new = [one for one in self.bequest(source) if one.name not in {x.name for x in kept}]
        names = {power.name for power in new}
        cards = (*self.cards[:seat], card.only([*kept, *new]), *self.cards[seat + 1 :])
        # Only the shots carry over: the heir has not acted, so need not rest.
        spent = (use for use in self.used.get(source, ()) if use.role in names)
        uses = [(seat, use._replace(number=-2 - use.number)) for use in spent]
        return replace(self, cards=cards).spending(uses)

    def vanillizing(self, seats: Iterable[Seat], *, at_dawn: bool) -> Self:
        cards = list(self.cards)
        for seat in seats:
            cards[seat] = cards[seat].vanillized(at_dawn=at_dawn)
        return replace(self, cards=tuple(cards))
