"""Commands that cannot be taken back ask first, and `/confirm` runs their handler.

Such a command has one argument, a player or a winner, which the journal keeps with the question.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from forum_host.hosting.commands.arguments import check_unused
from forum_host.hosting.commands.declaration import (
    Command,
    Refusal,
    Request,
    check_step,
    paragraphs,
)
from forum_host.hosting.course.drafts import short_code
from forum_host.hosting.game.events import ConfirmationAsked
from forum_host.hosting.game.transaction import Transaction
from forum_host.rules.roster import Seat
from forum_host.rules.words import Words, words


@dataclass(frozen=True)
class Question:
    """What `asks_first` gives, from the transaction, the request, the code and the argument."""

    parts: Sequence[Words]
    basis: str = ""  # what the hosts are told will happen; if it changes, they are asked again
    may_drop_result: bool = False  # of a phase that has closed and is not yet published
    choices: Sequence[str] = ()  # the answer must have one, and the handler is given it


def ask(tx: Transaction, request: Request, command: Command, subject: Seat | str | None) -> Words:
    code = short_code(tx.game, f"{tx.cause}:{command.name}:{subject}")
    question = _question(tx, request, command, code, subject)
    asked = ConfirmationAsked(
        code=code,
        verb=command.name,
        seat=subject if isinstance(subject, int) else None,
        winner=subject if isinstance(subject, str) else None,
        basis=question.basis,
        may_drop_result=question.may_drop_result,
    )
    tx.record(asked)
    return paragraphs(*question.parts)


def confirm(
    tx: Transaction, request: Request, command: Command, typed_code: str, rest: str
) -> Words | str:
    asked = tx.game.to_confirm
    assert asked
    check_step(tx.game, command.steps)
    code, subject = asked.code, asked.winner if asked.seat is None else asked.seat
    question = _question(tx, request, command, code, subject)
    if question.basis != asked.basis:
        # A refusal stores nothing, so the new code is one that can be worked out again.
        code = short_code(tx.game, f"{code}:{question.basis}")
        question = _question(tx, request, command, code, subject)
    if typed_code not in (code, asked.code):
        if typed_code in tx.game.lapsed:
            raise stale_code(tx, request, typed_code)
        raise Refusal("commands.refused.other_question", question=question.parts)
    if typed_code != code:
        raise Refusal("commands.refused.stale", question=question.parts)
    chosen = set()
    if question.choices:
        choice = re.compile(rf"\b({'|'.join(question.choices)})\b(?: (?:the |its )?result)?")
        chosen, rest = set(choice.findall(rest.casefold())), choice.sub("", rest.casefold()).strip()
        if len(chosen) != 1:
            raise Refusal("commands.refused.no_choice", question=question.parts)
    check_unused(rest)
    return command.handler(tx, request, subject, *chosen)


def stale_code(tx: Transaction, request: Request, typed: str) -> Refusal:
    """For a code that is not that of the question which waits, if any does."""
    if typed not in tx.game.lapsed:
        return Refusal("commands.refused.nothing_to_confirm")
    asked, why = tx.game.lapsed[typed]
    if asked.seat is None:
        subject = asked.winner or "the game"
    elif tx.game.table.players[asked.seat].alive:
        subject = tx.game.table.roster.names[asked.seat]
    else:
        return Refusal("commands.refused.dead", seat=asked.seat)
    padding = " -- again" if request.via == "pm" else ""  # the forum refuses short PMs, and repeats
    line = request.line(tx.game, asked.verb, subject + padding)
    return Refusal("commands.refused.lapsed", why=words(f"commands.lapsed.{why}"), line=line)


def _question(
    tx: Transaction, request: Request, command: Command, code: str, subject: Seat | str | None
) -> Question:
    assert command.asks_first
    question: Question = command.asks_first(tx, request, code, subject)
    if request.via == "pm":
        return question
    answers = [f"{code} {choice}" for choice in question.choices] or [code]
    lines = (words("commands.confirm.from_here", game=tx.game.name, answer=one) for one in answers)
    return replace(question, parts=[*question.parts, *lines])
