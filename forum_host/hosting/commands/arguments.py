"""The kinds of argument that a command can declare, and how its words are shared among them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any

from forum_host.files import game_file
from forum_host.files.times import read_moment
from forum_host.hosting.commands.declaration import Argument, Refusal, Request
from forum_host.hosting.game.events import Person
from forum_host.hosting.game.transaction import Transaction
from forum_host.play.ruling_words import player
from forum_host.reading.commands import without_remark
from forum_host.reading.orders import split_list
from forum_host.rules.features import NamedWinners, UnknownWinner
from forum_host.rules.roster import Seat
from forum_host.rules.settings import read_duration

# What a host adds to make a command long enough for the forum, or polite.
_FILLERS = frozenset(
    """please pls thanks thank you now again the this that it a game phase draft clock post posts
    stuck ok okay yes all looks good fine go ahead on for bit moment while""".split()  # noqa: SIM905
)
_AROUND_A_RESULT = ("the", "game", "please", "now", "wins", "win", "as", "a", "for")


def read_arguments(tx: Transaction, request: Request, arguments: Sequence[Argument]) -> list[Any]:
    values, rest = [], request.words
    for argument in arguments:
        typed, rest = _first_word(rest) if argument.is_one_word else (rest, "")
        values.append(argument.read(tx, request, typed))
    check_unused(rest)
    return values


def check_unused(words: str) -> None:
    """`/hold please` is long enough for the forum; `/pause 3d` asks for what it would not get."""
    if re.search(r"\d", without_remark(words)):
        raise Refusal
    if not is_filler(words):
        raise Refusal("commands.refused.unused_words", words=without_remark(words))


def is_filler(words: str) -> bool:
    return _FILLERS.issuperset(re.findall(r"\w+", without_remark(words).casefold()))


def text(longest: int = 10_000, *, or_none: bool = False) -> Argument:
    """Markdown that is passed on. With `or_none`, the word `none` gives an empty text."""

    def read(tx: Transaction, request: Request, typed: str) -> str:
        if or_none and without_remark(typed).casefold() == "none":
            return ""
        if not typed.strip("-–— "):
            raise Refusal
        if len(typed) > longest:
            raise Refusal("commands.refused.too_long", most=longest)
        return typed

    return Argument(read, takes_lines=True, keeps_remark=True, keeps_markdown=True)


def _first_word(words: str) -> tuple[str, str]:
    first, *rest = words.split(maxsplit=1) or [""]
    return first.rstrip(",:"), "".join(rest)


def _some_words(tx: Transaction, request: Request, typed: str) -> str:
    if not typed:
        raise Refusal
    return typed


def _code(tx: Transaction, request: Request, typed: str) -> str:
    """Of a draft or a confirmation, as a phone may have capitalised and punctuated it."""
    return typed.casefold().strip(".!`")


def _seat(tx: Transaction, request: Request, typed: str) -> Seat:
    return player(tx.game.table, typed)


def _person(tx: Transaction, request: Request, typed: str) -> Person:
    name = typed.removeprefix("@")
    if not game_file.USERNAME.fullmatch(name):
        raise Refusal
    user = request.find_user(name)
    if user is None or user.username.casefold() == tx.site.bot.casefold():
        raise Refusal("commands.refused.no_user", typed=name)
    return Person(user=user.id, name=user.username)


def _replacement(tx: Transaction, request: Request, typed: str) -> Person:
    name = typed.removeprefix("with ").removeprefix("by ").strip()
    if not name and not tx.game.signups:
        raise Refusal("commands.refused.nobody_waits")
    return _person(tx, request, name or tx.game.names[tx.game.signups[0]])


def _names(tx: Transaction, request: Request, typed: str) -> list[str]:
    """Usernames hold no spaces, so those split a list too."""
    words = (word for item in split_list(typed) for word in item.split())
    names = [word.removeprefix("@") for word in words if word.casefold() != "please"]
    if not 0 < len(names) <= 100:
        raise Refusal
    return names


def _people(tx: Transaction, request: Request, typed: str) -> list[Person]:
    return [_person(tx, request, name) for name in _names(tx, request, typed)]


def _duration(tx: Transaction, request: Request, typed: str) -> timedelta:
    try:
        return read_duration(typed.casefold().removeprefix("by").removesuffix("please"))
    except ValueError:
        raise Refusal from None


def _moment(tx: Transaction, request: Request, typed: str) -> datetime:
    daily = tx.game.file.daily
    try:
        return read_moment(typed, tx.at, daily.zone if daily else UTC)
    except (ValueError, OverflowError):
        raise Refusal("commands.refused.no_time") from None


def names_winners(tx: Transaction) -> bool:
    return isinstance(tx.game.rules, NamedWinners) and tx.game.rules.hosts_name_winners


def any_winners(tx: Transaction, request: Request, typed: str) -> str | None:
    table = tx.game.table
    assert isinstance(table.rules, NamedWinners)
    try:
        return table.rules.read_winners(table.state, typed, table.roster)
    except UnknownWinner as unknown:
        sides = unknown.sides if request.spoilers else ()
        key = "commands.refused.no_winner" if names_winners(tx) else "commands.refused.no_side"
        raise Refusal(key, typed=unknown.typed, sides=sides) from None


def _winner(tx: Transaction, request: Request, typed: str) -> str | None:
    if isinstance(tx.game.rules, NamedWinners):
        return any_winners(tx, request, typed)
    winner = " ".join(word for word in typed.casefold().split() if word not in _AROUND_A_RESULT)
    if winner and winner not in ("town", "mafia", "draw"):
        raise Refusal
    return winner or None


WORDS = Argument(_some_words)
ANY_WORDS = Argument(lambda tx, request, typed: typed)
EXCERPT = Argument(_some_words, keeps_remark=True)
LINE = replace(ANY_WORDS, keeps_remark=True, keeps_markdown=True)
TEXT = text()
TEXT_FOR_RULES = replace(TEXT, read=_some_words)  # which have their own limits
CODE = Argument(_code, is_one_word=True)
PLAYER = Argument(_seat, is_one_word=True)
USER = Argument(_person, asks_forum=True)
USER_AND_FILLERS = replace(USER, is_one_word=True)
USERS = Argument(_people, asks_forum=True)
REPLACEMENT = Argument(_replacement, asks_forum=True)
NAMES = Argument(_names)
NAMES_ON_LINES = Argument(_names, takes_lines=True)
DURATION = Argument(_duration)
MOMENT = Argument(_moment)
WINNER = Argument(_winner)
