"""Goes slowly round all threads and players, for the changes of which the forum gives no sign."""

from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress

from forum_host.hosting.game.failures import Postponed

Check = Callable[[], object]


class RoutineChecks:
    """`plan` lists the checks of one round, each of one request."""

    def __init__(self, plan: Callable[[], Iterable[Check]], *, is_due: bool = False) -> None:
        self._plan, self._is_due = plan, is_due
        self._left: deque[Check] = deque()

    def check_soon(self) -> None:
        self._is_due = True

    def step(self) -> bool:
        """True if a check was due."""
        is_due, self._is_due = self._is_due, False
        if is_due:
            self._left = self._left or deque(self._plan())
        if is_due and self._left:
            with suppress(Postponed):
                self._left.popleft()()
        return is_due
