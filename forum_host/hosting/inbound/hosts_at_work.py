"""Whether a host is sending one command after another, and what requests the next ones need."""

from collections import deque
from math import ceil

from forum_host.discourse.forum import Forum

_A_COMMAND = 3  # requests: the bus, the feed and the answer
_CARE = 2  # now and then: the topic's votes, and a look at the control PM
_IN_TURNS = 0.4  # requests a second, to poll on the timer and answer several commands together
_SOONEST = 5.0  # seconds; the forum takes no more posts than that from a member
_PAUSE = 20.0  # after which a host is taken to have finished


class HostsAtWork:
    def __init__(self, forum: Forum) -> None:
        self._clock, self._budget = forum.clock, forum.budget
        self._last_two = deque([float("-inf")] * 2, maxlen=2)

    def note_message(self) -> None:
        self._last_two.append(self._clock.monotonic())

    @property
    def have_just_written(self) -> bool:
        return self._clock.monotonic() - self._last_two[-1] < _PAUSE

    @property
    def are_busy(self) -> bool:
        earlier, last = self._last_two
        return self.have_just_written and last - earlier < _PAUSE

    @property
    def need_every_request(self) -> bool:
        return self.are_busy and self._budget.spare(self.needed_within) < 1

    @property
    def are_too_fast(self) -> bool:
        """To answer each at once would spend the minute early, and then all would wait for long."""
        return self.are_busy and self._budget.spare(lambda seconds: _IN_TURNS * seconds) < _CARE

    def needed_within(self, seconds: float) -> float:
        """A command may come at any time. Some of the budget is always left for other work."""
        every, share = (_SOONEST, 5 / 6) if self.are_busy else (_PAUSE, 1 / 4)
        return min(_CARE + _A_COMMAND * ceil(seconds / every), self._budget.per_minute * share)

    @property
    def reserve(self) -> int:
        """What other work must leave free now."""
        return self._budget.free() - self._budget.spare(self.needed_within)
