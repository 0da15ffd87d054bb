"""Works through the inbox, oldest first, each item in one transaction with all that it causes."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from forum_host.discourse.errors import ForumError, NotNow, Refused
from forum_host.discourse.forum import Forum
from forum_host.hosting.commands import read_commands
from forum_host.hosting.course import phases, recovery
from forum_host.hosting.course.deadlines import takes_votes
from forum_host.hosting.course.threads import membership, own_edits, soundness
from forum_host.hosting.faults import log_fault
from forum_host.hosting.game import threads
from forum_host.hosting.game.failures import Failures, Postponed
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.game.transaction import Transaction
from forum_host.hosting.messages import (
    after_the_end,
    conduct,
    interference,
    own_pms,
    players,
    signups,
    votes,
)
from forum_host.rules.protocol import EVERYONE, HOSTS
from forum_host.store.inbox import Change, Item, Status
from forum_host.store.threads import ThreadRecord

log = logging.getLogger(__name__)

_MOST_REQUESTS_AN_ITEM = 3
_DOORS = (Change.INVITED, Change.GROUP_INVITED, Change.REMOVED)
_ABOUT_THREADS = (*_DOORS, Change.TOPIC_CHANGED, Change.CONTINUED, Change.MISSING)


class Router:
    def __init__(
        self,
        games: Games,
        forum: Forum,
        failures: Failures,
        read_before: Callable[[Game, str, datetime], bool],
        look_at: Callable[[int, str], object],
        bot_id: int,
    ) -> None:
        self._games, self._store, self._forum, self._bot_id = games, games.store, forum, bot_id
        self._failures, self._read_before, self._look_at = failures, read_before, look_at
        self.behind: set[str] = set()  # games with an item that could not be read yet
        self._is_short = False

    def read_all(self, but_for: set[str]) -> bool:
        """True if anything was read."""
        did_any = False
        while self._read_until_order_changes(but_for):
            did_any = True
        return did_any

    def _read_until_order_changes(self, but_for: set[str]) -> bool:
        # An item that takes several requests would never be read if it got them one at a time.
        if self._forum.budget.free() >= _MOST_REQUESTS_AN_ITEM or not self._is_short:
            self.behind, self._is_short = set(), False
        self.behind |= but_for
        did_any = False
        for item in self._store.inbox.to_read():
            games = {game.name: game for game in self._games}
            if recovery.catch_up_all(self._games, item.at):
                return True
            if self._is_for_stopped_game(item):
                continue
            thread = self._thread_of(item, games)
            if thread is None:
                if self._place_stranger(item):
                    return True
            elif not self._must_wait(item, thread, games[thread.game]):
                outcome = self._read(item, thread, games[thread.game])
                did_any = did_any or outcome is not None
                if outcome:
                    return True
        return did_any

    def _is_for_stopped_game(self, item: Item) -> bool:
        damaged = self._games.damaged
        return bool(damaged) and any(
            one.game in damaged for one in self._store.threads.at(item.topic_id)
        )

    def _thread_of(self, item: Item, games: dict[str, Game]) -> ThreadRecord | None:
        found = [
            thread
            for thread in self._store.threads.at(item.topic_id)
            if thread.game in games and threads.kind_of(thread.key) != "ask"
        ]
        # An own PM outlives its game, and stops counting when an outsider comes in.
        for thread in found:
            if not threads.is_borrowed(thread.key):
                return thread
            is_private = thread.left_at is None or item.created_at <= thread.left_at
            if is_private and games[thread.game].step is not Step.OVER:
                return thread
        is_playing = bool(found and own_pms.games_of_sender(games.values(), item))
        return next((one for one in found if not (is_playing or one.left_at)), None)

    def _must_wait(self, item: Item, thread: ThreadRecord, game: Game) -> bool:
        if item.kind in _DOORS or (item.kind == Change.TOPIC_CHANGED and not self._is_short):
            return False  # nothing more may be sent where an outsider can read it
        if game.name in self.behind:
            return True
        if not _is_unpublished(game, item, thread):
            return False
        if not players.changes_the_result(game, item, thread.key):
            return True
        with self._games.change(game.name, f"last order:{item.id}") as tx:
            return not phases.take_back_approval(tx)

    def _place_stranger(self, item: Item) -> bool:
        """An item from a topic that is no game's. True if it has found its place."""
        is_message = item.kind not in (*_ABOUT_THREADS, *interference.KINDS)
        games = [] if not is_message else own_pms.games_of_sender(self._games, item)
        if finished := after_the_end.game_addressed(self._store, item, is_playing=bool(games)):
            with self._store.transaction():
                self._games.unshelve(finished)
            return True
        if any(game.name in self.behind for game in games):
            return False
        try:
            if games and self._adopt(item, games):
                return True
        except ForumError:
            self.behind.update(game.name for game in games)
            return False
        with self._store.transaction():
            if item.kind in _DOORS:
                self._store.inbox.mark(item, Status.DONE)
            else:
                self._store.inbox.forget(item)
        return True

    def _adopt(self, item: Item, games: list[Game]) -> bool:
        names = [game.name for game in games]
        with self._failures.trying(("item", item.id), names, item.topic_id), suppress(Refused):
            own_pms.adopt(self._games, self._forum, item, games, self._bot_id)
            return True
        return False

    def _read_topic_first(self, item: Item, thread: ThreadRecord, game: Game) -> bool:
        """`/begin` must see every `/in` before it, and a PM every vote, which may end the day."""
        is_begin = game.step is Step.SIGNUPS and thread.key == HOSTS
        if threads.is_public(thread.key) or not (is_begin or takes_votes(game)):
            return False
        return self._read_before(game, threads.SIGNUPS if is_begin else EVERYONE, item.at)

    def _read(self, item: Item, thread: ThreadRecord, game: Game) -> bool | None:
        """None if it could not be read yet; True if it may have changed what comes next."""
        try:
            with self._failures.trying(("item", item.id), [thread.game], item.topic_id):
                return self._is_too_early(item, thread, game) or self._take(item, thread)
        except ForumError as error:
            self.behind.add(thread.game)
            self._is_short = isinstance(error, NotNow)
            return None

    def _is_too_early(self, item: Item, thread: ThreadRecord, game: Game) -> bool:
        """Asks the forum what must be known first. True if that has changed what comes next."""
        if item.kind == Change.TOPIC_CHANGED:
            with suppress(Postponed):  # it is looked at again until that works
                self._look_at(item.topic_id, item.username)
        return item.kind not in _ABOUT_THREADS and (
            self._read_topic_first(item, thread, game)
            or own_pms.is_retitled(self._games, self._forum, item, thread)
        )

    def _take(self, item: Item, thread: ThreadRecord) -> bool | None:
        cause = f"{item.kind}:{item.post_id}:{item.at.isoformat()}"
        with self._games.change(thread.game, cause, item.at) as tx:
            if _is_unpublished(tx.game, item, thread):  # a command has just come between
                return None
            try:
                with tx.attempt():
                    self._store.inbox.mark(item, Status.DONE, thread.game)
                    return _dispatch(tx, item, thread, self._forum)
            except (ForumError, sqlite3.Error):
                raise
            except Exception as error:  # one message must never stop a game
                log_fault(log, error, f"post {item.post_id} could not be read")
                self._store.inbox.mark(item, Status.DONE, thread.game)
                players.report_unreadable(tx, item, thread.key)
                return False


