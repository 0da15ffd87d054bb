"""An upgrade that lands in mid-game, on a database and a forum that a release left behind.

`make_mid_phase.py` shows what had happened.
"""

import gzip
import json
import re
from collections import Counter
from pathlib import Path

import pytest

from forum_host.hosting.game.references import references_in
from forum_host.rules.protocol import HOSTS
from tests.notices import notice
from tests.rig import CASE, KEY, PLAYERS, RiggedGame

HERE = Path(__file__).parent


def upgrade(rig, release):
    def stored(what):
        return gzip.decompress((HERE / f"mid-phase-{release}.{what}.gz").read_bytes())

    session = rig.wire.session()
    for write in json.loads(stored("forum.json")):
        rig.clock.seconds = write["seconds"]
        headers = {"Api-Key": KEY, "Api-Username": write["user"], "Content-Type": write["type"]}
        body = write["body"].encode("latin-1")
        reply = session.request(write["method"], rig.url + write["path"], None, body, headers)
        assert reply.ok and len(rig.forum.tables.posts) == write["posts"], reply.text
    rig.bot.store.db.close()
    rig.config.database.write_bytes(stored("sqlite"))
    rig.clock.sleep(200)  # past the forum's memory of repeated requests, which would hide a double
    rig.restart()


def letters_in(game):
    return sorted(re.findall(rf"From (\w+), {game.name}\.", game.topic))


def assert_all_is_out_once(rig):
    posts = [post for post in rig.forum.tables.posts.values() if post.author is rig.forum.bot]
    assert max(Counter(mark for post in posts for mark in references_in(post.raw)).values()) == 1
    assert not rig.bot.store.outbox.unsent()


def test_three_games_of_0_1_0_go_on_with_nothing_lost_or_doubled(rig):
    """The game "waiting" has a waiting draft, a late post and unsent receipts.

    "publishing" is half published, and the daemon died without hearing whether the forum took its
    last post. "market" is approved, with its chart still to be uploaded.
    """
    upgrade(rig, "0.1.0")
    waiting, publishing, market = (
        RiggedGame(rig, name) for name in ("waiting", "publishing", "market")
    )
    assert waiting.status["draft"] and 0 < len(letters_in(publishing)) < 6
    (mafioso,), (cop,) = market.named(side="mafia"), market.named(role="cop")
    late_receipt, status = waiting.posting_pm("otto"), waiting.role_pm("boris")
    answers = [len(waiting.said(late_receipt)), len(waiting.said(status))]
    market.order(cop, "/portfolio -- sent during the upgrade")
    rig.run(120)

    assert [len(waiting.said(late_receipt)) - 1, len(waiting.said(status)) - 1] == answers
    assert publishing.status["phase"] == "D2P1" and letters_in(publishing) == PLAYERS[:6]
    assert market.status["phase"] == "N1" and market.topic.count("(upload://") == 1
    assert notice("portfolio", portfolio={"cash": 8000}) in market.thread(market.role_pm(cop))

    assert letters_in(waiting) == []
    waiting.host("/accept otto")
    waiting.finish_phase()
    assert letters_in(waiting) == PLAYERS and waiting.topic.count("An earlier phase.") == 1
    for game in (waiting, publishing):
        assert game.named(alive=False) == game.named(side="town")[:2]
    for name in waiting.named(alive=False):
        assert waiting.thread(waiting.role_pm(name)).count(notice("you_died")) == 1
    for name in publishing.named(alive=False):  # these were stored in the release's words
        assert publishing.thread(publishing.role_pm(name)).count("**You are dead:**") == 1

    publishing.post(publishing.named(alive=True)[0], f"From someone, publishing. {CASE}")
    publishing.finish_phase()
    assert letters_in(publishing) == [*PLAYERS[:6], "someone"]
    market.finish_phase()
    report = notice("night_report", report={"facts": [{"about": mafioso, "words": ["mafia"]}]})
    assert report in market.thread(market.role_pm(cop))
    assert_all_is_out_once(rig)


@pytest.fixture
def rig_0_2_0(make_rig, caplog):
    """Two of its games are damaged, which the daemon logs as errors."""
    rig = make_rig(organisers=["ivo"], organiser_categories=[1])
    upgrade(rig, "0.2.0")
    yield rig
    errors = [one.message for one in caplog.get_records("call") if one.levelname == "ERROR"]
    assert all("told is damaged" in one for one in errors)
    caplog.get_records("call").clear()


