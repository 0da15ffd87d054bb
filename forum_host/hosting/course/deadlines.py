"""When phases end."""

from datetime import datetime, timedelta

from forum_host.files.times import DailyTime
from forum_host.hosting.game.state import Game, Step
from forum_host.play.clock import PhaseClock
from forum_host.rules.protocol import Phase


def deadline_for(phase: Phase, published_at: datetime, daily: DailyTime | None) -> datetime:
    """A daily deadline is at least half a phase away, so that a slow host never burns a phase."""
    if daily and phase.keeps_daily_deadline:
        return daily.first_from(published_at + phase.length / 2)
    return published_at + phase.length


def takes_votes(game: Game) -> bool:
    """Whether the open phase is decided by votes in the game topic."""
    phase = game.table.phase
    return game.step is Step.PLAYING and phase is not None and phase.votes


def last_stretch(clock: PhaseClock) -> timedelta:
    """How long before a deadline the daemon gets ready for it."""
    return min(timedelta(minutes=1), (clock.deadline - clock.opened_at) / 10)


def last_moment_for(phase: Phase, deadline: datetime, daily: DailyTime | None) -> datetime | None:
    """The latest publication that still gives the phase this deadline, if that is a daily one."""
    return deadline - phase.length / 2 if daily and phase.keeps_daily_deadline else None
