"""A ruling's words, as a host types them on a phone."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime

from forum_host.play.clock import When
from forum_host.play.refusal import Refusal
from forum_host.play.rulings import Bench
from forum_host.play.table import Table
from forum_host.rules.roster import Seat
from forum_host.rules.rulings import Choice, Ruled

_POLITE = re.compile(r"[\s,]+(?:please|pls|now|instead|thanks)\b[\s.!]*\Z|[.!]+\Z", re.IGNORECASE)
_LEAD_IN = re.compile(
    r"\A(?:(?:as|is|an?(?= (?:un)?vote)|votes?(?= )|for|on|to)\b:? *|[-=:>→]+ +)*", re.IGNORECASE
)
_POST = re.compile(r"(?:post\b *)?(\[[^\]]*\]\(\S+\)|#? *\S+?)[,:]?(?: +(.*))?", re.IGNORECASE)
_CHOICES: dict[Choice, str] = {
    "nothing": r"nothing|none|no ?vote|not a vote|void|invalid",
    "unvote": r"un-?vote",
    "nobody": r"no[\W_]*(?:body|one|exe\w*|elim\w*|lynch\w*)|sleep|pass",
}


@dataclass(frozen=True)
class TopicPost:
    where: tuple[int, int]
    seat: Seat | None  # None if it was never seen
    at: datetime | None


def read_ruling(
    bench: Bench,
    verb: str,
    typed: str,
    find_post: Callable[[str], TopicPost],
    next_post: tuple[int, int],
) -> Ruled:
    """Of one of `DAY_VERBS`. `find_post` is given a number or a link, and may refuse it."""
    table = bench.table
    if verb == "execute":
        choice = _choice(table, typed)
        if choice == "unvote":
            raise Refusal
        return bench.ruling(verb, choice="nobody" if choice == "nothing" else choice)
    if verb == "count":
        return _count(bench, typed, find_post)
    if verb == "unvote":
        seat, choice = player(table, _bare(table, typed)), "unvote"
    else:
        seat, rest = first_player(table, typed)
        choice = _choice(table, rest)
    choice = "unvote" if choice == "nothing" else choice
    return bench.ruling(verb, seat=seat, choice=choice, where=next_post)


def _count(bench: Bench, typed: str, find_post: Callable[[str], TopicPost]) -> Ruled:
    if not (parts := _POST.fullmatch(typed)) or not parts[2]:
        raise Refusal
    post, choice = find_post(parts[1].lstrip("# ")), _choice(bench.table, parts[2])
    if post.at and bench.clock.when(post.at) in (When.MISSED, When.BETWEEN):
        raise Refusal("commands.refused.earlier_post", where=post.where)
    if post.seat is None and choice != "nothing":
        raise Refusal("commands.refused.unknown_author", number=post.where[1])
    return bench.ruling("count", seat=post.seat, choice=choice, where=post.where, posted_at=post.at)


def _choice(table: Table, typed: str) -> Choice:
    """A player's own name comes before any word of the command."""
    whole = _bare(table, typed)
    for name in (whole, whole.removeprefix("as "), _LEAD_IN.sub("", whole)):
        if (seat := table.roster.exactly(name)) is not None:
            return seat
    meant = (one for one, form in _CHOICES.items() if re.fullmatch(form, name, re.IGNORECASE))
    return next(meant, None) or player(table, name)


def _bare(table: Table, typed: str) -> str:
    return typed if table.roster.exactly(typed) is not None else _POLITE.sub("", typed)


def first_player(table: Table, typed: str) -> tuple[Seat, str]:
    """And the words after the name, which in a script may have spaces."""
    words = typed.split()
    lengths = range(min(len(words), 4), 1, -1)
    length = next((n for n in lengths if table.roster.exactly(" ".join(words[:n])) is not None), 1)
    return player(table, " ".join(words[:length]).rstrip(",:")), " ".join(words[length:])


def player(table: Table, typed: str) -> Seat:
    if not typed:
        raise Refusal
    pen_names = {name: seat for seat, name in enumerate(table.known_roster.names)}
    roster = replace(table.roster, aliases={**table.roster.aliases, **pen_names})
    found = roster.find(typed, near=False)
    if not found:
        raise Refusal("commands.refused.no_player", typed=typed)
    if len(found) > 1:
        raise Refusal("commands.refused.several_players", typed=typed, candidates=found)
    return found[0]