def test_the_games_of_0_2_0_go_on_with_nothing_lost_or_doubled(rig_0_2_0):
    """A hammer's draft waits in "classic", and "publishing" is half published."""
    rig = rig_0_2_0
    classic, publishing = RiggedGame(rig, "classic"), RiggedGame(rig, "publishing")
    assert classic.status["draft"] and 0 < len(letters_in(publishing)) < 6
    rig.run(120)
    assert publishing.status["phase"] == "D2P1" and letters_in(publishing) == PLAYERS[:6]

    classic.host(f"/approve {classic.status['draft']}")
    rig.run_until(lambda: classic.status["phase"] == "N1")
    classic.order("ann", "/check otto -- tonight")
    classic.order("otto", "/kill gina -- tonight")
    classic.finish_phase()
    assert classic.status["phase"] == "D2" and classic.named(alive=False) == ["boris", "gina"]
    for name in ("ann", "cyril", "dina"):
        classic.write(name, classic.status["topic_id"], f"{name} trusts the cop. **Vote: otto**")
    rig.poll()
    classic.finish_phase()
    assert classic.status["winner"] == "town"
    assert_all_is_out_once(rig)


def test_only_a_game_begun_after_the_upgrade_has_automatic_prods(rig_0_2_0):
    rig, old = rig_0_2_0, RiggedGame(rig_0_2_0, "classic")
    rig.run(120)
    old.finish_phase()
    old.finish_phase()
    old.host("/extend 3d please")
    new = rig.start({"rules": "classic", "setup": ["6 townie", "goon"]}, seed="new")
    rig.clock.sleep(25 * 3600)
    rig.run(120)
    prod = notice("hosting.activity.prod")
    assert prod in new.thread(new.role_pm("ann")) and prod not in old.thread(old.role_pm("ann"))
    assert notice("commands.activity.no_prods") in old.host("/activity please")


def test_a_game_of_0_2_0_that_overrides_its_messages_goes_on_without_them(rig_0_2_0, tmp_path):
    rig, folder = rig_0_2_0, tmp_path / "words"
    old = ["hosts/alert.md.j2", "receipts/confirmed.md.j2"]
    for name in old:
        (folder / name).parent.mkdir(parents=True)
        (folder / name).write_text('{% include "hosts/doubt.md.j2" %} In our own words.')
    sql = "UPDATE journal SET data = json_set(data, '$.file.templates', ?) WHERE kind = ?"
    rig.bot.store.db.run(f"{sql} AND game = 'classic'", str(folder), "game.registered")
    for _ in range(2):
        rig.restart()
        rig.run(120)

    classic = RiggedGame(rig, "classic")
    classic.host(f"/approve {classic.status['draft']}")
    rig.run_until(lambda: classic.status["phase"] == "N1")
    assert classic.control.count(notice("alerts.unused_templates", files=old)) == 1
    assert "In our own words" not in classic.control


def test_what_0_2_0_had_to_say_outside_its_games_is_said_once(rig_0_2_0):
    """Each of Ivo's PMs is called after how far its request or answer had got."""
    rig, classic = rig_0_2_0, RiggedGame(rig_0_2_0, "classic")
    pms = {topic.title.lower(): topic.id for topic in rig.forum.tables.topics.values()}
    asked = ("was shown", "has arrived", "got lost", "is unsent", "is unanswered")
    controls = [rig.bot.store.threads.current(one, HOSTS).topic_id for one in ("told", "untold")]

    def counts():
        stops = [classic.thread(topic).count("This game has stopped") for topic in controls]
        return [len(classic.said(pms[title])) for title in ("is confirmed", *asked)], stops

    assert counts() == ([1, 1, 1, 0, 0, 0], [1, 0])
    for _ in range(2):
        rig.run(300)
        rig.restart()
    assert counts() == ([2, 1, 1, 1, 1, 1], [1, 1])
    assert notice("organising.started") in classic.last(pms["is confirmed"])
    assert classic.control.count(notice("organising.export", name="classic")) == 1

    for title in asked:
        assert f"The game that {title} is in order" in classic.last(pms[title])
        answer = classic.answer(classic.write("ivo", pms[title], f"/confirm game -- {title}"))
        assert notice("organising.started", file={"title": f"The game that {title}"}) in answer
    assert len(rig.bot.store.journal.games()) == 4 + 1 + len(asked)
    assert_all_is_out_once(rig)
