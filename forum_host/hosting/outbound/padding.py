"""Sends the posts that only use up ids. Nothing depends on one, so none is ever sent again."""

from dataclasses import replace

from forum_host.discourse.errors import NoAnswer, NotNow, Queued, Refused, TooOften
from forum_host.discourse.forum import Forum
from forum_host.hosting.course import delivery, phases
from forum_host.hosting.game.games import Games
from forum_host.render.renderer import Renderer
from forum_host.store.outbox import Progress, Row
from forum_host.store.writes import Padding


def send(games: Games, forum: Forum, name: str, row: Row, padding: Padding) -> None:
    outbox = games.store.outbox
    topic_id = outbox.padding_topic(name)
    if row.status == Progress.READY:
        outbox.save(replace(row, status=Progress.UNSURE))
        try:
            topic_id = _post(forum, row, None if padding.new_topic else topic_id)
        except (NoAnswer, Queued, TooOften):
            pass
        except NotNow:
            outbox.save(row)
            raise
        except Refused:
            topic_id = None  # it is full or gone, so the next begins another
    with delivery.change_for(games, row, "padded") as tx:
        outbox.save(replace(row.noting(topic_id=topic_id), status=Progress.SENT, sent_at=tx.at))
        if row.batch is not None:
            phases.open_if_published(tx)


def _post(forum: Forum, row: Row, topic_id: int | None) -> int:
    text = Renderer().say("organising.padding.post", reference=row.reference)
    if topic_id:
        return forum.reply(topic_id, text).topic_id
    title = Renderer().say("organising.padding.title", name=row.game)
    return forum.start_pm(title, text, row.reference, [forum.username]).topic_id
