"""Commands that move or stop the clock."""

from datetime import datetime, timedelta

from forum_host.hosting.commands.declaration import PHASE, Refusal, Request, check_step
from forum_host.hosting.course import phases
from forum_host.hosting.game import events as e
from forum_host.hosting.game.transaction import Transaction
from forum_host.play.rulings import is_stopped
from forum_host.rules.words import Words, words

_FURTHEST = timedelta(days=365)


def extend(tx: Transaction, request: Request, length: timedelta) -> Words:
    # After the deadline, players get the whole extension from now.
    return deadline(tx, request, max(tx.game.current.deadline, tx.at) + length)


def deadline(tx: Transaction, request: Request, moment: datetime) -> Words:
    if tx.game.paused_at:
        raise Refusal("commands.refused.paused")
    if tx.game.current.ended_early or is_stopped(tx.game.table):
        raise Refusal("commands.refused.ended_early")
    if not tx.at < moment <= tx.at + _FURTHEST:
        raise Refusal("commands.refused.bad_time", moment=moment)
    reopened = tx.game.clock.is_late(tx.at)
    tx.move_deadline(moment)
    phases.announce(tx, "deadline")
    return words("commands.deadline.done", reopened=reopened)


def pause(tx: Transaction, request: Request) -> Words:
    if tx.game.paused_at:
        raise Refusal("commands.refused.paused")
    tx.record(e.Paused(at=tx.at))
    phases.announce(tx, "paused")
    return words("commands.pause.done")


def resume(tx: Transaction, request: Request) -> Words:
    """Lift whatever holds the game: a restore, else a pause, else a hold on the draft."""
    game = tx.game
    if game.restored_at and tx.at > game.restored_at:
        tx.record(e.RestoreSet(at=None))
        return words("commands.resume.restored", paused=game.paused_at is not None)
    check_step(game, PHASE)
    if game.paused_at is None:
        if not game.current.held:
            raise Refusal("commands.refused.not_paused")
        tx.record(e.HoldSet(held=False))
        return words("commands.resume.released")
    tx.record(e.Resumed(at=tx.at))
    has_deadline = not game.clock.runs and not game.current.ended_early
    if has_deadline:
        # Players get back the time that they had left, and then up to the usual hour.
        moment = tx.at + (game.current.deadline - game.paused_at)
        phase, daily = game.table.phase, game.file.daily
        is_daily = daily and phase and phase.keeps_daily_deadline
        tx.move_deadline(daily.first_from(moment) if daily and is_daily else moment)
    phases.announce(tx, "resumed" if has_deadline else "resumed_closed")
    draft = tx.game.current.draft
    then = "done" if has_deadline else "draft_waits" if draft else "draft_follows"
    return words(f"commands.resume.{then}", code=draft and draft.code)
