"""Commands about the draft and what goes into it."""

import re
from collections.abc import Sequence

from forum_host.files.game_file import LONGEST_ROLE_NAME, read_approval, role_called
from forum_host.hosting.commands import arguments
from forum_host.hosting.commands.declaration import PHASE, Refusal, Request, bad_value, check_step
from forum_host.hosting.course import drafts, phases
from forum_host.hosting.course.texts import title_of
from forum_host.hosting.game import events as e
from forum_host.hosting.game.threads import SIGNUPS
from forum_host.hosting.game.transaction import Transaction
from forum_host.render.pages import Changes
from forum_host.rules.words import Words, words

_ROLE_AND_NAME = re.compile(r"(?:([^:=]+?) *[:=] *|(\S+) +)(.+)")
_AROUND_A_SETTING = re.compile(r"\b(?:please|after|to|from now on|now)\b|[:=,]")
_OTHER_NAMES = {"automatic": "auto", "manual": "required", "require": "required"}


def approve(tx: Transaction, request: Request, code: str) -> Words:
    game, draft = tx.game, tx.game.current.draft
    if draft is None:
        raise Refusal("commands.refused.no_draft")
    if code == draft.code and (game.paused_at or game.restored_at):
        raise Refusal("commands.refused.paused")
    proposal = drafts.propose(tx)
    if proposal.digest != draft.digest:
        why = "draft_changed_above" if request.follows_others else "draft_changed"
        raise Refusal(f"commands.refused.{why}")
    if code != draft.code:
        changes = drafts.changes_since(tx, proposal, code) if request.spoilers else None
        raise Refusal(
            "commands.refused.wrong_code",
            changes=_listed(tx, proposal, changes) if changes else [],
            flags=proposal.flags if request.spoilers else [],
            line=request.line(game, "approve", draft.code),
        )
    drafts.approve(tx, proposal)
    return words("commands.approve.done", label=game.current.label)


def _listed(tx: Transaction, proposal: drafts.Proposal, changes: Changes) -> list[Words]:
    authors = [proposal.public[place].author for place in changes["public"]]
    seats = [*(seat for seat in authors if seat is not None), *changes["authors_gone"]]
    threads = [title_of(tx, proposal.private[place].thread) for place in changes["private"]]
    facts: dict[str, Sequence[object]] = {
        "gone": [" ".join(step.splitlines()) for step in changes["steps_gone"]],
        "step": changes["steps"],
        "post": seats,
        "closing": [None] * (None in authors),
        "pm": [*threads, *changes["pms_gone"]],
    }
    return [words(f"commands.changed.{key}", what=one) for key in facts for one in facts[key]]


def hold(tx: Transaction, request: Request) -> Words:
    taken_back = phases.take_back_approval(tx)
    check_step(tx.game, PHASE)
    tx.record(e.HoldSet(held=True))
    return words("commands.hold.done", label=tx.game.current.label, taken_back=taken_back)


def approval(tx: Transaction, request: Request, typed: str) -> Words:
    said = " ".join(_AROUND_A_SETTING.sub("", typed.casefold()).split()).rstrip(".!")
    setting = _OTHER_NAMES.get(said, said)
    try:
        tx.record(e.FileChanged(values={"approval": read_approval(setting)}))
    except ValueError:
        raise Refusal("commands.refused.no_approval") from None
    current, wait = tx.game.round, tx.game.file.wait
    if current and current.delivered_at and current.delivered_at < tx.at:
        tx.record(e.DraftDelivered(at=tx.at))  # so that the hosts get the whole of a new wait
    kind = wait if isinstance(wait, str) else "wait"
    rule = words(f"commands.welcome.approval.{kind}", wait=wait)
    return words("commands.approval.done", rule=rule, draft=_waiting_draft(tx, kind))


def _waiting_draft(tx: Transaction, kind: str) -> Words | None:
    game = tx.game
    if not (game.round and (draft := game.round.draft)):
        return None
    if kind != "required":
        if draft.flagged:
            kind = "flagged"
        elif game.round.held or game.paused_at or game.restored_at:
            kind = "held"
        elif draft.waits_until and draft.waits_until > tx.at:
            kind = "question"
    return words(f"commands.approval.draft.{kind}", code=draft.code, wait=game.file.wait)


def preview(tx: Transaction, request: Request) -> str:
    return drafts.show(tx, drafts.propose(tx))


def flavour(tx: Transaction, request: Request, text: str) -> Words:
    tx.record(e.FlavourSet(text=text))
    return _set_or_removed(request, text)


def announce(tx: Transaction, request: Request, text: str) -> Words:
    if not tx.game.seats:
        tx.say(SIGNUPS, "hosting.news.announcement", text=text)
    else:
        phases.announce(tx, "announcement", text=text)
    return words("commands.announce.done")


def reword(tx: Transaction, request: Request, text: str) -> Words:
    tx.record(drafts.rewording(tx, text))
    return _set_or_removed(request, text)


def opening_words(tx: Transaction, request: Request, text: str) -> Words:
    """The introduction, or the house rules."""
    tx.record(e.FileChanged(values={request.verb.replace("-", "_"): text}))
    return _set_or_removed(request, text)


def role_name(tx: Transaction, request: Request, line: str) -> Words:
    typed = _ROLE_AND_NAME.fullmatch(line)
    if typed is None:
        raise Refusal
    try:
        role = role_called(typed[1] or typed[2])
    except ValueError as error:
        raise bad_value(str(error)) from None
    names = {other: name for other, name in tx.game.file.role_names.items() if other != role}
    if name := arguments.text(LONGEST_ROLE_NAME, or_none=True).read(tx, request, typed[3]):
        names[role] = name
    tx.record(e.FileChanged(values={"role_names": names}))
    return _set_or_removed(request, name, role=role, name=name)


def _set_or_removed(request: Request, text: str, **facts: str) -> Words:
    return words(f"commands.{request.verb}.{'done' if text else 'removed'}", **facts)
