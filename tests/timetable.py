"""A virtual clock on which people act at set times, whatever the daemon is doing just then."""

import heapq
from itertools import count

from tests.rig import VirtualClock

_APART = 0.002  # no two things happen in one millisecond, so their order is never in doubt


class Timetable(VirtualClock):
    def __init__(self):
        super().__init__()
        self._due, self._order = [], count()

    def at(self, seconds, action):
        heapq.heappush(self._due, (seconds, next(self._order), action))

    def seconds_of(self, moment):
        return (moment - self.start).total_seconds()

    def sleep(self, seconds):
        end = self.seconds + seconds
        while self._due and self._due[0][0] <= end:
            when, _, action = heapq.heappop(self._due)
            self.seconds = max(self.seconds + _APART, when)
            action()
            end = max(end, self.seconds + _APART)
        self.seconds = end
