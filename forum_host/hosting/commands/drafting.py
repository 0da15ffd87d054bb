"""Commands about the draft and what goes into it."""

import re

from forum_host.files.game_file import LONGEST_FLAVOUR, LONGEST_ROLE_NAME, role_called
from forum_host.hosting.commands.command import (
    Command,
    did,
    done,
    need_no_words,
    need_phase,
    need_text,
    text_or_none,
)
from forum_host.hosting.commands.mistakes import Hitch, Mistake, Why
from forum_host.hosting.course import drafts, phases
from forum_host.hosting.game import events as e
from forum_host.hosting.game.threads import SIGNUPS
from forum_host.hosting.game.transaction import Transaction

_ROLE_AND_NAME = re.compile(r"(?:([^:=]+?) *[:=] *|(\S+) +)(.+)")
_LONGEST_REWORDING = 20_000  # with flavour text and the seed, it must fit one post


def approve(tx: Transaction, command: Command) -> str:
    need_phase(tx)
    game = tx.game
    draft, code = game.current.draft, command.code
    if draft is None:
        raise Mistake(Why.NO_DRAFT)
    if code != draft.code:
        raise Mistake(Why.WRONG_CODE if code else Why.FORM)
    need_no_words(command.first_and_rest()[1])
    if game.paused_at or game.restored_at:
        raise Mistake(Why.PAUSED)
    proposal = drafts.propose(tx)
    if proposal.digest != draft.digest:
        raise Mistake(Why.DRAFT_CHANGED)
    drafts.approve(tx, proposal)
    return done(tx, "approve", label=game.current.label)


def hold(tx: Transaction, command: Command) -> str:
    need_no_words(command.words)
    taken_back = phases.take_back_approval(tx)
    need_phase(tx)
    tx.record(e.HoldSet(held=True))
    return done(tx, "hold", label=tx.game.current.label, taken_back=taken_back)


def preview(tx: Transaction, command: Command) -> str:
    need_phase(tx)
    return drafts.show(tx, drafts.propose(tx))


def flavour(tx: Transaction, command: Command) -> str:
    need_phase(tx)
    text = text_or_none(command.words)
    tx.record(e.FlavourSet(text=text))
    return done(tx, "flavour", cleared=not text)


def announce(tx: Transaction, command: Command) -> str:
    text = need_text(command.words)
    if not tx.game.seats:
        tx.say(SIGNUPS, "hosting.news.announcement", text=text)
    else:
        phases.announce(tx, "announcement", text=text)
    return done(tx, "announce")


def reword(tx: Transaction, command: Command) -> str:
    need_phase(tx)
    text = text_or_none(command.words, _LONGEST_REWORDING)
    tx.record(drafts.rewording(tx, text))
    return did(tx, "reword", cleared=not text)


def opening_words(tx: Transaction, command: Command) -> str:
    """The introduction, or the house rules."""
    text = text_or_none(command.words, LONGEST_FLAVOUR)
    tx.record(e.FileChanged(values={command.verb.replace("-", "_"): text}))
    return did(tx, command.verb, cleared=not text)


def role_name(tx: Transaction, command: Command) -> str:
    typed = _ROLE_AND_NAME.fullmatch(command.words)
    if typed is None:
        raise Mistake
    try:
        role = role_called(typed[1] or typed[2])
    except ValueError as error:
        raise Mistake(Hitch.BAD_VALUE, problem=str(error)) from None
    names = {other: name for other, name in tx.game.file.role_names.items() if other != role}
    if name := text_or_none(typed[3], LONGEST_ROLE_NAME):
        names[role] = name
    tx.record(e.FileChanged(values={"role_names": names}))
    return did(tx, "role-name", role=role, name=name)
