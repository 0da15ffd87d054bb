"""This game's keys in a game file."""

import re
from collections import Counter
from collections.abc import Callable
from datetime import timedelta
from difflib import get_close_matches
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationInfo,
    field_validator,
)

from forum_host.reading.orders.styles import VERB, meanings_of
from forum_host.reading.votes import VoteForms
from forum_host.rules.classic.cards import Vocabulary, text_of
from forum_host.rules.classic.manual.cards import Face, OwnCards, check_fits_a_post, read_deck
from forum_host.rules.classic.setups import read_setup
from forum_host.rules.night.roles import Role
from forum_host.rules.night.standard import custom_role
from forum_host.rules.settings import Duration, Settings, read_duration

MOST_LISTS = 20  # an open game's opening post shows them all

_TAKEN_VERBS = meanings_of(
    ("kill", "cancel", "avenge", "status", "help", "votecount", "confirm", "out")
).keys() | {"vote", "unvote", "v", "uv", "post", "in"}

C = TypeVar("C")
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=1000)]


class CustomRole(BaseModel):
    """C18"""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str
    text: Text
    verb: str | None = None  # None for a role that sends no order
    targets: int = Field(1, ge=0, le=5)

    @field_validator("name")
    @classmethod
    def _plain_name(cls, typed: str) -> str:
        name = " ".join(typed.split())
        if not re.fullmatch(r"[^\W\d_](?:[^\W_]|[ '’-]){0,39}", name):
            raise ValueError("use up to 40 letters, digits, spaces and hyphens, a letter first")
        return name

    @field_validator("verb")
    @classmethod
    def _free_verb(cls, typed: str | None) -> str | None:
        if typed is None:
            return None
        verb = typed.strip().removeprefix("/").lower()
        if not re.fullmatch(VERB, verb) or len(verb) > 30:
            raise ValueError(f"write one word of up to 30 letters, such as poison, not {typed!r}")
        if verb in _TAKEN_VERBS:
            raise ValueError(f"/{verb} already means something else; choose another word")
        return verb

    @property
    def role(self) -> Role:
        return custom_role(self.name, self.text, self.verb, self.targets)


class Setup(BaseModel):
    """A plain list is stored as the only one to draw from, with each card spelt out."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    one_of: tuple[tuple[str, ...], ...]

    @property
    def decks(self) -> tuple[tuple[str, ...], ...]:
        return self.one_of


class OwnSetup(BaseModel):
    """The same, of a manual game."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    one_of: tuple[tuple[Face, ...], ...]

    @property
    def decks(self) -> tuple[tuple[str, ...], ...]:
        labels = OwnCards(self.one_of).labels
        return tuple(tuple(labels[face] for face in deck) for deck in self.one_of)


class ClassicSettings(Settings):
    # The cards are read with the custom roles, and the deal with the cards, so the order matters.
    manual: bool = False
    custom_roles: tuple[CustomRole, ...] = Field((), max_length=15)
    open: bool = True
    setup: Setup | OwnSetup | None = None  # a referee's script gives its cards with the seats
    deal: dict[str, str] = Field(default_factory=dict)
    start: Literal["day", "night"] = "day"
    day: Duration = timedelta(hours=48)
    night: Duration = timedelta(hours=24)
    hammer: bool = True
    no_execution: bool = True
    at_deadline: Literal["plurality", "majority"] = "plurality"
    ties: Literal["lot", "nobody", "first"] = "lot"
    vote_forms: VoteForms = VoteForms.ANY
    count_every: int = Field(50, ge=1)
    flips: Literal["role", "side", "none"] = "role"
    mafia_chat: Literal["always", "night"] = "always"
    night_talk: bool = False
    prod_after: Duration | None = timedelta(hours=24)
    min_posts: int | None = Field(None, ge=0)
    max_posts: int | None = Field(None, ge=1)

    @classmethod
    def stored(cls, values: dict[str, Any]) -> Self:
        """Nobody is prodded under a rule that their game did not begin with."""
        return cls.model_validate({"prod_after": None} | values)

    @field_validator("prod_after", mode="before")
    @classmethod
    def _or_never(cls, typed: Any) -> Any:
        if str(typed).casefold() in ("never", "none", "off", "no", "false"):
            return None
        try:
            return read_duration(typed)
        except ValueError as error:
            raise ValueError(f"{error}, or write never") from None

    @field_validator("max_posts")
    @classmethod
    def _not_below_the_least(cls, most: int | None, info: ValidationInfo) -> int | None:
        if most and most < (info.data.get("min_posts") or 0):
            raise ValueError("it is less than min_posts")
        return most

    @field_validator("custom_roles", mode="before")
    @classmethod
    def _under_their_names(cls, typed: Any) -> Any:
        """Hosts write a list of roles with a `name` each, or each role under its name."""
        if not isinstance(typed, dict) or not all(isinstance(one, dict) for one in typed.values()):
            return typed
        roles = [
            {"name": name} | {str(key).casefold(): value for key, value in keys.items()}
            for name, keys in typed.items()
        ]
        for role in roles:
            if "text" not in role or role.keys() - CustomRole.model_fields.keys():
                raise ValueError(f"{role['name']}: give its text, and perhaps a verb and targets")
        return roles

    @field_validator("custom_roles")
    @classmethod
    def _new_names(
        cls, roles: tuple[CustomRole, ...], info: ValidationInfo
    ) -> tuple[CustomRole, ...]:
        if roles and info.data.get("manual"):
            raise ValueError("a manual game has no roles; write each card under `setup`")
        for one in roles:
            if Vocabulary(other.role for other in roles if other is not one).knows(one.name):
                raise ValueError(f"{one.name!r} already means something on a card; rename it")
        return roles

    @field_validator("setup", mode="before")
    @classmethod
    def _read_lists(cls, typed: Any, info: ValidationInfo) -> Setup | OwnSetup | None:
        if typed is None or not {"manual", "custom_roles"} <= info.data.keys():
            return None
        if info.data["manual"]:
            return _own_setup(typed, info)
        vocabulary = _vocabulary(info)

        def read(lines: Any) -> tuple[str, ...]:
            return tuple(map(text_of, read_setup(_lines_of(lines), vocabulary)))

        return Setup(one_of=_decks(_lists_in(typed, info), read))

    @field_validator("deal")
    @classmethod
    def _from_the_setup(cls, typed: dict[str, str], info: ValidationInfo) -> dict[str, str]:
        setup, deal = info.data.get("setup"), dict[str, str]()
        vocabulary = OwnCards(setup.one_of) if isinstance(setup, OwnSetup) else _vocabulary(info)
        for name, card in typed.items():
            if (key := name.strip().removeprefix("@").casefold()) in deal:
                raise ValueError(f"{name!r} is there twice")
            deal[key] = vocabulary.spelt(card)
        decks = setup.decks if setup else ()
        for deck in decks:
            for card in Counter(deal.values()) - Counter(deck):
                where = "each list of the set-up" if decks[1:] else "the set-up"
                raise ValueError(f"{where} must hold every card dealt by hand; {card!r} is short")
        return deal

    @property
    def decks(self) -> tuple[tuple[str, ...], ...]:
        return self.setup.decks if self.setup else ()

    @property
    def vocabulary(self) -> Vocabulary | OwnCards:
        if self.manual:
            return OwnCards(self.setup.one_of if isinstance(self.setup, OwnSetup) else ())
        return Vocabulary(one.role for one in self.custom_roles)

    def public(self) -> Self:
        """C2. Any custom role may be one that no open list holds, so they all stay out."""
        setup = self.setup if self.open and not self.manual else None  # a flip hides a text
        return self.model_copy(update={"setup": setup, "deal": {}, "custom_roles": ()})


