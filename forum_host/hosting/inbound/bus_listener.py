"""Turns the message bus's announcements into readings of the forum.

The bus is never believed about what happened, only about where to look. So if it fails or lies,
the timers find the same things later.
"""

from collections import deque

from forum_host.discourse.bus import Change
from forum_host.discourse.forum import Forum
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.threads import is_public
from forum_host.hosting.inbound.hosts_at_work import HostsAtWork
from forum_host.hosting.inbound.private_feed import PrivateFeed
from forum_host.hosting.inbound.public_topics import PublicTopics
from forum_host.hosting.inbound.thread_checks import ThreadChecks
from forum_host.rules.protocol import HOSTS
from forum_host.store.threads import ThreadRecord

# With this many new PMs in half a minute, one poll for several is cheaper than one for each.
_RUSH, _RUSH_SECONDS = 5, 30.0
_DISTRUST_SECONDS = 600.0  # after a poll has found what the bus kept quiet about
_LONGEST_DEAF = 1.0  # seconds without a long poll, while there is other work
_BETWEEN_POLLS = 3.0  # a gap this short loses nothing, as the next poll brings what it missed


class BusListener:
    def __init__(
        self,
        games: Games,
        forum: Forum,
        bot_id: int,
        feed: PrivateFeed,
        topics: PublicTopics,
        checks: ThreadChecks,
        hosts: HostsAtWork,
    ) -> None:
        self._games, self._forum, self._feed, self._topics = games, forum, feed, topics
        self._checks, self._hosts = checks, hosts
        self._bus = forum.doorbell(bot_id)
        self._arrivals: deque[float] = deque(maxlen=_RUSH)
        self._has_news = False
        self._distrusted_until = self._answered_at = float("-inf")

    @property
    def is_working(self) -> bool:
        """While it is, the timers can be slow."""
        now = self._forum.clock.monotonic()
        is_between = now < self._answered_at + _BETWEEN_POLLS and not self._is_rush
        is_on = self._bus.is_listening or is_between
        return self._bus.works and is_on and now >= self._distrusted_until

    @property
    def has_answer(self) -> bool:
        return self._bus.has_answer

    @property
    def _is_rush(self) -> bool:
        since = self._forum.clock.monotonic() - _RUSH_SECONDS
        return len(self._arrivals) == _RUSH and self._arrivals[0] > since

    def note_poll(self, arrivals: int, of_hosts: int) -> None:
        """A host's messages make no rush, as each is to be answered at once."""
        now = self._forum.clock.monotonic()
        self._arrivals += [now] * (arrivals - of_hosts)
        was_announced, self._has_news = self._has_news, False
        self.take_news()  # it may have rung while the feed was being read
        if arrivals and self.is_working and self._bus.is_listening and not was_announced:
            self._distrusted_until = now + _DISTRUST_SECONDS

    def listen(self, *, is_idle: bool) -> None:
        """Begin a long poll, if one is due.

        The bot's own post in a topic ends the poll, which costs a request. So while more posts
        are likely, or requests are short, only new messages are listened for in the PMs.
        """
        is_due = is_idle or self._forum.clock.monotonic() >= self._answered_at + _LONGEST_DEAF
        if self._is_for_hosts_only:
            self.listen_for_hosts()
        elif is_due and self._may_listen:
            threads = self._threads()
            is_sparing = not is_idle or self._hosts.are_busy or self._forum.budget.is_tight
            pms = {one.topic_id for one in threads if not is_public(one.key)}
            self._bus.listen({one.topic_id for one in threads}, but_for=pms if is_sparing else ())

    def listen_for_hosts(self) -> None:
        """In a rush, or with the budget spent, the players are left to the timers."""
        if self._is_for_hosts_only and self._may_listen:
            self._bus.listen_only({one.topic_id for one in self._threads() if one.key == HOSTS})

    @property
    def _is_for_hosts_only(self) -> bool:
        return self._is_rush or self._forum.budget.free() < 1

    @property
    def _may_listen(self) -> bool:
        return self._bus.may_listen and not self._hosts.are_too_fast

    def _threads(self) -> list[ThreadRecord]:
        return [one for game in self._games for one in self._games.store.threads.of_game(game.name)]

    def take_news(self) -> None:
        if not self._bus.has_answer:
            return
        if self._bus.is_listening:
            self._answered_at = self._forum.clock.monotonic()
        for ring in self._bus.rings():
            changed = None if ring.change is Change.CREATED else ring.post_id
            threads = self._games.store.threads.at(ring.topic_id) if ring.topic_id else []
            if threads and ring.change is Change.UNKNOWN:
                self._checks.check_soon(threads[0].topic_id)
            if threads and threads[0].key == HOSTS and ring.change is not Change.UNKNOWN:
                self._hosts.stretch_budget()  # or the feed might have to wait
            if threads and is_public(threads[0].key):
                self._topics.read_soon(threads[0].topic_id, changed)
            else:
                self._feed.poll_soon(changed)
                self._has_news = True
