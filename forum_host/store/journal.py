"""Every game's events, in the order in which they happened. Rows are only ever added."""

from collections.abc import Iterable
from datetime import datetime

from forum_host.store.database import Database


class Journal:
    def __init__(self, db: Database) -> None:
        self._db = db

    def add_game(self, name: str) -> None:
        self._db.run("INSERT INTO games (name) VALUES (?)", name)

    def find_game(self, name: str) -> str | None:
        """The name as it is stored, whatever the letter case."""
        stored: str | None = self._db.value("SELECT name FROM games WHERE name = ?", name)
        return stored

    def games(self, *, finished_too: bool = False) -> list[str]:
        rows = self._db.run(
            "SELECT name FROM games WHERE ? OR NOT finished ORDER BY rowid", finished_too
        )
        return [name for (name,) in rows]

    def set_finished(self, name: str, finished: bool) -> None:
        """A finished game is over and all of it is posted, so the daemon need not load it."""
        self._db.run("UPDATE games SET finished = ? WHERE name = ?", finished, name)

    def append(self, game: str, at: datetime, events: Iterable[tuple[str, str]]) -> None:
        sql = "INSERT INTO journal (game, at, kind, data) VALUES (?, ?, ?, ?)"
        for kind, data in events:
            self._db.run(sql, game, at, kind, data)

    def last_seq(self) -> int:
        return int(self._db.value("SELECT max(seq) FROM journal") or 0)

    def after(self, game: str, seq: int, most: int = -1) -> list[tuple[int, str, bytes]]:
        """Each later event's sequence number, kind and JSON; only the first `most`, if given."""
        columns = "seq, kind, CAST(data AS BLOB)"  # the parser would only encode text again
        sql = f"SELECT {columns} FROM journal WHERE game = ? AND seq > ? ORDER BY seq LIMIT ?"
        return self._db.run(sql, game, seq, most).fetchall()

    def without_messages_after(self, game: str, at: datetime, since: str) -> list[tuple[str, str]]:
        """Each event's kind and JSON, but for those of messages that were sent after `at`.

        All are kept that came before the last event of the kind `since`.
        """
        later = "SELECT at FROM inbox WHERE status = 'taken' AND game = ? AND at > ?"
        start = "SELECT max(seq) FROM journal WHERE game = ? AND kind = ?"
        kept = f"game = ? AND (at NOT IN ({later}) OR seq <= ({start}))"
        sql = f"SELECT kind, data FROM journal WHERE {kept} ORDER BY seq"
        return self._db.run(sql, game, game, at, game, since).fetchall()
