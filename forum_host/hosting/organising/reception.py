"""Takes from the inbox what is asked of the bot itself, and answers each request once."""

import logging
import sqlite3
from datetime import datetime, timedelta

from forum_host.discourse.errors import ForumError, NotNow, Refused, TooOften
from forum_host.discourse.forum import Forum
from forum_host.discourse.records import Post, User
from forum_host.files.config import Config
from forum_host.hosting.faults import log_fault
from forum_host.hosting.game.failures import Failures, Postponed
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.references import marked
from forum_host.hosting.game.threads import is_borrowed
from forum_host.hosting.organising.answers import Answers, game_controlled_at, talk_note
from forum_host.hosting.organising.errands import Errand, Errands, errand_for
from forum_host.hosting.organising.exports import Page
from forum_host.hosting.organising.requests import Ask, Request, read_request
from forum_host.store.inbox import Change

log = logging.getLogger(__name__)

_TIME_TO_SHOW = timedelta(minutes=1)
_WRITINGS = (Change.NEW, Change.EDITED)


class Reception:
    def __init__(
        self, config: Config, games: Games, forum: Forum, failures: Failures, page: Page | None
    ) -> None:
        self._store, self._forum, self._failures = games.store, forum, failures
        self._answers, self._errands = Answers(config, games, forum, page), Errands(games.store)
        self._passed: set[tuple[int, datetime]] = set()  # what was left in the inbox for a game

    def wants(self, post: Post) -> bool:
        """Whether a PM by someone who is in no game is for us, and so its text may be kept."""
        return bool(self._request(post.topic_id, post.user_id or 0, post.raw, post.cooked))

    def take_requests(self) -> None:
        """To be called before the games read the inbox, lest a game file become a player's post."""
        items = [one for one in self._store.inbox.to_read() if one.kind in _WRITINGS]
        for item in items:
            if (item.post_id, item.at) in self._passed:
                continue
            request = self._request(item.topic_id, item.user_id, item.raw, item.cooked)
            if request is None:
                continue
            with self._store.transaction():
                # To mend a file by editing it is natural. No other edit asks anew.
                if item.kind == Change.NEW or request.ask is Ask.NEW_GAME:
                    self._errands.save(errand_for(item, request))
                if request.ask is Ask.NEW_GAME:
                    self._store.take_note(talk_note(item.topic_id, item.user_id), open=True)
                if request.is_alone or request.ask is not Ask.EXPORT:
                    self._store.inbox.forget(item)
        self._passed = {(item.post_id, item.at) for item in items}

    def _request(
        self, topic_id: int, user_id: int, raw: str | None, cooked: str | None
    ) -> Request | None:
        threads = self._store.threads.at(topic_id)
        is_control_pm = game_controlled_at(self._store, topic_id) is not None
        if not (is_control_pm or all(is_borrowed(one.key) for one in threads)):
            return None
        request = read_request(raw or "", cooked or "", self._forum.username)
        if is_control_pm:
            return request if request.ask is Ask.EXPORT else None
        # In a PM that a player also uses for a game, all else is for the game.
        talk = self._store.note(talk_note(topic_id, user_id))
        if request.ask is Ask.CONFIRM:
            return request if talk.get("open") or talk.get("started") else None
        return (
            request if request.ask is Ask.NEW_GAME or (talk.get("open") and not threads) else None
        )

    def work(self, account: User, heard_at: datetime) -> bool:
        """Take one step, unless the games need the requests. True if there was one to take.

        `heard_at` is when the last complete poll began.
        """
        held: set[int] = set()
        for errand in [] if self._forum.budget.is_tight else self._errands.waiting():
            if self._store.snapshots.sighted(errand.reference):
                self._errands.remove(errand)
            elif errand.topic_id in held or (
                errand.tried_at and heard_at < errand.tried_at + _TIME_TO_SHOW
            ):
                held.add(errand.topic_id)  # until a poll would have found an answer that arrived
                continue
            else:
                try:
                    self._advance(errand, account)
                except Postponed:
                    held.add(errand.topic_id)
                    continue
            return True
        return False

    def _advance(self, errand: Errand, account: User) -> None:
        with self._failures.trying(("request", errand.topic_id), ()):
            if errand.answer is None:
                self._answer(errand, account)
            else:
                self._send(errand, errand.answer)

    def _answer(self, errand: Errand, account: User) -> None:
        try:
            self._answers.answer(errand, account)
        except Exception as error:  # one request must never stop the others
            if isinstance(error, (ForumError, sqlite3.Error)) and not isinstance(error, Refused):
                raise
            log_fault(log, error, f"post {errand.post_id} could not be answered")
            self._answers.say(errand, "fault")

    def _send(self, errand: Errand, answer: str) -> None:
        errand.tried_at = self._forum.now()
        self._errands.save(errand)
        try:
            self._forum.reply(errand.topic_id, marked(answer, [errand.reference]))
        except TooOften:
            return
        except NotNow:  # certainly not sent
            errand.tried_at = None
            self._errands.save(errand)
            raise
        except Refused:
            if not errand.was_refused:
                errand.tried_at, errand.was_refused = None, True
                with self._store.transaction():
                    self._answers.remember(errand, None)
                    self._answers.say(errand, "unsayable")
                return
        self._errands.remove(errand)
