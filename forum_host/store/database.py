"""Opening the file, and transactions."""

import json
import os
import sqlite3
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import fields
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from forum_host.store.schema import APPLICATION_ID, MIGRATIONS

sqlite3.register_converter("INSTANT", lambda stored: datetime.fromisoformat(stored.decode()))
sqlite3.register_converter("JSONTEXT", json.loads)


class StoreError(Exception):
    """The file cannot be used. The message names it and says why."""


class Damaged(StoreError):
    """One game's rows cannot be read. The other games' may be whole."""

    def __init__(self, game: str) -> None:
        super().__init__(f"{game}: its records are damaged; see `forum-host restore`")


@contextmanager
def reading_rows_of(game: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if hasattr(error, "sqlite_errorcode"):  # the file or the disk, and not one row
            raise
        raise Damaged(game) from error


class BadTransition(Exception):
    """A row may not go from the status that it has to the one asked for."""


def check_transition(allowed: Mapping[Any, Collection[str]], old: str | None, new: str) -> None:
    if new != old and new not in allowed.get(old, ()):
        raise BadTransition(f"{old} to {new}")


class Database:
    """One connection. The daemon and a command may each have one; SQLite takes them in turn."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._depth = 0
        try:
            make_private(path)
            self.connection = sqlite3.connect(
                path, timeout=60, isolation_level=None, detect_types=sqlite3.PARSE_DECLTYPES
            )
            self._check_format()
            self.connection.execute("PRAGMA journal_mode = WAL")
            # A row must be on disk before its post is on the forum, even across a power cut.
            self.connection.execute("PRAGMA synchronous = FULL")
            self._migrate()
        except (OSError, sqlite3.DatabaseError) as error:
            why = error.strerror if isinstance(error, OSError) else error
            raise StoreError(f"{path}: cannot open the database: {why}") from None

    def close(self) -> None:
        self.connection.close()

    def run(self, sql: str, *values: Any) -> sqlite3.Cursor:
        return self.connection.execute(sql, [_stored(value) for value in values])

    def value(self, sql: str, *values: Any) -> Any:
        row = self.run(sql, *values).fetchone()
        return row[0] if row else None

    def put(self, table: str, record: Any, on_conflict: str = "REPLACE", **more: Any) -> None:
        """Store a dataclass whose fields are the table's columns."""
        values = {field.name: getattr(record, field.name) for field in fields(record)} | more
        marks = ", ".join("?" * len(values))
        sql = f"INSERT OR {on_conflict} INTO {table} ({', '.join(values)}) VALUES ({marks})"
        self.run(sql, *values.values())

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing. One inside another can fail alone."""
        outermost = self._depth == 0
        self.connection.execute("BEGIN IMMEDIATE" if outermost else "SAVEPOINT inner")
        self._depth += 1
        try:
            yield
            if outermost:
                self.commit()
            else:
                self.connection.execute("RELEASE inner")
        except BaseException:
            if self.connection.in_transaction:  # on a full disk SQLite has rolled back already
                self.connection.execute("ROLLBACK" if outermost else "ROLLBACK TO inner")
                if not outermost:
                    self.connection.execute("RELEASE inner")
            raise
        finally:
            self._depth -= 1

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Several queries that see one moment, without holding up a writer."""
        self.connection.execute("BEGIN")
        try:
            yield
        finally:
            self.connection.execute("ROLLBACK")

    def commit(self) -> None:
        self.connection.execute("COMMIT")

    def _check_format(self) -> None:
        is_empty = not self.value("SELECT count(*) FROM sqlite_master")
        version = self.value("PRAGMA user_version")
        if not is_empty and self.value("PRAGMA application_id") != APPLICATION_ID:
            raise StoreError(f"{self.path}: this is another program's database")
        if version > len(MIGRATIONS):
            raise StoreError(
                f"{self.path}: this database has format {version}, and this forum-host reads up "
                f"to {len(MIGRATIONS)}. Nothing was changed; upgrade forum-host."
            )

    def _migrate(self) -> None:
        if self.value("PRAGMA user_version") == len(MIGRATIONS):
            return
        with self.transaction():
            for step in MIGRATIONS[self.value("PRAGMA user_version") :]:
                for statement in step.split(";"):
                    self.connection.execute(statement)
            self.connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
            self.connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")


def make_private(path: Path) -> None:
    """Create the file if need be, for its owner only. SQLite's side files copy its mode."""
    # Closing any descriptor of a file drops the process's locks on it, so never open one in use.
    if not path.exists():
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
    elif path.is_file() and path.stat().st_mode & 0o077:
        path.chmod(0o600)


def _stored(value: Any) -> Any:
    if isinstance(value, datetime):
        return value.astimezone(UTC).isoformat(timespec="microseconds")  # sorts as text
    if isinstance(value, BaseModel):
        return value.model_dump_json(exclude_defaults=True)
    return json.dumps(value) if isinstance(value, dict | list) else value
