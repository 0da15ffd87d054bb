"""The roles that a host declares in a game file (C18)."""

import re
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, field_validator

from forum_host.reading.orders.styles import GENERAL_ORDERS, VERB, VOTE_VERBS, meanings_of
from forum_host.rules.activity import AWAY, BACK
from forum_host.rules.classic.cards import CardReader
from forum_host.rules.classic.faults import Faults
from forum_host.rules.classic.vocabulary import Unknown, Vocabulary, letters_of
from forum_host.rules.night.book import Ability, Book, Effect, Role
from forum_host.rules.night.cards import Card

_ORDERS = meanings_of(("kill", "cancel", "avenge", *GENERAL_ORDERS))
_TAKEN_VERBS = {*_ORDERS, *VOTE_VERBS, "post", "in"}

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=1000)]


class CustomRole(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str
    text: Text
    acts_as: Annotated[str, StringConstraints(min_length=1, max_length=200)] | None = None
    verb: str | None = None
    targets: int = Field(1, ge=0, le=5)

    @field_validator("name")
    @classmethod
    def _plain_name(cls, typed: str) -> str:
        name = " ".join(typed.split())
        if not re.fullmatch(r"[^\W\d_](?:[^\W_]|[ '’-]){0,39}", name):
            raise ValueError("use up to 40 letters, digits, spaces and hyphens, a letter first")
        return name

    @field_validator("acts_as", mode="before")
    @classmethod
    def _or_a_list(cls, typed: Any) -> Any:
        is_list = isinstance(typed, list) and all(isinstance(one, str) for one in typed)
        return ", ".join(typed) if is_list else typed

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
        """Without `acts_as`, its order is left to the hosts."""
        verbs = [] if self.acts_as else filter(None, [self.verb])
        return Role(
            name=self.name.casefold(),
            title=self.name,
            text=self.text,
            custom=True,
            acts_as=self.acts_as,
            verb=self.verb,
            takes=("day",) if self.verb and not self.acts_as else (),
            abilities=tuple(
                Ability(verb=x, effect=Effect.CUSTOM, targets=self.targets) for x in verbs
            ),
        )


def check_roles(book: Book, roles: Sequence[CustomRole]) -> None:
    """Of a game that has yet to start. Raises `ValueError`, with every fault."""
    faults, reader = Faults(), CardReader(book)
    names = [letters_of(one.name) for one in roles]
    for one in roles:
        if names.count(letters_of(one.name)) > 1:
            faults.add(f"{one.name.title()!r} is declared twice; rename one")
        elif not _is_free(one.name, reader.vocabulary):
            faults.add(f"{one.name!r} already means something on a card; rename it")
        with faults.noting(one.name):
            _check_order(one, reader)
    faults.check()


def _is_free(name: str, vocabulary: Vocabulary) -> bool:
    """It may be one built-in role's name, but no side, no modifier and no card."""
    tokens = [*vocabulary.tokens(name)]
    if any(isinstance(token, Unknown) for token in tokens):
        return True
    is_one_word = vocabulary.meaning(letters_of(name)) is not None
    return is_one_word and any(isinstance(one, Role) and not one.own for one in tokens)


def _check_order(role: CustomRole, reader: CardReader) -> None:
    if role.verb in meanings_of((AWAY, BACK)):
        raise ValueError(f"verb: /{role.verb} already means something else; choose another word")
    if not role.acts_as:
        if role.targets > 1 and not role.verb:
            raise ValueError("targets: it has no order; give it a verb")
        return
    try:
        parts = reader.parts_of(role.role)
    except ValueError as error:
        raise ValueError(f"acts_as: {error}") from None
    if not parts:
        raise ValueError("acts_as: it names no role or trait; leave it out")
    options = Card("", tuple(parts)).options
    shared = [one for one in options if one.verb == role.verb]
    if role.verb and not shared:
        raise ValueError(f"verb: {role.acts_as!r} has no action to order; leave out one of the two")
    if len({power.limits.by_day for one in shared for power, _ in one.acts}) > 1:
        raise ValueError("verb: one order cannot act both by day and by night; leave it out")
    if role.verb and any(len({x.verb for x in part.role.abilities}) > 1 for part in parts):
        raise ValueError(f"verb: {role.acts_as!r} has orders to choose from; leave it out")
    needed = max((one.ability.targets for one in options), default=0)
    if role.targets not in (1, needed):  # 1 is the default
        raise ValueError(f"targets: {role.acts_as!r} takes {needed}; leave this key out")
