"""One game of each kind from sign-ups to export, with all that can befall it on the way."""

import json
import subprocess
import sys

import pytest

from tests.notices import including, notice
from tests.rig import CASE, MARKET, PLAYERS


@pytest.fixture
def rig(make_rig):
    return make_rig(rate_limits=True, http=True)


def sign_up_and_begin(game):
    for name in [*PLAYERS, "sam"]:
        game.write(name, game.status["signup_topic"], "/in -- count me in, please")
    game.rig.run_until(lambda: len(game.status["signups"]) == 8)
    game.host("/begin the game")
    game.rig.run_until(lambda: game.status["phase"])


def modkill(game, name):
    assert notice("commands.modkill.done", seat=name) in game.confirm(f"/modkill {name}")


def pause_over_the_deadline(game):
    phase = game.status["phase"]
    game.host("/pause the game")
    game.skip_to(600)
    game.host("/resume the game")
    assert game.status["phase"] == phase and game.deadline > game.rig.clock.now()


def export(game, *options):
    folder = game.rig.folder
    (folder / "forum-host.yaml").write_text(f"forum: {{url: '{game.rig.url}', username: hostbot}}")
    command = [sys.executable, "-m", "forum_host", "export", game.name, *options]
    return subprocess.run(command, cwd=folder, capture_output=True, check=True, timeout=120).stdout


def check_the_archive(game, replaced, winner):
    game.rig.run(120)
    assert game.status["winner"] == winner and not game.is_closed
    archive = json.loads(export(game, "--json"))
    players = {player["name"]: player for player in archive["players"]}
    assert archive["winner"] == winner and players["sam"]["replaced"] == [replaced]
    assert [name for name in players if players[name]["alive"]] == game.named(alive=True)
    said = game.rig.recorder.said(*(post["markdown"] for post in archive["posts"]))
    assert notice("modkill") in said and notice("news.paused") in said
    assert notice("news.replaced", seat="sam") in said

    export(game, "--output", "game.html")
    assert CASE in (game.rig.folder / "game.html").read_text()
    return archive


def test_correspondence(rig):
    game = rig.start(players=None, phase="24h", deadline="17:00 UTC")
    sign_up_and_begin(game)
    (godfather,), (goon,) = game.named(role="godfather"), game.named(role="goon")
    leaver, tardy, rude, victim, scapegoat = game.named(role="townie")

    game.post(leaver, f"{CASE} [vote]{rude}[/vote]")
    game.order(godfather, f"/switch roles\n/kill {victim}")
    game.order(goon, "/switch roles")
    game.finish_phase()
    assert notice("vote_count", switched=True) in game.topic
    assert game.named(role="godfather") == [goon]

    game.host(f"/replace {leaver}")
    pause_over_the_deadline(game)
    for name in ("sam", rude, scapegoat):
        game.post(name, f"{CASE} [vote]{godfather}[/vote]")
    game.to_draft()
    game.post(tardy, f"The hammer, a little late. [vote]{godfather}[/vote]")
    game.host(f"/accept {tardy}")
    game.finish_phase()
    assert set(game.named(alive=False)) == {godfather, victim} and game.status["phase"] == "D2P1"

    modkill(game, rude)
    game.post(victim, f"Avenge me. {CASE}")
    game.vote_out(goon)
    archive = check_the_archive(game, leaver, "town")
    republished = [post for post in archive["posts"] if post["kind"] == "republished"]
    assert len(republished) == 10 and republished[0]["author"] == leaver


