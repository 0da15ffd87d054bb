"""The seventeen roles, each a declaration over shared effects, and the order of the night.

To add a role, declare it here and word it in templates/market/roles.md.j2. Only a new effect
needs code: a place in `NIGHT_ORDER` and a method in night.py.
"""

from dataclasses import dataclass
from enum import Enum, auto


class Effect(Enum):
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


INVESTIGATIONS = (
    Effect.CHECK,
    Effect.INSPECT,
    Effect.TRACK,
    Effect.WATCH,
    Effect.FOLLOW,
    Effect.BEHOLD,
)
ATTACKS = (Effect.STRONGMAN, Effect.MAFIA_KILL, Effect.ATTACK)
CHATS = (Effect.RECRUIT, Effect.DAY_CHAT, Effect.LASTING_CHAT)

# S8
NIGHT_ORDER = (
    Step("commute", (Effect.COMMUTE,), blockable=False),
    Step("empower", (Effect.EMPOWER,), blockable=False),
    Step("jail", (Effect.JAIL,), blockable=False),
    Step("strongman", (Effect.STRONGMAN,), blockable=False),
    Step("protect", (Effect.SHIELD, Effect.GUARD)),
    Step("miscellaneous", (Effect.FRUIT, *CHATS, Effect.VANILLIZE)),
    Step("kill", (Effect.MAFIA_KILL, Effect.ATTACK)),
    Step("investigate", INVESTIGATIONS),
)


@dataclass(frozen=True)
class Ability:
    verb: str
    effect: Effect
    uses: int | None = None  # in the whole game; None for every night


@dataclass(frozen=True)
class Role:
    abilities: tuple[Ability, ...] = ()
    gun: bool | None = None  # None: only as mafia
    explodes: bool = False
    protectable: bool = True
    also_called: tuple[str, ...] = ()  # what `/pick` takes besides the role's own name

    def ability(self, verb: str) -> Ability | None:
        return next((ability for ability in self.abilities if ability.verb == verb), None)


NO_ROLE = Role()
MAFIA_KILL = Ability("kill", Effect.MAFIA_KILL)

ROLES = {
    "cop": Role((Ability("check", Effect.CHECK),), gun=True),
    "vigilante": Role(
        (Ability("shoot", Effect.STRONGMAN, uses=2),),
        gun=True,
        also_called=("2-shot strongman vigilante", "strongman vigilante", "2-shot vigilante"),
    ),
    "bomb": Role(explodes=True),
    "neighborizer": Role(
        (Ability("neighborize", Effect.RECRUIT),), also_called=("neighbourizer", "neighbouriser")
    ),
    "tracker": Role((Ability("track", Effect.TRACK),)),
    "follower": Role((Ability("follow", Effect.FOLLOW),), also_called=("loud follower",)),
    "joat": Role(
        (
            Ability("shoot", Effect.ATTACK, uses=1),
            Ability("chat", Effect.LASTING_CHAT, uses=1),
            Ability("watch", Effect.WATCH, uses=1),
            Ability("commute", Effect.COMMUTE, uses=1),
        ),
        gun=True,
        also_called=("JOAT (jack of all trades)", "jack of all trades"),
    ),
    "doctor": Role((Ability("protect", Effect.SHIELD),), gun=False, also_called=("weak doctor",)),
    "jailer": Role((Ability("jail", Effect.JAIL),), also_called=("jailor", "jailkeeper")),
    "bodyguard": Role((Ability("guard", Effect.GUARD),), gun=True, protectable=False),
    "beholder": Role((Ability("behold", Effect.BEHOLD),)),
    "conversationalist": Role((Ability("chat", Effect.DAY_CHAT),)),
    "empowerer": Role((Ability("empower", Effect.EMPOWER),)),
    "vanillizer": Role(
        (Ability("vanillize", Effect.VANILLIZE, uses=1),),
        also_called=("1-shot vanillizer", "vanilliser"),
    ),
    "fruit-vendor": Role((Ability("fruit", Effect.FRUIT),)),
    "vengeful": Role(
        (Ability("avenge", Effect.AVENGE),), gun=True, also_called=("vengeful executionee",)
    ),
    "gunsmith": Role((Ability("inspect", Effect.INSPECT),), gun=True),
}

ROLE_VERBS = tuple(dict.fromkeys(each.verb for role in ROLES.values() for each in role.abilities))
