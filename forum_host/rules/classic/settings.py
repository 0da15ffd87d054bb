"""This game's keys in a game file."""

import re
from collections import Counter
from collections.abc import Callable
from datetime import timedelta
from difflib import get_close_matches
from functools import cached_property
from typing import Any, Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationInfo, field_validator

from forum_host.reading.votes import VoteForms
from forum_host.rules.classic.card_text import present_in
from forum_host.rules.classic.cards import CardReader, text_of
from forum_host.rules.classic.custom_roles import CustomRole
from forum_host.rules.classic.manual.cards import Face, OwnCards, check_fits_a_post, read_deck
from forum_host.rules.classic.setups import read_setup
from forum_host.rules.classic.vocabulary import Vocabulary
from forum_host.rules.night.book import Role, shipped
from forum_host.rules.night.settings import NightSettings, StoredBook
from forum_host.rules.night.village import HouseRules
from forum_host.rules.settings import Duration, read_duration

MOST_LISTS = 20  # an open game's opening post shows them all

C = TypeVar("C")
_NEVER = ("never", "none", "off", "no", "false")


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


class ClassicSettings(NightSettings):
    # The cards are read with the custom roles, and the deal with the cards, so the order matters.
    book: StoredBook = Field(default_factory=lambda: shipped("classic"))
    manual: bool = False
    custom_roles: tuple[CustomRole, ...] = Field((), max_length=50)
    open: bool = True
    setup: Setup | OwnSetup | None = None  # a referee's script gives its cards with the seats
    deal: dict[str, str] = Field(default_factory=dict)
    start: Literal["day", "night"] = "day"
    day: Duration = timedelta(hours=48)
    night: Duration | None = timedelta(hours=24)
    first_night_kills: bool = True
    hammer: bool = True
    no_execution: bool = True
    self_vote: bool = True
    at_deadline: Literal["plurality", "majority"] = "plurality"
    ties: Literal["lot", "nobody", "first"] = "lot"
    vote_forms: VoteForms = VoteForms.ANY
    count_every: int = Field(50, ge=1)
    flips: Literal["role", "side", "none"] = "role"
    mafia_chat: Literal["always", "night"] = "always"
    other_chats: Literal["always", "night"] = "always"
    mafia_kill: Literal["optional", "compulsory", "none"] = "optional"
    act_or_kill: bool = False
    white_flag: bool = False
    night_talk: bool = False
    prod_after: Duration | None = timedelta(hours=24)
    min_posts: int | None = Field(None, ge=0)
    max_posts: int | None = Field(None, ge=1)

    @classmethod
    def stored(cls, values: dict[str, Any]) -> Self:
        """A game keeps the rules that it began with, and the spelling of its sealed cards."""
        book = {} if "book" in values else {"book": shipped("classic-0.2")}
        return cls.model_validate({"prod_after": None} | book | values, context={"stored": True})

    @field_validator("prod_after", "night", mode="before")
    @classmethod
    def _or_never(cls, typed: Any, info: ValidationInfo) -> Any:
        if str(typed).casefold() in _NEVER:
            return None
        try:
            return read_duration(typed)
        except ValueError as error:
            word = "none" if info.field_name == "night" else "never"
            raise ValueError(f"{error}, or write {word}") from None

    @field_validator("night")
    @classmethod
    def _if_it_starts_by_night(cls, night: timedelta | None, info: ValidationInfo) -> Any:
        if night is None and info.data.get("start") == "night":
            raise ValueError("a game with no nights cannot have `start: night`")
        return night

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
                raise ValueError(
                    f"{role['name']}: give its text, and perhaps acts_as, a verb and targets"
                )
        return roles

    @field_validator("custom_roles")
    @classmethod
    def _new_names(
        cls, roles: tuple[CustomRole, ...], info: ValidationInfo
    ) -> tuple[CustomRole, ...]:
        if roles and info.data.get("manual"):
            raise ValueError("a manual game has no roles; write each card under `setup`")
        if (book := info.data.get("book")) is None or _is_stored(info):
            return roles
        for one in roles:
            try:
                taken = [
                    *Vocabulary(book, (x.role for x in roles if x is not one)).tokens(one.name)
                ]
            except ValueError:
                taken = [book.roles[0]]
            if len(taken) != 1 or not isinstance(taken[0], Role) or taken[0].custom:
                raise ValueError(f"{one.name!r} already means something on a card; rename it")
            try:
                CardReader(book).parts_of(one.role)
            except ValueError as error:
                raise ValueError(f"{one.name}: acts_as: {error}") from None
        return roles

    @field_validator("setup", mode="before")
    @classmethod
    def _read_lists(cls, typed: Any, info: ValidationInfo) -> Setup | OwnSetup | None:
        if typed is None or not {"book", "manual", "custom_roles"} <= info.data.keys():
            return None
        if info.data["manual"]:
            return _own_setup(typed, info)
        if _is_stored(info):
            return Setup.model_validate(typed)
        reader = _reader(info)

        def read(lines: Any) -> tuple[str, ...]:
            return tuple(map(text_of, read_setup(_lines_of(lines), reader)))

        return Setup(one_of=_decks(_lists_in(typed, info), read))

    @field_validator("deal")
    @classmethod
    def _from_the_setup(cls, typed: dict[str, str], info: ValidationInfo) -> dict[str, str]:
        setup, deal = info.data.get("setup"), dict[str, str]()
        if _is_stored(info) or "book" not in info.data:
            return typed
        reader = OwnCards(setup.one_of) if isinstance(setup, OwnSetup) else _reader(info)
        for name, card in typed.items():
            if (key := name.strip().removeprefix("@").casefold()) in deal:
                raise ValueError(f"{name!r} is there twice")
            deal[key] = reader.spelt(card)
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
    def reader(self) -> CardReader | OwnCards:
        if self.manual:
            return OwnCards(self.setup.one_of if isinstance(self.setup, OwnSetup) else ())
        return CardReader(self.book, (one.role for one in self.custom_roles))

    @cached_property
    def present(self) -> set[str] | None:
        """The sides, roles and effects that an open set-up can hold. None if it is closed."""
        if not self.open or not self.decks:
            return None
        return present_in(map(self.reader.read, {card for deck in self.decks for card in deck}))

    @property
    def night_rules(self) -> HouseRules:
        return HouseRules(
            has_nights=self.night is not None,
            first_night_kills=self.first_night_kills,
            team_kill=self.mafia_kill,
            act_or_kill=self.act_or_kill,
            white_flag=self.white_flag,
        )

    def public(self) -> Self:
        """C2. Any custom role may be one that no open list holds, so they all stay out."""
        setup = self.setup if self.open and not self.manual else None  # a flip hides a text
        return self.model_copy(update={"setup": setup, "deal": {}, "custom_roles": ()})


def _is_stored(info: ValidationInfo) -> bool:
    return "stored" in (info.context or {})


def _reader(info: ValidationInfo) -> CardReader:
    return CardReader(info.data["book"], (one.role for one in info.data.get("custom_roles", ())))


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
