"""What the settings of every game have in common."""

import re
from datetime import timedelta
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, PlainSerializer

_SECONDS = {
    **dict.fromkeys(["s", "sec", "secs", "second", "seconds"], 1),
    **dict.fromkeys(["m", "min", "mins", "minute", "minutes"], 60),
    **dict.fromkeys(["h", "hr", "hrs", "hour", "hours"], 3600),
    **dict.fromkeys(["d", "day", "days"], 86400),
}
_PART = re.compile(r"\s*(\d{1,9}(?:\.\d{1,6})?)\s*([a-z]+)\s*")
_LONGEST = timedelta(days=365)


def read_duration(typed: object) -> timedelta:
    """Read `24h`, `1h30m` or `90 minutes`. A bare number is refused: its unit would be a guess."""
    if isinstance(typed, timedelta):
        return typed
    text = str(typed).lower()
    parts = _PART.findall(text)
    if not parts or _PART.sub("", text) or any(unit not in _SECONDS for _, unit in parts):
        raise ValueError(f"{typed!r} is not a length of time; write it like 24h, 30m or 8s")
    seconds = sum(float(number) * _SECONDS[unit] for number, unit in parts)
    if not 0 < seconds <= _LONGEST.total_seconds():
        raise ValueError(f"{typed!r} must be longer than 0s and at most {_LONGEST.days}d")
    return timedelta(seconds=seconds)


Duration = Annotated[
    timedelta,
    BeforeValidator(read_duration),
    PlainSerializer(lambda length: f"{length.total_seconds():f}s"),
]


class Settings(BaseModel):
    """A game's own keys in the game file. They are stored as JSON and fixed at the start."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    @classmethod
    def stored(cls, values: dict[str, Any]) -> Self:
        """From a journal, in which a game of an earlier release lacks the newer keys."""
        return cls.model_validate(values)

    def for_seats(self, seats: int) -> Self:
        """With the values filled in that follow from the number of players."""
        return self

    def public(self) -> Self:
        """Without anything that players may not know. Pages are given no more than this."""
        return self


class SettingError(ValueError):
    """The settings do not fit the players."""

    def __init__(self, key: str, problem: str) -> None:
        super().__init__(f"{key}: {problem}")
