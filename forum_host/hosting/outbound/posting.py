"""Sends one post exactly once.

A row is marked unsure, with its text frozen, before its request leaves. An unsure row is never
sent again until two looks at the forum, a pause apart, have both failed to find its reference.
"""

import logging
from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from typing import Any

from forum_host.discourse.errors import NoAnswer, NotNow, Queued, Refused
from forum_host.discourse.forum import TOPIC_PAGE
from forum_host.discourse.records import Post
from forum_host.hosting.course import delivery, phases
from forum_host.hosting.daemon.bot import Bot
from forum_host.hosting.game import threads
from forum_host.hosting.game.references import blank, external_id, marked, references_in
from forum_host.hosting.game.state import Game
from forum_host.hosting.game.transaction import LONGEST_POST
from forum_host.hosting.outbound import members
from forum_host.render.charts import ChartError
from forum_host.store.outbox import Priority, Progress, Row, Write
from forum_host.store.threads import ThreadRecord

log = logging.getLogger(__name__)

_SHORTEST_PAUSE = timedelta(seconds=2)
_REVIEW_PAUSE = timedelta(minutes=1)
_UPLOAD_TRIES = 4
_RULE = "\n\n---\n\n"


class Poster:
    def __init__(self, bot: Bot, bot_id: int) -> None:
        self._bot, self._store, self._forum = bot, bot.store, bot.forum
        self._bot_id = bot_id

    def advance(self, game: Game, row: Row, behind_it: list[Row]) -> None:
        """Take the row one step towards the forum."""
        if delivery.confirm_sighted(self._bot, [row]):
            return
        if row.status == Progress.UNSURE:
            self._look(row)
            return
        thread = threads.record_of(self._store, game.name, row.thread)
        if thread is None and threads.is_borrowed(row.thread):
            self._save(replace(row, thread=threads.role_pm_of_owner(row.thread)))
        elif thread and members.mend_members(self._bot, game, thread):
            return
        elif blank(game, "chart") in row.text:
            self._add_chart(game, row)
        elif thread:
            self._reply(game, self._frozen(game, row, behind_it), thread)
        else:
            self._start(game, row, behind_it)

    def _reply(self, game: Game, row: Row, thread: ThreadRecord) -> None:
        after = max(thread.last_number, self._store.snapshots.last_number(thread.topic_id))
        row = self._begin(row, topic_id=thread.topic_id, after=after)
        try:
            self._send(row, lambda: self._forum.reply(thread.topic_id, row.text))
        except Refused:
            if not self._find_another_way(game, replace(row, status=Progress.READY), thread):
                raise

    def _find_another_way(self, game: Game, row: Row, thread: ThreadRecord) -> bool:
        """After a refusal: False if it was about the post, and not about its topic."""
        if threads.is_borrowed(thread.key):
            self._save(replace(row, thread=threads.role_pm_of_owner(thread.key)))
            return True
        topic = self._forum.topic(thread.topic_id)
        # If staff have closed or hidden the game topic, a second one would defy them.
        if not thread.left_at and (threads.is_public(thread.key) or (topic and not topic.closed)):
            return False
        with self._bot.games.change(game.name, f"refused:{row.reference}") as tx:
            is_chat = not threads.is_public(thread.key)
            if thread.left_at or (is_chat and threads.closed_wanted(game, thread.key)):
                tx.store.outbox.save(replace(row, status=Progress.DROPPED))  # only a last word
            else:
                threads.move_on(tx, thread, "closed", can_post=False)
        return True

    def _start(self, game: Game, row: Row, behind_it: list[Row]) -> None:
        key, forum = row.thread, self._forum
        users = sorted(threads.members_wanted(game, key))
        if members.check_a_name(self._bot, game, users):
            return
        with self._bot.games.change(game.name, f"title:{row.reference}") as tx:
            title = threads.title_of(tx, key)
        unique = external_id(game, key, len(self._store.threads.history(game.name, key)))
        row = self._begin(self._frozen(game, row, behind_it), external_id=unique, members=users)
        to = [game.names[user] for user in users]
        try:
            if threads.is_public(key):
                self._send(
                    row, lambda: forum.start_topic(title, row.text, unique, game.file.category)
                )
            else:
                self._send(row, lambda: forum.start_pm(title, row.text, unique, to))
        except Refused:
            if forum.topic_id(unique) is not None:
                self._save(row)  # the topic is there already, so look into it
                return
            if row.details.get("names_doubted"):
                raise
            with self._store.transaction():  # one unknown name fails the whole PM
                members.doubt_names(self._store, game.name, users)
                details = row.details | {"names_doubted": True}
                self._save(replace(row, status=Progress.READY, details=details))

    def _send(self, row: Row, request: Callable[[], Post]) -> None:
        try:
            post = request()
        except (NotNow, Refused):  # the forum has certainly not taken it
            self._save(replace(row, status=Progress.READY))
            raise
        except Queued:
            with self._bot.games.change(row.game, f"queued:{row.reference}") as tx:
                tx.store.outbox.save(replace(row, details=row.details | {"queued": True}))
                tx.alert("queued")
            return
        delivery.confirm(self._bot, row, post)

    def _look(self, row: Row) -> None:
        """Read one more page in search of the row's post."""
        details = row.details
        topic_id = details.get("topic_id") or self._forum.topic_id(details["external_id"])
        page = self._forum.posts_after(topic_id, details["looked_to"]) if topic_id else []
        for post in page:
            if post.user_id == self._bot_id and row.reference in references_in(post.raw or ""):
                delivery.confirm(self._bot, row, post)
                return
        if page and "topic_id" not in details and page[0].post_number == 1:
            with self._bot.games.change(row.game, f"found:{row.reference}") as tx:
                delivery.note_topic(tx, row, page[0])  # another row began it, before a restore
        now = self._forum.now()
        if len(page) >= TOPIC_PAGE:
            self._save(replace(row, details=details | {"looked_to": page[-1].post_number}))
        elif details.get("queued") or not details["looks"]:
            pause = _REVIEW_PAUSE if details.get("queued") else 2 * self._bot.config.settle
            again = details | {"looks": 1, "looked_to": details["after"]}
            self._save(replace(row, details=again, not_before=now + max(pause, _SHORTEST_PAUSE)))
        else:
            self._save(replace(row, status=Progress.READY))

    def _frozen(self, game: Game, row: Row, behind_it: list[Row]) -> Row:
        """Fix the text for good: the deadline filled in, and the waiting receipts merged."""
        if row.details.get("frozen"):
            return row
        merged, length = [row], len(row.text)
        for other in behind_it if row.priority == Priority.RECEIPT else ():
            length += len(other.text) + len(_RULE) + len(other.reference) + 1
            is_receipt = other.kind == Write.POST and other.priority == Priority.RECEIPT
            is_fresh = not other.details.get("frozen")
            if not (is_receipt and is_fresh) or length > LONGEST_POST:
                break
            if not self._store.snapshots.sighted(other.reference):
                merged.append(other)
        text, details = _RULE.join(one.text for one in merged), row.details | {"frozen": True}
        if blank(game, "deadline") in text:
            deadline = phases.announced_deadline(game, self._forum.now())
            text = phases.fill_deadline(game, text, deadline)
            details["deadline"] = deadline.isoformat()
        frozen = replace(row, text=marked(text, [one.reference for one in merged]), details=details)
        if merged[1:]:
            self._save(frozen, *(replace(one, status=Progress.DROPPED) for one in merged[1:]))
        return frozen

    def _begin(self, row: Row, after: int = 0, **where: Any) -> Row:
        kept = {key: value for key, value in row.details.items() if key != "topic_id"}
        details = kept | where | {"after": after, "looked_to": after, "looks": 0}
        row = replace(row, status=Progress.UNSURE, details=details)
        self._save(row)
        return row

    def _add_chart(self, game: Game, row: Row) -> None:
        """A day's result never waits on its picture."""
        spec = row.details["chart"]
        with_picture = ""
        try:
            url = self._forum.upload(self._bot.pictures.picture(spec))
        except (ChartError, Refused, NoAnswer) as error:
            if isinstance(error, NoAnswer) and row.details.get("failures", 0) < _UPLOAD_TRIES:
                raise
            log.warning("%s: a chart was left out: %s", game.name, type(error).__name__)
            url = None
        with self._bot.games.change(game.name, f"chart:{row.reference}") as tx:
            if url:
                with_picture = tx.render("hosting/chart", label=game.current.label, url=url)
            else:
                tx.alert("no_chart", once="no_chart")
            tx.store.outbox.save(
                replace(row, text=row.text.replace(blank(game, "chart"), with_picture))
            )

    def _save(self, *rows: Row) -> None:
        with self._store.transaction():
            for row in rows:
                self._store.outbox.save(row)
