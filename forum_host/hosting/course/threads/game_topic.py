"""What others have done to a game's public topic. The bot only tells the hosts."""

from dataclasses import replace
from datetime import datetime
from enum import StrEnum, auto

from forum_host.discourse.records import Topic
from forum_host.hosting.course.threads import lockouts
from forum_host.hosting.game import threads
from forum_host.hosting.game.alerts import Hindrance
from forum_host.hosting.game.transaction import Transaction
from forum_host.rules.protocol import EVERYONE, HOSTS
from forum_host.store.threads import ThreadRecord


class Meddled(StrEnum):
    """`templates/threads/topic_changed.md.j2` words each."""

    CLOSED = auto()
    ARCHIVED = auto()
    SLOWED = auto()
    UNLISTED = auto()
    MOVED = auto()
    GONE = auto()


_STOPS_TALK = {Meddled.CLOSED, Meddled.ARCHIVED, Meddled.SLOWED, Meddled.GONE}


def judge(tx: Transaction, thread: ThreadRecord, topic: Topic | None, by: str) -> None:
    if thread.left_at:
        return
    note = tx.store.note(_note(thread))
    found = _found(tx, thread, topic, note.get("toggled_at"))
    before = {Meddled(what) for what in note.get("told", ())}
    if topic and topic.closed != thread.closed and Meddled.CLOSED not in found:
        # A close of ours failed, or someone has opened it. It is put right like any mismatch.
        tx.store.threads.put(replace(thread, closed=topic.closed))
    if found != before:
        tx.store.take_note(_note(thread), told=sorted(found))
        link = tx.site.link(thread.topic_id)
        tx.say(
            HOSTS,
            "threads/topic_changed",
            by=by,
            link=link,
            signups=thread.key != EVERYONE,
            done=sorted(found - before),
            undone=sorted(before - found),
        )
    if (
        thread.key == EVERYONE
        and found & _STOPS_TALK
        and not threads.closed_wanted(tx.game, EVERYONE)
    ):
        lockouts.begin(tx, Hindrance.TOPIC_SHUT, None, tx.at)
    elif thread.key == EVERYONE:
        lockouts.end(tx, Hindrance.TOPIC_SHUT, None)


def note_toggled(tx: Transaction, thread: ThreadRecord) -> None:
    """Whoever closed it earlier, it now stands as the bot has set it."""
    told = set(tx.store.note(_note(thread)).get("told", ())) - {Meddled.CLOSED}
    tx.store.take_note(_note(thread), toggled_at=tx.at.isoformat(), told=sorted(told))
    if thread.key == EVERYONE and not told & _STOPS_TALK:
        lockouts.end(tx, Hindrance.TOPIC_SHUT, None)


def _found(
    tx: Transaction, thread: ThreadRecord, topic: Topic | None, toggled_at: str | None
) -> set[Meddled]:
    if topic is None or topic.is_pm:
        return {Meddled.GONE}
    since = datetime.fromisoformat(toggled_at) if toggled_at else tx.game.registered_at
    changes = tx.store.inbox.topic_changes(topic.id)
    was_closed = any(one.raw.endswith("closed.enabled") and one.at > since for one in changes)
    holds = {
        Meddled.CLOSED: topic.closed and not thread.closed and was_closed,
        Meddled.ARCHIVED: topic.archived,
        Meddled.SLOWED: topic.slow_mode_seconds > 0,
        Meddled.UNLISTED: not topic.visible,
        Meddled.MOVED: topic.category_id not in (None, tx.game.file.category),
    }
    return {what for what, is_so in holds.items() if is_so}


def _note(thread: ThreadRecord) -> str:
    return f"topic:{thread.topic_id}"
