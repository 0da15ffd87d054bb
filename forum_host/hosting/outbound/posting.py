"""Sends one post exactly once.

A row is marked unsure, with its text frozen, before its request leaves. An unsure row is never
sent again until two searches of the forum, a pause apart, have both failed to find its reference.
"""

import logging
from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from functools import partial
from typing import Any

from forum_host.discourse.errors import NoAnswer, NotNow, Queued, Refused
from forum_host.discourse.forum import TOPIC_PAGE, Forum
from forum_host.discourse.records import Post
from forum_host.hosting.course import delivery, failed_writes, phases, texts
from forum_host.hosting.game import threads
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.profiles import note_name_checked
from forum_host.hosting.game.references import blank, external_id, marked, references_in
from forum_host.hosting.game.state import Game
from forum_host.hosting.game.transaction import LONGEST_POST
from forum_host.hosting.outbound import members
from forum_host.render.charts import ChartError, Pictures
from forum_host.rules.protocol import HOSTS
from forum_host.store.outbox import Priority, Progress, Row
from forum_host.store.threads import ThreadRecord
from forum_host.store.writes import NewPost, PhasePost

log = logging.getLogger(__name__)

_SHORTEST_PAUSE = timedelta(seconds=2)
_REVIEW_PAUSE = timedelta(minutes=1)
_UPLOAD_TRIES = 4
_RULE = "\n\n---\n\n"


