"""The loop: listen, read, attend to each game, send. One thread, which never waits for the forum's
rate limits; any line of it may be the process's last.
"""

import logging
import sqlite3
from collections.abc import Callable
from datetime import datetime, timedelta

from forum_host.discourse.errors import ForumError, NotNow, Refused, Unreachable
from forum_host.discourse.records import User
from forum_host.hosting import health, threads
from forum_host.hosting.account import AccountError, check_account
from forum_host.hosting.desk import Office
from forum_host.hosting.faults import log_fault
from forum_host.hosting.game import Game, Step
from forum_host.hosting.incoming.intake import Intake
from forum_host.hosting.incoming.listener import Listener, last_stretch
from forum_host.hosting.incoming.reader import Reader
from forum_host.hosting.incoming.watcher import Watcher
from forum_host.hosting.jobs import Jobs
from forum_host.hosting.outgoing import delivery
from forum_host.hosting.outgoing.posting import external_id
from forum_host.hosting.outgoing.sender import Sender
from forum_host.hosting.steward import Steward
from forum_host.rules.protocol import EVERYONE, HOSTS
from forum_host.store import backups
from forum_host.store.outbox import Row, Stage

log = logging.getLogger(__name__)

_HOUR = 3600.0
_LONGEST_NAP = 0.2  # how soon a command from the command line is noticed
_AFTER_FAULT = 5.0
_SENDS_A_TICK = 5


class Daemon:
    def __init__(self, office: Office) -> None:
        self._office = office
        self._clock = office.forum.clock
        self._shift: _Shift | None = None
        self._rest_until = float("-inf")
        self._trouble = ""

    def run(self, should_stop: Callable[[], bool]) -> None:
        """Raises `AccountError` if the account must not, or cannot, be used."""
        nap = min(self._office.config.poll_seconds / 2, _LONGEST_NAP)
        while not should_stop():
            if not self.tick():
                self._clock.sleep(nap)

    def tick(self) -> bool:
        """Do what is due. True if there may be more to do at once."""
        if self._clock.monotonic() < self._rest_until:
            return False
        try:
            if self._shift is None:
                self._shift = _Shift(self._office, check_account(self._office.forum), self._note)
            return self._shift.tick()
        except ForumError as error:
            self._note(error)
        except (sqlite3.Error, OSError) as error:
            # Nothing was half done, and nothing is sent without a row on disk, so just try again.
            log.error("the database cannot be used: %s", error)
            self._rest_until = self._clock.monotonic() + _AFTER_FAULT
        return False

    def _note(self, error: ForumError | None) -> None:
        """Log the forum's trouble when it begins, changes and ends, not at every try."""
        if isinstance(error, NotNow) and not isinstance(error, Unreachable):
            return
        trouble = str(error or "")
        if isinstance(error, Refused):  # no back-off has been set, and asking again will not help
            self._office.forum.budget.wait(self._office.config.poll_seconds)
        if trouble != self._trouble:
            log.warning("the forum: %s", trouble or "answering again")
        self._trouble = trouble


