"""This game's keys in a game file."""

from datetime import timedelta
from functools import cached_property, partial
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationInfo, field_validator, model_validator

from forum_host.reading.votes import VoteForms
from forum_host.rules.classic import chat_bounds
from forum_host.rules.classic.cards import CardReader
from forum_host.rules.classic.contents import present_in
from forum_host.rules.classic.custom_roles import CustomRole, check_roles
from forum_host.rules.classic.faults import Faults
from forum_host.rules.classic.flavour import Written, card_of, take
from forum_host.rules.classic.manual.cards import Face, OwnCards, check_fits_a_post, read_deck
from forum_host.rules.classic.one_of import lists_in, read_each
from forum_host.rules.classic.setups import read_by_hand, read_setup
from forum_host.rules.night.book import shipped
from forum_host.rules.night.cards import Card
from forum_host.rules.night.settings import NightSettings, StoredBook
from forum_host.rules.night.villagers import HouseRules
from forum_host.rules.settings import Duration, read_duration

_NEVER = ("never", "none", "off", "no", "false")


class Setup(BaseModel):
    """A plain list is stored as the only one to draw from, with each card spelt out."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    one_of: tuple[tuple[Written, ...], ...]

    @property
    def decks(self) -> tuple[tuple[str, ...], ...]:
        return tuple(tuple(map(card_of, deck)) for deck in self.one_of)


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
    white_flag: bool = False
    setup: Setup | OwnSetup | None = None  # a referee's script gives its cards with the seats
    deal: dict[str, Written] = Field(default_factory=dict)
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
    extra_chats: int = Field(0, ge=0, le=250)
    mafia_kill: Literal["optional", "compulsory", "none"] = "optional"
    act_or_kill: bool = False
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
        if "book" in info.data and not _is_stored(info):
            check_roles(info.data["book"], roles)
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
        white_flag = bool(info.data.get("white_flag"))
        read = partial(read_setup, reader=_reader(info), white_flag=white_flag)
        return Setup(one_of=read_each(lists_in(typed, info.context), read))

    @field_validator("deal", mode="before")
    @classmethod
    def _from_the_setup(cls, typed: Any, info: ValidationInfo) -> Any:
        if _is_stored(info) or not isinstance(typed, dict):
            return typed
        if not {"book", "custom_roles", "setup"} <= info.data.keys():
            return {}  # their faults come first
        setup, deal, faults = info.data["setup"], dict[str, Written](), Faults()
        reader = OwnCards(setup.one_of) if isinstance(setup, OwnSetup) else _reader(info)
        for name, card in typed.items():
            with faults.noting(name):
                if (key := name.strip().removeprefix("@").casefold()) in deal:
                    raise ValueError("this player is there twice")
                if isinstance(reader, OwnCards):
                    deal[key] = reader.spelt(str(card))
                else:
                    deal[key] = read_by_hand(card, setup.one_of if setup else (), reader)
        decks = (setup.one_of if isinstance(setup, Setup) else setup.decks) if setup else ()
        where = "each list of the set-up" if decks[1:] else "the set-up"
        for deck in decks:
            with faults.noting(f"{where} must hold every card dealt by hand"):
                take([*deck], [*deal.values()])
        faults.check()
        return deal

    @model_validator(mode="after")
    def _chats_can_be_hidden(self, info: ValidationInfo) -> Self:
        if not _is_stored(info):
            chat_bounds.check(self)
        return self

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
        return present_in(self.book, self.read_decks)

    @property  # if it were cached, `public` would copy it
    def read_decks(self) -> list[list[Card]]:
        reader = self.reader
        cards = {typed: reader.read(typed) for typed in set().union(*self.decks)}
        return [[cards[typed] for typed in deck] for deck in self.decks]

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
        setup = setup and Setup(one_of=setup.decks)  # without its flavour
        return self.model_copy(update={"setup": setup, "deal": {}, "custom_roles": ()})


def _is_stored(info: ValidationInfo) -> bool:
    return "stored" in (info.context or {})


def _reader(info: ValidationInfo) -> CardReader:
    return CardReader(info.data["book"], (one.role for one in info.data.get("custom_roles", ())))


def _own_setup(typed: Any, info: ValidationInfo) -> OwnSetup:
    has_lists = isinstance(typed, dict) and len(typed) == 1
    lists = lists_in(typed, info.context) if has_lists else [typed]
    decks = read_each(lists, partial(read_deck, spellings={}))
    if info.data.get("open"):
        check_fits_a_post(decks)
    return OwnSetup(one_of=decks)
