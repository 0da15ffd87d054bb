"""Commands that cannot be taken back, and so ask first.

Once a phase has closed, either of them touches a result that is not yet published. The question
says how, and a confirmation holds only while that is still true.
"""

import re
from dataclasses import dataclass, replace

from forum_host.hosting.commands.command import (
    Command,
    did,
    done,
    need_no_words,
    need_phase,
    only_seat,
)
from forum_host.hosting.commands.mistakes import Mistake, Why
from forum_host.hosting.course import drafts, padding, phases
from forum_host.hosting.game import events as e
from forum_host.hosting.game.references import blank
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.game.threads import SIGNUPS
from forum_host.hosting.game.transaction import Transaction
from forum_host.play.table import Table
from forum_host.rules.protocol import HOSTS, Decision, Notice
from forum_host.rules.roster import Seat
from forum_host.store.outbox import Priority
from forum_host.store.writes import FirstPost

_RESULTS = ("town", "mafia", "draw")
_FILLERS = ("the", "game", "please", "now", "wins", "win", "as", "a", "for")
_CHOICES = ("publish", "drop")
_CHOICE = re.compile(r"\b(publish|drop)\b(?: (?:the |its )?result)?")


@dataclass(frozen=True)
class _Question:
    asked: e.ConfirmationAsked
    text: str


def modkill(tx: Transaction, command: Command) -> str:
    need_phase(tx)
    seat = only_seat(tx, command)
    code = drafts.short_code(tx.game, f"{tx.cause}:modkill:{seat}")
    question = _about_modkill(tx, command, code, seat)
    tx.record(question.asked)
    return question.text


def end(tx: Transaction, command: Command) -> str:
    if tx.game.salted:
        need_phase(tx)
    words = [word for word in command.words.casefold().split() if word not in _FILLERS]
    winner = " ".join(words) or None
    sides = {player.side for player in tx.game.table.players} - {"jester"}  # who wins beside others
    if winner and winner not in (*_RESULTS, *sides):
        raise Mistake
    code = drafts.short_code(tx.game, f"{tx.cause}:end:{winner}")
    question = _about_end(tx, command, code, winner)
    tx.record(question.asked)
    return question.text


def confirm(tx: Transaction, command: Command) -> str:
    if tx.game.to_confirm is None:
        raise Mistake(Why.NOTHING_TO_CONFIRM)
    if tx.game.salted:
        need_phase(tx)
    question = _still_open(tx, command, tx.game.to_confirm)
    asked, words = question.asked, command.first_and_rest()[1]
    if asked.seat is None and asked.may_drop_result:
        choices = set(_CHOICE.findall(words.casefold()))
        if len(choices) != 1:
            raise Mistake(Why.NO_CHOICE, question=question.text)
        need_no_words(_CHOICE.sub("", words.casefold()).strip())
        is_published = "publish" in choices
    else:
        need_no_words(words)
        is_published = False
    if not tx.game.salted:
        _call_off(tx)
        return done(tx, "end")

    label = tx.game.current.label
    if is_published:
        _publish_and_end(tx, asked.winner)
        return f"{done(tx, 'end')}\n\n{done(tx, 'result_published', label=label)}"
    if asked.may_drop_result:
        _forget_wording(tx)
    answer = _end(tx, asked.winner) if asked.seat is None else _modkill(tx, asked.seat)
    if asked.may_drop_result:
        return f"{answer}\n\n{done(tx, 'result_dropped', label=label)}"
    return answer


def _still_open(tx: Transaction, command: Command, asked: e.ConfirmationAsked) -> _Question:
    """The question as it would be put now, if the command's code answers that one."""

    def ask(code: str) -> _Question:
        if asked.seat is None:
            return _about_end(tx, command, code, asked.winner)
        return _about_modkill(tx, command, code, asked.seat)

    question = ask(asked.code)
    if question.asked.basis != asked.basis:
        # A refusal stores nothing, so the new code is one that can be worked out again.
        question = ask(drafts.short_code(tx.game, f"{asked.code}:{question.asked.basis}"))
    if command.code == question.asked.code:
        return question
    if command.code == asked.code:
        raise Mistake(Why.STALE, question=question.text)
    raise Mistake(Why.NOTHING_TO_CONFIRM)


def _about_modkill(tx: Transaction, command: Command, code: str, seat: Seat) -> _Question:
    game, current = tx.game, tx.game.current
    table = game.table.after(_removal(tx, seat).events)
    winner = table.rules.winner(table.state) if command.spoilers else None
    parts, basis = [done(tx, "confirm_modkill", seat=seat, code=code, winner=winner)], ""
    drops_result = _has_closed(tx) and table.phase is None
    if drops_result:
        basis, draft = "ends the game", current.draft and current.draft.code
        facts = {"draft": draft, "has_posts": table.sealed_posts is not None}
        parts.append(done(tx, "modkill_drops_result", label=current.label, **facts))
    elif _has_closed(tx):
        before, after = _dying(game, game.table), _dying(game, table)
        basis = "" if before == after else f"kills {after} and not {before}"
        if basis and command.spoilers:
            change = {"before": before, "after": after}
            parts.append(done(tx, "modkill_changes_result", label=current.label, **change))
    asked = e.ConfirmationAsked(
        code=code, verb="modkill", seat=seat, basis=basis, may_drop_result=drops_result
    )
    return _Question(asked, "\n\n".join([*parts, *_from_terminal(tx, command, [code])]))


