"""A fault in one game's records stays in that game."""

import pytest

from forum_host.hosting.course import recovery
from forum_host.hosting.daemon import health
from forum_host.store import backups
from tests.notices import notice
from tests.rig import CASE

LAST_EVENT = "seq = (SELECT max(seq) FROM journal WHERE game = 'game-1')"
LAST_ROW = "id = (SELECT max(id) FROM outbox WHERE game = 'game-1')"
DAMAGE = {
    "an event's data": f"UPDATE journal SET data = '{{' WHERE {LAST_EVENT}",
    "an event's bytes": f"UPDATE journal SET data = CAST(x'ff' AS TEXT) WHERE {LAST_EVENT}",
    "the first event": "UPDATE journal SET data = '[]' WHERE seq = 1",
    "a row's write": f"UPDATE outbox SET status = 'ready', write = '{{' WHERE {LAST_ROW}",
    "a row's time": f"UPDATE outbox SET status = 'ready', not_before = 'soon' WHERE {LAST_ROW}",
}


def stopped(rig, control_pm):
    return sum("has stopped" in post.raw for post in rig.forum.posts("hostbot", control_pm))


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_game_stops_alone_and_a_restore_brings_it_back(rig, damage, caplog):
    first, second = rig.start(phase="9h"), rig.start(phase="9h")
    control_pm, posting_pm = first.status["control_pm"], first.posting_pm("ann")
    whole = backups.back_up(rig.bot.store.db, rig.clock.now())
    second.host("/extend 1h")
    rig.bot.store.db.run(damage)
    backups.back_up(rig.bot.store.db, rig.clock.now())
    for _ in range(2):
        rig.restart()
        rig.run(120)
    assert stopped(rig, control_pm) == 1
    problems = health.problems(rig.config, rig.bot.store, rig.clock.now())
    assert [one.split(" by ")[0] for one in problems if "game-" in one] == ["game-1: stopped"]
    first.write("ann", posting_pm, f"Meanwhile. {CASE}")
    assert notice("post_receipt") in second.answer(second.post("ann", CASE))

    rig.bot.store.db.close()
    assert recovery.newest_whole_backup(rig.config.database) == whole
    recovery.restore(whole, rig.config.database, rig.clock.now())
    rig.restart()
    rig.poll()
    first.host("/resume the game")
    first.finish_phase()
    assert "Meanwhile." in first.topic
    assert all("game-1 is damaged" in one.message for one in caplog.records if one.levelno >= 40)
    caplog.clear()


def test_a_restore_tells_the_hosts_of_a_game_that_began_after_the_backup(rig, game):
    backup = backups.back_up(rig.bot.store.db, rig.clock.now())
    control_pm = rig.start().status["control_pm"]
    rig.bot.store.db.close()
    assert recovery.abandoned_by(backup, rig.config.database) == ["game-2"]
    recovery.restore(backup, rig.config.database, rig.clock.now())
    for _ in range(2):
        rig.restart()
        rig.run(120)
    told = [post for post in rig.forum.posts("hostbot", control_pm) if "no longer run" in post.raw]
    assert len(told) == 1
