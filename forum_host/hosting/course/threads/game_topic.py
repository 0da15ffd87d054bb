"""What others have done to a game's public topic. The bot only tells the hosts."""

from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum, auto
from typing import Any

from forum_host.discourse.records import Topic
from forum_host.hosting.course.threads import lockouts
from forum_host.hosting.game.transaction import Transaction
from forum_host.play.doubts import Doubt
from forum_host.rules.protocol import EVERYONE
from forum_host.rules.words import words
from forum_host.store.notes import Note
from forum_host.store.threads import ThreadRecord


class TopicChange(StrEnum):
    """The values are the keys under `alerts.topic_changed`."""

    CLOSED = auto()
    ARCHIVED = auto()
    SLOWED = auto()
    UNLISTED = auto()
    MOVED = auto()
    GONE = auto()


_STOPS_TALK = {TopicChange.CLOSED, TopicChange.ARCHIVED, TopicChange.SLOWED, TopicChange.GONE}


@dataclass
class _Topic:
    told: frozenset[TopicChange] = frozenset()  # what the hosts know of
    toggled_at: datetime | None = None  # when the bot last opened or closed it


_TOPIC = Note("topic", _Topic)


def judge(tx: Transaction, thread: ThreadRecord, topic: Topic | None, by: str) -> None:
    if thread.left_at:
        return
    found = _found(tx, thread, topic)
    before = _TOPIC.get(tx.store, thread.topic_id).told
    if topic and topic.closed != thread.closed and TopicChange.CLOSED not in found:
        # A close of ours failed, or someone has opened it. It is put right like any mismatch.
        tx.store.threads.put(replace(thread, closed=topic.closed))
    if found.keys() != before:
        with _TOPIC.change(tx.store, thread.topic_id) as note:
            note.told = frozenset(found)
        facts: dict[str, Any] = {
            "place": words(f"alerts.place.{thread.key}"),
            "link": tx.site.link(thread.topic_id),
        }
        new = sorted(found.keys() - before)
        done = [words(f"alerts.topic_changed.{what}", by=by, **facts) for what in new]
        tx.alert("topic_changed.post", done=done, undone=sorted(before - found.keys()), **facts)
    if thread.key == EVERYONE:
        _note_lockout(tx, found, before)


def _note_lockout(
    tx: Transaction, found: dict[TopicChange, datetime | None], before: frozenset[TopicChange]
) -> None:
    if TopicChange.MOVED in found.keys() - before:  # perhaps out of some players' reach
        lockouts.begin(tx, Doubt.TOPIC_SHUT, None)
    if shut := [since for what, since in found.items() if what in _STOPS_TALK]:
        since = None if None in shut else min(filter(None, shut))
        lockouts.begin(tx, Doubt.TOPIC_SHUT, None, since)
    else:
        lockouts.end(tx, Doubt.TOPIC_SHUT, None)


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
        lockouts.note(tx, Doubt.OPENED_LATE, None, opened_at)
    told = _TOPIC.get(tx.store, thread.topic_id).told - {TopicChange.CLOSED}
    _TOPIC.put(tx.store, _Topic(told, tx.at), thread.topic_id)
    if thread.key == EVERYONE and not told & _STOPS_TALK:
        lockouts.end(tx, Doubt.TOPIC_SHUT, None)


def _found(
    tx: Transaction, thread: ThreadRecord, topic: Topic | None
) -> dict[TopicChange, datetime | None]:
    """Each with since when, where the forum has left a note of that."""
    if topic is None or topic.is_pm:
        return {TopicChange.GONE: None}
    last = {one.raw.removeprefix("auto"): one.at for one in tx.store.inbox.topic_changes(topic.id)}
    closed_at = last.get("closed.enabled")
    was_closed = closed_at is not None and closed_at > _toggled_at(tx, thread)
    holds = {
        TopicChange.CLOSED: topic.closed and not thread.closed and was_closed,
        TopicChange.ARCHIVED: topic.archived,
        TopicChange.SLOWED: topic.slow_mode_seconds > 0,
        TopicChange.UNLISTED: not topic.visible,
        TopicChange.MOVED: topic.category_id not in (None, tx.game.file.category),
    }
    return {what: last.get(f"{what}.enabled") for what, is_so in holds.items() if is_so}


def _toggled_at(tx: Transaction, thread: ThreadRecord) -> datetime:
    return _TOPIC.get(tx.store, thread.topic_id).toggled_at or tx.game.registered_at
