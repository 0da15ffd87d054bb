"""Copies of the database, in a folder beside it that only its owner can read."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

from forum_host.store.database import Database, StoreError, make_private

KEPT = 48


def folder_of(database: Path) -> Path:
    return database.with_name(f"{database.name}.backups")


def backups_of(database: Path) -> list[Path]:
    """Oldest first."""
    return sorted(folder_of(database).glob("????????-*.db"))


def back_up(db: Database, now: datetime, *, keep_all: bool = False) -> Path:
    folder = folder_of(db.path)
    folder.mkdir(mode=0o700, exist_ok=True)
    # The journal's length leads the name, so that a clock change cannot upset their order.
    seq = db.value("SELECT max(seq) FROM journal") or 0
    backup = folder / f"{seq:08}-{now:%Y%m%dT%H%M%SZ}.db"
    _copy(db.connection, backup)
    for old in () if keep_all else backups_of(db.path)[:-KEPT]:
        old.unlink(missing_ok=True)
    return backup


def working_copy(backup: Path, database: Path) -> Database:
    """A checked copy of the backup, beside the database that it is to replace."""
    copy = database.with_name(f"{database.name}.restoring")
    try:
        uri = f"{backup.resolve().as_uri()}?immutable=1"
        with closing(sqlite3.connect(uri, uri=True)) as source:
            if source.execute("PRAGMA integrity_check").fetchone() != ("ok",):
                raise StoreError(f"{backup}: this backup is damaged; try an older one")
            if not source.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]:
                raise StoreError(f"{backup}: this backup is empty; try an older one")
            _copy(source, copy)
    except sqlite3.DatabaseError as error:
        raise StoreError(f"{backup}: cannot read this backup: {error}") from None
    try:
        return Database(copy)
    except StoreError as error:
        copy.unlink()
        raise StoreError(str(error).replace(str(copy), str(backup))) from None


@contextmanager
def opened(backup: Path, database: Path) -> Iterator[Database]:
    """To look into. The backup itself stays in the format that it has."""
    copy = working_copy(backup, database)
    try:
        yield copy
    finally:
        copy.close()
        copy.path.unlink()


def put_in_place(copy: Database, database: Path, now: datetime) -> Path | None:
    """Make the copy the database. Gives the place to which the earlier one was moved."""
    copy.close()
    aside = database.with_name(f"{database.name}.before-{now:%Y%m%dT%H%M%SZ}")
    existed = database.exists()
    for suffix in ("", "-wal", "-shm"):
        if (part := Path(f"{database}{suffix}")).exists():
            part.rename(f"{aside}{suffix}")
    copy.path.rename(database)
    return aside if existed else None


def _copy(source: sqlite3.Connection, target: Path) -> None:
    partial = target.with_name(f"{target.name}.{os.getpid()}.partial")
    try:
        make_private(partial)
        with closing(sqlite3.connect(partial)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # one file, whole by itself
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
