"""Sends the posts that only use up ids. Nothing hangs on one, so none is looked for or repeated."""

from dataclasses import replace

from forum_host.discourse.errors import NoAnswer, NotNow, Queued, Refused, TooOften
from forum_host.discourse.forum import Forum
from forum_host.hosting.course import phases
from forum_host.hosting.game.games import Games
from forum_host.render.renderer import built_in
from forum_host.store.outbox import Progress, Row
from forum_host.store.writes import Padding


def send(games: Games, forum: Forum, row: Row, padding: Padding) -> None:
    note = f"padding:{row.game}"
    topic_id = games.store.note(note).get("topic_id")
    if row.status == Progress.READY:
        with games.store.transaction():
            games.store.outbox.save(replace(row, status=Progress.UNSURE))
        try:
            topic_id = _post(forum, row, None if padding.new_topic else topic_id)
        except (NoAnswer, Queued, TooOften):
            pass
        except NotNow:
            with games.store.transaction():
                games.store.outbox.save(row)
            raise
        except Refused:
            topic_id = None  # it is full or gone, so the next begins another
    with games.change(row.game, f"padded:{row.reference}") as tx:
        tx.store.take_note(note, topic_id=topic_id)
        tx.store.outbox.save(replace(row, status=Progress.SENT, sent_at=tx.at))
        if row.batch is not None:
            phases.open_if_published(tx)


def _post(forum: Forum, row: Row, topic_id: int | None) -> int:
    text = built_in("hosting/padding", reference=row.reference)  # the forum merges like requests
    if topic_id:
        return forum.reply(topic_id, text).topic_id
    title = built_in("hosting/padding_title", name=row.game)
    return forum.start_pm(title, text, row.reference, [forum.username]).topic_id
