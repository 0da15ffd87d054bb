"""Commands that move or stop the clock."""

from datetime import UTC, datetime, timedelta

from forum_host.hosting import events as e
from forum_host.hosting import phases
from forum_host.hosting.commands.command import Command, Mistake, done, need_no_words, need_phase
from forum_host.hosting.deadlines import read_moment
from forum_host.hosting.desk import Desk
from forum_host.rules.settings import read_duration

_FURTHEST = timedelta(days=365)


def extend(desk: Desk, command: Command) -> str:
    _need_running_clock(desk)
    try:
        length = read_duration(command.words.casefold().removeprefix("by").removesuffix("please"))
    except ValueError:
        raise Mistake from None
    # After the deadline, players get the whole extension from now.
    return _move(desk, max(desk.game.current.deadline, desk.at) + length)


def deadline(desk: Desk, command: Command) -> str:
    _need_running_clock(desk)
    daily = desk.game.file.daily
    try:
        moment = read_moment(command.words, desk.at, daily.zone if daily else UTC)
    except (ValueError, OverflowError):
        raise Mistake("no_time") from None
    return _move(desk, moment)


def _need_running_clock(desk: Desk) -> None:
    need_phase(desk)
    if desk.game.paused_at:
        raise Mistake("paused")


def _move(desk: Desk, moment: datetime) -> str:
    if not desk.at < moment <= desk.at + _FURTHEST:
        raise Mistake("bad_time", moment=moment)
    reopened = desk.game.is_late(desk.at)
    phases.move_deadline(desk, moment)
    phases.announce(desk, "deadline")
    return done(desk, "deadline", reopened=reopened)


def pause(desk: Desk, command: Command) -> str:
    _need_running_clock(desk)
    need_no_words(command)
    desk.record(e.Paused(at=desk.at))
    phases.announce(desk, "paused")
    return done(desk, "pause")


def resume(desk: Desk, command: Command) -> str:
    """Lift whatever holds the game: a restore, else a pause, else a hold on the draft."""
    game = desk.game
    if game.restored_at and desk.at > game.restored_at:
        desk.record(e.RestoreSet(at=None))
        return done(desk, "restored", paused=game.paused_at is not None)
    need_phase(desk)
    if game.paused_at is None:
        if not game.current.held:
            raise Mistake("not_paused")
        desk.record(e.HoldSet(held=False))
        return done(desk, "released")
    desk.record(e.Resumed(at=desk.at))
    if not game.clock_runs:
        # Players get back the time that they had left, and then up to the usual hour.
        moment = desk.at + (game.current.deadline - game.paused_at)
        phase, daily = game.table.phase, game.file.daily
        is_daily = daily and phase and phase.keeps_daily_deadline
        phases.move_deadline(desk, daily.first_from(moment) if daily and is_daily else moment)
    phases.announce(desk, "resumed", has_deadline=not game.clock_runs)
    return done(desk, "resume", has_deadline=not game.clock_runs)