class _Shift:
    """The daemon's work, once the account is known to be fit for it."""

    def __init__(
        self, office: Office, account: User, note: Callable[[ForumError | None], None]
    ) -> None:
        self._office, self._forum, self._note = office, office.forum, note
        intake = Intake(office, account.id)
        self._listener, self._watcher = Listener(office, intake), Watcher(office, intake)
        self._reader, self._sender = Reader(office, account.id), Sender(office, account)
        self._stewards: dict[str, Steward] = {}
        self._resting: dict[str, float] = {}
        self._logged: dict[str, str] = {}
        self._read_to: dict[int, int | None] = {}
        self._topics_read: set[str] = set()
        self._backed_up = office.store.journal.last_seq()
        self._account_due = False

        # However short the poll, reading takes at most half of the budget.
        config, request = office.config, 60 / office.config.requests_per_minute
        self._poll = max(config.poll_seconds, 3 * request)
        self._jobs = Jobs(self._clock_ticks)
        self._jobs.repeat(self._poll, self._listener.poll_soon)
        self._jobs.repeat(max(config.poll_seconds, 7.5 * request), self._watcher.take_turn)
        self._jobs.repeat(health.BEAT_SECONDS, self._beat)
        self._jobs.repeat(_HOUR, self._back_up)
        self._jobs.repeat(_HOUR, lambda: setattr(self, "_account_due", True))
        log.info("running as %s on %s", account.username, office.forum.url)

    def _clock_ticks(self) -> float:
        return self._forum.clock.monotonic()

    def tick(self) -> bool:
        self._jobs.run_pending()
        busy = self._listen()
        if not self._is_up_to_date():
            return busy
        self._read_topics_of_restored_games()
        busy |= self._reader.read_all()
        for game in self._office.games:
            self._attend(game)
        return self._send() or busy

    def _listen(self) -> bool:
        busy, first = False, self._listener.heard_at is None
        try:
            if self._account_due:
                self._check_account_again()
            if self._listener.listen():
                busy = True
                self._note(None)
                unsure = [
                    row for row in self._office.store.outbox.unsent() if row.status == Stage.UNSURE
                ]
                delivery.confirm_sighted(self._office, unsure)
                if first:
                    self._beat()
            busy |= self._watcher.watch()
        except ForumError as error:
            self._note(error)
        return busy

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
        heard_at = self._listener.heard_at
        longest_gap = timedelta(seconds=max(3 * self._poll, 150))
        return heard_at is not None and self._forum.now() - heard_at <= longest_gap

    def _read_topics_of_restored_games(self) -> None:
        """A restored game must know all of its posts, and the feed has only the private ones."""
        for game in self._office.games:
            if game.restored_at and game.name not in self._topics_read:
                for key in (threads.SIGNUPS, EVERYONE):
                    self._read_whole(game, key)
                self._topics_read.add(game.name)

    def _read_whole(self, game: Game, key: str) -> None:
        store = self._office.store
        known = store.threads.current(game.name, key)
        topic_id = known.topic_id if known else self._forum.topic_id(external_id(game, key, 0))
        if topic_id is None:
            return
        after = self._read_to.setdefault(topic_id, store.snapshots.last_number(topic_id))
        while after is not None:
            after = self._read_to[topic_id] = self._watcher.read_page(topic_id, after)

    def _attend(self, game: Game) -> None:
        name = game.name
        is_heard = self._listener.has_swept(game)
        if (
            not is_heard
            or name in self._reader.behind
            or self._clock_ticks() < self._resting.get(name, 0)
        ):
            return
        if name not in self._stewards:
            self._stewards[name] = Steward(self._office, self._listener, name)
        try:
            self._stewards[name].attend(game, self._sender.account.can_close_topics)
        except (sqlite3.Error, OSError):
            raise
        except Exception as error:  # one game must never stop another
            log_fault(log, error, f"{name} cannot go on")
            self._resting[name] = self._clock_ticks() + _AFTER_FAULT * 12
            with self._office.desk(name, "fault") as desk:
                desk.alert("fault", once=f"fault:{game.batch}")
        self._log_progress(game)

    def _log_progress(self, game: Game) -> None:
        where = game.step.name.lower()
        if game.step is Step.PLAYING:
            where = f"{game.current.label}, {'draft waiting' if game.current.draft else 'open'}"
        if self._logged.get(game.name) != where:
            log.info("%s: %s", game.name, where)
            self._logged[game.name] = where
            if game.step is Step.PLAYING and not game.current.draft:
                self._back_up()

    def _send(self) -> bool:
        for sent in range(_SENDS_A_TICK):
            games = {game.name: game for game in self._office.games}
            reserve = self._reserve(games, self._forum.now())
            name = self._sender.step(reserve, lambda row, games=games: self._may_send(games, row))
            if name is None:
                return sent > 0
            if name in self._stewards:
                self._stewards[name].sent_something()
        return True

    def _may_send(self, games: dict[str, Game], row: Row) -> bool:
        game, steward = games.get(row.game), self._stewards.get(row.game)
        if game is None or steward is None:
            return False
        return not game.restored_at or (row.thread == HOSTS and steward.has_recovered)

    def _reserve(self, games: dict[str, Game], now: datetime) -> int:
        """How much of the budget receipts must leave, so that a deadline never waits for them."""
        budget = self._forum.budget.per_minute
        ending = [
            game
            for game in games.values()
            if game.step is Step.PLAYING and game.clock_runs and not game.current.draft
        ]
        is_near = any(now > game.current.deadline - last_stretch(game) for game in ending)
        return budget // 2 if is_near else budget // 3

    def _beat(self) -> None:
        if self._listener.heard_at:
            health.beat(self._office, self._listener.heard_at)

    def _back_up(self) -> None:
        store = self._office.store
        if (seq := store.journal.last_seq()) != self._backed_up:
            try:
                backups.back_up(store.db, self._forum.now())
            except (sqlite3.Error, OSError) as error:
                log.error("no backup could be made: %s", error)
            else:
                self._backed_up = seq