class Poster:
    def __init__(
        self,
        games: Games,
        forum: Forum,
        pictures: Pictures,
        is_safe: Callable[[ThreadRecord, bool], bool],
        bot_id: int,
        settle: timedelta,
    ) -> None:
        self._games, self._store, self._forum = games, games.store, forum
        self._pictures, self._bot_id = pictures, bot_id
        self._is_safe, self._save = is_safe, games.store.outbox.save
        self._searched: set[tuple[str, int]] = set()  # references, and topics that lack them
        self._between_looks = max(2 * settle, _SHORTEST_PAUSE)

    def advance(self, row: Row, later: list[Row]) -> None:
        """Take the row one step towards the forum."""
        if delivery.confirm_sighted(self._games, [row]):
            return
        if row.status == Progress.UNSURE:
            self._look(row)
        elif row.game is None:
            self._reply(self._frozen(None, row, []), int(row.thread))
        else:
            self._advance_in(self._games.get(row.game), row, later)

    def _advance_in(self, game: Game, row: Row, later: list[Row]) -> None:
        thread = threads.record_of(self._store, game.name, row.thread)
        if thread is None and threads.is_borrowed(row.thread):
            self._save(replace(row, thread=threads.role_pm_of_owner(row.thread)))
        elif thread and members.mend_members(self._games, self._forum, game, thread):
            return
        elif isinstance(row.write, PhasePost) and blank(game, "chart") in row.text:
            self._add_chart(row, row.write.chart or {})
        elif thread:
            row = self._frozen(game, row, later)
            if not self._is_safe(thread, _is_secret(row)):
                return
            try:
                self._reply(row, thread.topic_id, thread.last_number)
            except Refused:
                if not self._redirect(self._store.outbox.get(row.id), thread):
                    raise
        else:
            self._start(game, row, later)

    def _reply(self, row: Row, topic_id: int, last_number: int = 0) -> None:
        after = max(last_number, self._store.snapshots.last_number(topic_id))
        row = self._begin(row, topic_id=topic_id, after=after)
        self._send(row, lambda: self._forum.reply(topic_id, row.text))

    def _redirect(self, row: Row, thread: ThreadRecord) -> bool:
        """After a refusal, use another topic. False if it was the post that was refused."""
        if threads.is_borrowed(thread.key):
            self._save(replace(row, thread=threads.role_pm_of_owner(thread.key)))
            return True
        topic = self._forum.topic(thread.topic_id)
        # If staff have closed or hidden the game topic, it is not for us to open another.
        if not thread.left_at and (threads.is_public(thread.key) or (topic and not topic.closed)):
            return False
        with delivery.change_for(self._games, row, "refused") as tx:
            failed_writes.thread_shut(tx, row, thread)
        return True

    def _start(self, game: Game, row: Row, later: list[Row]) -> None:
        key, forum = row.thread, self._forum
        users = sorted(threads.members_wanted(game, key))
        if members.check_a_name(self._games, self._forum, game, users):
            return
        with delivery.change_for(self._games, row, "title") as tx:
            title = texts.title_of(tx, key)
        unique = external_id(game, key, len(self._store.threads.history(game.name, key)))
        row = self._begin(self._frozen(game, row, later), external_id=unique, members=users)
        to = [game.names[user] for user in users]
        if threads.is_public(key):
            request = partial(forum.start_topic, title, row.text, unique, game.file.category)
        else:
            request = partial(forum.start_pm, title, row.text, unique, to)
        try:
            self._send(row, request)
        except Refused:
            if forum.topic_id(unique) is not None:
                self._save(row)  # the topic is there already, so look into it
                return
            if row.attempt.names_doubted:
                raise
            with self._store.transaction():  # one unknown name fails the whole PM
                for user in users:
                    note_name_checked(self._store, game.name, user, None)
                self._save(replace(row.noting(names_doubted=True), status=Progress.READY))

    def _send(self, row: Row, request: Callable[[], Post]) -> None:
        try:
            post = request()
        except (NotNow, Refused):  # the forum has certainly not taken it
            self._save(replace(row, status=Progress.READY))
            raise
        except Queued:
            if row.game is None:  # if a moderator rejects it, no host could tell us to give up
                self._store.outbox.drop(row)
                return
            with delivery.change_for(self._games, row, "queued") as tx:
                self._save(row.noting(queued=True))
                tx.alert("queued")
        else:
            delivery.confirm(self._games, row, post)

    def _look(self, row: Row) -> None:
        """Read one more page in search of the row's post."""
        attempt = row.attempt
        topic_id = attempt.topic_id or self._forum.topic_id(attempt.external_id)
        if not topic_id and attempt.queued:
            topic_id = self._approved_topic(row)
        page = self._forum.posts_after(topic_id, attempt.looked_to) if topic_id else []
        for post in page:
            if post.user_id == self._bot_id and row.reference in references_in(post.raw or ""):
                delivery.confirm(self._games, row, post)
                return
        if page and not attempt.topic_id and page[0].post_number == 1:
            with delivery.change_for(self._games, row, "found") as tx:
                delivery.note_topic(tx, row, page[0])  # another row began it, before a restore
        if len(page) >= TOPIC_PAGE:
            self._save(row.noting(looked_to=page[-1].post_number))
        elif attempt.queued or not attempt.looks:
            again = self._forum.now() + (_REVIEW_PAUSE if attempt.queued else self._between_looks)
            self._save(replace(row.noting(looks=1, looked_to=attempt.after), not_before=again))
        else:
            self._save(replace(row, status=Progress.READY))

    def _approved_topic(self, row: Row) -> int | None:
        """A topic that waited for a moderator has lost its external id, but not its reference."""
        for listed in self._forum.own_topics():
            if self._store.threads.at(listed.id) or (row.reference, listed.id) in self._searched:
                continue
            first = self._forum.posts_after(listed.id, 0)[:1]
            if first and row.reference in references_in(first[0].raw or ""):
                return listed.id
            self._searched.add((row.reference, listed.id))
        return None

    def _frozen(self, game: Game | None, row: Row, later: list[Row]) -> Row:
        """Fix the text for good: the deadline filled in, and the waiting receipts merged."""
        if row.attempt.frozen:
            return row
        merged, length = [row], len(row.text)
        for other in later if self._merges(row) else ():
            length += len(other.text) + len(_RULE) + len(other.reference) + 1
            if not self._merges(other) or other.attempt.frozen or length > LONGEST_POST:
                break
            if not self._store.snapshots.sighted(other.reference):
                merged.append(other)
        text, deadline = _RULE.join(one.text for one in merged), None
        if game and blank(game, "deadline") in text:
            deadline = phases.announced_deadline(game, self._forum.now())
            text = phases.fill_deadline(game, text, deadline)
        text = marked(text, [one.reference for one in merged])
        frozen = replace(row.noting(frozen=True, deadline=deadline), text=text)
        if merged[1:]:
            write = NewPost(is_secret=any(map(_is_secret, merged)))
            frozen = replace(frozen, write=write, priority=min(one.priority for one in merged))
            self._save(frozen, *(replace(one, status=Progress.DROPPED) for one in merged[1:]))
        return frozen

    def _merges(self, row: Row) -> bool:
        """Receipts always do, and answers to hosts when requests are short."""
        if row.priority == Priority.RECEIPT:
            return isinstance(row.write, NewPost)
        is_plain = type(row.write) is NewPost and row.batch is None
        return row.thread == HOSTS and is_plain and self._forum.budget.is_tight

    def _begin(self, row: Row, topic_id: int | None = None, after: int = 0, **new: Any) -> Row:
        row = row.noting(topic_id=topic_id, after=after, looked_to=after, looks=0, **new)
        row = replace(row, status=Progress.UNSURE)
        self._save(row)
        return row

    def _add_chart(self, row: Row, chart: dict[str, Any]) -> None:
        try:
            url = self._forum.upload(self._pictures.picture(chart))
        except (ChartError, Refused, NoAnswer) as error:
            if isinstance(error, NoAnswer) and row.attempt.failures < _UPLOAD_TRIES:
                raise
            log.warning("%s: a chart was left out: %s", row.game, type(error).__name__)
            url = None
        with delivery.change_for(self._games, row, "chart") as tx:
            texts.place_chart(tx, row, url)


def _is_secret(row: Row) -> bool:
    return not isinstance(row.write, NewPost) or row.write.is_secret
