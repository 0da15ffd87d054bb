"""Every write to the forum, stored in the transaction that caused it."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import IntEnum, StrEnum
from typing import Any

from forum_host.store.database import Damaged, Database, check_transition, reading_rows_of
from forum_host.store.writes import KINDS, Attempt, DraftPost, Edit, Write


class Priority(IntEnum):
    PHASE = 0  # phase posts, drafts, alerts and answers to hosts
    RESULT = 1
    BOARD = 2
    RECEIPT = 3


class Progress(StrEnum):
    WAITING = "waiting"  # for the phase's publication, or an answer for its text
    READY = "ready"
    UNSURE = "unsure"  # a send has begun, and the forum may or may not have the post
    SENT = "sent"
    DROPPED = "dropped"  # merged into another row, overtaken by a newer edit, or skipped by a host


TRANSITIONS = {
    Progress.WAITING: {Progress.READY, Progress.DROPPED},
    Progress.READY: {Progress.UNSURE, Progress.SENT, Progress.DROPPED},
    Progress.UNSURE: {Progress.READY, Progress.SENT, Progress.DROPPED},
    Progress.DROPPED: {Progress.SENT},  # a host skipped it just as it got through
}


@dataclass(frozen=True)
class Row:
    id: int | None
    game: str | None  # without one, the row is a reply, and `thread` is its topic's id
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
    post_id: int = 0  # once a game's new post is on the forum
    post_number: int = 0

    @property
    def is_stuck(self) -> bool:
        """The hosts have been told that it keeps failing, or waits for a moderator."""
        return self.attempt.stuck or self.attempt.queued

    @property
    def lane(self) -> tuple[str | None, str, bool]:
        """Rows keep their order within a lane. Edits have their own, as they change no order."""
        return self.game, self.thread, isinstance(self.write, Edit)

    def noting(self, **progress: Any) -> "Row":
        return replace(self, attempt=self.attempt.model_copy(update=progress))


_UNSENT = "INDEXED BY outbox_unsent WHERE status IN ('waiting', 'ready', 'unsure')"


class Outbox:
    def __init__(self, db: Database) -> None:
        self._db = db
        self.damaged: set[str] = set()  # games with an unsent row that cannot be read

    def add(self, row: Row) -> None:
        """A reference stands for one cause, so a row that is there already is not added again."""
        self._db.put("outbox", row, on_conflict="IGNORE", kind=row.write.kind)

    def add_reply(
        self, topic_id: int, write: Write, priority: int, reference: str, text: str = ""
    ) -> None:
        """A post of no game. Without a text, it waits for one."""
        status = Progress.READY if text else Progress.WAITING
        self.add(Row(None, None, str(topic_id), write, priority, status, reference, text))

    def save(self, *rows: Row) -> None:
        with self._db.transaction():
            for row in rows:
                stored = self._db.value("SELECT status FROM outbox WHERE id = ?", row.id)
                check_transition(TRANSITIONS, stored, row.status)
                self._db.put("outbox", row, kind=row.write.kind)

    def drop(self, row: Row, **changes: Any) -> None:
        self.save(replace(row, status=Progress.DROPPED, **changes))

    def discard(self, rows: list[Row]) -> None:
        """Forget rows that were never sent, so that their causes can make others."""
        for row in rows:
            self._db.run("DELETE FROM outbox WHERE id = ?", row.id)

    def get(self, row_id: int | None) -> Row:
        return self._select("WHERE id = ?", row_id)[0]

    def of_post(self, post_id: int) -> Row | None:
        return next(iter(self._select("WHERE post_id = ? AND post_id > 0", post_id)), None)

    def last_draft_post(self, game: str) -> int | None:
        sql = "SELECT post_id FROM outbox WHERE post_id > 0 AND game = ? AND kind = ?"
        post_id: int | None = self._db.value(f"{sql} ORDER BY post_id DESC", game, DraftPost.kind)
        return post_id

    def padding_topic(self, game: str) -> int | None:
        """Where the game's last padding went."""
        sql = "SELECT attempt FROM outbox WHERE game = ? AND kind = 'padding' AND status = 'sent'"
        attempt = self._db.value(f"{sql} ORDER BY sent_at DESC, id DESC", game)
        return Attempt(**attempt or {}).topic_id

    def last_id(self) -> int:
        return int(self._db.value("SELECT max(id) FROM outbox") or 0)

    def unsent(self, game: str | None = None) -> list[Row]:
        """If no game is given, all that are unsent, but for those of damaged games."""
        if game is not None:
            with reading_rows_of(game):
                return self._select(f"{_UNSENT} AND game = ?", game)
        found = self.unsent_of_no_game()
        sql = f"SELECT DISTINCT game FROM outbox {_UNSENT} AND game IS NOT NULL"
        for (name,) in self._db.run(sql).fetchall():
            try:
                found += self.unsent(name)
            except Damaged:
                self.damaged.add(name)
        return sorted(found, key=lambda row: row.id or 0)

    def unsent_of_no_game(self) -> list[Row]:
        """Read singly, as a damaged one has no game to stop and must not hold up the rest."""
        found, sql = [], f"SELECT id FROM outbox {_UNSENT} AND game IS NULL ORDER BY id"
        for (row_id,) in self._db.run(sql):
            with suppress(Damaged), reading_rows_of("no game"):
                found.append(self.get(row_id))
        return found

    def count_waiting(self, game: str, priority: Priority) -> int:
        sql = f"SELECT count(*) FROM outbox {_UNSENT} AND game = ? AND priority = ?"
        return int(self._db.value(sql, game, priority))

    def in_batch(self, game: str, batch: int) -> list[Row]:
        return self._select("WHERE game = ? AND batch = ?", game, batch)

    def release(self, game: str) -> None:
        waiting = f"SELECT id FROM outbox {_UNSENT} AND status = 'waiting' AND game = ?"
        self._db.run(f"UPDATE outbox SET status = 'ready' WHERE id IN ({waiting})", game)

    def sent_to(self, game: str) -> list[Row]:
        """The game's posts that are on the forum."""
        return self._select("WHERE game = ? AND post_id AND status = 'sent'", game)

    def _select(self, which: str, *values: object) -> list[Row]:
        rows = self._db.run(f"SELECT * FROM outbox {which} ORDER BY id", *values)
        columns = [column[0] for column in rows.description]
        return [_row(dict(zip(columns, row, strict=True))) for row in rows]


def _row(values: dict[str, Any]) -> Row:
    values["write"] = KINDS[values.pop("kind")](**values["write"])
    values["priority"] = Priority(values["priority"])
    values["attempt"] = Attempt(**values["attempt"])
    return Row(**values)
