"""How many requests may be made now. Nothing here sleeps: the caller has other work to do."""

from collections import deque
from collections.abc import Callable

from forum_host.discourse.clock import Clock
from forum_host.discourse.errors import NotNow

WINDOW = 60.0
LONGEST_BACK_OFF = 60.0


class _Minute:
    """A sliding minute, as the forum counts it."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.spent: deque[float] = deque()

    def free(self, now: float) -> int:
        while self.spent and self.spent[0] <= now - WINDOW:
            self.spent.popleft()
        return self.size - len(self.spent)


class Budget:
    """The requests of each minute, a third more for the hosts, and the waits after errors."""

    def __init__(self, per_minute: int, clock: Clock) -> None:
        self.per_minute = per_minute
        self._clock = clock
        self._usual, self._extra = _Minute(per_minute), _Minute(per_minute // 3)
        self.most = self._usual.size + self._extra.size
        self._all_wait_until = self._writes_wait_until = self._stretched_until = float("-inf")
        self._failures = 0

    def stretch(self, seconds: float) -> None:
        """For this long the extra requests count as free, and are spent after the usual ones."""
        self._stretched_until = self._clock.monotonic() + seconds

    @property
    def _in_use(self) -> list[_Minute]:
        is_stretched = self._clock.monotonic() < self._stretched_until
        return [self._usual, self._extra] if is_stretched else [self._usual]

    @property
    def limit(self) -> int:
        return sum(minute.size for minute in self._in_use)

    def free(self, *, writing: bool = False) -> int:
        now = self._clock.monotonic()
        free = sum(minute.free(now) for minute in self._in_use)
        return 0 if now < self._wait_until(writing) else free

    @property
    def is_tight(self) -> bool:
        """Under a third is free, so requests that can wait should."""
        return self.free() * 3 < self.limit

    def spare(self, needed_within: Callable[[float], float]) -> int:
        """How many may be spent now, leaving what is needed within any number of seconds."""
        free, now = self.free(), self._clock.monotonic()
        waits = (at + WINDOW - now for minute in self._in_use for at in minute.spent)
        returns = sorted([*waits, WINDOW])
        # The budget is lowest just before a spent request comes back.
        return int(min(free + back - needed_within(wait) for back, wait in enumerate(returns)))

    def spend(self, *, writing: bool, extra: bool = False) -> None:
        """An `extra` request takes nothing from the usual ones, unless the budget is stretched."""
        now, minutes = self._clock.monotonic(), self._in_use
        if extra and self._extra not in minutes:
            minutes = [self._extra]
        room = next((minute for minute in minutes if minute.free(now) > 0), None)
        free_at = now if room else min(minute.spent[0] for minute in minutes) + WINDOW
        until = max(self._wait_until(writing), free_at)
        if room is None or until > now:
            raise NotNow("the request budget is spent", until - now)
        room.spent.append(now)

    def wait(self, seconds: float, *, writes_only: bool = False) -> None:
        if writes_only:
            self._writes_wait_until = self._clock.monotonic() + seconds
        else:
            self._all_wait_until = self._clock.monotonic() + seconds

    def back_off(self) -> float:
        """Wait twice as long after each failure in a row."""
        seconds = min(0.5 * 2.0 ** min(self._failures, 10), LONGEST_BACK_OFF)
        self._failures += 1
        self.wait(seconds)
        return seconds

    def answered(self) -> None:
        self._failures = 0

    def _wait_until(self, writing: bool) -> float:
        if writing:
            return max(self._all_wait_until, self._writes_wait_until)
        return self._all_wait_until