def test_market(rig):
    game = rig.start(MARKET, players=None, seats=7, day="36h", night="12h", deadline="17:00 UTC")
    sign_up_and_begin(game)
    (mafioso,) = game.named(side="mafia")
    leaver, cop, rude, victim, scapegoat, _ = game.named(side="town")
    game.order(cop, "/pick cop -- please")
    game.finish_phase()

    game.write(rude, game.status["topic_id"], CASE)
    game.order(leaver, f"/buy $20 yes {scapegoat}")
    game.host(f"/replace {leaver}")
    pause_over_the_deadline(game)
    game.finish_phase()
    assert game.named(alive=False) == [scapegoat] and game.status["phase"] == "N1"

    game.order(mafioso, f"/kill {victim} -- tonight")
    game.to_draft()
    assert notice("held_order") in game.answer(game.order(cop, f"/check {mafioso}"))
    assert notice("commands.order.done") in game.host(f"/order {cop} /check {mafioso}")
    game.finish_phase()
    found = {"facts": including({"kind": "side", "about": mafioso, "words": ["mafia"]})}
    assert notice("night_report", report=found) in game.thread(game.role_pm(cop))
    assert victim in game.named(alive=False)

    modkill(game, rude)
    trade = game.order("sam", f"/buy $80 yes {mafioso}")
    assert notice("trade_receipt", cash=0) in game.answer(trade)
    game.finish_phase()
    archive = check_the_archive(game, leaver, "town")
    assert sum(post["chart"] is not None for post in archive["posts"]) == 2


def test_classic_needs_only_begin_and_approve_from_its_host(make_rig):
    nine = [*PLAYERS, "pia", "rosa"]
    rig = make_rig(nine, rate_limits=True, http=True)
    setup = ["town cop", "town doctor", "5 townie", "mafia roleblocker", "goon"]
    game = rig.start({"rules": "classic"}, players=None, setup=setup, day="48h", night="24h")
    for name in nine:
        game.write(name, game.status["signup_topic"], "/in -- count me in, please")
    game.host("/begin the game")
    rig.run_until(lambda: game.status["phase"] == "D1" and not game.is_closed)
    cop, doctor, blocker = (game.named(role=role)[0] for role in ("cop", "doctor", "roleblocker"))
    (goon,) = game.named(side="mafia", role=None)
    scapegoat, victim, *_ = game.named(side="town", role=None)

    def vote(name, target):
        game.write(
            name, game.status["topic_id"], f"{CASE} ({game.status['phase']})\n\n**Vote: {target}**"
        )

    def approve():
        phase = game.status["phase"]
        rig.run_until(lambda: game.status["draft"])
        game.host(f"/approve {game.status['draft']}")
        rig.run_until(lambda: game.status["phase"] != phase)
        rig.run(90)

    def hammer(target):
        living, deadline = game.named(alive=True), game.deadline
        for name in living[: len(living) // 2 + 1]:
            assert not game.is_closed
            vote(name, target)
            rig.poll()
        assert game.is_closed and target in game.named(alive=True)
        approve()
        assert target in game.named(alive=False) and rig.clock.now() < deadline

    def night(orders):
        assert game.is_closed
        for name, line in orders.items():
            game.order(name, f"{line} -- {game.status['phase']}")
        game.skip_to(0)
        approve()
        return game.thread(game.role_pm(cop)).all("night_report")[-1]["report"]["facts"]

    for name in (cop, goon):
        vote(name, scapegoat)
    answers = len(game.said(game.role_pm(cop)))
    game.skip_to(0)
    approve()
    assert game.named(alive=False) == [scapegoat] and len(game.said(game.role_pm(cop))) == answers

    check, protect = f"/check {blocker}", f"/protect {victim}"
    kill = f"/kill {victim}"
    (blocked,) = night({cop: check, doctor: protect, blocker: f"/block {cop}", goon: kill})
    assert blocked.kind != "side" and victim in game.named(alive=True)
    hammer(goon)
    (found,) = night({cop: check, doctor: protect, blocker: f"/block {doctor}\n{kill}"})
    assert found.words == ("mafia",) and victim in game.named(alive=False)
    hammer(blocker)

    assert game.status["winner"] == "town" and not game.is_closed
    sent = [post.raw for post in rig.forum.tables.posts.values() if post.username == "hana"]
    assert [raw.split()[0] for raw in sent] == ["/begin", *["/approve"] * 5]
    archive = json.loads(export(game, "--json"))
    dead = {player["name"] for player in archive["players"] if not player["alive"]}
    assert archive["winner"] == "town" and dead == {scapegoat, goon, victim, blocker}
    export(game, "--output", "game.html")
    assert CASE in (rig.folder / "game.html").read_text()
