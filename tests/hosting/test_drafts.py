"""From the deadline to publication."""

import re
from datetime import UTC, datetime, timedelta

import pytest

from tests.notices import notice
from tests.rig import CASE


def test_nothing_is_announced_until_a_host_approves(game, cast):
    godfather, _, executed, killed, *_ = cast
    assert game.is_closed
    game.order(godfather, f"/kill {killed} -- today")
    for name in cast:
        game.post(name, f"{CASE} [vote]{executed}[/vote]")
    code = game.to_draft()
    game.rig.run(3600, step=300)
    draft = game.last(game.status["control_pm"])
    assert f"/approve {code}" in draft and CASE in draft
    assert notice("hosts/draft", code=code, next_label="D2P1") in draft
    assert notice("reasoning.majority", seat=executed) in draft
    assert notice("reasoning.kill", seat=killed) in draft
    assert CASE not in game.topic and notice("you_died") not in game.last(game.role_pm(killed))
    assert len(game.named(alive=True)) == 7
    assert notice("board", view={"living": set(cast)}) in game.board

    assert notice("commands.approve.done") in game.host(f"/approve {code.upper()}")
    assert game.topic.count(CASE) == 7 and notice("you_died") in game.last(game.role_pm(killed))
    assert (game.deadline - game.rig.clock.now()).total_seconds() == pytest.approx(600, abs=1)
    board = game.board.the("hosting/board", label="D2P1", deadline=game.deadline)
    assert [label for label, link in board["phases"] if link in game.board] == ["D1P1", "D2P1"]
    assert notice("board", view={"living": set(cast) - {executed, killed}}) in game.board
    assert game.is_closed


def test_a_change_voids_the_code(game):
    game.post("ann", f"Rude. {CASE}")
    old = game.to_draft()
    assert notice("commands.refused.draft_changed_above") in game.host(
        f"/strike ann\n/approve {old}"
    )
    new = game.status["draft"]
    assert new != old and notice("hosts/draft", code=new, voids=old) in game.control
    answer = game.host(f"/approve {old}")
    assert notice("commands.refused.wrong_code", line=f"/approve {new}") in answer
    assert "post has changed, or is gone" in answer
    assert f"`/approve {new}`" in game.host("/approve please")

    game.host("/alias ann Annie")
    assert game.status["draft"] == new
    game.host(f"/approve {new}")
    assert game.status["phase"] == "D1P2" and "Rude." not in game.topic


def test_auto_publishes_at_once_unless_held(rig):
    game = rig.start(approval="auto")
    game.skip_to(0)
    rig.poll()
    assert game.status["phase"] == "D1P2"
    assert notice("hosts/draft", wait="auto", flags=[], held=False) in game.control

    game.host("/hold please")
    game.to_draft()
    rig.run(300)
    assert game.status["phase"] == "D1P2"
    assert notice("commands.resume.released") in game.host("/resume the game")
    assert game.status["phase"] == "D1P3"


def test_a_wait_runs_from_the_draft_and_a_hold_stops_it(rig):
    game = rig.start(approval="5m")
    game.skip_to(3600)
    game.to_draft()
    rig.run(270)
    assert game.status["phase"] == "D1P1"
    assert notice("hosts/draft", wait=timedelta(minutes=5), flags=[], held=False) in game.control
    rig.run(90)
    assert game.status["phase"] == "D1P2"

    code = game.to_draft()
    rig.run(270)
    game.host("/hold please")
    rig.run(900, step=100)
    assert game.status["draft"] == code
    game.host(f"/approve {code}")
    assert game.status["phase"] == "D1P3"


def test_a_flagged_draft_never_publishes_by_itself(rig):
    game = rig.start(approval="auto")
    quote = f'[quote="hostbot, post:1, topic:{game.role_pm("ann")}"]\nyou are\n[/quote]'
    game.post("ann", f"{quote}\n\n{CASE}")
    game.own_pm("boris", "A question", f"Just between us: {CASE}")
    game.post("cyril", f"{CASE} {CASE} {CASE}")
    game.post("cyril", CASE)
    game.to_draft()
    rig.run(300)
    assert game.status["phase"] == "D1P1"
    for seat, why in (("ann", "quotes_pm"), ("boris", "own_pm"), ("cyril", "shrunk")):
        assert (
            notice("flag", seat=seat, sign={"key": f"correspondence.sign_for_hosts.{why}"})
            in game.control
        )
    assert len(game.control.the("hosts/draft")["flags"]) == 3


