"""The commands in a host's message. The players' reader finds them; here each gets its words."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from forum_host.reading.commands import CommandLine, find_commands, without_remark
from forum_host.reading.page import read_page

# These take the lines that follow too, up to the next command line.
_FREE_TEXT = frozenset(
    {"flavour", "announce", "reword", "intro", "house-rules", "post", "tell", "answer"}
)
SYNONYMS = {
    "flavor": "flavour",
    "start": "begin",
    "co-host": "cohost",
    "unpause": "resume",
    "spectate": "spectator",
    "houserules": "house-rules",
    "rolename": "role-name",
    "role-names": "role-name",
    "rolenames": "role-name",
    "draftorder": "draft-order",
}

_ESCAPE = re.compile(r"\\([^\w\s]|_)")


@dataclass(frozen=True)
class Typed:
    verb: str
    words: str
    is_own: bool  # else it is quoted, or in code
    leaves_lines: bool  # lines follow that it does not take


def commands_in(raw: str, verbs: Collection[str], bot: str) -> list[Typed]:
    return [_typed(line) for line in find_commands(raw, {*verbs, *SYNONYMS}, bot)]


def _typed(line: CommandLine) -> Typed:
    """In text that is passed on, or looked for, a dash may be part of the text."""
    verb = SYNONYMS.get(line.verb, line.verb)
    whole = f"{line.words}\n{line.below}".strip()
    if verb in _FREE_TEXT:
        return Typed(verb, whole, line.is_own, leaves_lines=False)
    words = whole if verb == "draft-order" else line.words
    if verb not in ("prod", "redact", "cut"):
        words = without_remark(words)
    plain = words if verb == "prod" else _ESCAPE.sub(r"\1", words)
    return Typed(verb, plain, line.is_own, leaves_lines=bool(line.below.strip()))


def near_miss(cooked: str, verbs: Collection[str]) -> str | None:
    """The verb of a command that lacks its slash, or a line of its own."""
    text = read_page(cooked).own_text()
    first, *rest = without_remark(text).casefold().split() or [""]
    if first in verbs and len(rest) <= 2 and "?" not in text:
        return first
    return next((verb for verb in re.findall(r"\s/([a-z-]+)\b", text) if verb in verbs), None)
