"""What people did on the forum, queued to be read in the order of the forum's timestamps."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from forum_host.store.database import Database, check_transition


class Change(StrEnum):
    NEW = "new"
    EDITED = "edited"
    DELETED = "deleted"
    DELETED_UNREAD = "deleted_unread"  # its text was never seen
    RESTORED = "restored"
    INVITED = "invited"  # someone was let into the PM; `raw` is their name
    REMOVED = "removed"
    GROUP_INVITED = "group_invited"
    TOPIC_CHANGED = "topic_changed"  # closed, archived and the like; `raw` is the forum's code
    CONTINUED = "continued"  # the forum has closed a full topic; `raw` is the next one's id
    MISSING = "missing"  # a post was there, between `created_at` and `at`, and was never seen
    # The last three are not the author's doing. `actor` says whose, if the forum does.
    ALTERED = "altered"
    TAKEN_DOWN = "taken_down"
    MOVED = "moved"


OF_MEMBERS = (Change.INVITED, Change.GROUP_INVITED, Change.REMOVED)
OF_TOPICS = (Change.TOPIC_CHANGED, Change.CONTINUED, Change.MISSING)
BY_OTHERS = (Change.ALTERED, Change.TAKEN_DOWN, Change.MOVED)


class Status(StrEnum):
    UNREAD = "unread"
    ASKED = "asked"  # waits for its sender to say which game it is for
    LATE = "late"  # came between a deadline and publication
    CARRIED = "carried"  # was late, and the next phase has opened: read it again for its orders
    REOPENED = "reopened"  # was late, and the deadline has moved: read it again
    TAKEN = "taken"  # went to the rules
    DONE = "done"


_OUTCOMES = {Status.ASKED, Status.LATE, Status.TAKEN, Status.DONE}
TRANSITIONS = {
    Status.UNREAD: _OUTCOMES,
    Status.CARRIED: _OUTCOMES,
    Status.REOPENED: _OUTCOMES,
    Status.ASKED: {Status.UNREAD},
    Status.LATE: {Status.CARRIED, Status.REOPENED, Status.DONE},
}


@dataclass(frozen=True)
class Item:
    id: int | None
    kind: str
    status: str
    at: datetime
    post_id: int
    topic_id: int
    post_number: int
    user_id: int
    username: str
    actor: str  # on an author's own writing: whoever else had changed the post
    created_at: datetime
    edited_at: datetime | None  # set if the post had already been edited when first seen
    raw: str = field(repr=False)
    cooked: str = field(repr=False)
    old_raw: str = field(repr=False)
    old_cooked: str = field(repr=False)
    game: str | None = None
    seat: int | None = None


class Inbox:
    def __init__(self, db: Database) -> None:
        self._db = db

    def put(self, item: Item) -> None:
        self._db.put("inbox", item)

    def mark(
        self, item: Item, status: Status, game: str | None = None, seat: int | None = None
    ) -> None:
        check_transition(TRANSITIONS, item.status, status)
        sql = "UPDATE inbox SET status = ?, game = ?, seat = ? WHERE id = ?"
        self._db.run(sql, status, game, seat, item.id)

    def forget(self, item: Item) -> None:
        self._db.run("DELETE FROM inbox WHERE id = ?", item.id)

    def to_read(self) -> list[Item]:
        return self._where("status IN ('unread', 'carried', 'reopened')")

    def late(self, game: str) -> list[Item]:
        return self._where("status = 'late' AND game = ?", game)

    def requeue_late(self, game: str, status: Status) -> None:
        check_transition(TRANSITIONS, Status.LATE, status)
        self._db.run("UPDATE inbox SET status = ? WHERE status = 'late' AND game = ?", status, game)

    def asked(self) -> list[Item]:
        return self._where("status = 'asked'")

    def taken_after(self, game: str, at: datetime) -> list[Item]:
        return self._where("status = 'taken' AND game = ? AND at > ?", game, at)

    def member_changes(self, topic_id: int, after: datetime) -> list[Item]:
        changes = "topic_id = ? AND at > ? AND kind IN ('invited', 'group_invited', 'removed')"
        return self._where(changes, topic_id, after)

    def topic_changes(self, topic_id: int) -> list[Item]:
        return self._where("topic_id = ? AND kind = 'topic_changed'", topic_id)

    def writings(self, post_id: int) -> list[Item]:
        """Each text that its author, or anyone else, has given a post."""
        return self._where("post_id = ? AND kind IN ('new', 'edited', 'altered')", post_id)

    def overwritten_across(self, game: str, moment: datetime) -> list[Item]:
        """Messages that were sent by then, and first seen as they were changed afterwards."""
        # One with a final order has been moved to the time of its edit, and may wait there still.
        changed = "(edited_at > ? OR kind IN ('new', 'deleted_unread') AND at > ?)"
        read = "status IN ('unread', 'taken', 'done') AND game = ? AND created_at <= ?"
        return self._where(f"{read} AND {changed}", game, moment, moment, moment)

    def post_ids(self, game: str, since: datetime) -> list[int]:
        """Of the messages that have gone to the game's rules since then, or are waiting to."""
        sql = "SELECT post_id FROM inbox WHERE status IN ('taken', 'late') AND game = ? AND at > ?"
        return [post_id for (post_id,) in self._db.run(sql, game, since)]

    def last_id(self) -> int:
        return int(self._db.value("SELECT max(id) FROM inbox") or 0)

    def last_from(self, user_id: int) -> int | None:
        sql = "SELECT post_id FROM inbox WHERE user_id = ? ORDER BY at DESC"
        post_id: int | None = self._db.value(sql, user_id)
        return post_id

    def count_from(self, user_id: int, after: datetime, up_to: datetime) -> int:
        sql = "SELECT count(*) FROM inbox WHERE user_id = ? AND at > ? AND at <= ?"
        return int(self._db.value(sql, user_id, after, up_to))

    def _where(self, condition: str, *values: object) -> list[Item]:
        sql = f"SELECT * FROM inbox WHERE {condition} ORDER BY at, post_id, id"
        return [Item(*row) for row in self._db.run(sql, *values)]
