"""When to read what: the timers, and the doorbell that makes most of their turns needless."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from math import ceil

from forum_host.discourse.records import Post
from forum_host.hosting.course import delivery
from forum_host.hosting.course.deadlines import takes_votes
from forum_host.hosting.course.drafts import publishes_itself
from forum_host.hosting.course.threads import lockouts
from forum_host.hosting.course.timekeeper import Heard
from forum_host.hosting.daemon.bot import Bot
from forum_host.hosting.daemon.jobs import Jobs
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.inbound.changes import ChangeFinder
from forum_host.hosting.inbound.doorbell import Doorbell
from forum_host.hosting.inbound.private_feed import PrivateFeed
from forum_host.hosting.inbound.public_topics import PublicTopics
from forum_host.hosting.inbound.thread_checks import ThreadChecks
from forum_host.store.outbox import Progress

_SLOW_POLL = timedelta(seconds=100)
_SLOW_TOPIC_SECONDS = 240  # with the doorbell, between two readings of any topic with votes
_VOTES_SHARE = 0.43  # of the budget, which lets three games' topics be read at each usual poll


class Listening:
    def __init__(
        self, bot: Bot, jobs: Jobs, bot_id: int, is_request: Callable[[Post], bool]
    ) -> None:
        games, forum, config = bot.games, bot.forum, bot.config
        self._games, self._store, self._forum = games, bot.store, forum
        changes = ChangeFinder(games, forum, bot_id, is_request)
        self.topics = PublicTopics(games, forum, changes, config.settle)
        self.checks = ThreadChecks(games, forum, self.topics, bot_id)
        self.feed = PrivateFeed(games, forum, changes, self.checks, config.settle)
        self.doorbell = Doorbell(games, forum, bot_id, self.feed, self.topics, self.checks)
        self._turns = 0
        self._read_only_at: datetime | None = None

        # However short the poll, the feed takes at most a quarter of the budget.
        request = 60 / config.requests_per_minute
        self.poll_seconds = max(config.poll_seconds, 4 * request)
        jobs.repeat(self.poll_seconds, self._poll_feed)
        jobs.repeat(self.poll_seconds, self._poll_votes)
        turn = max(config.poll_seconds, 10 * request)
        jobs.repeat(turn, self._unhurried(13, self._turn_to_a_topic))
        jobs.repeat(25 * self.poll_seconds, self._unhurried(250, self.checks.take_thread_turn))
        jobs.repeat(50 * self.poll_seconds, self._unhurried(500, self.checks.take_player_turn))

    @property
    def is_up_to_date(self) -> bool:
        """After a gap nothing is decided or sent: a hold or an outsider may be waiting unread."""
        heard_at = self.feed.heard_at
        longest_gap = timedelta(seconds=max(3 * self.poll_seconds, 150))
        return heard_at is not None and self._forum.now() - heard_at <= longest_gap

    def heard(self, game: Game) -> Heard | None:
        heard = self.feed.heard(game)
        if heard and self.checks.holds_up_drafts and self._is_swept_at_deadline(game):
            return None
        if heard and takes_votes(game):
            return replace(heard, swept=min(heard.swept, self.topics.heard(game)))
        return heard

    def look_before_drafts(self) -> bool:
        for game in filter(self._is_swept_at_deadline, self._games):
            self.checks.want_for_draft(game)
        return self.checks.look_for_drafts()

    def _is_swept_at_deadline(self, game: Game) -> bool:
        heard = self.feed.heard(game)
        return heard is not None and game.is_on_the_clock and heard.swept >= game.current.deadline

    def read_feed(self) -> bool:
        """True if a poll was due, and has been stored."""
        if (seen_at := self._forum.read_only_at) and seen_at != self._read_only_at:
            lockouts.note_read_only(self._store, seen_at)
            self._read_only_at = seen_at
        self.doorbell.answer()
        is_first, before = self.feed.heard_at is None, self._store.inbox.last_id()
        if not self.feed.listen():
            return False
        self.doorbell.note_poll(0 if is_first else self._store.inbox.last_id() - before)
        unsure = [row for row in self._store.outbox.unsent() if row.status == Progress.UNSURE]
        delivery.confirm_sighted(self._games, unsure)
        return True

    def _unhurried(self, seconds: float, work: Callable[[], None]) -> Callable[[], None]:
        """While the doorbell works, a short `poll_seconds` does not make this come sooner."""
        last = self._forum.clock.monotonic()

        def job() -> None:
            nonlocal last
            if (
                now := self._forum.clock.monotonic()
            ) >= last + seconds or not self.doorbell.is_working:
                last = now
                work()

        return job

    def _poll_feed(self) -> None:
        now, heard_at = self._forum.now(), self.feed.heard_at
        # A draft that publishes itself waits for a poll that has found no hold.
        playing = (game for game in self._games if game.step is Step.PLAYING)
        is_awaited = any(publishes_itself(game, now) for game in playing)
        is_recent = heard_at is not None and now - heard_at < _SLOW_POLL
        if is_awaited or not (is_recent and self.doorbell.is_working):
            self.feed.poll_soon()

    def _poll_votes(self) -> None:
        """With more topics than a turn allows, they are spread evenly over several."""
        voting, self._turns = self.topics.with_votes(), self._turns + 1
        a_turn = _VOTES_SHARE * self._forum.budget.per_minute * self.poll_seconds / 60
        if self.doorbell.is_working:
            a_turn = min(a_turn, self.poll_seconds / _SLOW_TOPIC_SECONDS)
        turns = ceil(len(voting) / a_turn)
        for place, topic_id in enumerate(voting):
            if self._turns % turns == place * turns // len(voting):
                self.topics.read_soon(topic_id)

    def _turn_to_a_topic(self) -> None:
        self.topics.take_turn(patrol_only=self.doorbell.is_working)
