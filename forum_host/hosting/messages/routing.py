"""Works through the inbox, oldest first, each item in one transaction with all that it causes."""

import logging
import sqlite3
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime
from enum import IntEnum, auto

from forum_host.discourse.errors import ForumError, NotNow, Refused
from forum_host.discourse.forum import Forum
from forum_host.hosting.commands.control_pm import only_looks, read_commands
from forum_host.hosting.course import phases, recovery
from forum_host.hosting.course.threads import membership, own_edits, private_threads
from forum_host.hosting.faults import log_fault
from forum_host.hosting.game import threads
from forum_host.hosting.game.failures import Failures, Postponed
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.game.transaction import Transaction
from forum_host.hosting.messages import interference, own_pms, players, signups
from forum_host.rules.protocol import EVERYONE, HOSTS
from forum_host.store.inbox import BY_OTHERS, OF_MEMBERS, OF_TOPICS, Change, Item, Status
from forum_host.store.store import Store
from forum_host.store.threads import ThreadRecord

log = logging.getLogger(__name__)

_MOST_REQUESTS_AN_ITEM = 3


class _Outcome(IntEnum):
    WAITS = auto()
    READ = auto()
    REORDERED = auto()  # what comes next may have changed, so the inbox is listed again


class Router:
    def __init__(
        self,
        games: Games,
        forum: Forum,
        failures: Failures,
        read_before: Callable[[Game, str, datetime], bool],
        look_at: Callable[[int, str], object],
        bot_id: int,
        bus_works: Callable[[], bool],
    ) -> None:
        self._bus_works = bus_works
        self._games, self._store, self._forum, self._bot_id = games, games.store, forum, bot_id
        self._failures, self._read_before, self._look_at = failures, read_before, look_at
        self.behind: set[str] = set()  # games with an item that could not be read yet
        self._is_out_of_requests = False
        self._titles_seen: set[int | None] = set()  # of the items that wait in players' own PMs

    def read_all(self, but_for: set[str]) -> bool:
        """True if anything was read."""
        did_any = False
        while self._read_until_order_changes(but_for):
            did_any = True
        return did_any

    def _read_until_order_changes(self, but_for: set[str]) -> bool:
        # An item that takes several requests would never be read if it got them one at a time.
        if self._forum.budget.free() >= _MOST_REQUESTS_AN_ITEM or not self._is_out_of_requests:
            self.behind, self._is_out_of_requests = set(), False
        self.behind |= but_for
        outcome = _Outcome.WAITS
        for item in self._store.inbox.to_read():
            if recovery.catch_up_all(self._games, item.at):
                return True
            outcome = max(outcome, self._try(item))
            if outcome is _Outcome.REORDERED:
                break
        return outcome is not _Outcome.WAITS

    def _try(self, item: Item) -> _Outcome:
        games, damaged = {game.name: game for game in self._games}, self._games.damaged
        if damaged and any(one.game in damaged for one in self._store.threads.at(item.topic_id)):
            return _Outcome.WAITS
        if (thread := _thread_of(self._store, games, item)) is None:
            return self._place(item)
        if self._must_wait(item, thread, games[thread.game]):
            return self._let_go_if_retitled(item, thread)
        self._titles_seen.discard(item.id)
        try:
            with self._failures.trying(("item", item.id), [thread.game], item.topic_id):
                has_news = self._ask_forum_first(item, thread, games[thread.game])
                return _Outcome.REORDERED if has_news else self._read(item, thread)
        except ForumError as error:
            self.behind.add(thread.game)
            self._is_out_of_requests = isinstance(error, NotNow)
            return _Outcome.WAITS

    def _place(self, item: Item) -> _Outcome:
        """An item from a topic that is no running game's is given a thread, or is dropped."""
        is_message = item.kind not in (*OF_MEMBERS, *OF_TOPICS, *BY_OTHERS)
        games = own_pms.games_of_sender(self._games, item) if is_message else []
        names = [game.name for game in games]
        if finished := _finished_game_of(self._store, item, is_playing=bool(games)):
            with self._store.transaction():
                self._games.unshelve(finished)
            return _Outcome.REORDERED
        if names and self.behind.issuperset(names):  # a game that goes on must not close without it
            return _Outcome.WAITS
        try:
            with self._failures.trying(("item", item.id), names, item.topic_id), suppress(Refused):
                if games:
                    own_pms.adopt(self._games, self._forum, item, games, self._bot_id)
                    return _Outcome.REORDERED
        except ForumError:
            self.behind.update(names)
            return _Outcome.WAITS
        with self._store.transaction():
            if item.kind in OF_MEMBERS:  # they show who was in a PM that a player has started
                self._store.inbox.mark(item, Status.DONE)
            else:
                self._store.inbox.forget(item)
        return _Outcome.READ

    def _let_go_if_retitled(self, item: Item, thread: ThreadRecord) -> _Outcome:
        """An own PM may now be for another game of its sender, which must not close without it."""
        if not threads.is_borrowed(thread.key) or item.id in self._titles_seen:
            return _Outcome.WAITS
        names = [game.name for game in own_pms.games_of_sender(self._games, item)]
        if self.behind.issuperset(names):
            return _Outcome.WAITS
        try:
            with self._failures.trying(("item", item.id), names, item.topic_id):
                if own_pms.is_retitled(self._games, self._forum, item, thread):
                    return _Outcome.REORDERED
            self._titles_seen.add(item.id)
        except ForumError:
            self.behind.update(names)
        return _Outcome.WAITS

    def _must_wait(self, item: Item, thread: ThreadRecord, game: Game) -> bool:
        can_look = item.kind == Change.TOPIC_CHANGED and not self._is_out_of_requests
        if item.kind in OF_MEMBERS or can_look:
            return False  # nothing more may be sent where an outsider can read it
        if game.name in self.behind:
            return True
        if not _awaits_publication(game, item, thread):
            return False
        if not players.changes_the_result(self._store, game, item, thread.key):
            return True
        with self._games.change(game.name, f"last order:{item.id}") as tx:
            return not phases.take_back_approval(tx)

    def _ask_forum_first(self, item: Item, thread: ThreadRecord, game: Game) -> bool:
        """True if the answer has changed what comes next."""
        if item.kind == Change.TOPIC_CHANGED:
            with suppress(Postponed):  # it is looked at again until that works
                self._look_at(item.topic_id, item.username)
        if item.kind in (*OF_MEMBERS, *OF_TOPICS) or threads.is_public(thread.key):
            return False
        if thread.key == HOSTS and self._bus_works() and only_looks(item, self._forum.username):
            return False  # a vote that the bus has not announced could spoil nothing
        # `/begin` must see every `/in` before it, and a PM every vote, which may end the day.
        is_begin = game.step is Step.SIGNUPS and thread.key == HOSTS
        topic = threads.SIGNUPS if is_begin else EVERYONE
        if (is_begin or game.takes_votes) and self._read_before(game, topic, item.at):
            return True
        return own_pms.is_retitled(self._games, self._forum, item, thread)

    def _read(self, item: Item, thread: ThreadRecord) -> _Outcome:
        cause = f"{item.kind}:{item.post_id}:{item.at.isoformat()}"
        with self._games.change(thread.game, cause, item.at) as tx:
            if _awaits_publication(tx.game, item, thread):  # a command has just come between
                return _Outcome.WAITS
            self._store.inbox.mark(item, Status.DONE, thread.game)
            try:
                with tx.attempt():
                    if item.kind == Change.NEW:
                        membership.move_on_if_full(tx, thread, item.post_number)
                    if self._hand_on(tx, item, thread):
                        return _Outcome.REORDERED
            except (ForumError, sqlite3.Error):
                raise
            except Exception as error:  # one message must never stop a game
                log_fault(log, error, f"post {item.post_id} could not be read")
                players.report_unreadable(tx, item, thread.key)
        return _Outcome.READ

    def _hand_on(self, tx: Transaction, item: Item, thread: ThreadRecord) -> bool:
        """To the one handler of its kind. True if the rest of the inbox may be in another order."""
        key, is_over = thread.key, tx.game.step is Step.OVER
        if item.kind in OF_MEMBERS:
            private_threads.members_changed(tx, item, thread)
        elif item.kind in OF_TOPICS:
            interference.topic_changed(tx, item, key)
        elif item.kind == Change.ALTERED and item.username.lower() == tx.site.bot.lower():
            own_edits.put_back(tx, item)
        elif key == threads.SPECTATORS or (is_over and item.kind in BY_OTHERS):
            pass
        elif item.kind in BY_OTHERS:
            interference.report(tx, item, key)
        elif item.user_id in tx.game.hosts:
            if key == HOSTS:  # elsewhere, their words are for people
                read_commands(tx, item, self._forum.user)
                return True
        elif is_over and key != HOSTS:
            players.answer_after_the_end(tx, item, key)
        elif key == threads.SIGNUPS or threads.kind_of(key) == "guest":
            signups.read(tx, item)
        else:
            return players.read(tx, item, key, self._forum.user)
        return False


def _awaits_publication(game: Game, item: Item, thread: ThreadRecord) -> bool:
    """Until the forum has stamped the last post, nobody knows which phase a message is in."""
    is_urgent = item.kind in (*OF_MEMBERS, Change.TOPIC_CHANGED) or thread.key == HOSTS
    return game.step in (Step.OPENING, Step.PUBLISHING) and not is_urgent


def _thread_of(store: Store, games: Mapping[str, Game], item: Item) -> ThreadRecord | None:
    found = [
        thread
        for thread in store.threads.at(item.topic_id)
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


def _finished_game_of(store: Store, item: Item, *, is_playing: bool) -> str | None:
    """The shelved game that a message is for. One by a player of another may be for that."""
    for thread in store.threads.at(item.topic_id) if item.kind == Change.NEW else ():
        is_own = threads.owner_of(thread.key) is not None and not is_playing
        if (thread.key == HOSTS or is_own) and thread.game not in store.journal.games():
            return thread.game
    return None
