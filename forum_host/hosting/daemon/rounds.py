"""One round of the daemon's work: listen, read, attend to each game, send."""

import logging
import sqlite3
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from math import ceil

from forum_host.discourse.account import AccountError
from forum_host.discourse.errors import ForumError, Refused
from forum_host.discourse.records import User
from forum_host.hosting.course import delivery, stopping
from forum_host.hosting.course.deadlines import takes_votes
from forum_host.hosting.course.drafts import publishes_itself
from forum_host.hosting.course.foresight import Lookout
from forum_host.hosting.course.stopping import Stop
from forum_host.hosting.course.threads import lockouts
from forum_host.hosting.course.timekeeper import Timekeeper
from forum_host.hosting.daemon import health, pacing
from forum_host.hosting.daemon.bot import Bot
from forum_host.hosting.daemon.jobs import Jobs
from forum_host.hosting.faults import log_fault
from forum_host.hosting.game.alerts import Alert
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.inbound.changes import ChangeFinder
from forum_host.hosting.inbound.doorbell import Doorbell
from forum_host.hosting.inbound.private_feed import PrivateFeed
from forum_host.hosting.inbound.public_topics import PublicTopics
from forum_host.hosting.inbound.thread_checks import ThreadChecks
from forum_host.hosting.messages.routing import Router
from forum_host.hosting.outbound.last_words import send_last_words
from forum_host.hosting.outbound.posting import Poster
from forum_host.hosting.outbound.sender import Sender
from forum_host.rules.protocol import HOSTS
from forum_host.store import backups
from forum_host.store.database import Damaged
from forum_host.store.outbox import Progress, Row

log = logging.getLogger(__name__)

_HOUR = 3600.0
_AFTER_FAULT = 60.0
_SENDS_A_TICK = 5
_SLOW_POLL = timedelta(seconds=100)
_SLOW_TOPIC_SECONDS = 180  # between two readings of any topic with votes


