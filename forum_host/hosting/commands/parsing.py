"""Finds the commands in a host's message.

This reads Markdown, not cooked HTML as for players, because flavour text and announcements are
passed on as they were typed.
"""

import re
from collections.abc import Collection, Iterator

# These take the lines that follow too, up to the next command.
FREE_TEXT = frozenset({"flavour", "announce", "prod"})
SYNONYMS = {
    "flavor": "flavour",
    "start": "begin",
    "co-host": "cohost",
    "unpause": "resume",
    "spectate": "spectator",
}

_LINE = re.compile(r" {0,3}(\*\*|`|)\\?/([a-z][a-z-]*)(?![\w/]):?[ \t]*(.*)", re.IGNORECASE)
_TAG = re.compile(r"\\?\[([a-z]+)\\?\](.*)\\?\[/\1\\?\]", re.IGNORECASE)
# Tags that are no commands. `[vote]` is a player's, which a host may cite or announce.
_MARKUP = frozenset(
    {"b", "i", "u", "s", "url", "img", "code", "quote", "spoiler", "details"}
    | {"vote", "unvote", "v", "uv", "post"}
)
_QUOTE = re.compile(r"\[(/?)(?:quote|code)\b", re.IGNORECASE)
_REMARK = re.compile(r"(?:^|\s)(?:--|–|—)(?:\s.*|$)")
_ESCAPE = re.compile(r"\\([^\w\s]|_)")


def commands_in(raw: str, ends_text: Collection[str]) -> list[tuple[str, str]]:
    """Each command's verb and words. Quotes and code blocks hold none.

    Free text stops at one of the verbs in `ends_text`, so that no `/order` is ever announced.
    """
    commands: list[tuple[str, list[str]]] = []
    for line, found in _lines(raw):
        in_text = bool(commands) and commands[-1][0] in FREE_TEXT
        if found and (not in_text or found[0] in ends_text):
            commands.append((found[0], [found[1]]))
        elif in_text:
            commands[-1][1].append(line)
    return [(verb, _tidy(verb, "\n".join(lines).strip())) for verb, lines in commands]


def near_miss(raw: str, verbs: Collection[str]) -> str | None:
    """The verb of a command that lacks its slash, or a line of its own."""
    first, *rest = without_remark(raw).casefold().split() or [""]
    if first in verbs and len(rest) <= 2 and "?" not in raw:
        return first
    own_words = re.sub(r"`[^`\n]*`|^>.*", "", raw, flags=re.MULTILINE)
    slashed = [] if _QUOTE.search(raw) or "```" in raw else re.findall(r"\s/([a-z]+)\b", own_words)
    return next((verb for verb in slashed if verb in verbs), None)


def _tidy(verb: str, words: str) -> str:
    """In text that is passed on, or looked for, a dash may be part of the text."""
    if verb in FREE_TEXT:
        return words
    return _ESCAPE.sub(r"\1", words if verb == "redact" else without_remark(words))


def without_remark(words: str) -> str:
    return _REMARK.sub("", words)


def _lines(raw: str) -> Iterator[tuple[str, tuple[str, str] | None]]:
    """Each line, with the command on it."""
    depth, fenced = 0, False
    for line in raw.splitlines():
        found = None if depth or fenced else _command_on(line)
        yield line, found
        if found and found[0] not in FREE_TEXT:
            continue
        if line.lstrip().startswith(("```", "~~~")):
            fenced = not fenced
        elif not fenced:
            depth = max(0, depth + sum(-1 if closing else 1 for closing in _QUOTE.findall(line)))


def _command_on(line: str) -> tuple[str, str] | None:
    # A command copied from a draft may bring its backticks along.
    if found := _LINE.match(line):
        verb, words = found[2], found[3].strip()
        if found[1] and not words.endswith(found[1]):
            return None
        words = words.removesuffix(found[1])
    elif (found := _TAG.fullmatch(line.strip())) and found[1].lower() not in _MARKUP:
        verb, words = found[1], found[2].removesuffix("\\")
    else:
        return None
    return SYNONYMS.get(verb.lower(), verb.lower()), words.strip()
