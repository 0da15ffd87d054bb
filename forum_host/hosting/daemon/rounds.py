"""One round of the daemon's work: poll, read the inbox, keep each game's time, send."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from forum_host.discourse.account import AccountError
from forum_host.discourse.errors import ForumError, Refused
from forum_host.discourse.records import User
from forum_host.hosting.course import stopping
from forum_host.hosting.course.threads.forum_warnings import ForumWarner
from forum_host.hosting.course.timekeeper import Timekeeper
from forum_host.hosting.daemon import health, pacing
from forum_host.hosting.daemon.bot import Bot
from forum_host.hosting.daemon.jobs import Jobs
from forum_host.hosting.daemon.listening import Listening
from forum_host.hosting.daemon.waiting import WaitingGames
from forum_host.hosting.game.failures import Failures, Postponed
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.messages.routing import Router
from forum_host.hosting.organising import requests
from forum_host.hosting.organising.answers import Answers
from forum_host.hosting.outbound.posting import Poster
from forum_host.hosting.outbound.sender import Pace, Sender
from forum_host.rules.protocol import HOSTS
from forum_host.store import backups
from forum_host.store.database import Damaged
from forum_host.store.outbox import Row

log = logging.getLogger(__name__)

_HOUR = 3600.0
_SENDS_A_TICK = 5


class Rounds:
    """The daemon's work, once the account is known to be fit for it."""

    def __init__(
        self, bot: Bot, account: User, report: Callable[[ForumError | None], None]
    ) -> None:
        """`report` is given each error of the forum's, and None after a poll that has worked."""
        self._bot, self._forum, self._report = bot, bot.forum, report
        games, forum = bot.games, bot.forum
        self._jobs = Jobs(forum.clock.monotonic)
        self._failures = failures = Failures(forum)
        self._answers = Answers(bot.config, games, forum, failures, bot.page)
        self._listening = Listening(bot, self._jobs, failures, account.id)
        self._waiting = WaitingGames(games, failures, self._listening.feed.poll_soon)
        topics, checks = self._listening.topics, self._listening.checks
        self._warner = ForumWarner(games, forum)
        self._router = Router(
            games,
            forum,
            failures,
            topics.read_before,
            checks.look_at,
            account.id,
            lambda: self._listening.bus.is_working,
        )
        settle = bot.config.settle
        poster = Poster(games, forum, bot.pictures, checks.is_safe, account.id, settle)
        self._sender = Sender(games, forum, poster, account)
        self._timekeepers: dict[str, Timekeeper] = {}
        self._logged: dict[str, str] = {}
        self._backed_up_in: dict[str, int] = {}
        self._backed_up = bot.store.journal.last_seq()
        self._account_due = False
        self._stopped: set[str] = set()
        self._jobs.repeat(health.BEAT_SECONDS, self._beat)
        self._jobs.repeat(_HOUR, self._back_up)
        self._jobs.repeat(_HOUR, self._check_account_soon)
        log.info("running as %s on %s", account.username, bot.forum.url)

    def tick(self) -> bool:
        listening = self._listening
        self._jobs.run_pending()
        busy = self._try(self._listen)
        if not listening.is_up_to_date:
            return busy
        unread = {game.name for game in self._bot.games if not listening.topics.is_known(game)}
        busy |= self._try(listening.check_before_drafts)
        for item in self._bot.store.inbox.to_read():
            requests.take(self._bot.games, item)
        busy |= self._router.read_all(unread)
        for name in listening.checks.take_judged() & self._timekeepers.keys():
            self._timekeepers[name].look_again()
        for game in self._bot.games:
            self._waiting.report(game.name, listening.feed.heard_at or game.registered_at)
            self._keep_time(game)
        self._stop_damaged_games()
        busy = self._send() or busy or self._try(self._use_spare_requests)
        listening.bus.listen(is_idle=not busy)
        return busy

    def _try(self, work: Callable[[], bool]) -> bool:
        """The rest of the round goes on if the forum fails."""
        try:
            return work()
        except ForumError as error:
            self._report(error)
            return False

    def _listen(self) -> bool:
        feed = self._listening.feed
        if self._account_due:
            with suppress(Postponed), self._failures.trying("account", ()):
                self._check_account_again()
        is_first = feed.heard_at is None
        if (polled := self._listening.read_feed()) and feed.heard_at:
            self._report(None)
            if is_first:
                self._beat()
        can_close = self._sender.account.can_close_topics
        return self._try(partial(self._listening.topics.read, can_close=can_close)) or polled

    def _use_spare_requests(self) -> bool:
        account = self._sender.account
        if self._answers.answer_next(account):
            return True
        if self._listening.hosts.need_every_request:
            return False
        if self._listening.check_one():
            return True
        with self._failures.trying("warnings", ()):
            return self._warner.look(account)

    def _stop_damaged_games(self) -> None:
        for name in self._bot.games.damaged - self._stopped:
            stopping.tell_hosts(self._bot.store, self._bot.store.threads, name, "damaged")
            self._stopped.add(name)
            self._beat()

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

    def _keep_time(self, game: Game) -> None:
        name, heard = game.name, self._listening.heard(game)
        if heard is None or name in self._router.behind:
            return
        if name not in self._timekeepers:
            self._timekeepers[name] = Timekeeper(self._bot.games, self._bot.pictures, name)
        try:
            with suppress(Postponed), self._failures.trying(("attend", name), [name]):
                self._timekeepers[name].attend(game, heard, self._sender.account.can_close_topics)
        except Damaged:
            self._bot.games.damaged.add(name)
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
        bus, hosts = self._listening.bus, self._listening.hosts
        for sent in range(_SENDS_A_TICK):
            if sent and bus.has_answer:
                break  # it may be a host's command
            games = {game.name: game for game in self._bot.games}
            feed, poll = self._listening.feed, self._listening.poll_seconds
            reserve = pacing.reserve(self._forum, [*games.values()], feed, poll)
            pace = Pace(reserve, hosts.reserve, hosts.have_just_written, hosts.are_busy)
            row = self._sender.step(pace, partial(self._may_send, games))
            if row is None:
                return sent > 0
            if row.game in self._timekeepers:
                self._timekeepers[row.game].look_again()
            bus.listen_for_hosts()
        return True

    def _may_send(self, games: dict[str, Game], row: Row) -> bool:
        if row.game is None:
            return True
        game, timekeeper = games.get(row.game), self._timekeepers.get(row.game)
        if row.thread == HOSTS and self._failures.lasting(row.game):
            return True  # or they would never hear why the game waits
        if game is None or timekeeper is None or row.game in self._router.behind:
            return False
        if row.batch is not None and not self._listening.feed.has_heard_last_orders(game):
            return False
        return not game.restored_at or (row.thread == HOSTS and timekeeper.has_recovered)

    def _beat(self) -> None:
        health.beat(self._bot, self._listening.feed.heard_at)

    def _back_up(self) -> None:
        store = self._bot.store
        try:
            if (seq := store.journal.last_seq()) != self._backed_up:
                # The last whole copy of a damaged game must not be pushed out.
                backups.back_up(store.db, self._forum.now(), keep_all=bool(self._stopped))
                self._backed_up = seq
        except (sqlite3.Error, OSError) as error:
            log.error("no backup could be made: %s", error)
