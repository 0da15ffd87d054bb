"""One round of the daemon's work: listen, read, attend to each game, send."""

import logging
import sqlite3
from collections.abc import Callable
from datetime import timedelta
from functools import partial

from forum_host.discourse.account import AccountError
from forum_host.discourse.errors import ForumError, Refused
from forum_host.discourse.records import User
from forum_host.hosting.course import delivery
from forum_host.hosting.course.deadlines import last_stretch
from forum_host.hosting.course.timekeeper import Timekeeper
from forum_host.hosting.daemon import health
from forum_host.hosting.daemon.bot import Bot
from forum_host.hosting.daemon.jobs import Jobs
from forum_host.hosting.faults import log_fault
from forum_host.hosting.game.alerts import Alert
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.inbound.changes import ChangeFinder
from forum_host.hosting.inbound.private_feed import PrivateFeed
from forum_host.hosting.inbound.public_topics import PublicTopics
from forum_host.hosting.messages.routing import Router
from forum_host.hosting.outbound.posting import Poster
from forum_host.hosting.outbound.sender import Sender
from forum_host.rules.protocol import HOSTS
from forum_host.store import backups
from forum_host.store.outbox import Progress, Row

log = logging.getLogger(__name__)

_HOUR = 3600.0
_AFTER_FAULT = 60.0
_SENDS_A_TICK = 5


class Rounds:
    """The daemon's work, once the account is known to be fit for it."""

    def __init__(self, bot: Bot, account: User, note: Callable[[ForumError | None], None]) -> None:
        self._bot, self._forum, self._note = bot, bot.forum, note
        games, forum, settle = bot.games, bot.forum, bot.config.settle
        changes = ChangeFinder(games, account.id)
        self._feed = PrivateFeed(games, forum, changes, settle)
        self._topics = PublicTopics(games, forum, changes)
        self._router = Router(games, forum, self._topics.read_to_end, account.id)
        poster = Poster(games, forum, bot.pictures, account.id, settle)
        self._sender = Sender(games, forum, poster, account)
        self._timekeepers: dict[str, Timekeeper] = {}
        self._resting: dict[str, float] = {}
        self._logged: dict[str, str] = {}
        self._backed_up_in: dict[str, int] = {}
        self._backed_up = bot.store.journal.last_seq()
        self._account_due = False

        # However short the poll, reading takes under half of the budget.
        config, request = bot.config, 60 / bot.config.requests_per_minute
        self._poll = max(config.poll_seconds, 4 * request)
        self._jobs = Jobs(self._forum.clock.monotonic)
        self._jobs.repeat(self._poll, self._feed.poll_soon)
        self._jobs.repeat(max(config.poll_seconds, 10 * request), self._topics.take_turn)
        self._jobs.repeat(health.BEAT_SECONDS, self._beat)
        self._jobs.repeat(_HOUR, self._back_up)
        self._jobs.repeat(_HOUR, self._check_account_soon)
        log.info("running as %s on %s", account.username, bot.forum.url)

    def tick(self) -> bool:
        self._jobs.run_pending()
        busy = self._listen()
        if not self._is_up_to_date():
            return busy
        self._topics.read_restored_games()
        busy |= self._router.read_all()
        for game in self._bot.games:
            self._attend(game)
        return self._send() or busy

    def _listen(self) -> bool:
        busy, first = False, self._feed.heard_at is None
        try:
            if self._account_due:
                self._check_account_again()
            if self._feed.listen():
                busy = True
                self._note(None)
                unsure = [
                    row for row in self._bot.store.outbox.unsent() if row.status == Progress.UNSURE
                ]
                delivery.confirm_sighted(self._bot.games, unsure)
                if first:
                    self._beat()
            busy |= self._topics.watch()
        except ForumError as error:
            self._note(error)
        return busy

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
        if name not in self._timekeepers:
            self._timekeepers[name] = Timekeeper(self._bot.games, self._bot.pictures, name)
        try:
            self._timekeepers[name].attend(game, heard, self._sender.account.can_close_topics)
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
            name = self._sender.step(self._reserve(games), partial(self._may_send, games))
            if name is None:
                return sent > 0
            if name in self._timekeepers:
                self._timekeepers[name].sent_something()
        return True

    def _may_send(self, games: dict[str, Game], row: Row) -> bool:
        game, timekeeper = games.get(row.game), self._timekeepers.get(row.game)
        if game is None or timekeeper is None:
            return False
        return not game.restored_at or (row.thread == HOSTS and timekeeper.has_recovered)

    def _reserve(self, games: dict[str, Game]) -> int:
        """How much of the budget receipts must leave, so that a deadline never waits for them."""
        budget, now = self._forum.budget.per_minute, self._forum.now()
        ending = [
            game
            for game in games.values()
            if game.step is Step.PLAYING
            and game.clock.runs
            and now > game.current.deadline - last_stretch(game.clock)
        ]
        if not ending:
            return budget // 8  # for the polls
        return budget // 3 if all(game.current.draft for game in ending) else budget * 3 // 5

    def _beat(self) -> None:
        if self._feed.heard_at:
            health.beat(self._bot, self._feed.heard_at)

    def _back_up(self) -> None:
        store = self._bot.store
        if (seq := store.journal.last_seq()) != self._backed_up:
            try:
                backups.back_up(store.db, self._forum.now())
            except (sqlite3.Error, OSError) as error:
                log.error("no backup could be made: %s", error)
            else:
                self._backed_up = seq
