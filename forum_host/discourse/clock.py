"""This machine's time, and the forum's."""

import time
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime


class Clock:
    """The real one. The demo and the tests run faster ones."""

    def now(self) -> datetime:
        return datetime.now(UTC)

    def monotonic(self) -> float:
        return time.monotonic()

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)


class ForumClock:
    """Deadlines go by the forum's clock, which each reply's `Date` header gives to a second.

    The machine's own clock is finer, so it is used while it agrees with that.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._heard: tuple[datetime, float, float] | None = None

    def hear(self, date_header: str, asked_at: float) -> None:
        try:
            stamp = parsedate_to_datetime(date_header)
        except ValueError:
            return
        self._heard = (stamp.replace(tzinfo=stamp.tzinfo or UTC), asked_at, self._clock.monotonic())

    def now(self) -> datetime:
        local, ticks = self._clock.now(), self._clock.monotonic()
        if self._heard is None:
            return local
        stamp, asked_at, answered_at = self._heard
        earliest = stamp + timedelta(seconds=ticks - answered_at)
        latest = stamp + timedelta(seconds=ticks - asked_at + 1)
        return local if earliest <= local <= latest else earliest

    @property
    def skew(self) -> timedelta:
        """How far the forum is ahead of this machine."""
        return self.now() - self._clock.now()
