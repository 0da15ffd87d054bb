"""A database from each released format must open whole, and its games must be able to go on."""

import json
import shutil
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
