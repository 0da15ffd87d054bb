"""What a game declares: roles made of effects, modifiers, and the steps of its night.

A role that uses these effects is one declaration. Only a new effect needs code: a place in the
game's steps, and a method of its name in resolving.py.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property, reduce

TOWN, MAFIA = "town", "mafia"


class Effect(StrEnum):
    COMMUTE = auto()
    EMPOWER = auto()
    BLOCK = auto()
    JAIL = auto()
    REDIRECT = auto()
    STRONGMAN = auto()
    SHIELD = auto()
    GUARD = auto()
    FRUIT = auto()
    RECRUIT = auto()
    DAY_CHAT = auto()
    LASTING_CHAT = auto()
    VANILLIZE = auto()
    MAFIA_KILL = auto()
    SERIAL_KILL = auto()
    ATTACK = auto()
    CHECK = auto()
    INSPECT = auto()
    PEEK = auto()
    TRACK = auto()
    WATCH = auto()
    FOLLOW = auto()
    BEHOLD = auto()
    # These two are in no step.
    AVENGE = auto()  # waits for its owner's execution (B19)
    CUSTOM = auto()  # is for the hosts to settle (C18)


INVESTIGATIONS = (
    Effect.CHECK,
    Effect.INSPECT,
    Effect.PEEK,
    Effect.TRACK,
    Effect.WATCH,
    Effect.FOLLOW,
    Effect.BEHOLD,
)
ATTACKS = (Effect.STRONGMAN, Effect.MAFIA_KILL, Effect.SERIAL_KILL, Effect.ATTACK)
CHATS = (Effect.RECRUIT, Effect.DAY_CHAT, Effect.LASTING_CHAT)


@dataclass(frozen=True)
class Step:
    name: str
    effects: tuple[Effect, ...]  # in turn, where that matters (B13, B15, C16)
    blockable: bool = True  # a block, a jail or vanillizing cancels it (B9, B12)
    contested: bool = False  # its own actions may cancel each other (C14)


@dataclass(frozen=True)
class Ability:
    verb: str
    effect: Effect
    uses: int | None = None  # in the whole game; None for every night
    targets: int = 1
    tells: str | None = None  # the kind of unsigned fact that its target learns


@dataclass(frozen=True)
class Role:
    name: str | None
    abilities: tuple[Ability, ...] = ()
    also_called: tuple[str, ...] = ()  # what people type besides its name
    title: str = ""  # a custom role's name and text, as its host wrote them
    text: str = ""
    side: str | None = None  # the only side that may have it
    single: bool = False  # the rules do not say how two of them would meet
    gun: bool | None = None  # None: only as mafia
    explodes: bool = False
    bulletproof: bool = False
    unprotected_by: tuple[Effect, ...] = ()
    # The rest are what modifiers set (C17).
    shots: int | None = None  # actions, or attacks stopped, in the whole game
    nights: str | None = None  # "odd" or "even"
    strongman: bool = False
    ninja: bool = False
    weak: bool = False
    loud: str | None = None  # the kind of signed fact that its target learns
    seen_as: str | None = None  # by cops

    def ability(self, verb: str) -> Ability | None:
        return next((ability for ability in self.abilities if ability.verb == verb), None)

    def has(self, effect: Effect) -> bool:
        return any(ability.effect is effect for ability in self.abilities)

    @property
    def acts(self) -> bool:
        return any(ability.effect is not Effect.AVENGE for ability in self.abilities)

    def acts_on(self, night: int) -> bool:
        return self.acts and self.nights in (None, "odd" if night % 2 else "even")

    @property
    def lone(self) -> bool:
        """It is a side of its own, so vanillizing leaves it (C17)."""
        return self.side not in (None, TOWN, MAFIA)


NO_ROLE = Role(None)


@dataclass(frozen=True)
class Modifier:
    name: str
    change: Callable[[Role], Role] = field(compare=False)
    fits: Callable[[Role], bool] = field(default=lambda _: True, compare=False)
    side: str | None = None  # the only side that may have it


@dataclass(frozen=True)
class Card:
    side: str
    role: Role = NO_ROLE
    modifiers: tuple[Modifier, ...] = ()

    @cached_property
    def powers(self) -> Role:
        return reduce(lambda role, modifier: modifier.change(role), self.modifiers, self.role)

    @property
    def vanillized(self) -> "Card":
        return Card(self.side, self.role if self.role.lone else NO_ROLE)


def by_name(*roles: Role) -> dict[str, Role]:
    return {role.name: role for role in roles if role.name}


def verbs_of(roles: Iterable[Role]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.verb for role in roles for each in role.abilities))
