"""Sends what `course.stopping` has to say to the hosts of a stopped game."""

from contextlib import suppress
from datetime import datetime, timedelta

from forum_host.discourse.errors import Refused
from forum_host.discourse.forum import Forum
from forum_host.hosting.course.stopping import LAST_WORDS
from forum_host.store.store import Store

_TIME_TO_SHOW = timedelta(minutes=1)


def send_last_words(store: Store, forum: Forum, heard_at: datetime) -> None:
    """After an uncertain send, it waits for a later poll, which would have found the post."""

    def keep(reference: str, post: dict[str, object] | None) -> None:
        with store.transaction():
            store.take_note(LAST_WORDS, **{reference: post})

    for reference, post in store.note(LAST_WORDS).items():
        tried_at = post and post.get("tried_at")
        if not post or (tried_at and heard_at < datetime.fromisoformat(tried_at) + _TIME_TO_SHOW):
            continue
        if not store.snapshots.sighted(reference):
            keep(reference, post | {"tried_at": forum.now().isoformat()})
            with suppress(Refused):  # `forum-host health` still says it
                forum.reply(post["topic_id"], post["text"])
        keep(reference, None)
