"""A rule book: the sides, roles, modifiers and night of one game, as `games/roles/` declares them.

Python knows the effects, questions and passive powers below, and no role's name. A game stores its
book when it starts, so these names, fields and defaults are a storage format.
"""

from collections.abc import Collection
from enum import StrEnum, auto
from functools import cache, cached_property
from typing import Annotated, Any, Literal

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict

from forum_host.bundled_files import bundled

TOWN, MAFIA = "town", "mafia"


class Effect(StrEnum):
    """What an action does. Each that a night's step may list is a function in effects.py."""

    COMMUTE = auto()
    EMPOWER = auto()
    SWAP = auto()
    BLOCK = auto()
    JAIL = auto()
    ROLESTOP = auto()
    REDIRECT = auto()
    HIDE = auto()
    STRONGMAN = auto()
    SHIELD = auto()
    GUARD = auto()
    VISIT = auto()  # does no more than its ability's `tells` or `signs`
    NEIGHBORIZE = auto()
    DAY_CHAT = auto()
    LASTING_CHAT = auto()
    VANILLIZE = auto()
    FRAME = auto()
    TAILOR = auto()
    DOUSE = auto()
    CUSTOM = auto()  # is for the hosts to settle (C18)
    ATTACK = auto()
    IGNITE = auto()
    RETALIATE = auto()  # comes of `Passive.SHOOTS_VISITORS`, and of no order
    RECRUIT = auto()
    INVESTIGATE = auto()
    BEHOLD = auto()
    # These two are in no step.
    AVENGE = auto()  # waits for its owner's execution (B19)
    DUEL = auto()  # by day: kills a threat, or else its user


ATTACKS = (Effect.ATTACK, Effect.STRONGMAN, Effect.DUEL)
INVESTIGATIONS = (Effect.INVESTIGATE, Effect.BEHOLD)
CHATS = (Effect.NEIGHBORIZE, Effect.DAY_CHAT, Effect.LASTING_CHAT)


class Question(StrEnum):
    """What an investigation asks. Each is a function in questions.py, and its fact's kind."""

    SIDE = auto()
    THREAT = auto()
    WEREWOLF = auto()
    ROLE = auto()
    VANILLA = auto()
    VANILLA_TOWN = "vanilla-town"
    GUN = auto()
    VISITED = auto()
    VISITORS = auto()
    DID = auto()
    GOT = auto()
    ACTED = auto()
    MOTION = auto()


class Passive(StrEnum):
    """What a role or trait does without an order."""

    ASCETIC = auto()
    BULLETPROOF = auto()
    ENABLES = auto()  # the role that is named before it
    ENCRYPTS = auto()
    EXPLODES = auto()
    INFORMED = auto()
    INHERITS = auto()
    KIT = auto()  # has the roles that are listed after it
    LOOKS_GUILTY = auto()
    LOOKS_INNOCENT = auto()
    LOVES = auto()
    MULTITASKS = auto()
    NINJA = auto()
    REVEALED = auto()
    SHOOTS_VISITORS = auto()
    STRONGMAN = auto()
    TRAITOR = auto()
    UNRECRUITABLE = auto()


