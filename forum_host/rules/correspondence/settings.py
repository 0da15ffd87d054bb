"""This game's keys in a game file."""

from datetime import timedelta
from typing import Annotated

from pydantic import Field, StringConstraints

from forum_host.rules.settings import Duration, Settings

Term = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=40)]


class Terms(Settings):
    """R15. Posts use the first three as nouns only, so no other forms are needed."""

    death: Term = "death"
    kill: Term = "kill"
    execution: Term = "execution"
    dead: Term = "dead"


class CorrespondenceSettings(Settings):
    phase: Duration = timedelta(hours=24)
    phases_per_day: int = Field(default=5, ge=1, le=20)
    max_days: int = Field(default=3, ge=1, le=10)
    # A post may be four times this long in Markdown, and must still fit the forum's 32,000.
    max_characters: int = Field(default=3000, ge=1, le=20_000)
    terms: Terms = Terms()
    votecount_tags: bool = False
