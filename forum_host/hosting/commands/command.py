"""A command, its answer, and the checks that many commands share."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from forum_host.discourse.records import User
from forum_host.files.game_file import USERNAME
from forum_host.hosting.commands.mistakes import Mistake, Why
from forum_host.hosting.game import events as e
from forum_host.hosting.game.state import Step
from forum_host.hosting.game.transaction import Transaction
from forum_host.rules.roster import Seat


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


def need_phase(tx: Transaction) -> None:
    if tx.game.step is not Step.PLAYING:
        raise Mistake(Why[tx.game.step.name])


def need_no_words(command: Command) -> None:
    """`/hold please` is long enough for the forum; `/pause 3d` asks for what it would not get."""
    if re.search(r"\d", command.words):
        raise Mistake


def find_seat(tx: Transaction, typed: str) -> Seat:
    if not typed:
        raise Mistake
    found = tx.game.table.roster.find(typed, near=False)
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
