"""Commands that move or stop the clock."""

from datetime import UTC, datetime, timedelta

from forum_host.files.times import read_moment
from forum_host.hosting.commands.command import Command, done, need_no_words, need_phase
from forum_host.hosting.commands.mistakes import Hitch, Mistake, Why
from forum_host.hosting.course import phases
from forum_host.hosting.game import events as e
from forum_host.hosting.game.transaction import Transaction
from forum_host.rules.settings import read_duration

_FURTHEST = timedelta(days=365)


def extend(tx: Transaction, command: Command) -> str:
    _need_movable_deadline(tx)
    try:
        length = read_duration(command.words.casefold().removeprefix("by").removesuffix("please"))
    except ValueError:
        raise Mistake from None
    # After the deadline, players get the whole extension from now.
    return _move(tx, max(tx.game.current.deadline, tx.at) + length)


def deadline(tx: Transaction, command: Command) -> str:
    _need_movable_deadline(tx)
    daily = tx.game.file.daily
    try:
        moment = read_moment(command.words, tx.at, daily.zone if daily else UTC)
    except (ValueError, OverflowError):
        raise Mistake(Why.NO_TIME) from None
    return _move(tx, moment)


def _need_running_clock(tx: Transaction) -> None:
    need_phase(tx)
    if tx.game.paused_at:
        raise Mistake(Why.PAUSED)


def _need_movable_deadline(tx: Transaction) -> None:
    _need_running_clock(tx)
    if tx.game.current.ended_early:
        raise Mistake(Hitch.ENDED_EARLY)


def _move(tx: Transaction, moment: datetime) -> str:
    if not tx.at < moment <= tx.at + _FURTHEST:
        raise Mistake(Why.BAD_TIME, moment=moment)
    reopened = tx.game.clock.is_late(tx.at)
    tx.move_deadline(moment)
    phases.announce(tx, "deadline")
    return done(tx, "deadline", reopened=reopened)


def pause(tx: Transaction, command: Command) -> str:
    _need_running_clock(tx)
    need_no_words(command.words)
    tx.record(e.Paused(at=tx.at))
    phases.announce(tx, "paused")
    return done(tx, "pause")


def resume(tx: Transaction, command: Command) -> str:
    """Lift whatever holds the game: a restore, else a pause, else a hold on the draft."""
    game = tx.game
    need_no_words(command.words)
    if game.restored_at and tx.at > game.restored_at:
        tx.record(e.RestoreSet(at=None))
        return done(tx, "restored", paused=game.paused_at is not None)
    need_phase(tx)
    if game.paused_at is None:
        if not game.current.held:
            raise Mistake(Why.NOT_PAUSED)
        tx.record(e.HoldSet(held=False))
        return done(tx, "released")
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
    return done(tx, "resume", has_deadline=has_deadline, waiting=draft and draft.code)
