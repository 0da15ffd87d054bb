"""The header of a `[quote="Otto, post:2, topic:9"]`, and how it is made safe to republish.

Discourse marks a quote whose text is not in the post that it cites, if the poster can see that
post. The bot sees every role PM, so a republished citation would tell a player what is in one.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass

from forum_host.reading.message import Problem, ProblemKind
from forum_host.reading.page import Credits

QUOTATION_MARKS = "\"'“”‘’„‚«»‹›"

_FIELD = re.compile(r"(post|topic|username|full):\s*(.*)", re.IGNORECASE)
_HEADER = re.compile(
    r"(?<!\\)\[quote ?= ?"
    rf"([{QUOTATION_MARKS}][^\n]{{0,200}}?[{QUOTATION_MARKS}]|[^\]\n]{{0,200}}) ?\]",
    re.IGNORECASE,
)
_OPENER = re.compile(r"(?<!\\)\[quote\b", re.IGNORECASE)
_CITATION = re.compile(r",\s*+(?:topic|post):", re.IGNORECASE)


@dataclass(frozen=True)
class QuoteHeader:
    name: str = ""  # what readers see
    username: str = ""  # set when `name` is a display name
    post: int | None = None
    topic: int | None = None

    def __str__(self) -> str:
        fields = {"post": self.post, "topic": self.topic, "username": self.username}
        parts = [self.name, *(f"{key}:{value}" for key, value in fields.items() if value)]
        attributes = ", ".join(parts).replace('"', "")
        return f'[quote="{attributes}"]' if attributes else "[quote]"


@dataclass(frozen=True)
class SafeQuotes:
    text: str
    quotes_elsewhere: bool
    problem: Problem | None


def read_quote_header(attributes: str) -> QuoteHeader:
    """Read what stands between `[quote=` and `]`."""
    first, *rest = (part.strip() for part in attributes.strip().strip(QUOTATION_MARKS).split(","))
    names, fields = [first], {}
    for part in rest:
        if field := _FIELD.fullmatch(part):
            fields[field[1].lower()] = field[2]
        else:
            names.append(part)  # a display name may hold commas
    username = fields.get("username", "")
    post, topic = (_number(fields.get(key, "")) for key in ("post", "topic"))
    return QuoteHeader(", ".join(names) if username else first, username, post, topic)


def make_quotes_safe(text: str, game_topics: Collection[int], credits: Credits) -> SafeQuotes:
    """Keep only citations of the game's topics, and credit a republished post to its player."""
    elsewhere = False

    def rewrite(typed: re.Match[str]) -> str:
        nonlocal elsewhere
        if not _CITATION.search(typed[1].replace('"', "")):
            return typed[0]
        header = read_quote_header(typed[1].replace('"', ""))
        player = credits.get((header.topic or 0, header.post or 0))
        name, username = (player, "") if player else (header.name, header.username)
        if header.topic in game_topics:
            return str(QuoteHeader(name, username, header.post, header.topic))
        elsewhere = True
        return str(QuoteHeader(name, username))

    safe = _HEADER.sub(rewrite, text)
    # Where we and the forum may differ on where a header ends, a citation could get through.
    for line in safe.split("\n"):
        opener = _OPENER.search(line)
        if opener and _CITATION.search(_HEADER.sub("", line), opener.start()):
            header = line[opener.start() :][:60]
            return SafeQuotes(safe, True, Problem(ProblemKind.UNREADABLE_QUOTE, header))
    return SafeQuotes(safe, elsewhere, None)


def without_citations(text: str) -> str:
    """In a PM, the forum heads a quote of the game topic with that topic's title, not a name."""
    return make_quotes_safe(text, (), {}).text


def _number(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 19 else None