def test_a_daily_deadline_keeps_its_local_hour_into_summer_time(rig):
    rig.clock.sleep((datetime(2030, 3, 29, 15, tzinfo=UTC) - rig.clock.now()).total_seconds())
    game = rig.start(phase="24h", deadline="18:00 Europe/Berlin")
    assert game.deadline == datetime(2030, 3, 30, 17, tzinfo=UTC)  # today's is too near
    game.finish_phase()
    assert game.deadline == datetime(2030, 3, 31, 16, tzinfo=UTC)


def test_hosts_are_warned_before_a_waiting_draft_costs_a_day(rig):
    game = rig.start(phase="24h", deadline="17:00 UTC")
    game.to_draft()
    last_moment = datetime(2030, 3, 3, 5, tzinfo=UTC)
    assert notice("hosts/draft", approve_by=last_moment) in game.control

    def reminders_by(hours):
        game.skip_to(hours * 3600)
        rig.run(60)
        return game.control.count(notice("drafts.waiting"))

    assert [reminders_by(hours) for hours in (1, 2, 10, 11, 11.5, 13)] == [0, 1, 1, 2, 2, 2]
    assert notice("drafts.waiting", approve_by=last_moment) in game.last(game.status["control_pm"])
    game.finish_phase()
    assert game.deadline == datetime(2030, 3, 4, 17, tzinfo=UTC)


def test_reminders_go_to_those_who_owe_something(rig):
    game = rig.start(phase="24h", reminders=["6h", "2h", "1h"])
    (godfather,), (posted, silent, *_) = game.named(role="godfather"), game.named(role="townie")
    game.post(posted, CASE)

    def reminders(name):
        return [text for text in game.said(game.role_pm(name)) if notice("reminder") in text]

    game.skip_to(-6 * 3600)
    rig.run(90)
    assert "a post and the kill" in reminders(godfather)[0]
    game.skip_to(-1800)  # two came due while the daemon was down
    rig.run(90)
    assert [len(reminders(name)) for name in (posted, silent)] == [0, 2]


def test_terms_plugin_tags_and_spectators(rig):
    terms = {"death": "exile", "kill": "kidnapping", "execution": "banishment", "dead": "gone"}
    game = rig.start(terms=terms, votecount_tags=True, spectators=["zoe"])
    (godfather,), (first, second, *_) = game.named(role="godfather"), game.named(role="townie")
    assert "kidnapping" in game.answer(game.order(godfather, f"/kill {second} -- now"))
    game.vote_out(first)
    deaths = [{"seat": first, "cause": "execution"}, {"seat": second, "cause": "kill"}]
    assert notice("vote_count", deaths=deaths) in game.topic
    published = game.thread(game.status["topic_id"], skip=1).lower()
    assert "banishment" in published and "kidnapping" in published
    assert not terms.keys() & set(re.findall(r"\w+", game.topic.lower()))
    assert f"[votecount]\n**{first} (7):**" in game.topic and game.topic.count("[alive]") == 2

    (pm,) = [topic for topic in rig.forum.topics("zoe") if topic.is_pm]
    roles = [player["role"] for player in game.status["players"].values()]
    assert notice("spoilers", view={"roles": roles}) in game.said(pm.id)[0]
    assert notice("spectators", label="D1P1") in game.last(pm.id)
    assert game.members(pm.id) == {"hostbot", "hana", "zoe"}


def test_games_keep_their_own_clocks_and_hosts(rig):
    quick, slow = rig.start(approval="auto"), rig.start(phase="1h", hosts=["ivo"])
    quick.post("ann", f"Quick. {CASE}")
    slow.post("ann", f"Slow. {CASE}")
    assert notice("commands.pause.done") in slow.host("/pause the game", by="ivo")
    rig.run_until(lambda: quick.status["phase"] == "D1P2")
    assert "Quick." in quick.topic and "Slow." not in quick.topic + slow.topic
    assert slow.status["phase"] == "D1P1" and "hana" not in slow.members(slow.role_pm("ann"))
