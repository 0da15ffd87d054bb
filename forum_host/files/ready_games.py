"""The ready game files in `games/`, as the start of someone's own game."""

from pathlib import Path
from typing import Any

from forum_host.bundled_files import bundled
from forum_host.files.seat_counts import in_words

_FOR_ITS_SIZE = ("mafia",)  # keys whose defaults follow the number of seats


def ready_games() -> dict[str, Path]:
    return {path.stem: path for path in sorted(bundled("games").glob("*.yaml"))}


def game_called(typed: str) -> str | None:
    """`market` means the plain Market game, whose name is shorter than its variants'."""
    name = typed.removesuffix(".yaml")
    fitting = (stem for stem in ready_games() if f"{stem}-".startswith(f"{name}-"))
    return min(fitting, key=len, default=None)


def resized(keys: dict[str, Any], old: int, new: int) -> dict[str, Any]:
    """A ready game's keys, for another number of players than it was written for."""
    if old == new:
        return keys
    return {key: value for key, value in keys.items() if key not in _FOR_ITS_SIZE} | {
        "title": keys["title"].replace(f" for {in_words(old)}", f" for {in_words(new)}"),
        "name": keys["name"].replace(f"-{old}", f"-{new}"),
    }
