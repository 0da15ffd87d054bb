"""Each post as it was last seen, so that the next sight of it shows what changed."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from itertools import takewhile

from forum_host.store.database import Database


@dataclass(frozen=True)
class Snapshot:
    id: int
    private: bool
    topic_id: int
    post_number: int
    user_id: int
    username: str
    created_at: datetime
    updated_at: datetime
    deleted: bool  # by its author, which leaves a stub
    gone: bool  # trashed, hidden from the public, or no longer ours to see
    raw: str | None = field(repr=False)  # None for a post that concerns no game
    cooked: str | None = field(repr=False)
    version: int = 0  # 0 if it is not known


class Snapshots:
    def __init__(self, db: Database) -> None:
        self._db = db

    def put(self, snapshot: Snapshot) -> None:
        self._db.put("snapshots", snapshot)

    def get(self, post_id: int) -> Snapshot | None:
        return next(iter(self._where("id = ?", post_id)), None)

    def private_among(self, ids: range) -> list[Snapshot]:
        return self._where("id >= ? AND id < ? AND private", ids.start, ids.stop)

    def private_since(self, since: datetime) -> list[tuple[int, datetime]]:
        """The id and time of each post that is still in the feed, newest first."""
        sql = "SELECT id, created_at FROM snapshots WHERE private AND NOT gone ORDER BY id DESC"
        return list(takewhile(lambda post: post[1] >= since, self._db.run(sql)))

    def gaps(self, topic_id: int, since: datetime, highest: int) -> list[int]:
        """The post numbers that have never been seen, after the last post that was made by then."""
        after = self.last_number_by(topic_id, since)
        sql = "SELECT post_number FROM snapshots WHERE topic_id = ? AND post_number > ?"
        seen = {number for (number,) in self._db.run(sql, topic_id, after)}
        return [one for one in range(after + 1, max([highest, *seen]) + 1) if one not in seen]

    def around(self, topic_id: int, number: int) -> tuple[datetime | None, datetime | None]:
        """When the posts before and after that number were made."""
        sql = "SELECT created_at FROM snapshots WHERE topic_id = ? AND post_number"
        before = self._db.value(f"{sql} < ? ORDER BY post_number DESC", topic_id, number)
        return before, self._db.value(f"{sql} > ? ORDER BY post_number", topic_id, number)

    def in_topic(self, topic_id: int, after: int = 0, up_to: int | None = None) -> list[Snapshot]:
        numbers = "post_number > ? AND post_number <= ? ORDER BY post_number"
        return self._where(f"topic_id = ? AND {numbers}", topic_id, after, up_to or 2**31)

    def last_private(self) -> Snapshot | None:
        return next(iter(self._where("private ORDER BY id DESC LIMIT 1")), None)

    def last_number(self, topic_id: int) -> int:
        sql = "SELECT max(post_number) FROM snapshots WHERE topic_id = ?"
        return int(self._db.value(sql, topic_id) or 0)

    def last_number_by(self, topic_id: int, at: datetime) -> int:
        sql = "SELECT max(post_number) FROM snapshots WHERE topic_id = ? AND created_at <= ?"
        return int(self._db.value(sql, topic_id, at) or 0)

    def last_by(self, user_id: int) -> int | None:
        post_id: int | None = self._db.value(
            "SELECT id FROM snapshots WHERE user_id = ? AND NOT gone ORDER BY id DESC", user_id
        )
        return post_id

    def sight(self, references: Iterable[str], post_id: int) -> None:
        """Note that one of the bot's own posts is on the forum."""
        for reference in references:
            self._db.run("INSERT OR IGNORE INTO sightings VALUES (?, ?)", reference, post_id)

    def sighted(self, reference: str) -> Snapshot | None:
        found = self._where("id = (SELECT post_id FROM sightings WHERE reference = ?)", reference)
        return next(iter(found), None)

    def _where(self, condition: str, *values: object) -> list[Snapshot]:
        rows = self._db.run(f"SELECT * FROM snapshots WHERE {condition}", *values)
        return [Snapshot(*row) for row in rows]