class Rounds:
    """The daemon's work, once the account is known to be fit for it."""

    def __init__(self, bot: Bot, account: User, note: Callable[[ForumError | None], None]) -> None:
        self._bot, self._forum, self._note = bot, bot.forum, note
        games, forum, settle = bot.games, bot.forum, bot.config.settle
        changes = ChangeFinder(games, forum, account.id)
        self._topics = PublicTopics(games, forum, changes, settle)
        self._checks = ThreadChecks(games, forum, self._topics, account.id)
        self._feed = PrivateFeed(games, forum, changes, self._checks, settle)
        self._doorbell = Doorbell(games, forum, account.id, self._feed, self._topics, self._checks)
        self._lookout = Lookout(games, forum)
        self._router = Router(
            games, forum, self._topics.read_up_to, self._checks.look_at, account.id
        )
        poster = Poster(
            games, forum, bot.pictures, self._checks.must_look_first, account.id, settle
        )
        self._sender = Sender(games, forum, poster, account)
        self._timekeepers: dict[str, Timekeeper] = {}
        self._resting: dict[str, float] = {}
        self._logged: dict[str, str] = {}
        self._backed_up_in: dict[str, int] = {}
        self._backed_up = bot.store.journal.last_seq()
        self._account_due = False
        self._polls = 0
        self._read_only_at: datetime | None = None
        self._stopped: set[str] = set()

        # However short the poll, reading takes under half of the budget.
        config, request = bot.config, 60 / bot.config.requests_per_minute
        self._poll = max(config.poll_seconds, 4 * request)
        self._jobs = Jobs(self._forum.clock.monotonic)
        self._jobs.repeat(self._poll, self._poll_on_time)
        self._jobs.repeat(max(config.poll_seconds, 10 * request), self._take_turn)
        self._jobs.repeat(health.BEAT_SECONDS, self._beat)
        self._jobs.repeat(_HOUR, self._back_up)
        self._jobs.repeat(_HOUR, self._check_account_soon)
        log.info("running as %s on %s", account.username, bot.forum.url)

    def tick(self) -> bool:
        self._jobs.run_pending()
        self._doorbell.answer()
        busy = self._asking(self._listen)
        if (read_only_at := self._forum.read_only_at) and read_only_at != self._read_only_at:
            lockouts.note_read_only(self._bot.store, read_only_at)
            self._read_only_at = read_only_at
        if not self._is_up_to_date():
            return busy
        self._topics.read_restored_games()
        busy |= self._router.read_all()
        for name in self._checks.take_judged() & self._timekeepers.keys():
            self._timekeepers[name].look_again()
        for game in self._bot.games:
            self._attend(game)
        self._stop_damaged_games()
        if self._send() or busy or self._asking(self._look_around):
            return True
        self._doorbell.listen()
        return False

    def _look_around(self) -> bool:
        """With requests that nothing else wants."""
        return self._checks.step() or self._lookout.look(self._sender.account)

    def _poll_on_time(self) -> None:
        """While the doorbell works, most polls are left out."""
        now, heard_at = self._forum.now(), self._feed.heard_at
        # A draft that publishes itself waits for a poll that has found no hold.
        is_awaited = any(
            game.step is Step.PLAYING and publishes_itself(game, now) for game in self._bot.games
        )
        is_recent = heard_at is not None and now - heard_at < _SLOW_POLL
        if is_awaited or not (is_recent and self._doorbell.is_working):
            self._feed.poll_soon()
        self._polls += 1
        # However many games vote, their topics take under half of the budget.
        voting, most = self._topics.with_votes(), self._poll * self._forum.budget.per_minute / 140
        every = ceil(len(voting) / most)
        if self._doorbell.is_working:
            every = max(every, ceil(len(voting) * _SLOW_TOPIC_SECONDS / self._poll))
        for place, topic_id in enumerate(voting):
            if (self._polls - place * every // len(voting)) % every == 0:
                self._topics.read_soon(topic_id)

    def _take_turn(self) -> None:
        self._topics.take_turn(patrol_only=self._doorbell.is_working)

    def _asking(self, work: Callable[[], bool]) -> bool:
        try:
            return work()
        except ForumError as error:
            self._note(error)
            return False

    def _listen(self) -> bool:
        store, first = self._bot.store, self._feed.heard_at is None
        if self._account_due:
            self._check_account_again()
        waiting = store.inbox.last_id()
        if polled := self._feed.listen():
            assert self._feed.heard_at
            self._note(None)
            self._doorbell.note_arrivals(0 if first else store.inbox.last_id() - waiting)
            unsure = [row for row in store.outbox.unsent() if row.status == Progress.UNSURE]
            delivery.confirm_sighted(self._bot.games, unsure)
            if first:
                self._beat()
            send_last_words(store, self._forum, self._feed.heard_at)
        return self._asking(self._topics.watch) or polled

    def _stop_damaged_games(self) -> None:
        for name in self._bot.games.damaged - self._stopped:
            stopping.tell_hosts(self._bot.store, self._bot.store.threads, name, Stop.DAMAGED)
            self._stopped.add(name)
            self._beat()
            self._feed.poll_soon()

    def _check_account_soon(self) -> None:
        self._account_due = True

    def _check_account_again(self) -> None:
        """Its rights may have changed. Only its being made an admin stops the daemon."""
        try:
            account = self._forum.user(self._forum.username)
        except Refused:
            account = None
        self._account_due = False
        if account and account.admin:
            raise AccountError(f"{account.username} has been made an admin; undo that to go on")
        self._sender.account = account or self._sender.account

    def _is_up_to_date(self) -> bool:
        """After a gap nothing is decided or sent: a hold or an outsider may be waiting unread."""
        heard_at = self._feed.heard_at
        longest_gap = timedelta(seconds=max(3 * self._poll, 150))
        return heard_at is not None and self._forum.now() - heard_at <= longest_gap

    def _attend(self, game: Game) -> None:
        name, heard = game.name, self._feed.heard(game)
        is_resting = self._forum.clock.monotonic() < self._resting.get(name, 0)
        if heard is None or name in self._router.behind or is_resting:
            return
        if takes_votes(game):
            heard = replace(heard, swept=min(heard.swept, self._topics.heard(game)))
        if name not in self._timekeepers:
            self._timekeepers[name] = Timekeeper(self._bot.games, self._bot.pictures, name)
        try:
            self._timekeepers[name].attend(game, heard, self._sender.account.can_close_topics)
        except Damaged:
            self._bot.games.damaged.add(name)
        except (sqlite3.Error, OSError):
            raise
        except Exception as error:  # one game must never stop another
            log_fault(log, error, f"{name} cannot go on")
            self._resting[name] = self._forum.clock.monotonic() + _AFTER_FAULT
            with self._bot.games.change(name, "fault") as tx:
                tx.alert(Alert.FAULT, once=f"fault:{game.batch}")
        self._log_progress(game)
        if self._backed_up_in.setdefault(name, game.batch) != game.batch:
            self._backed_up_in[name] = game.batch
            self._back_up()

    def _log_progress(self, game: Game) -> None:
        where = game.step.name.lower()
        if game.step is Step.PLAYING:
            where = f"{game.current.label}, {'draft waiting' if game.current.draft else 'open'}"
        if self._logged.get(game.name) != where:
            log.info("%s: %s", game.name, where)
            self._logged[game.name] = where

    def _send(self) -> bool:
        for sent in range(_SENDS_A_TICK):
            games = {game.name: game for game in self._bot.games}
            name = self._sender.step(
                self._reserve([*games.values()]), partial(self._may_send, games)
            )
            if name is None:
                return sent > 0
            if name in self._timekeepers:
                self._timekeepers[name].look_again()
        return True

    def _reserve(self, games: list[Game]) -> int:
        budget, now = self._forum.budget, self._forum.now()
        if pacing.is_poll_near(
            budget, (now - (self._feed.heard_at or now)).total_seconds(), self._poll
        ):
            return budget.per_minute
        return pacing.reserve(budget, games, now, self._poll)

    def _may_send(self, games: dict[str, Game], row: Row) -> bool:
        game, timekeeper = games.get(row.game), self._timekeepers.get(row.game)
        if game is None or timekeeper is None or row.game in self._router.behind:
            return False
        return not game.restored_at or (row.thread == HOSTS and timekeeper.has_recovered)

    def _beat(self) -> None:
        if self._feed.heard_at:
            health.beat(self._bot, self._feed.heard_at)

    def _back_up(self) -> None:
        store = self._bot.store
        if (seq := store.journal.last_seq()) != self._backed_up:
            try:
                # The last whole copy of a damaged game must not be pushed out.
                backups.back_up(store.db, self._forum.now(), keep_all=bool(self._stopped))
            except (sqlite3.Error, OSError) as error:
                log.error("no backup could be made: %s", error)
            else:
                self._backed_up = seq
