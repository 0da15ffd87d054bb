"""Discourse's default rate limits, and its short memories, on the forum's own clock."""

import math
from collections import defaultdict, deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Generic, TypeVar

from forum_host.sandbox.refusals import Denied, address_too_fast, too_fast

DAY = 24 * 60 * 60


@dataclass(frozen=True, eq=False)
class Limit:
    count: int
    seconds: int
    code: str | None = None
    refusal: Callable[[int, str | None], Denied] = too_fast
    always_on: bool = False


API_KEY = Limit(60, 60, "admin_api_key_rate_limit")
ADDRESS_BURST = Limit(50, 10, "ip_10_secs_limit", address_too_fast)
ADDRESS = Limit(200, 60, "ip_60_secs_limit", address_too_fast)
POSTS = Limit(1, 5)
NEW_USER_POSTS = Limit(1, 30)
TOPICS = Limit(1, 15)
DAILY_TOPICS = Limit(20, DAY)
DAILY_PMS = Limit(20, DAY)
UPLOADS = Limit(10, 60)
# The setting says five a minute, but Discourse counts them over a day.
INVITES = Limit(5, DAY)
# Running out of edits or of replies changes how a game goes, so rehearsals keep these limits.
EDITS = Limit(30, DAY, always_on=True)
LEADER_EDITS = Limit(90, DAY, always_on=True)
FIRST_DAY_REPLIES = Limit(10, DAY, always_on=True)


class Rates:
    """Sliding windows, one for each limit and spender."""

    def __init__(self, now: Callable[[], datetime], *, enabled: bool) -> None:
        self._now = now
        self._enabled = enabled
        self._spent: dict[tuple[Limit, Hashable], deque[datetime]] = defaultdict(deque)

    def spend(self, spender: Hashable, *limits: Limit) -> None:
        """Count one action against every limit, or refuse it and count nothing."""
        now = self._now()
        windows = [
            (limit, self._spent[limit, spender])
            for limit in limits
            if self._enabled or limit.always_on
        ]
        for limit, times in windows:
            length = timedelta(seconds=limit.seconds)
            while times and times[0] + length <= now:
                times.popleft()
            if len(times) >= limit.count:
                wait = times[0] + length - now
                raise limit.refusal(math.ceil(wait.total_seconds()), limit.code)
        for _, times in windows:
            times.append(now)


Value = TypeVar("Value")


class Recent(Generic[Value]):
    """A mapping that forgets each entry after a fixed time."""

    def __init__(self, now: Callable[[], datetime], *, seconds: int) -> None:
        self._now = now
        self._lifetime = timedelta(seconds=seconds)
        self._entries: dict[Hashable, tuple[datetime, Value]] = {}

    def get(self, key: Hashable) -> Value | None:
        entry = self._entries.get(key)
        return entry[1] if entry and self._now() < entry[0] else None

    def put(self, key: Hashable, value: Value) -> None:
        self._entries[key] = (self._now() + self._lifetime, value)
