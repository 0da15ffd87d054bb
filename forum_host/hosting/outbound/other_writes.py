"""Sends the rows that are never searched for: changes, which are safe to repeat, and padding."""

from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from forum_host.discourse.errors import ForumError, NoAnswer, NotNow, Queued, Refused, TooOften
from forum_host.discourse.forum import Forum
from forum_host.discourse.records import User
from forum_host.hosting.course import delivery, failed_writes, phases
from forum_host.hosting.course.threads import own_edits, private_threads
from forum_host.hosting.game import own_posts, threads
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.state import Game
from forum_host.hosting.outbound import members
from forum_host.render.renderer import Renderer
from forum_host.store.outbox import Progress, Row
from forum_host.store.writes import Conceal, Edit, Expel, Match, Padding

LONGEST_RETRY = 300.0
_AFTER_REFUSED_EDIT = 3600.0


class OtherWrites:
    def __init__(self, games: Games, forum: Forum) -> None:
        self._games, self._store, self._forum = games, games.store, forum

    def send(self, row: Row, account: User) -> None:
        assert row.game
        game = self._games.get(row.game)
        match row.write:
            case Edit() as edit:
                self._edit(row, edit)
            case Padding() as padding:
                self._pad(game, row, padding)
            case Match():
                self._match(game, row, account.can_close_topics)
            case Expel() | Conceal() as mending:
                self._mend(game, row, mending)

    def _mend(self, game: Game, row: Row, mending: Expel | Conceal) -> None:
        thread = threads.record_of(self._store, game.name, row.thread)
        assert thread
        try:
            if isinstance(mending, Conceal):
                # An earlier try may have worked, and the forum fails on what is a PM already.
                if (topic := self._forum.topic(thread.topic_id)) and not topic.is_pm:
                    self._forum.make_private(thread.topic_id)
            else:
                remove = self._forum.remove_group if mending.group else self._forum.remove
                remove(thread.topic_id, row.text)
        except Refused as refusal:
            with delivery.change_for(self._games, row, "unmended") as tx:
                failed_writes.not_mended(tx, thread, row.text, refusal.reason)
        self._done(row)

    def _match(self, game: Game, row: Row, can_close: bool) -> None:
        thread = threads.record_of(self._store, game.name, row.thread)
        if thread and members.mend_members(self._games, self._forum, game, thread):
            return
        if not thread or not threads.needs_toggling(self._store, game, thread, can_close):
            self._done(row)
            return
        reason = None
        try:
            self._forum.set_closed(thread.topic_id, not thread.closed)
        except Refused as refusal:
            reason = refusal.reason
        with delivery.change_for(self._games, row, "closing") as tx:
            private_threads.toggled(tx, thread, reason)

    def _edit(self, row: Row, edit: Edit) -> None:
        try:
            version = self._forum.edit(edit.post_id, row.text)
        except (TooOften, Refused) as error:
            wait = error.wait if isinstance(error, TooOften) else _AFTER_REFUSED_EDIT
            if wait <= LONGEST_RETRY:
                raise
            reason = error.reason if isinstance(error, Refused) else ""
            with delivery.change_for(self._games, row, "unedited") as tx:
                failed_writes.not_edited(tx, row, edit, timedelta(seconds=wait), reason)
            return
        before = max(own_posts.last_version(self._store, edit.post_id), 1)
        with delivery.change_for(self._games, row, "edited") as tx:
            delivery.edited(tx, row, edit, version)
        if version > before + 1 and not edit.restores:
            self._report_overwritten(row, edit, version - 1)

    def _report_overwritten(self, row: Row, edit: Edit, version: int) -> None:
        """There was a version between two of ours, so someone's edit may just have been undone."""
        with suppress(ForumError):
            revision = self._forum.revision(edit.post_id, version)
            is_others = revision and revision.editor.lower() != self._forum.username.lower()
            if revision and is_others and revision.changed_text and not revision.edit_reason:
                theirs = self._forum.post(edit.post_id, version)
                with delivery.change_for(self._games, row, "overwritten") as tx:
                    own_edits.overwritten(tx, edit.post_id, revision.editor, theirs)

    def _done(self, row: Row) -> None:
        self._store.outbox.save(replace(row, status=Progress.SENT, sent_at=self._forum.now()))

    def _pad(self, game: Game, row: Row, padding: Padding) -> None:
        """Nothing depends on it, so it is never sent again."""
        outbox = self._store.outbox
        topic_id = outbox.padding_topic(game.name)
        if row.status == Progress.READY:
            outbox.save(replace(row, status=Progress.UNSURE))
            try:
                topic_id = self._post_padding(row, None if padding.new_topic else topic_id)
            except (NoAnswer, Queued, TooOften):
                pass
            except NotNow:
                outbox.save(row)
                raise
            except Refused:
                topic_id = None  # it is full or gone, so the next begins another
        with delivery.change_for(self._games, row, "padded") as tx:
            self._done(row.noting(topic_id=topic_id))
            if row.batch is not None:
                phases.open_if_published(tx)

    def _post_padding(self, row: Row, topic_id: int | None) -> int:
        text = Renderer().say("organising.padding.post", reference=row.reference)
        if topic_id:
            return self._forum.reply(topic_id, text).topic_id
        title = Renderer().say("organising.padding.title", name=row.game)
        return self._forum.start_pm(title, text, row.reference, [self._forum.username]).topic_id
