"""Any phase in which players were shut out waits for a host."""

from datetime import timedelta

import pytest
import requests

from tests.daemon.classic import CLASSIC, WAGON, come_back, dead, vote
from tests.notices import notice
from tests.rig import MARKET


@pytest.fixture
def game(rig):
    rig.forum.add_user("mona", moderator=True)
    game = rig.start(CLASSIC, approval="auto", day="5h")
    vote(game, ["boris"], "gina")
    return game


def shut(game, status, is_on):
    game.rig.clock.sleep(60)
    game.forum.set_status("mona", game.status["topic_id"], status, is_on)


def waits_for(game, why):
    come_back(game, after=5 * 3600)
    return dead(game) == [] and notice(f"doubt.{why}") in game.control


@pytest.mark.parametrize("is_undone", [False, True])
@pytest.mark.parametrize("status", ["closed", "archived"])
def test_a_topic_that_staff_shut_during_an_outage(game, status, is_undone):
    shut(game, status, True)
    if is_undone:
        shut(game, status, False)
    assert waits_for(game, "topic_shut")


def test_slow_mode_which_leaves_no_note(game):
    game.forum.set_slow_mode("mona", game.status["topic_id"], 86400)
    assert waits_for(game, "topic_shut")


def test_a_suspension_during_an_outage(game):
    game.forum.suspend("dina", game.rig.clock.now() + timedelta(days=3))
    assert waits_for(game, "suspended")


def test_a_forum_that_was_down(game, monkeypatch):
    def send(request, **options):
        raise requests.ConnectTimeout

    with monkeypatch.context() as patched:
        patched.setattr(game.rig.wire, "send", send)
        game.rig.run(1800)
    game.rig.run(120)
    assert waits_for(game, "forum_down")


def test_a_day_whose_topic_was_opened_late(rig):
    game = rig.start(CLASSIC, approval="auto", start="night", day="5h")
    game.skip_to(10)
    while game.status["phase"] == "N0":
        rig.daemon.tick() or rig.clock.sleep(1)
    assert game.is_closed
    come_back(game, after=4 * 3600)
    assert not game.is_closed
    assert waits_for(game, "opened_late")


@pytest.mark.parametrize("hammered", [False, True])
def test_closing_the_topic_once_the_day_has_ended_shuts_nobody_out(game, hammered):
    if hammered:
        vote(game, WAGON[1:], "gina")
    else:
        game.skip_to(0)
    shut(game, "closed", True)
    come_back(game)
    assert dead(game) == ["gina"]


def test_an_extension_makes_up_for_it(game):
    shut(game, "closed", True)
    shut(game, "closed", False)
    game.rig.run(60)
    game.host("/extend 1h")
    come_back(game, after=6 * 3600)
    assert dead(game) == ["gina"]


def test_a_market_day_whose_topic_was_closed_for_a_while_during_an_outage(rig):
    rig.forum.add_user("mona", moderator=True)
    game = rig.start(MARKET, approval="auto", day="5h")
    rig.run_until(lambda: game.status["phase"] == "D1")
    rig.poll()
    shut(game, "closed", True)
    shut(game, "closed", False)
    assert waits_for(game, "topic_shut")
