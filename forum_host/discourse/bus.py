"""The forum's message bus, as a doorbell.

It says that something has happened, sooner than a poll would. It is never a record: past the
key's rate limit it skips messages, so whoever listens must still read the forum now and then.
"""

import secrets
import threading
from collections.abc import Callable, Collection, Iterator, Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from typing import Any, Protocol

from pydantic import BaseModel, TypeAdapter, ValidationError

from forum_host.discourse.client import Busy, Client
from forum_host.discourse.clock import Clock
from forum_host.discourse.errors import NotNow

_STATUS = "/__status"
_TOPIC = "/topic/"
_NO_PLACE = -1
_SHORTEST_WAIT = 5.0  # a bus that has no news sooner than this is not holding polls
_FIRST_REST, _LONGEST_REST = 5.0, 600.0


class Pending(Protocol):
    """A long poll under way. Neither method may block."""

    def done(self) -> bool: ...

    def result(self) -> object: ...


# Given the places that a poll waits at, and the blocking call that makes it.
Wait = Callable[[Mapping[str, int], Callable[[], object]], Pending]


def in_background(places: Mapping[str, int], poll: Callable[[], object]) -> Pending:
    """The `Wait` for the real clock. Unlike an executor's thread, this one never delays an exit."""
    answer: Future[object] = Future()

    def run() -> None:
        found = None
        try:
            found = poll()
        finally:
            answer.set_result(found)

    threading.Thread(target=run, name="message-bus", daemon=True).start()
    return answer


class Change(StrEnum):
    CREATED = "created"
    REVISED = "revised"
    DELETED = "deleted"
    RECOVERED = "recovered"
    UNKNOWN = "unknown"  # the topic itself changed, or the bus may have skipped something


_POST_CHANGES = {
    "created": Change.CREATED,
    "revised": Change.REVISED,
    "deleted": Change.DELETED,
    "destroyed": Change.DELETED,
    "recovered": Change.RECOVERED,
}


@dataclass(frozen=True)
class Ring:
    """The channel of all the account's PMs reports no edits, and names no post."""

    change: Change
    topic_id: int | None = None
    post_id: int | None = None


class _Message(BaseModel):
    channel: str
    message_id: int
    data: dict[str, Any]


_MESSAGES = TypeAdapter(list[_Message])


class Doorbell:
    """Nothing here blocks or raises. The account's own posts and edits ring nothing."""

    def __init__(self, client: Client, clock: Clock, user_id: int, wait: Wait | None) -> None:
        self.works = False  # whether the last poll was answered as a bus answers
        self._client, self._clock, self._user_id, self._wait = client, clock, user_id, wait
        self._pms = f"/private-message-topic-tracking-state/user/{user_id}"
        self._client_id = secrets.token_hex(16)
        self._places: dict[str, int] = {}
        self._pending: Pending | None = None
        self._is_narrow = False
        self._asked_at = self._rest_until = float("-inf")
        self._rest = _FIRST_REST

    @property
    def is_listening(self) -> bool:
        """To all the account's PMs, at the least."""
        return self._pending is not None and not self._is_narrow

    @property
    def has_answer(self) -> bool:
        """The poll has ended, and `rings` has not been asked yet."""
        return self._pending is not None and self._pending.done()

    @property
    def may_listen(self) -> bool:
        is_rested = self._clock.monotonic() >= self._rest_until
        return self._wait is not None and not (self.is_listening or self.has_answer) and is_rested

    def listen(self, topic_ids: Collection[int], but_for: Collection[int] = ()) -> None:
        """Spend one request on a long poll, unless one is under way or none can be made now.

        The topics in `but_for` keep their places, so what happens there rings in a later poll.
        """
        if self.may_listen:
            channels = [self._pms, *_channels(topic_ids)]
            self._places = {channel: self._places.get(channel, _NO_PLACE) for channel in channels}
            left_out = set(_channels(but_for))
            self._poll([name for name in channels if name not in left_out], is_narrow=False)

    def listen_only(self, topic_ids: Collection[int]) -> None:
        """Likewise, on an extra request. Its answer is given up if `listen` comes first."""
        if topic_ids and self.may_listen and not self._pending:
            self._poll(_channels(topic_ids), is_narrow=True)

    def _poll(self, channels: list[str], *, is_narrow: bool) -> None:
        assert self._wait
        try:
            self._client.budget.spend(writing=False, extra=is_narrow)
        except NotNow:
            return
        places = {name: self._places.setdefault(name, _NO_PLACE) for name in channels}
        self._asked_at, self._is_narrow = self._clock.monotonic(), is_narrow
        self._pending = self._wait(places, partial(self._client.long_poll, self._client_id, places))

    def rings(self) -> list[Ring]:
        """What the poll has brought, once it has ended. `listen` then starts the next."""
        if not self._pending or not self._pending.done():
            return []
        answer, self._pending = self._pending.result(), None
        now = self._clock.monotonic()
        try:
            messages = _MESSAGES.validate_python(answer)
        except ValidationError:
            messages = None
        before = dict(self._places)
        rings = [ring for message in messages or [] for ring in self._read(message)]
        has_waited = messages is not None and now - self._asked_at >= _SHORTEST_WAIT
        self.works = has_waited or self._places != before
        if self.works:
            self._rest = _FIRST_REST
        else:
            rest = max(self._rest, answer.wait if isinstance(answer, Busy) else 0)
            self._rest_until, self._rest = now + rest, min(2 * self._rest, _LONGEST_REST)
        return list(dict.fromkeys(rings))

    def _read(self, message: _Message) -> Iterator[Ring]:
        channel, data = message.channel, message.data
        if channel == _STATUS:
            for name, place in data.items():
                if isinstance(place, int) and self._places.get(name, place) != place:
                    self._places[name] = place
                    yield Ring(Change.UNKNOWN, _topic_of(name))
        elif channel in self._places:
            self._places[channel] = message.message_id
            if ring := self._pm_ring(data) if channel == self._pms else self._ring(channel, data):
                yield ring

    def _pm_ring(self, data: dict[str, Any]) -> Ring | None:
        payload = data.get("payload")
        is_own = isinstance(payload, dict) and payload.get("created_by_user_id") == self._user_id
        is_news = data.get("message_type") in ("new_topic", "unread")
        topic_id = data["topic_id"] if isinstance(data.get("topic_id"), int) else None
        return Ring(Change.CREATED, topic_id) if is_news and not is_own else None

    def _ring(self, channel: str, data: dict[str, Any]) -> Ring | None:
        if data.get("reload_topic"):
            return Ring(Change.UNKNOWN, _topic_of(channel))
        change, post_id = _POST_CHANGES.get(str(data.get("type"))), data.get("id")
        if change is None or not isinstance(post_id, int):
            return None
        # On a deletion the last editor is not who deleted it.
        is_writing = change in (Change.CREATED, Change.REVISED)
        if is_writing and data.get("last_editor_id") == self._user_id:
            return None
        return Ring(change, _topic_of(channel), post_id)


def _channels(topic_ids: Collection[int]) -> list[str]:
    return [f"{_TOPIC}{topic_id}" for topic_id in topic_ids]


def _topic_of(channel: str) -> int | None:
    return int(channel.removeprefix(_TOPIC)) if channel.startswith(_TOPIC) else None
