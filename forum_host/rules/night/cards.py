"""A card: its side, and each role and trait on it with its modifiers."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from forum_host.rules.night.book import Ability, Effect, Limits, Passive, Role


@dataclass(frozen=True)
class Power:
    """A role or trait as one card holds it."""

    role: Role
    limits: Limits
    abilities: tuple[Ability, ...]
    modifiers: tuple[str, ...] = ()  # all that hold, such as `2-shot`
    written: tuple[str, ...] = ()  # those of them that the card writes beside it
    enables: Role | None = None
    letter: str = ""  # of its group
    within: "Power | None" = None  # the JOAT or custom role of which it is a part

    @classmethod
    def plain(cls, role: Role) -> "Power":
        return cls(role, role.limits, role.abilities)

    @property
    def name(self) -> str:
        return f"{self.public_name} {self.letter}".strip()

    @property
    def public_name(self) -> str:
        """No player is shown a group's letter."""
        return f"{self.enables.name} {self.role.name}" if self.enables else self.role.name

    @property
    def whole(self) -> "Power":
        return self.within or self


@dataclass(frozen=True)
class Option:
    """An order that a card can send, with each action that it makes."""

    acts: tuple[tuple[Power, Ability], ...]

    @property
    def power(self) -> Power:
        return self.acts[0][0]

    @cached_property
    def ability(self) -> Ability:
        """The one that says how the order is written."""
        return max((ability for _, ability in self.acts), key=lambda one: one.targets)

    @property
    def verb(self) -> str:
        return self.ability.verb

    @property
    def by_day(self) -> bool:
        return self.power.limits.by_day

    @property
    def is_vengeance(self) -> bool:
        return self.has(Effect.AVENGE)

    @property
    def by_night(self) -> bool:
        return not (self.by_day or self.is_vengeance)

    def has(self, *effects: Effect) -> bool:
        return any(ability.effect in effects for _, ability in self.acts)


@dataclass(frozen=True)
class Card:
    side: str
    powers: tuple[Power, ...] = ()  # a JOAT or custom role is followed by its parts

    @cached_property
    def options(self) -> tuple[Option, ...]:
        grouped: dict[tuple[str, str], list[tuple[Power, Ability]]] = {}
        for power in self.powers:
            owner = power.whole if power.whole.role.verb else power  # C18
            for ability in power.abilities:
                grouped.setdefault((owner.name, ability.verb), []).append((power, ability))
        return tuple(Option(tuple(acts)) for acts in grouped.values())

    @property
    def wholes(self) -> list[Power]:
        return [power for power in self.powers if not power.within]

    @property
    def multitasks(self) -> bool:
        return self.holds(Passive.MULTITASKS)

    def parts_of(self, whole: Power) -> list[Power]:
        return [one for one in self.powers if one.within and one.within.name == whole.name]

    def holds(self, passive: Passive) -> bool:
        """Whether or not it works."""
        return any(passive in power.role.passive for power in self.powers)

    def has(self, *effects: Effect) -> bool:
        return any(option.has(*effects) for option in self.options)

    def vanillized(self, *, at_dawn: bool) -> "Card":
        """C17"""
        kept = ("never",) if at_dawn else ("never", "at dawn")
        left = (power for power in self.powers if power.role.is_lost in kept)
        return self.only(map(_outlasting, left) if at_dawn else left)

    def only(self, powers: Iterable[Power]) -> "Card":
        powers = tuple(powers)
        return self if powers == self.powers else replace(self, powers=powers)


def _outlasting(power: Power) -> Power:
    """What vanillizing leaves of a role that is never lost."""
    if power.role.sheds_modifiers:
        return Power.plain(power.role)
    if power.within is None:
        return power
    # The custom role around it is gone, so it stands alone, with no more shots than it had.
    shots = min(filter(None, (power.limits.shots, power.within.limits.shots)), default=None)
    return replace(power, within=None, limits=power.limits.model_copy(update={"shots": shots}))
