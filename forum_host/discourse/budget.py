"""How many requests may be made now. Nothing here sleeps: the caller has other work to do."""

from collections import deque
from collections.abc import Callable

from forum_host.discourse.clock import Clock
from forum_host.discourse.errors import NotNow

WINDOW = 60.0
LONGEST_BACK_OFF = 60.0


class Budget:
    """A sliding minute, as the forum counts it, and the waits after errors."""

    def __init__(self, per_minute: int, clock: Clock) -> None:
        self.per_minute = per_minute
        self._clock = clock
        self._spent: deque[float] = deque()
        self._all_wait_until = self._writes_wait_until = float("-inf")
        self._failures = 0

    def free(self, *, writing: bool = False) -> int:
        now = self._clock.monotonic()
        while self._spent and self._spent[0] <= now - WINDOW:
            self._spent.popleft()
        return 0 if now < self._wait_until(writing) else self.per_minute - len(self._spent)

    @property
    def is_tight(self) -> bool:
        """Under a third is free, so requests that can wait should."""
        return self.free() * 3 < self.per_minute

    def spare(self, needed_within: Callable[[float], float]) -> int:
        """How many may be spent now, leaving what is needed within any number of seconds."""
        free, now = self.free(), self._clock.monotonic()
        returns = [*(spent + WINDOW - now for spent in self._spent), WINDOW]
        # The budget is lowest just before a spent request comes back.
        return int(min(free + back - needed_within(wait) for back, wait in enumerate(returns)))

    def spend(self, *, writing: bool) -> None:
        now = self._clock.monotonic()
        if self.free(writing=writing) < 1:
            is_full = len(self._spent) >= self.per_minute
            until = max(self._wait_until(writing), self._spent[0] + WINDOW if is_full else now)
            raise NotNow("the request budget is spent", until - now)
        self._spent.append(now)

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
