"""This game's keys in a game file."""

from datetime import timedelta
from typing import Annotated, Self

from pydantic import Field, StringConstraints, field_validator

from forum_host.reading.votes import VoteForms
from forum_host.rules.settings import Duration, Settings

Term = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=40)]
# As a username is, so that it can stand in a vote, an order and a host's command.
PenName = Annotated[str, StringConstraints(pattern=r"^[^\W\d_][\w-]{0,28}[^\W_]$")]


class Terms(Settings):
    """R15. Posts use the first three as nouns only, so no other forms are needed."""

    death: Term = "death"
    kill: Term = "kill"
    execution: Term = "execution"
    dead: Term = "dead"


class CorrespondenceSettings(Settings):
    phase: Duration = timedelta(hours=24)
    phases_per_day: int = Field(default=5, ge=1, le=20)
    max_days: int | None = Field(default=None, ge=1, le=10)  # else it follows from the seats
    # A post may be four times this long in Markdown, and must still fit the forum's 32,000.
    max_characters: int = Field(default=3000, ge=1, le=20_000)
    terms: Terms = Terms()
    votecount_tags: bool = False
    vote_forms: VoteForms = VoteForms.ANY
    pen_names: bool | tuple[PenName, ...] = False  # true draws from a list of our own

    @field_validator("pen_names")
    @classmethod
    def _are_distinct(cls, names: bool | tuple[str, ...]) -> bool | tuple[str, ...]:
        if isinstance(names, tuple) and len({name.casefold() for name in names}) < len(names):
            raise ValueError("a name is listed twice")
        return names

    def days_for(self, seats: int) -> int:
        """A day costs two lives, and the last begins with three or four players (A5)."""
        return self.max_days or (seats - 1) // 2

    def for_seats(self, seats: int) -> Self:
        return self.model_copy(update={"max_days": self.days_for(seats)})
