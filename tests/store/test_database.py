import sqlite3
import stat
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from forum_host.store import backups, schema
from forum_host.store.database import Database, StoreError
from forum_host.store.store import Store

NOW = datetime(2030, 1, 1, tzinfo=UTC)


@pytest.fixture
def store(tmp_path):
    store = Store(Database(tmp_path / "games.db"))
    yield store
    store.db.close()


def test_an_inner_transaction_fails_alone(store):
    with store.transaction():
        store.journal.add_game("kept")
        with pytest.raises(KeyError), store.transaction():
            store.journal.add_game("undone")
            raise KeyError
    assert store.journal.games() == ["kept"]


def test_a_really_full_database_loses_nothing_and_recovers(store):
    store.journal.add_game("one")
    store.db.run(f"PRAGMA max_page_count = {store.db.value('PRAGMA page_count')}")
    with pytest.raises(sqlite3.OperationalError, match="full"), store.transaction():
        store.journal.append("one", NOW, [("small", "{}")])
        with store.transaction():
            store.journal.append("one", NOW, [("large", "x" * 100_000)])
    assert store.journal.after("one", 0) == []
    store.db.run("PRAGMA max_page_count = 100000")
    with store.transaction():
        store.journal.append("one", NOW, [("large", "x" * 100_000)])
    assert len(store.journal.after("one", 0)) == 1


def test_only_the_owner_can_read_the_database_and_its_backups(store, tmp_path):
    store.journal.add_game("one")
    backups.back_up(store.db, NOW)
    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in tmp_path.rglob("*")}
    assert {"games.db", "games.db-wal", "games.db.backups"} < modes.keys()
    assert set(modes.values()) == {0o600, 0o700}


def test_a_newer_format_is_refused_and_left_as_it_is(store):
    store.db.run(f"PRAGMA user_version = {len(schema.MIGRATIONS) + 1}")
    store.db.close()
    before = store.db.path.read_bytes()
    with pytest.raises(StoreError, match="upgrade forum-host"):
        Database(store.db.path)
    assert store.db.path.read_bytes() == before


def test_an_older_format_is_migrated_whole_or_not_at_all(store, monkeypatch):
    store.journal.add_game("one")
    released, step = list(schema.MIGRATIONS), "ALTER TABLE games ADD COLUMN colour TEXT"
    monkeypatch.setattr("forum_host.store.database.MIGRATIONS", [*released, f"{step}; NONSENSE"])
    with pytest.raises(StoreError):
        Database(store.db.path)
    monkeypatch.setattr("forum_host.store.database.MIGRATIONS", [*released, step])
    with closing(Database(store.db.path)) as migrated:
        assert migrated.run("SELECT name, colour FROM games").fetchall() == [("one", None)]


def test_other_files_are_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    (tmp_path / "notes.txt").write_text("Not a database at all. " * 20)
    for name, words in [("other.db", "another program"), ("notes.txt", "not a database")]:
        with pytest.raises(StoreError, match=words):
            Database(tmp_path / name)


def test_only_the_newest_backups_are_kept(store, monkeypatch):
    monkeypatch.setattr(backups, "KEPT", 2)
    store.journal.add_game("one")
    made = []
    for hours_back in range(4):  # the clock runs backwards, and the journal decides
        store.journal.append("one", NOW, [("event", "{}")])
        made.append(backups.back_up(store.db, NOW - timedelta(hours=hours_back)))
    assert backups.backups_of(store.db.path) == made[-2:]


def test_a_damaged_backup_is_refused(store):
    backup = backups.back_up(store.db, NOW)
    backup.write_bytes(backup.read_bytes()[:5000])
    with pytest.raises(StoreError, match=backup.name):
        backups.working_copy(backup, store.db.path)
