"""Reads what a message asks of the bot, and the keys of a game file that come with it."""

import re
from html import unescape

from selectolax.lexbor import LexborHTMLParser

from forum_host.files import normal_key
from forum_host.files.game_file import GameFile
from forum_host.reading.commands import find_commands, without_remark
from forum_host.reading.emails import without_history
from forum_host.rules.registry import GAMES
from forum_host.store.writes import Ask, Request

_NEW = ("new", "newgame", "new-game")
_VERBS = (*_NEW, "confirm", "export")
_MAY_ASK = re.compile("new|confirm|export", re.IGNORECASE)
_NEW_IN_CODE = re.compile(r"\s*/new[ -]?game\b(.*)", re.IGNORECASE)
_ESCAPE = re.compile(r"\\([^\w\s]|_|$)|(&#?\w{1,32};)", re.MULTILINE)
_CONFIRM = re.compile(r"^/confirm\b.*", re.IGNORECASE | re.MULTILINE)  # too soon, before a preview
_FENCED = re.compile(
    r"^(?:```|~~~|\[code\])[^\n]*\n(?P<code>.*?)(?:^(?:```+|~~~+|\[/code\]) *$|\Z)",
    re.IGNORECASE | re.MULTILINE | re.DOTALL,
)
_QUOTED = re.compile(r"^\[quote\b.*?(?:\[/quote\]|\Z)", re.IGNORECASE | re.MULTILINE | re.DOTALL)
_KEY = re.compile(r"^(\w[\w -]{0,40}):", re.MULTILINE)
_MARKED_LINE = re.compile(r"^(?:[-*] +)?(`|\*\*)(\w+:.*)\1 *$", re.MULTILINE)  # copied from ours
_KNOWN_KEYS = {"game", *GameFile.model_fields}.union(
    *(game.settings_type.model_fields for game in GAMES.values())
)


def read_request(raw: str, cooked: str, bot: str) -> Request:
    raw, cooked = without_history(raw.replace("\r\n", "\n"), cooked)
    if not _MAY_ASK.search(raw):
        return Request(ask=Ask.NOTHING)
    commands = [one for one in find_commands(raw, _VERBS, bot, take_all=_NEW) if one.is_own]
    blocks = _code_blocks(cooked)
    # Whoever copies an example whole has the command inside the block.
    if blocks and (found := _NEW_IN_CODE.match(blocks[0])):
        blocks[0] = blocks[0][found.end() :].removeprefix("\n")
        keys = "".join(blocks) + _loose_keys(raw)
        return Request(ask=Ask.NEW_GAME, ready=ready_name(found[1]), keys=keys)
    for one in commands:
        if one.verb in _NEW and (one.verb != "new" or re.match(r"game\b", one.words, re.I)):
            keys = _keys(raw, one.below, blocks)
            return Request(ask=Ask.NEW_GAME, ready=ready_name(one.words), keys=keys)
    for ask in (Ask.CONFIRM, Ask.EXPORT):
        if any(one.verb == ask for one in commands):
            return Request(ask=ask, is_alone=len(commands) == 1)
    return Request(ask=Ask.NOTHING)


def read_reply(raw: str, cooked: str) -> Request:
    """A message in the conversation about a game, which has no command."""
    raw, cooked = without_history(raw.replace("\r\n", "\n"), cooked)
    own = _MARKED_LINE.sub(r"\2", _QUOTED.sub("", raw))
    own = "\n".join(line for line in own.split("\n") if not line.startswith(">"))
    return Request(ask=Ask.NOTHING, text=_keys(own, own, _code_blocks(cooked)))


def from_first_key(text: str) -> str:
    """Without a greeting above the keys. Empty if no line has a key that a game file knows."""
    found = list(_KEY.finditer(text))
    is_known = any(normal_key(key[1]) in _KNOWN_KEYS for key in found)
    return text[found[0].start() :] if is_known else ""


def _code_blocks(cooked: str) -> list[str]:
    """The writer's own, whatever the forum wraps them in."""
    blocks = LexborHTMLParser(cooked).css("pre:not(blockquote *, aside *)")
    return [block.text().removesuffix("\n") + "\n" for block in blocks]


def _keys(raw: str, below: str, blocks: list[str]) -> str:
    """Beside a code block, the rest is small talk unless it has keys too."""
    if not blocks:
        return _as_shown(below)
    if not (loose := _loose_keys(below)):
        return "".join(blocks)
    # An indented block is then part of a key's text, and is among the loose lines.
    return "".join(fenced["code"] for fenced in _FENCED.finditer(_QUOTED.sub("", raw))) + loose


def _loose_keys(markdown: str) -> str:
    """The text outside fences and quotes, if it has any key of a game file."""
    text = _as_shown(_QUOTED.sub("", _FENCED.sub("", markdown)))
    return text if from_first_key(text) else ""


def _as_shown(markdown: str) -> str:
    """Without what the rich editor and the forum's mail reader add to keep a text as typed."""
    text = _ESCAPE.sub(lambda found: found[1] or unescape(found[2] or ""), markdown)
    return _CONFIRM.sub("", text).strip("\n")


def ready_name(words: str) -> str:
    named = re.findall(r"[\w.-]+", without_remark(words).casefold())
    return "-".join(word for word in named if word not in ("game", "please")).rstrip(".")
