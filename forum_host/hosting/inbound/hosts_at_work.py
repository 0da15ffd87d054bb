"""Whether a host is sending one command after another, and what requests the next ones need."""

from collections import deque
from math import ceil

from forum_host.discourse.forum import Forum

_A_COMMAND = 4  # requests: the bus, the feed, the answer, and the topic's votes or its news
_CARE = 2  # now and then: a look at the control PM, or a second page
_IN_TURNS = 0.4  # requests a second, to poll on the timer and answer several commands together
_SOONEST = 5.0  # seconds; the forum takes no more posts than that from a member
_PAUSE = 20.0  # after which a host is taken to have finished
_FULL_BUDGET = 60  # with a smaller one the hosts get less, so that other work goes on


class HostsAtWork:
    def __init__(self, forum: Forum) -> None:
        self._clock, self._budget = forum.clock, forum.budget
        self._last_two = deque([float("-inf")] * 2, maxlen=2)

    def note_message(self) -> None:
        self._last_two.append(self._clock.monotonic())
        self.stretch_budget()

    def stretch_budget(self) -> None:
        self._budget.stretch(_PAUSE)

    @property
    def have_just_written(self) -> bool:
        return self._clock.monotonic() - self._last_two[-1] < _PAUSE

    @property
    def are_busy(self) -> bool:
        earlier, last = self._last_two
        return self.have_just_written and last - earlier < _PAUSE

    @property
    def need_every_request(self) -> bool:
        return self.reserve >= self._budget.free()

    @property
    def are_too_fast(self) -> bool:
        """To answer each at once would reach the forum's limit, and all would wait for long."""
        return self.are_busy and self._budget.spare(lambda seconds: _IN_TURNS * seconds) < _CARE

    @property
    def reserve(self) -> int:
        """What other work must leave free now, as a run of commands may begin at any time."""
        budget = self._budget
        share = min(1, budget.most / _FULL_BUDGET)
        still_to_come = budget.most - budget.limit  # with the first of them

        def needed_within(seconds: float) -> float:
            needed = _CARE + _A_COMMAND * ceil(seconds / _SOONEST)
            return max(0, needed * share - still_to_come)

        return budget.free() - budget.spare(needed_within)