def _is_unpublished(game: Game, item: Item, thread: ThreadRecord) -> bool:
    """Until the forum has stamped the last post, nobody knows which phase a message is in."""
    is_urgent = item.kind in (*_DOORS, Change.TOPIC_CHANGED) or thread.key == HOSTS
    return game.step in (Step.OPENING, Step.PUBLISHING) and not is_urgent


def _dispatch(tx: Transaction, item: Item, thread: ThreadRecord, forum: Forum) -> bool:
    game, key = tx.game, thread.key
    if item.kind in _DOORS:
        soundness.mind_door(tx, thread, item)
    elif item.kind in _ABOUT_THREADS:
        interference.note_thread_change(tx, item, key)
    elif item.kind == Change.ALTERED and item.username.lower() == tx.site.bot.lower():
        own_edits.put_back(tx, item)
    elif (
        item.kind in interference.KINDS and key != threads.SPECTATORS and game.step is not Step.OVER
    ):
        interference.report(tx, item, key)
    if item.kind in (*_ABOUT_THREADS, *interference.KINDS):
        return False
    if item.kind == Change.NEW:
        membership.mind_length(tx, thread, item.post_number)
    if key == threads.SPECTATORS:
        return False
    if game.step is Step.OVER and key != HOSTS:
        after_the_end.answer(tx, item, key)
        return False
    if item.user_id in game.hosts:
        if key == HOSTS:
            read_commands(tx, item, forum.user)
        return key == HOSTS  # a host's words anywhere else are for people
    if key == threads.SIGNUPS or threads.kind_of(key) == "guest":
        signups.read(tx, item)
        return False
    seat = conduct.speaker(tx, item, key)
    if seat is None:
        return False
    is_put_back = players.read(tx, item, key, seat, forum.user)
    if key == EVERYONE and game.table.topic_votes:
        votes.read(tx, item, seat)
    return is_put_back
