"""When phases end."""

from datetime import datetime, timedelta

from forum_host.hosting.game.state import Game
from forum_host.play.clock import PhaseClock
from forum_host.rules.protocol import Phase


def deadline_for(game: Game, phase: Phase, published_at: datetime) -> datetime:
    """Of the phase that the next publication opens.

    One that goes on after an interruption has the time that it had left. A daily deadline is at
    least half a phase away, so that a slow host never burns a phase.
    """
    if _goes_on(game, phase):
        return published_at + game.current.time_left
    if game.file.daily and phase.keeps_daily_deadline:
        return game.file.daily.first_from(published_at + phase.length / 2)
    return published_at + phase.length


def last_moment_for(game: Game, phase: Phase, deadline: datetime) -> datetime | None:
    """The latest publication that still gives the phase this deadline, if that is a daily one."""
    is_daily = game.file.daily and phase.keeps_daily_deadline and not _goes_on(game, phase)
    return deadline - phase.length / 2 if is_daily else None


def _goes_on(game: Game, phase: Phase) -> bool:
    return game.round is not None and game.round.ended_early and game.round.label == phase.label


def last_stretch(clock: PhaseClock) -> timedelta:
    """How long before a deadline the daemon gets ready for it."""
    return min(timedelta(minutes=1), (clock.deadline - clock.opened_at) / 10)
