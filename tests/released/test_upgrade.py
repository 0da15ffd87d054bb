"""An upgrade that lands in mid-game, on a database and a forum that release 0.1.0 left behind.

`make_mid_phase.py` shows what had happened. The game "waiting" has a waiting draft, a late post
and unsent receipts. "publishing" is half published, and the daemon died without hearing whether
the forum took its last post. "market" is approved, with its chart still to be uploaded.
"""

import gzip
import json
import re
from collections import Counter
from pathlib import Path

import pytest

from tests.notices import notice
from tests.rig import CASE, KEY, PLAYERS, RiggedGame

HERE = Path(__file__).parent


@pytest.fixture
def rig(make_rig):
    rig = make_rig()
    session = rig.wire.session()
    for write in json.loads(gzip.decompress((HERE / "mid-phase.forum.json.gz").read_bytes())):
        rig.clock.seconds = write["seconds"]
        headers = {"Api-Key": KEY, "Api-Username": write["user"], "Content-Type": write["type"]}
        body = write["body"].encode("latin-1")
        reply = session.request(write["method"], rig.url + write["path"], None, body, headers)
        assert reply.ok and len(rig.forum.tables.posts) == write["posts"], reply.text
    rig.bot.store.db.close()
    rig.config.database.write_bytes(gzip.decompress((HERE / "mid-phase.sqlite.gz").read_bytes()))
    rig.clock.sleep(200)  # past the forum's memory of repeated requests, which would hide a double
    rig.restart()
    return rig


def letters_in(game):
    return sorted(re.findall(rf"From (\w+), {game.name}\.", game.topic))


def test_three_games_go_on_with_nothing_lost_or_doubled(rig):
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

    posts = [post for post in rig.forum.tables.posts.values() if post.author is rig.forum.bot]
    marks = re.findall(r"<!-- ref ([0-9a-f ]+) -->", "".join(post.raw for post in posts))
    assert max(Counter(" ".join(marks).split()).values()) == 1
    assert not rig.bot.store.outbox.unsent()
