"""The ready set-ups in `games/setups/`, which a Classic game names under `setup`.

A file is a list of cards or a `one_of:`; or else it has those under `setup:`, beside other keys of
the game that go with them. Its first comment line describes it.
"""

import re
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from forum_host.bundled_files import bundled
from forum_host.files import normal_key, parse_yaml, read_text, validate
from forum_host.files.validation import value_of
from forum_host.rules.classic import Classic
from forum_host.rules.classic.settings import ClassicSettings
from forum_host.rules.settings import SettingError

RULES = Classic.name
_COMMENT = re.compile(r"^#+ *(.*)", re.MULTILINE)
_YES = ("true", "yes", "on", "y", "t", "1")  # as the settings read them


@dataclass(frozen=True)
class ReadySetup:
    path: Path
    description: str
    cards: Any  # as they would stand under `setup`
    settings: dict[str, Any]

    @property
    def name(self) -> str:
        return self.path.stem

    @cached_property
    def seats(self) -> int:
        keys, context = {**self.settings, "setup": self.cards}, {"ready_setups": cards_by_name}
        return len(validate(ClassicSettings, keys, self.path, context=context).decks[0])


def ready_setups() -> dict[str, ReadySetup]:
    return _read_folder(bundled("games") / "setups")


def cards_by_name() -> dict[str, Any]:
    return {name: one.cards for name, one in ready_setups().items()}


def by_size() -> dict[int, list[ReadySetup]]:
    """The smallest first."""
    sizes: dict[int, list[ReadySetup]] = {}
    for one in ready_setups().values():
        sizes.setdefault(one.seats, []).append(one)
    return dict(sorted(sizes.items()))


def setup_called(typed: Any) -> ReadySetup | None:
    name = typed.strip().casefold().removesuffix(".yaml") if isinstance(typed, str) else ""
    return ready_setups().get(name)


def takes_ready_setups(data: dict[str, Any]) -> bool:
    """`data` is a game file's keys, here and below."""
    is_manual = str(value_of("manual", data)).casefold() in _YES
    return str(value_of("rules", data)).casefold() == RULES and not is_manual


def with_setups_settings(data: dict[str, Any]) -> dict[str, Any]:
    """With the keys that its ready set-up brings, but for those to which it gives a value itself.

    Raises `SettingError` if the set-ups of a `one_of` differ in one, which would tell the draw.
    """
    setup = value_of("setup", data)
    lists = value_of("one_of", setup) if isinstance(setup, dict) else [setup]
    named = map(setup_called, lists if isinstance(lists, list) else ())
    each = [one.settings if one else {} for one in named]
    brought = {key: value for one in each for key, value in one.items()}
    brought = {key: value for key, value in brought.items() if value_of(key, data) is None}
    for key, value in brought.items():
        if any(one.get(key) != value for one in each):
            raise SettingError(key, "the set-ups under one_of differ in this key; give it yourself")
    return {key: value for key, value in data.items() if normal_key(key) not in brought} | brought


@cache
def _read_folder(folder: Path) -> dict[str, ReadySetup]:
    return {path.stem: _read(path) for path in sorted(folder.glob("*.yaml"))}


def _read(path: Path) -> ReadySetup:
    text = read_text(path, 1)
    data, comment = parse_yaml(text, path), _COMMENT.search(text)
    keys = {normal_key(key): data[key] for key in data} if isinstance(data, dict) else {}
    cards, settings = (keys.pop("setup"), keys) if "setup" in keys else (data, {})
    return ReadySetup(path, comment[1].strip() if comment else "", cards, settings)
