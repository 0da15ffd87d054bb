"""Every write to the forum, stored in the transaction that caused it."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import IntEnum, StrEnum
from typing import Any

from forum_host.store.database import Database


class Write(StrEnum):
    POST = "post"
    EDIT = "edit"
    MATCH = "match"  # make the thread's members, and whether it is closed, as the game wants them
    EXPEL = "expel"  # remove an outsider from a PM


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


@dataclass(frozen=True)
class Row:
    id: int | None
    game: str
    thread: str = field(repr=False)  # a key such as "mafia" can be a secret
    kind: str
    priority: int
    status: str
    reference: str
    text: str = field(repr=False)
    details: dict[str, Any] = field(repr=False)
    batch: int | None = None  # set on the rows that a publication waits for
    not_before: datetime | None = None
    sent_at: datetime | None = None

    @property
    def is_stuck(self) -> bool:
        """The hosts have been told that it keeps failing, or waits for a moderator."""
        return bool(self.details.keys() & {"stuck", "queued"})

    @property
    def lane(self) -> tuple[str, str, bool]:
        """Rows keep their order within a lane. Edits have their own, as they change no order."""
        return self.game, self.thread, self.kind == Write.EDIT


_UNSENT = "status IN ('waiting', 'ready', 'unsure')"


class Outbox:
    def __init__(self, db: Database) -> None:
        self._db = db

    def add(self, row: Row) -> None:
        """A reference stands for one cause, so a row that is there already is not added again."""
        self._db.put("outbox", row, on_conflict="IGNORE")

    def save(self, row: Row) -> None:
        self._db.put("outbox", row)

    def discard(self, rows: list[Row]) -> None:
        """Forget rows that were never sent, so that their causes can make others."""
        for row in rows:
            self._db.run("DELETE FROM outbox WHERE id = ?", row.id)

    def get(self, row_id: int | None) -> Row:
        return self._where("id = ?", row_id)[0]

    def last_id(self) -> int:
        return int(self._db.value("SELECT max(id) FROM outbox") or 0)

    def unsent(self, game: str | None = None) -> list[Row]:
        rows = self._db.run(
            f"SELECT * FROM outbox INDEXED BY outbox_unsent WHERE {_UNSENT} "
            "AND (? IS NULL OR game = ?) ORDER BY id",
            game,
            game,
        )
        return [Row(*row) for row in rows]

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
        return self._where("game = ? AND kind = 'post' AND status = 'sent'", game)

    def _where(self, condition: str, *values: object) -> list[Row]:
        rows = self._db.run(f"SELECT * FROM outbox WHERE {condition} ORDER BY id", *values)
        return [Row(*row) for row in rows]
