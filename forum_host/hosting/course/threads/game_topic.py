"""What others have done to a game's public topic. The bot only tells the hosts."""

from dataclasses import replace
from datetime import datetime
from enum import StrEnum, auto

from forum_host.discourse.records import Topic
from forum_host.hosting.course.threads import lockouts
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
    found = _found(tx, thread, topic)
    before = {Meddled(what) for what in tx.store.note(_note(thread)).get("told", ())}
    if topic and topic.closed != thread.closed and Meddled.CLOSED not in found:
        # A close of ours failed, or someone has opened it. It is put right like any mismatch.
        tx.store.threads.put(replace(thread, closed=topic.closed))
    if found.keys() != before:
        tx.store.take_note(_note(thread), told=sorted(found))
        link = tx.site.link(thread.topic_id)
        tx.say(
            HOSTS,
            "threads/topic_changed",
            by=by,
            link=link,
            signups=thread.key != EVERYONE,
            done=sorted(found.keys() - before),
            undone=sorted(before - found.keys()),
        )
    if thread.key == EVERYONE:
        _note_lockout(tx, found, before)


def _note_lockout(
    tx: Transaction, found: dict[Meddled, datetime | None], before: set[Meddled]
) -> None:
    if Meddled.MOVED in found.keys() - before:  # perhaps out of some players' reach
        lockouts.begin(tx, Hindrance.TOPIC_SHUT, None)
    if shut := [since for what, since in found.items() if what in _STOPS_TALK]:
        since = None if None in shut else min(filter(None, shut))
        lockouts.begin(tx, Hindrance.TOPIC_SHUT, None, since)
    else:
        lockouts.end(tx, Hindrance.TOPIC_SHUT, None)


def is_yet_to_open(tx: Transaction, thread: ThreadRecord) -> bool:
    """Whether the game topic has been closed since before this phase, in which players talk."""
    game, phase = tx.game, tx.game.table.phase
    is_closed = thread.key == EVERYONE and thread.closed and not thread.left_at
    if not (is_closed and game.round and phase and phase.talk):
        return False
    return _toggled_at(tx, thread) <= game.round.opened_at


def note_toggled(tx: Transaction, thread: ThreadRecord) -> None:
    """Whoever closed it earlier, it now stands as the bot has set it."""
    opened_at = tx.game.round.opened_at if tx.game.round else tx.at
    if is_yet_to_open(tx, thread) and tx.at - opened_at >= lockouts.BRIEF:
        lockouts.note(tx, Hindrance.OPENED_LATE, None, opened_at)
    told = set(tx.store.note(_note(thread)).get("told", ())) - {Meddled.CLOSED}
    tx.store.take_note(_note(thread), toggled_at=tx.at.isoformat(), told=sorted(told))
    if thread.key == EVERYONE and not told & _STOPS_TALK:
        lockouts.end(tx, Hindrance.TOPIC_SHUT, None)


def _found(
    tx: Transaction, thread: ThreadRecord, topic: Topic | None
) -> dict[Meddled, datetime | None]:
    """Each with since when, where the forum has left a note of that."""
    if topic is None or topic.is_pm:
        return {Meddled.GONE: None}
    last = {one.raw.removeprefix("auto"): one.at for one in tx.store.inbox.topic_changes(topic.id)}
    closed_at = last.get("closed.enabled")
    was_closed = closed_at is not None and closed_at > _toggled_at(tx, thread)
    holds = {
        Meddled.CLOSED: topic.closed and not thread.closed and was_closed,
        Meddled.ARCHIVED: topic.archived,
        Meddled.SLOWED: topic.slow_mode_seconds > 0,
        Meddled.UNLISTED: not topic.visible,
        Meddled.MOVED: topic.category_id not in (None, tx.game.file.category),
    }
    return {what: last.get(f"{what}.enabled") for what, is_so in holds.items() if is_so}


def _toggled_at(tx: Transaction, thread: ThreadRecord) -> datetime:
    at = tx.store.note(_note(thread)).get("toggled_at")
    return datetime.fromisoformat(at) if at else tx.game.registered_at


def _note(thread: ThreadRecord) -> str:
    return f"topic:{thread.topic_id}"
