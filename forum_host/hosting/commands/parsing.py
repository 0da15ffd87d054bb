"""Finds the commands in a host's message.

This reads Markdown, not cooked HTML as for players, because flavour text and announcements are
passed on as they were typed.
"""

import re
from collections.abc import Iterator

# These take the rest of the message, line breaks and all.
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
_QUOTE = re.compile(r"\[(/?)(?:quote|code)\b", re.IGNORECASE)
_REMARK = re.compile(r"(?:^|\s)(?:--|–|—)(?:\s.*|$)")
_ESCAPE = re.compile(r"\\([^\w\s]|_)")


def commands_in(raw: str) -> Iterator[tuple[str, str]]:
    """Each command's verb and words. Quotes and code blocks hold none."""
    lines = raw.splitlines()
    depth, fenced = 0, False
    for number, line in enumerate(lines):
        if not (depth or fenced) and (found := _command_on(line)):
            verb, words = found
            if verb in FREE_TEXT:
                yield verb, "\n".join([words, *lines[number + 1 :]]).strip()
                return
            yield verb, _ESCAPE.sub(r"\1", words if verb == "redact" else _REMARK.sub("", words))
        elif line.lstrip().startswith(("```", "~~~")):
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


_MARKUP = frozenset({"b", "i", "u", "s", "url", "img", "code", "quote", "spoiler", "details"})
