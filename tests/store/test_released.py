"""A database from each released format must open whole, and its games must be able to go on."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from forum_host.archive.collecting import collect
from forum_host.discourse.forum import Forum
from forum_host.files.config import Config
from forum_host.hosting.course import drafts
from forum_host.hosting.daemon.bot import Bot
from forum_host.hosting.game.state import Step
from forum_host.hosting.game.status import status_of
from forum_host.store import schema
from forum_host.store.database import Database
from forum_host.store.store import Store
from tests.rig import VirtualClock

RELEASED = Path(__file__).parent / "released"


@pytest.fixture(params=sorted(RELEASED.glob("*.sqlite")), ids=lambda path: path.stem)
def released(request, tmp_path):
    stored = request.param
    path = shutil.copy(stored, tmp_path / "games.db")
    config = Config(forum={"url": "http://127.0.0.1", "username": "hostbot"}, database=path)
    forum = Forum(config.forum.url, "hostbot", None, 45, VirtualClock())  # it is never asked
    bot = Bot(config, Store(Database(path)), forum)
    yield bot, json.loads(stored.with_suffix(".json").read_text())
    bot.store.db.close()


def test_each_format_has_a_fixture():
    assert len(list(RELEASED.glob("*.sqlite"))) == len(schema.MIGRATIONS)


def test_format_3_keeps_every_row_and_takes_in_those_that_waited_in_notes(tmp_path):
    """`tests/released/` has the other states that these notes can be in, and sends them."""
    request = {"request": {"ask": "confirm"}, "post_id": 9, "user_id": 3, "username": "ivo"}
    waiting = {
        "ff": {**request, "topic_id": 7, "answer": "Refused; sorry.", "was_refused": True},
        "aa": {**request, "topic_id": 7, "answer": None, "was_refused": False},
    }
    notes = {"errands": {"waiting": waiting}, "last words": {"cc": {"topic_id": 8, "text": "Hi"}}}
    notes["turned away:26"] = {"at": "2030-03-01T09:00:00+00:00"}
    path = shutil.copy(RELEASED / "format-2.sqlite", tmp_path / "games.db")
    with closing(sqlite3.connect(path)) as old, old:
        for key, note in notes.items():
            old.execute("INSERT INTO notes VALUES (?, ?)", (key, json.dumps(note)))
        old.row_factory = sqlite3.Row
        before = [dict(row) for row in old.execute("SELECT * FROM outbox")]

    with closing(Database(path)) as db:
        rows = Store(db).outbox.unsent_of_no_game()
        assert not notes.keys() & {key for (key,) in db.run("SELECT key FROM notes")}
        assert db.value("SELECT status FROM outbox WHERE reference = ?", f"{26:014x}") == "sent"
        assert db.run("PRAGMA foreign_key_check").fetchall() == []
    assert [(row.reference, row.thread, row.status, row.text) for row in rows] == [
        ("cc", "8", "ready", "Hi"),
        ("ff", "7", "ready", "Refused; sorry."),
        ("aa", "7", "waiting", ""),
    ]
    assert [row.attempt.reworded for row in rows] == [False, True, False]
    with closing(sqlite3.connect(path)) as new:
        new.row_factory = sqlite3.Row
        assert [dict(row) for row in new.execute("SELECT * FROM outbox WHERE game > ''")] == before


def test_every_game_stands_as_it_did(released):
    bot, statuses = released
    assert bot.store.journal.games(finished_too=True) == list(statuses)
    for name, then in statuses.items():
        now = status_of(bot.store, bot.games.get(name), spoilers=True)
        assert {key: now[key] for key in then} == then
    assert collect(bot.games, "finished", spoilers=True).winner == "town"


@pytest.mark.parametrize(
    ("name", "words"), [("letters", ["Late. I have", "the █████ ones"]), ("market", ["Day 2"])]
)
def test_a_running_game_can_be_settled(released, name, words):
    bot, _ = released
    with bot.games.change(name, "test") as tx:
        drafts.approve(tx, drafts.propose(tx))
    assert bot.games.get(name).step is Step.PUBLISHING
    queued = "\n".join(row.text for row in bot.store.outbox.unsent(name))
    assert all(word in queued for word in words)
