"""A command, its answer, and the checks that many commands share."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from forum_host.discourse.records import User
from forum_host.files.game_file import USERNAME
from forum_host.hosting.commands.mistakes import Hitch, Mistake, Why
from forum_host.hosting.game import events as e
from forum_host.hosting.game.state import Step
from forum_host.hosting.game.transaction import Transaction
from forum_host.play.messages import known_roster
from forum_host.reading.commands import without_remark
from forum_host.rules.roster import Seat

LONGEST_TEXT = 10_000
# What a host adds to make a command long enough for the forum, or polite.
_FILLERS = frozenset(
    """please pls thanks thank you now again the this that it a game phase draft clock post posts
    stuck ok okay yes all looks good fine go ahead on for bit moment while""".split()  # noqa: SIM905
)


@dataclass(frozen=True)
class Command:
    verb: str
    words: str
    by: str
    via: Literal["pm", "command line"]
    spoilers: bool = True  # the control PM knows all; a terminal is asked first
    find_user: Callable[[str], User | None] = lambda name: None  # asks the forum

    def first_and_rest(self) -> tuple[str, str]:
        first, *rest = self.words.split(maxsplit=1) or [""]
        return first.rstrip(",:"), "".join(rest)

    @property
    def code(self) -> str:
        """Of a draft or a confirmation, as a phone may have capitalised and punctuated it."""
        return self.first_and_rest()[0].casefold().strip(".!`")


@dataclass(frozen=True)
class Reply:
    text: str = field(repr=False)
    done: bool = True


def done(tx: Transaction, what: str, **data: Any) -> str:
    return tx.render("hosts/done", what=what, **data)


def did(tx: Transaction, what: str, **data: Any) -> str:
    """As `done`, for what hosts' older copies of that template would leave unsaid."""
    return tx.render("hosts/did", what=what, **data)


def need_phase(tx: Transaction) -> None:
    if tx.game.step is not Step.PLAYING:
        raise Mistake(Why[tx.game.step.name])


def need_no_words(words: str) -> None:
    """`/hold please` is long enough for the forum; `/pause 3d` asks for what it would not get."""
    words = without_remark(words)
    if re.search(r"\d", words):
        raise Mistake
    if not _FILLERS.issuperset(re.findall(r"\w+", words.casefold())):
        raise Mistake(Hitch.UNUSED_WORDS, words=words)


def need_text(text: str, longest: int = LONGEST_TEXT) -> str:
    if not text.strip("-–— "):
        raise Mistake
    if len(text) > longest:
        raise Mistake(Why.TOO_LONG, most=longest)
    return text


def text_or_none(words: str, longest: int = LONGEST_TEXT) -> str:
    """The word `none` takes a text away."""
    return "" if without_remark(words).casefold() == "none" else need_text(words, longest)


def only_seat(tx: Transaction, command: Command) -> Seat:
    name, rest = command.first_and_rest()
    seat = find_seat(tx, name)
    need_no_words(rest)
    return seat


def find_seat(tx: Transaction, typed: str) -> Seat:
    if not typed:
        raise Mistake
    roster = tx.game.table.roster
    pen_names = {name: seat for seat, name in enumerate(known_roster(tx.game.table).names)}
    found = replace(roster, aliases={**roster.aliases, **pen_names}).find(typed, near=False)
    if len(found) != 1:
        raise Mistake(Why.NO_PLAYER, typed=typed, candidates=found)
    return found[0]


def find_person(tx: Transaction, command: Command, typed: str) -> e.Person:
    name = typed.removeprefix("@")
    if not USERNAME.fullmatch(name):
        raise Mistake
    user = command.find_user(name)
    if user is None or user.username.casefold() == tx.site.bot.casefold():
        raise Mistake(Why.NO_USER, typed=name)
    return e.Person(user=user.id, name=user.username)
