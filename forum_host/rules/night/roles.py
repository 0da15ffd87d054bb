"""What a game declares: roles made of effects, and the steps in which a night settles them.

Only a new effect needs code: a place in the game's steps, and a method in resolving.py.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto

TOWN, MAFIA = "town", "mafia"


class Effect(StrEnum):
    COMMUTE = auto()
    EMPOWER = auto()
    JAIL = auto()
    STRONGMAN = auto()
    SHIELD = auto()
    GUARD = auto()
    FRUIT = auto()
    RECRUIT = auto()
    DAY_CHAT = auto()
    LASTING_CHAT = auto()
    VANILLIZE = auto()
    MAFIA_KILL = auto()
    ATTACK = auto()
    CHECK = auto()
    INSPECT = auto()
    TRACK = auto()
    WATCH = auto()
    FOLLOW = auto()
    BEHOLD = auto()
    AVENGE = auto()  # no night action: it waits for its owner's execution (B19)


@dataclass(frozen=True)
class Step:
    name: str
    effects: tuple[Effect, ...]  # in turn, where that matters (B13, B15)
    blockable: bool = True  # jail and vanillizing cancel it (B9, B12)


INVESTIGATIONS = tuple(map(Effect, ("check", "inspect", "track", "watch", "follow", "behold")))
ATTACKS = (Effect.STRONGMAN, Effect.MAFIA_KILL, Effect.ATTACK)
CHATS = (Effect.RECRUIT, Effect.DAY_CHAT, Effect.LASTING_CHAT)


@dataclass(frozen=True)
class Ability:
    verb: str
    effect: Effect
    uses: int | None = None  # in the whole game; None for every night


@dataclass(frozen=True)
class Role:
    name: str | None
    abilities: tuple[Ability, ...] = ()
    gun: bool | None = None  # None: only as mafia
    explodes: bool = False
    protectable: bool = True
    also_called: tuple[str, ...] = ()  # what people type besides its name

    def ability(self, verb: str) -> Ability | None:
        return next((ability for ability in self.abilities if ability.verb == verb), None)

    def has(self, effect: Effect) -> bool:
        return any(ability.effect is effect for ability in self.abilities)


NO_ROLE = Role(None)


@dataclass(frozen=True)
class Card:
    side: str
    role: Role = NO_ROLE


def verbs_of(roles: Iterable[Role]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.verb for role in roles for each in role.abilities))
