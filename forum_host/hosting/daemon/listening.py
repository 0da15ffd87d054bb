"""When to read what: on timers, and less often while the message bus announces new posts."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from math import ceil

from forum_host.hosting.course import delivery
from forum_host.hosting.course.drafts import publishes_itself
from forum_host.hosting.course.threads import lockouts
from forum_host.hosting.course.timekeeper import Heard
from forum_host.hosting.daemon.bot import Bot
from forum_host.hosting.daemon.jobs import Jobs
from forum_host.hosting.game.failures import Failures
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.inbound.bus_listener import BusListener
from forum_host.hosting.inbound.changes import ChangeFinder
from forum_host.hosting.inbound.draft_checks import DraftChecks
from forum_host.hosting.inbound.gaps import Gaps
from forum_host.hosting.inbound.hosts_at_work import HostsAtWork
from forum_host.hosting.inbound.player_checks import PlayerChecks
from forum_host.hosting.inbound.private_feed import PrivateFeed
from forum_host.hosting.inbound.public_topics import PublicTopics
from forum_host.hosting.inbound.routine_checks import RoutineChecks
from forum_host.hosting.inbound.thread_checks import ThreadChecks
from forum_host.hosting.organising import requests
from forum_host.play.doubts import Doubt
from forum_host.store.outbox import Progress

_SLOW_POLL = timedelta(seconds=100)
_SLOW_TOPIC_SECONDS = 240  # with the bus, between two readings of any topic with votes
_VOTES_SHARE = 0.43  # of the budget, which lets three games' topics be read at each usual poll


class Listening:
    def __init__(self, bot: Bot, jobs: Jobs, failures: Failures, bot_id: int) -> None:
        games, forum, config = bot.games, bot.forum, bot.config
        self._games, self._store, self._forum = games, bot.store, forum
        self._failures = failures
        changes = ChangeFinder(games, forum, failures, bot_id)
        self.topics = PublicTopics(games, forum, failures, changes, config.settle)
        self.checks = ThreadChecks(games, forum, failures, self.topics, bot_id)
        self._players = PlayerChecks(games, forum, failures)
        gaps = Gaps(bot.store, forum, failures, changes)
        self._draft_checks = DraftChecks(games, self.checks, self._players, gaps)
        self.feed = PrivateFeed(games, forum, changes, self.checks, config.settle)
        self.hosts = hosts = HostsAtWork(forum)
        self.bus = BusListener(games, forum, bot_id, self.feed, self.topics, self.checks, hosts)
        self._turns = 0
        self._read_only_at: datetime | None = None

        # However short the poll, the feed takes at most a quarter of the budget.
        request = 60 / config.requests_per_minute
        self.poll_seconds = max(config.poll_seconds, 4 * request)
        jobs.repeat(self.poll_seconds, self._poll_feed)
        jobs.repeat(self.poll_seconds, self._poll_votes)
        turn = max(config.poll_seconds, 10 * request)
        jobs.repeat(turn, self._at_most_every(13, self._poll_a_topic))
        threads = RoutineChecks(self.checks.routine, is_due=True)
        players = RoutineChecks(self._players.routine)
        jobs.repeat(25 * self.poll_seconds, self._at_most_every(250, threads.check_soon))
        jobs.repeat(50 * self.poll_seconds, self._at_most_every(500, players.check_soon))
        self._can_wait = self.checks.step, threads.step, self._players.step, players.step

    @property
    def is_up_to_date(self) -> bool:
        """After a gap nothing is decided or sent: a hold or an outsider may be waiting unread."""
        heard_at = self.feed.heard_at
        longest_gap = timedelta(seconds=max(3 * self.poll_seconds, 150))
        return heard_at is not None and self._forum.now() - heard_at <= longest_gap

    def heard(self, game: Game) -> Heard | None:
        heard = self.feed.heard(game)
        heard = heard and replace(heard, topic=self.topics.read_at(game))
        if heard and self._is_swept_at_deadline(game) and not self._is_ready_for_draft(game):
            return replace(heard, swept=game.current.opened_at)
        return heard

    def check_before_drafts(self) -> bool:
        swept = filter(self._is_swept_at_deadline, self._games)
        return self._draft_checks.make([game for game in swept if self._has_read_all(game)])

    def check_one(self) -> bool:
        """Check a thread or a player, if one is due and the budget is not tight."""
        return not self._forum.budget.is_tight and any(step() for step in self._can_wait)

    def _is_ready_for_draft(self, game: Game) -> bool:
        is_failing = any(one.topic_id for one in self._failures.lasting(game.name))
        return self._has_read_all(game) and not is_failing and self._draft_checks.are_done(game)

    def _has_read_all(self, game: Game) -> bool:
        return self.topics.has_read_all(game) and not self.feed.has_left_out(game)

    def _is_swept_at_deadline(self, game: Game) -> bool:
        heard = self.feed.heard(game)
        return heard is not None and game.is_on_the_clock and heard.swept >= game.current.deadline

    def read_feed(self) -> bool:
        """True if a poll was due, and has been stored."""
        if (seen_at := self._forum.read_only_at) and seen_at != self._read_only_at:
            lockouts.note_for_all(self._games, Doubt.READ_ONLY, seen_at, seen_at)
            self._read_only_at = seen_at
        self.bus.take_news()
        is_first, before = self.feed.heard_at is None, self._store.inbox.last_id()
        if not self.feed.read():
            return False
        arrivals = self._store.inbox.last_id() - before
        of_hosts = self._count_from_hosts(after=before) if arrivals else 0
        for _ in range(of_hosts):
            self.hosts.note_message()
        self.bus.note_poll(*((0, 0) if is_first else (arrivals, of_hosts)))
        self._players.note_poll()
        unsure = [row for row in self._store.outbox.unsent() if row.status == Progress.UNSURE]
        delivery.confirm_sighted(self._games, unsure)
        return True

    def _count_from_hosts(self, after: int) -> int:
        new = (item for item in self._store.inbox.to_read() if (item.id or 0) > after)
        return sum(requests.is_from_a_host(self._store, item) for item in new)

    def _at_most_every(self, seconds: float, work: Callable[[], None]) -> Callable[[], None]:
        """While the bus works, a short `poll_seconds` does not make this come sooner."""
        last = self._forum.clock.monotonic()

        def job() -> None:
            nonlocal last
            now = self._forum.clock.monotonic()
            if now >= last + seconds or not self.bus.is_working:
                last = now
                work()

        return job

    def _poll_feed(self) -> None:
        now, heard_at = self._forum.now(), self.feed.heard_at
        # A draft that publishes itself waits for a poll that has found no hold.
        playing = (game for game in self._games if game.step is Step.PLAYING)
        is_awaited = any(publishes_itself(game, now) for game in playing)
        is_recent = heard_at is not None and now - heard_at < _SLOW_POLL
        if is_awaited or not (is_recent and self.bus.is_working):
            self.feed.poll_soon()

    def _poll_votes(self) -> None:
        """With more topics than a turn allows, they are spread evenly over several."""
        voting, self._turns = self.topics.with_votes(), self._turns + 1
        a_turn = _VOTES_SHARE * self._forum.budget.per_minute * self.poll_seconds / 60
        if self.bus.is_working:
            a_turn = min(a_turn, self.poll_seconds / _SLOW_TOPIC_SECONDS)
        turns = ceil(len(voting) / a_turn)
        for place, topic_id in enumerate(voting):
            if self._turns % turns == place * turns // len(voting):
                self.topics.read_soon(topic_id)

    def _poll_a_topic(self) -> None:
        self.topics.take_turn(old_pages_only=self.bus.is_working)
