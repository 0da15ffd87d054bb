"""Recurring jobs, on `schedule`.

By itself it reads naive local time, and would stall for an hour when the clocks go back. So its
jobs are told when they are due by a clock that only runs forwards. No deadline lives here.
"""

from collections.abc import Callable
from typing import Any

import schedule


class Jobs(schedule.Scheduler):
    def __init__(self, ticks: Callable[[], float]) -> None:
        super().__init__()
        self._ticks = ticks

    def repeat(self, seconds: float, work: Callable[[], object]) -> None:
        _SteadyJob(seconds, self, self._ticks).seconds.do(work)


class _SteadyJob(schedule.Job):
    def __init__(self, seconds: float, jobs: Jobs, ticks: Callable[[], float]) -> None:
        super().__init__(max(1, round(seconds)), jobs)
        self._every, self._ticks = seconds, ticks
        self._due = ticks() + seconds

    @property
    def should_run(self) -> bool:
        return self._ticks() >= self._due

    def run(self) -> Any:
        self._due = self._ticks() + self._every
        return super().run()  # type: ignore[no-untyped-call]