def _about_end(tx: Transaction, command: Command, code: str, winner: str | None) -> _Question:
    game, label = tx.game, tx.game.round and tx.game.round.label
    asked = e.ConfirmationAsked(code=code, verb="end", winner=winner)
    if not _has_closed(tx):
        text = done(tx, "confirm_end", code=code, winner=winner, label=label)
        return _Question(asked, "\n\n".join([text, *_from_terminal(tx, command, [code])]))
    proposal = drafts.propose(tx)
    by_itself = _winner_by(game, proposal)
    text = done(
        tx,
        "confirm_end_or_publish",
        code=code,
        winner=winner,
        label=label,
        has_posts=game.table.sealed_posts is not None,
        flagged=bool(proposal.flags),
        dying=_dying(game, game.table) if command.spoilers else None,
        other_winner=by_itself if command.spoilers and by_itself != winner else None,
    )
    answers = _from_terminal(tx, command, [f"{code} {choice}" for choice in _CHOICES])
    asked = asked.model_copy(update={"basis": proposal.digest, "may_drop_result": True})
    return _Question(asked, "\n\n".join([text, *answers]))


def _from_terminal(tx: Transaction, command: Command, answers: list[str]) -> list[str]:
    if command.via == "pm":
        return []
    return [did(tx, "from_terminal", game=tx.game.name, answers=answers)]


def _has_closed(tx: Transaction) -> bool:
    return tx.game.step is Step.PLAYING and tx.game.clock.is_late(tx.at)


def _dying(game: Game, table: Table) -> list[Seat]:
    """Whom the closed phase's result would kill at this table."""
    after = table.after(table.close(game.current.deadline).events)
    fates = enumerate(zip(table.players, after.players, strict=True))
    return [seat for seat, (now, then) in fates if now.alive and not then.alive]


def _winner_by(game: Game, proposal: drafts.Proposal) -> str | None:
    return game.rules.winner(game.table.after(proposal.decision.events).state)


def _end(tx: Transaction, winner: str | None) -> str:
    game = tx.game
    phases.publish(tx, game.rules.end(game.table.state, winner, game.scene(tx.at)), tx.at)
    return done(tx, "end")


def _publish_and_end(tx: Transaction, winner: str | None) -> None:
    game, current, scene = tx.game, tx.game.current, tx.game.scene(tx.at)
    # Only a draft proves that every message has been read. A restored game makes none.
    if current.draft is None and not game.restored_at:
        raise Mistake(Why.NOT_DRAFTED)
    proposal = drafts.propose(tx)
    if winner and _winner_by(game, proposal) == winner:
        phases.publish(tx, proposal.decision, tx.at)
        return
    result = game.rules.close_last(game.table.state, scene)
    ending = game.rules.end(game.table.after(result.events).state, winner, scene)
    if result.notices:
        # In a draft that ends the game, the rewording is of an ending that no longer holds.
        rewording = current.reworded.text if current.reworded and proposal.next_phase else ""
        closing = _in_hosts_words(tx, result.notices[-1], rewording)
        result = replace(result, notices=[*result.notices[:-1], closing])
        _forget_wording(tx)
    phases.publish(tx, result + ending, tx.at)


def _in_hosts_words(tx: Transaction, closing: Notice, rewording: str) -> Notice:
    """Publication would put the flavour above its last post, which here is the ending."""
    place = blank(tx.game, "chart")
    chart = place if closing.chart else ""
    text = rewording.replace(place, chart) or tx.word(closing, chart=chart)
    facts = {"flavour": tx.game.current.flavour, "text": text, "needs_chart": chart not in text}
    return replace(closing, template="hosts/last_result", data=facts)


def _forget_wording(tx: Transaction) -> None:
    if tx.game.current.flavour or tx.game.current.reworded:
        tx.record(e.FlavourSet(text=""), e.Reworded(text="", basis=""))


def _modkill(tx: Transaction, seat: Seat) -> str:
    decision = _removal(tx, seat)
    tx.record(e.Modkilled(seat=seat, at=tx.at))
    if tx.game.table.after(decision.events).phase is None:
        phases.publish(tx, decision, tx.at)
    else:
        cause, tx.cause = tx.cause, f"modkill:{seat}"  # the same after a restore
        tx.carry_out(decision, HOSTS, Priority.PHASE)
        posts = padding.for_posts(tx, [notice.to for notice in decision.notices])
        padding.queue(tx, [*posts, *padding.for_changes(tx)])
        tx.cause = cause
    return done(tx, "modkill", seat=seat)


def _call_off(tx: Transaction) -> None:
    """End a game in which nothing has been dealt."""
    game, store = tx.game, tx.store
    tx.record(e.Published(at=tx.at, label=None, deadline=None))
    store.outbox.discard(
        [row for row in store.outbox.unsent(game.name) if isinstance(row.write, FirstPost)]
    )
    if store.threads.current(game.name, SIGNUPS):
        tx.say(SIGNUPS, "hosting.news.called_off")


def _removal(tx: Transaction, seat: Seat) -> Decision:
    game = tx.game
    if not game.table.players[seat].alive:
        raise Mistake(Why.DEAD, seat=seat)
    scene = replace(game.scene(tx.at), is_closed=_has_closed(tx))
    return game.rules.modkill(game.table.state, seat, scene)