def _vocabulary(info: ValidationInfo) -> Vocabulary:
    return Vocabulary(one.role for one in info.data.get("custom_roles", ()))


def _own_setup(typed: Any, info: ValidationInfo) -> OwnSetup:
    spellings: dict[str, str] = {}
    lists = _lists_in(typed, info) if isinstance(typed, dict) and len(typed) == 1 else [typed]
    decks = _decks(lists, lambda cards: read_deck(cards, spellings))
    if info.data.get("open"):
        check_fits_a_post(decks)
    return OwnSetup(one_of=decks)


def _decks(lists: list[Any], read: Callable[[Any], tuple[C, ...]]) -> tuple[tuple[C, ...], ...]:
    if not 1 <= len(lists) <= MOST_LISTS:
        raise ValueError(f"one_of takes 1 to {MOST_LISTS} lists")
    decks = []
    for number, lines in enumerate(lists, 1):
        try:
            decks.append(read(lines))
        except ValueError as error:
            raise ValueError(f"list {number}: {error}" if lists[1:] else error) from None
    if len(set(sizes := [len(deck) for deck in decks])) > 1:
        raise ValueError(f"the lists must have the same number of seats, but have {sizes}")
    return tuple(decks)


def _lists_in(typed: Any, info: ValidationInfo) -> list[Any]:
    if isinstance(typed, str) and not re.search(r"[,\n]", typed):
        typed = _ready(typed, info)
    if not isinstance(typed, dict):
        return [typed]
    keys = [re.sub(r"[\s-]", "_", str(key).casefold()) for key in typed]
    if keys != ["one_of"] or not isinstance(lists := next(iter(typed.values())), list | tuple):
        raise ValueError("write a list of cards, a ready set-up's name, or `one_of:` with lists")
    return [
        deck
        for one in lists
        for deck in (_lists_in(one, info) if isinstance(one, str) else [one])  # a ready one's name
    ]


def _ready(name: str, info: ValidationInfo) -> Any:
    """Its cards are stored in place of its name, so a running game needs no file."""
    if "ready_setups" not in (context := info.context or {}):
        raise ValueError("a ready set-up cannot be read here; list the cards")
    ready, key = context["ready_setups"](), name.strip().casefold().removesuffix(".yaml")
    if key in ready:
        return ready[key]
    hint = "".join(f" Did you mean {near}?" for near in get_close_matches(key, ready, 1))
    raise ValueError(
        f"there is no ready set-up {name!r}.{hint} Write a list of cards, "
        f"or one of: {', '.join(ready)}"
    )


def _lines_of(cards: Any) -> list[str]:
    if isinstance(cards, str):
        return [line for line in re.split(r"[,\n]", cards) if line.strip()]
    if not isinstance(cards, list | tuple) or not all(isinstance(one, str) for one in cards):
        raise ValueError(
            "write the cards as a list, such as [town cop, 5 townie, goon]; "
            "several lists go under `one_of:`, and cards of your own need `manual: true`"
        )
    return list(cards)
