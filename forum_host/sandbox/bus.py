"""The message bus: numbered notices of what has changed, which hold no text."""

import threading
from collections import defaultdict, deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from forum_host.sandbox.records import StoredPost, Topic, User

LONG_POLL_SECONDS = 25
_BACKLOG = 1000

Json = dict[str, Any]
Places = Mapping[str, int]


@dataclass(frozen=True)
class _Notice:
    global_id: int
    message_id: int
    topic: Topic
    data: Json
    only_for: User | None

    def reaches(self, reader: User | None) -> bool:
        return self.only_for in (None, reader) and self.topic.reaches(reader)


class Bus:
    """It has a lock of its own, so that a waiting poll holds up nobody."""

    def __init__(self) -> None:
        self._channels: dict[str, deque[_Notice]] = defaultdict(lambda: deque(maxlen=_BACKLOG))
        self._count = 0
        self._changed = threading.Condition()

    def announce_post(self, post: StoredPost, change: str) -> None:
        data = {
            "id": post.id,
            "post_number": post.post_number,
            "user_id": post.author.id,
            "last_editor_id": post.last_editor.id,
            "type": change,
            "version": post.version,
        }
        self._publish(f"/topic/{post.topic_id}", post.topic, data)

    def announce_topic(self, topic: Topic) -> None:
        self._publish(f"/topic/{topic.id}", topic, {"reload_topic": True})

    def announce_message(self, post: StoredPost) -> None:
        """A PM's other members hear of each new post, and of no edit."""
        topic = post.topic
        data = {
            "topic_id": topic.id,
            "message_type": "new_topic" if post.post_number == 1 else "unread",
            "payload": {
                "highest_post_number": post.post_number,
                "created_by_user_id": post.author.id,
            },
        }
        for member in topic.members if topic.is_pm else []:
            if member is not post.author:
                channel = f"/private-message-topic-tracking-state/user/{member.id}"
                self._publish(channel, topic, data, member)

    def _publish(
        self, channel: str, topic: Topic, data: Json, only_for: User | None = None
    ) -> None:
        with self._changed:
            self._count += 1
            notice = _Notice(self._count, self._place(channel) + 1, topic, data, only_for)
            self._channels[channel].append(notice)
            self._changed.notify_all()

    def _place(self, channel: str) -> int:
        notices = self._channels.get(channel)
        return notices[-1].message_id if notices else 0

    def has_news(self, places: Places) -> bool:
        with self._changed:
            return any(self._place(channel) != place for channel, place in places.items())

    def poll(self, reader: User | None, places: Places, seconds: float) -> list[Json]:
        """Wait for news. A place of -1, or what the reader may not hear, gives only the place."""
        with self._changed:
            self._changed.wait_for(lambda: self.has_news(places), seconds)
            messages, status = [], {}
            for channel, place in places.items():
                newest = self._place(channel)
                for notice in self._channels[channel] if 0 <= place < newest else []:
                    if notice.message_id > place and notice.reaches(reader):
                        place = notice.message_id
                        messages.append(_message(notice.global_id, place, channel, notice.data))
                if place != newest:
                    status[channel] = newest
            return messages + ([_message(-1, -1, "/__status", status)] if status else [])


def _message(global_id: int, message_id: int, channel: str, data: Json) -> Json:
    return {"global_id": global_id, "message_id": message_id, "channel": channel, "data": data}


class HeldPoll:
    """A long poll on a test's clock, with no thread. The request is made when the wait is over."""

    def __init__(
        self, bus: Bus, now: Callable[[], datetime], places: Places, poll: Callable[[], object]
    ) -> None:
        self._bus, self._now, self._places, self._began = bus, now, places, now()
        self.result = poll

    def done(self) -> bool:
        waited = (self._now() - self._began).total_seconds()
        return waited >= LONG_POLL_SECONDS or self._bus.has_news(self._places)
