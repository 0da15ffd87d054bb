"""The roles that a host declares in a game file (C18)."""

import re
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, field_validator

from forum_host.reading.orders.styles import VERB, meanings_of
from forum_host.rules.night.book import Ability, Effect, Role

_TAKEN_VERBS = meanings_of(
    ("kill", "cancel", "avenge", "status", "help", "votecount", "confirm", "out")
).keys() | {"vote", "unvote", "v", "uv", "post", "in"}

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
