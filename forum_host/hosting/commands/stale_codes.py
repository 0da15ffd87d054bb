"""The answers to a code that no longer works: what has changed, and the line that would."""

from collections.abc import Sequence

from forum_host.hosting.commands.declaration import Refusal, Request
from forum_host.hosting.course import drafts
from forum_host.hosting.course.texts import title_of
from forum_host.hosting.game.transaction import Transaction
from forum_host.render.pages import Changes
from forum_host.rules.words import Words, words


def of_draft(tx: Transaction, request: Request, proposal: drafts.Proposal, typed: str) -> Refusal:
    draft = tx.game.current.draft
    assert draft
    changes = drafts.changes_since(tx, proposal, typed) if request.spoilers else None
    return Refusal(
        "commands.refused.wrong_code",
        changes=_listed(tx, proposal, changes) if changes else [],
        flags=proposal.flags if request.spoilers else [],
        line=_line(tx, request, "approve", draft.code),
    )


def of_question(tx: Transaction, request: Request, typed: str) -> Refusal:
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
    line = _line(tx, request, asked.verb, subject + padding)
    return Refusal("commands.refused.lapsed", why=words(f"commands.lapsed.{why}"), line=line)


def _line(tx: Transaction, request: Request, verb: str, rest: str) -> str:
    return f"/{verb} {rest}" if request.via == "pm" else f"forum-host {verb} {tx.game.name} {rest}"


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