class _Declared(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Named(_Declared):
    name: str
    also_called: tuple[str, ...] = ()
    title: str = ""  # only where capitals alone do not make it
    text: str = ""  # for the card, in Markdown
    # More of it, each said only if the set-up may hold that side, role or effect.
    notes: dict[str, str] = {}

    def __hash__(self) -> int:
        return hash(self.name)

    @property
    def heading(self) -> str:
        return self.title or self.name.replace("-", " ").title()


class Ability(_Declared):
    """One action. Those of a role that share a verb are made by one order."""

    verb: str
    effect: Effect
    kind: str = "other"  # what followers and voyeurs learn
    asks: Question | None = None
    targets: int = 1
    joint: Literal["to", "and"] | None = None  # between two names; after `to` comes no target
    uses: int | None = None  # in the whole game
    tells: str | None = None  # the kind of unsigned fact that its target learns
    signs: str | None = None  # and of a signed one
    in_a_kit: Effect | None = None  # its effect as a JOAT's part


class Limits(_Declared):
    """What modifiers set (C17)."""

    shots: int | None = None
    nights: Literal["odd", "even"] | int | None = None
    first_night: int = 0
    rests: bool = False
    compulsive: bool = False
    by_day: bool = False
    weak: bool = False
    loud: str | None = None  # the kind of signed fact that its target learns
    loyal: bool | None = None  # False for disloyal
    backup: bool = False

    def allow(self, number: int) -> bool:
        """Of a night, or for a day role of a day."""
        parity = "odd" if number % 2 else "even"
        return number >= self.first_night and self.nights in (None, parity, number)


class Role(Named):
    """Or a trait. With abilities, its `text` follows "Each night you may"."""

    abilities: tuple[Ability, ...] = ()
    text_in_a_kit: str = ""  # where an ability's `in_a_kit` makes `text` untrue
    passive: tuple[Passive, ...] = ()
    limits: Limits = Limits()  # those that are built in
    unprotected_by: tuple[Effect, ...] = ()
    gun: bool | None = None  # None leaves it to the side
    chat: str | None = None  # what its holders are called, if they share one
    votes: int = 1
    votes_against: int = 0
    trait: bool = False
    shown: bool = True  # to a role cop
    # When vanillizing removes it. A role goes at once and a trait at dawn, unless this says.
    lost: Literal["at once", "at dawn", "never"] | None = None
    sheds_modifiers: bool = False  # a role that is never lost loses them at dawn
    # What it may be combined with.
    side: str | None = None  # the only one that may have it
    own: bool = False  # it is that side's own role
    usual_side: str | None = TOWN  # None if the card must say
    needs: Literal["team", "kill"] | None = None  # of its side
    takes: tuple[str, ...] = ()  # modifiers, besides those that fit every such role
    refuses: tuple[str, ...] = ()
    single: bool = False  # the rules do not say how two of them would meet
    # Only a host's own role has these (C18).
    custom: bool = False
    acts_as: str | None = None
    verb: str | None = None

    @property
    def acts(self) -> bool:
        return any(ability.effect is not Effect.AVENGE for ability in self.abilities)

    @property
    def is_boost(self) -> bool:
        """An order may ask for one: `with ninja`."""
        return Passive.STRONGMAN in self.passive or Passive.NINJA in self.passive

    @property
    def is_lost(self) -> str:
        return self.lost or ("never" if self.own else "at dawn" if self.trait else "at once")


class Modifier(Named):
    """An `N` in its name stands for a number, and so does one in `sets`."""

    sets: dict[str, bool | int | str]
    fits: Literal["action", "role", "listed"] = "action"  # besides the roles that `take` it
    by_day: bool = False  # it may stand beside `day`


class Side(Named):
    """Its `text` says how it wins."""

    plain: str | None = None  # what a card with no role is called
    threat: bool = False
    team: bool = False
    kill: Ability | None = None  # the team shares it
    gun: bool = False
    werewolf: bool = False
    looks_innocent: bool = False
    also_wins: Literal["executed", "alive"] | None = None


def _listed(typed: Any) -> Any:
    return [typed] if isinstance(typed, str) else typed


class Step(_Declared):
    name: str
    # By rank (C14), which is also their turn (B13, B15). Those in one list rank equally.
    effects: tuple[Annotated[tuple[Effect, ...], BeforeValidator(_listed)], ...]
    blockable: bool = True
    needs: Effect | None = None  # a game without that effect has no such step

    @cached_property
    def ranks(self) -> dict[Effect, int]:
        return {effect: rank for rank, equals in enumerate(self.effects) for effect in equals}


class Sentence(_Declared):
    """Of the opening post. Its `{which}` lists those of `about` that the set-up may hold."""

    text: str
    about: tuple[str, ...] = ()  # it is said only if the set-up may hold one of these


def _as_sentence(typed: Any) -> Any:
    return {"text": typed} if isinstance(typed, str) else typed


Rule = Annotated[
    tuple[Annotated[Sentence, BeforeValidator(_as_sentence)], ...], BeforeValidator(_listed)
]


class Book(_Declared):
    sides: tuple[Side, ...] = ()
    roles: tuple[Role, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    phrases: dict[str, str] = {}  # other words that a card may hold, each with what it means
    night: tuple[Step, ...] = ()
    side_rules: tuple[Rule, ...] = ()
    night_rules: tuple[Rule, ...] = ()
    tells_why: bool = False  # an investigator learns whether they were stopped or it failed (B16)
    last_two_draw: bool = False  # two threats with nobody else alive (C19)

    @cached_property
    def role(self) -> dict[str, Role]:
        return {role.name: role for role in self.roles}

    @cached_property
    def _sides(self) -> dict[str, Side]:
        return {side.name: side for side in self.sides}

    def side(self, name: str) -> Side:
        """One that is not declared, as in a manual game, does nothing."""
        return self._sides.get(name, _NO_SIDE)

    @cached_property
    def verbs(self) -> tuple[str, ...]:
        kills = [side.kill for side in self.sides if side.kill]
        abilities = [ability for role in self.roles for ability in role.abilities]
        return tuple(dict.fromkeys(ability.verb for ability in (*kills, *abilities)))

    def steps(self, effects: Collection[Effect]) -> list[Step]:
        """The night of a game that has these effects. Each belongs to the first that lists it."""
        steps: list[Step] = []
        for step in self.night:
            is_new = step.ranks.keys() - {effect for one in steps for effect in one.ranks}
            if is_new and step.needs in (None, *effects):
                steps.append(step)
        return steps


_NO_SIDE = Side(name="")


@cache
def shipped(name: str) -> Book:
    source = (bundled("games") / "roles" / f"{name}.yaml").read_text(encoding="utf-8")
    return Book.model_validate(yaml.load(source, yaml.CSafeLoader))
