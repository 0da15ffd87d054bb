"""Every write to the forum, stored in the transaction that caused it."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import IntEnum, StrEnum
from sqlite3 import Cursor
from typing import Any

from forum_host.store.database import Damaged, Database, check_transition, reading_rows_of
from forum_host.store.writes import KINDS, Attempt, DraftPost, Edit, Write


class Priority(IntEnum):
    PHASE = 0  # phase posts, drafts, alerts and answers to hosts
    RESULT = 1
    BOARD = 2
    RECEIPT = 3


class Progress(StrEnum):
    WAITING = "waiting"  # for the phase's publication
    READY = "ready"
    UNSURE = "unsure"  # a send has begun, and the forum may or may not have the post
    SENT = "sent"
    DROPPED = "dropped"  # merged into another row, overtaken by a newer edit, or skipped by a host


TRANSITIONS = {
    Progress.WAITING: {Progress.READY},
    Progress.READY: {Progress.UNSURE, Progress.SENT, Progress.DROPPED},
    Progress.UNSURE: {Progress.READY, Progress.SENT, Progress.DROPPED},
    Progress.DROPPED: {Progress.SENT},  # a host skipped it just as it got through
}


@dataclass(frozen=True)
class Row:
    id: int | None
    game: str
    thread: str = field(repr=False)  # a key such as "mafia" can be a secret
    write: Write = field(repr=False)
    priority: int
    status: str
    reference: str
    text: str = field(repr=False)
    batch: int | None = None  # set on the rows that a publication waits for
    not_before: datetime | None = None
    sent_at: datetime | None = None
    attempt: Attempt = field(default=Attempt(), repr=False)
    post_id: int = 0  # once a new post is on the forum
    post_number: int = 0

    @property
    def is_stuck(self) -> bool:
        """The hosts have been told that it keeps failing, or waits for a moderator."""
        return self.attempt.stuck or self.attempt.queued

    @property
    def lane(self) -> tuple[str, str, bool]:
        """Rows keep their order within a lane. Edits have their own, as they change no order."""
        return self.game, self.thread, isinstance(self.write, Edit)

    def noting(self, **progress: Any) -> "Row":
        return replace(self, attempt=self.attempt.model_copy(update=progress))


_UNSENT = "status IN ('waiting', 'ready', 'unsure')"


class Outbox:
    def __init__(self, db: Database) -> None:
        self._db = db
        self.damaged: set[str] = set()  # games with an unsent row that cannot be read

    def add(self, row: Row) -> None:
        """A reference stands for one cause, so a row that is there already is not added again."""
        self._db.put("outbox", row, on_conflict="IGNORE", kind=row.write.kind)

    def save(self, row: Row) -> None:
        stored = self._db.value("SELECT status FROM outbox WHERE id = ?", row.id)
        check_transition(TRANSITIONS, stored, row.status)
        self._db.put("outbox", row, kind=row.write.kind)

    def discard(self, rows: list[Row]) -> None:
        """Forget rows that were never sent, so that their causes can make others."""
        for row in rows:
            self._db.run("DELETE FROM outbox WHERE id = ?", row.id)

    def get(self, row_id: int | None) -> Row:
        return self._where("id = ?", row_id)[0]

    def of_post(self, post_id: int) -> Row | None:
        return next(iter(self._where("post_id = ? AND post_id > 0", post_id)), None)

    def last_draft_post(self, game: str) -> int | None:
        sql = "SELECT post_id FROM outbox WHERE post_id > 0 AND game = ? AND kind = ?"
        post_id: int | None = self._db.value(f"{sql} ORDER BY post_id DESC", game, DraftPost.kind)
        return post_id

    def last_id(self) -> int:
        return int(self._db.value("SELECT max(id) FROM outbox") or 0)

    def unsent(self, game: str | None = None) -> list[Row]:
        """Without a game, those of all games that are not damaged."""
        table = f"outbox INDEXED BY outbox_unsent WHERE {_UNSENT}"
        if game is not None:
            with reading_rows_of(game):
                rows = self._db.run(f"SELECT * FROM {table} AND game = ? ORDER BY id", game)
                return [_row(rows, row) for row in rows]
        found = []
        for (name,) in self._db.run(f"SELECT DISTINCT game FROM {table}").fetchall():
            try:
                found += self.unsent(name)
            except Damaged:
                self.damaged.add(name)
        return sorted(found, key=lambda row: row.id or 0)

    def count_waiting(self, game: str, priority: Priority) -> int:
        sql = f"SELECT count(*) FROM outbox INDEXED BY outbox_unsent WHERE {_UNSENT}"
        return int(self._db.value(f"{sql} AND game = ? AND priority = ?", game, priority))

    def in_batch(self, game: str, batch: int) -> list[Row]:
        return self._where("game = ? AND batch = ?", game, batch)

    def release(self, game: str) -> None:
        self._db.run(
            f"UPDATE outbox SET status = 'ready' WHERE {_UNSENT} AND status = 'waiting' "
            "AND game = ?",
            game,
        )

    def sent_to(self, game: str) -> list[Row]:
        """The game's posts that are on the forum."""
        return self._where("game = ? AND post_id AND status = 'sent'", game)

    def _where(self, condition: str, *values: object) -> list[Row]:
        rows = self._db.run(f"SELECT * FROM outbox WHERE {condition} ORDER BY id", *values)
        return [_row(rows, row) for row in rows]


def _row(rows: Cursor, stored: tuple[Any, ...]) -> Row:
    values = {column[0]: value for column, value in zip(rows.description, stored, strict=True)}
    values["write"] = KINDS[values.pop("kind")](**values["write"])
    values["priority"] = Priority(values["priority"])
    values["attempt"] = Attempt(**values["attempt"])
    return Row(**values)
