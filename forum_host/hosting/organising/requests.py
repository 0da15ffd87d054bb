"""What a message asks of the bot, and the game file that it describes."""

import re
from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path
from typing import Any

from selectolax.lexbor import LexborHTMLParser

from forum_host.bundled_files import bundled
from forum_host.files import FileError, normal_key, parse_yaml, read_yaml
from forum_host.files.game_file import read_game_file
from forum_host.reading.commands import find_commands, without_remark
from forum_host.reading.emails import without_history

FILE = Path("your file")  # what messages call a file that came by PM

_NEW = ("new", "newgame", "new-game")
_VERBS = (*_NEW, "confirm", "export")
_MAY_ASK = re.compile("new|confirm|export", re.IGNORECASE)
_NEW_IN_CODE = re.compile(r"\s*/new[ -]?game\b(.*)", re.IGNORECASE)
_ESCAPE = re.compile(r"\\([^\w\s]|_|$)", re.MULTILINE)


class Ask(StrEnum):
    NEW_GAME = auto()
    CONFIRM = auto()
    EXPORT = auto()
    NOTHING = auto()


@dataclass(frozen=True)
class Request:
    ask: Ask
    ready: str = ""  # the name of a ready game
    keys: str = ""  # as YAML
    is_alone: bool = True  # no other command came with it


def read_request(raw: str, cooked: str, bot: str) -> Request:
    raw, cooked = without_history(raw, cooked)
    if not _MAY_ASK.search(raw):
        return Request(Ask.NOTHING)
    commands = [one for one in find_commands(raw, _VERBS, bot) if one.is_own]
    block = LexborHTMLParser(cooked).css_first("body > pre")
    code = block.text() if block else None
    # Whoever copies an example whole has the command inside the block.
    if code and (found := _NEW_IN_CODE.match(code)):
        return Request(Ask.NEW_GAME, _ready_name(found[1]), code[found.end() :].removeprefix("\n"))
    for one in commands:
        if one.verb in _NEW and (one.verb != "new" or re.match(r"game\b", one.words, re.I)):
            keys = _ESCAPE.sub(r"\1", one.below).strip("\n") if code is None else code
            return Request(Ask.NEW_GAME, _ready_name(one.words), keys)
    for ask in (Ask.CONFIRM, Ask.EXPORT):
        if any(one.verb == ask for one in commands):
            return Request(ask, is_alone=len(commands) == 1)
    return Request(Ask.NOTHING)


def _ready_name(words: str) -> str:
    named = re.findall(r"[\w.-]+", without_remark(words).casefold())
    return "-".join(word for word in named if word not in ("game", "please")).rstrip(".")


def ready_games() -> dict[str, Path]:
    return {path.stem: path for path in sorted(bundled("games").glob("*.yaml"))}


def find_ready(typed: str) -> Path | None:
    """`market` means the plain Market game, whose name is shorter than its variants'."""
    ready, name = ready_games(), typed.removesuffix(".yaml")
    fitting = [stem for stem in ready if f"{stem}-".startswith(f"{name}-")]
    return ready[min(fitting, key=len)] if fitting else None


def game_data(ready: Path | None, keys: str, host: str, category: int) -> dict[str, Any]:
    """The organiser's keys, over the ready file's but for its made-up people and category."""
    typed = parse_yaml(keys, FILE) or {}
    if not isinstance(typed, dict):
        raise FileError(f"{FILE}: write one `key: value` on each line, like `title: Spring Mafia`")
    given = {normal_key(key) for key in typed}
    usual = read_yaml(ready) if ready else {"name": "game"}
    examples = usual.pop("players", ())
    # Seats that the rules imply are left unsaid, so that they follow a changed set-up.
    if ready and "players" not in given and len(examples) != read_game_file(ready)[1].usual_seats:
        usual["seats"] = str(len(examples))
    usual |= {"hosts": [host], "category": str(category)}
    return {key: value for key, value in usual.items() if normal_key(key) not in given} | typed
