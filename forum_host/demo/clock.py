"""The time that the sandbox and the daemon share."""

from datetime import UTC, datetime, timedelta

from forum_host.discourse.clock import Clock

# The deal mixes in the opening post's time, so a seed repeats only from a fixed start.
START = datetime(2030, 3, 4, 17, 5, tzinfo=UTC)


class FastClock(Clock):
    """Stands still until it is moved, so a game goes the same way on a slow machine."""

    def __init__(self) -> None:
        self._now = START

    def now(self) -> datetime:
        return self._now

    def monotonic(self) -> float:
        return (self._now - START).total_seconds()

    def sleep(self, seconds: float) -> None:
        self._now += timedelta(seconds=seconds)

    def skip_to(self, moment: datetime) -> None:
        self._now = max(self._now, moment)
