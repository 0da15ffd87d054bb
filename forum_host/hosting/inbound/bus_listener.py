"""Turns the message bus's announcements into readings of the forum.

The bus is never believed about what happened, only about where to look. So if it fails or lies,
the timers find the same things later.
"""

from collections import deque

from forum_host.discourse.bus import Change
from forum_host.discourse.forum import Forum
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.threads import is_public
from forum_host.hosting.inbound.private_feed import PrivateFeed
from forum_host.hosting.inbound.public_topics import PublicTopics
from forum_host.hosting.inbound.thread_checks import ThreadChecks

# With this many new PMs in half a minute, one poll for several is cheaper than one for each.
_RUSH, _RUSH_SECONDS = 5, 30.0
_DISTRUST_SECONDS = 600.0  # after a poll has found what the bus kept quiet about


class BusListener:
    def __init__(
        self,
        games: Games,
        forum: Forum,
        bot_id: int,
        feed: PrivateFeed,
        topics: PublicTopics,
        checks: ThreadChecks,
    ) -> None:
        self._games, self._forum, self._feed, self._topics = games, forum, feed, topics
        self._checks = checks
        self._bus = forum.doorbell(bot_id)
        self._arrivals: deque[float] = deque(maxlen=_RUSH)
        self._has_news, self._distrusted_until = False, float("-inf")

    @property
    def is_working(self) -> bool:
        """While it is, the timers can be slow."""
        is_trusted = self._forum.clock.monotonic() >= self._distrusted_until
        return self._bus.works and self._bus.is_listening and is_trusted

    def note_poll(self, arrivals: int) -> None:
        now = self._forum.clock.monotonic()
        self._arrivals += [now] * arrivals
        if arrivals and self.is_working and not self._has_news:
            self._distrusted_until = now + _DISTRUST_SECONDS
        self._has_news = False

    def listen(self) -> None:
        """Begin a long poll. Call it when idle, as the bot's own next post would end the poll."""
        since = self._forum.clock.monotonic() - _RUSH_SECONDS
        is_rush = len(self._arrivals) == _RUSH and self._arrivals[0] > since
        if self._bus.may_listen and not (is_rush or self._forum.budget.is_tight):
            of_game = self._games.store.threads.of_game
            self._bus.listen({one.topic_id for game in self._games for one in of_game(game.name)})

    def take_news(self) -> None:
        for ring in self._bus.rings():
            changed = None if ring.change is Change.CREATED else ring.post_id
            threads = self._games.store.threads.at(ring.topic_id) if ring.topic_id else []
            if threads and ring.change is Change.UNKNOWN:
                self._checks.check_soon(threads[0].topic_id)
            if threads and is_public(threads[0].key):
                self._topics.read_soon(threads[0].topic_id, changed)
            else:
                self._feed.poll_soon(changed)
                self._has_news = True
