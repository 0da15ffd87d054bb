"""C21 on the forum: day roles among the votes, the clock and the hosts' rulings."""

from datetime import timedelta

import pytest

from tests.daemon.classic import CLASSIC, WAGON, come_back, dead, say, vote
from tests.notices import notice

DEAL = {
    "ann": "town 2-shot day vigilante",
    "boris": "town day cop",
    "cyril": "town day neighborizer",
    "dina": "town day poet",
    "edgar": "town doublevoter",
    "gina": "hated townie",
    "otto": "goon",
}
POET = {"name": "Poet", "text": "You write odes.", "verb": "praise"}


@pytest.fixture
def game(rig):
    return rig.start(CLASSIC, setup=[*DEAL.values()], deal=DEAL, custom_roles=[POET])


def draft(game):
    game.rig.run_until(lambda: game.status["draft"])
    return game.last(game.status["control_pm"])


def publish(game):
    draft(game)
    game.host(f"/approve {game.status['draft']}")
    game.rig.run(60)


def test_a_shot_by_pm_stops_the_day_once_and_names_no_shooter(game):
    due = game.deadline
    vote(game, ["boris"], "dina")
    shot = game.order("ann", "/shoot cyril")
    vote(game, WAGON, "otto")  # it would have hammered
    game.order("boris", "/check otto")
    come_back(game)
    assert game.is_closed and notice("by_day.stopped") in game.topic
    assert notice("by_day.to_spare", seat="cyril") in draft(game)
    game.edit("ann", shot, "/shoot otto please")
    game.delete("ann", shot)
    publish(game)

    flip = game.forum.posts("hostbot", game.status["topic_id"])
    (flip,) = [post for post in flip if "cyril" in post.raw and "killed" in post.raw]
    assert dead(game) == ["cyril"] and game.status["phase"] == "D1" and not game.is_closed
    assert game.deadline - flip.created_at == due - shot.created_at
    assert notice("died.day", by=None) in game.topic
    told = game.thread(game.role_pm("boris"))
    assert notice("late_day_order") in told and notice("by_day.report") not in told
    assert notice("refused.acted_today") in game.answer(game.order("ann", "/shoot otto"))
    assert notice("result.threat") in game.answer(game.order("boris", "/check otto"))
    assert notice("result.threat") in game.answer(game.order("boris", "/status please"))


def test_in_the_topic_only_the_holder_shoots_and_the_ending_tells_all(game):
    assert notice("in_voting_topic") in game.told("gina", say(game, "gina", "/shoot otto"))
    assert notice("in_voting_topic") in game.told("boris", say(game, "boris", "/check otto"))
    talk = say(game, "ann", "I could shoot.")
    game.rig.poll()
    game.edit("ann", talk, "I could shoot, and now I do.\n\n/shoot gina")
    game.order("cyril", "/neighborize gina")
    game.order("dina", "/praise gina")
    game.rig.run(40)
    assert not game.is_closed and notice("by_day.for_hosts") in game.control
    assert notice("told.chat") in game.thread(game.role_pm("gina"))
    say(game, "ann", "/shoot otto")
    publish(game)
    assert game.status["winner"] == "town"
    assert notice("by_day.by", seat="ann") in game.topic and notice("by_day.history") in game.topic


def test_a_shot_that_the_forum_shows_late_takes_the_hammer_away(game):
    shot = game.order("ann", "/shoot cyril")
    game.forum.hide_until(shot.id, game.rig.clock.now() + timedelta(seconds=8))
    vote(game, WAGON, "dina")
    game.rig.run(60)
    assert notice("by_day.to_spare", seat="cyril") in draft(game)
    game.host("/execute gina")  # the day now ends, but the shot came first
    publish(game)
    assert dead(game) == ["cyril", "gina"] and game.status["phase"] == "N1"


def test_a_recount_that_hammers_before_the_shot_voids_it(game):
    vote(game, ["boris", "edgar"], "dina")
    unclear = say(game, "otto", "Her, then.")
    game.order("ann", "/shoot cyril")
    draft(game)
    game.host(f"/count {unclear.post_number} as dina")
    publish(game)
    assert dead(game) == ["dina"] and game.status["phase"] == "N1"
    assert notice("by_day.void.to_player") in game.thread(game.role_pm("ann"))
    assert notice("standing.uses", uses=2) in game.answer(game.order("ann", "/status please"))


def test_spare_reopens_the_day_with_its_votes_and_undo_stops_it_again(game):
    vote(game, ["edgar"], "dina")
    game.order("ann", "/shoot cyril")
    draft(game)
    game.host("/spare cyril")
    game.rig.run(60)
    assert not game.is_closed and notice("by_day.overruled") in game.topic
    assert notice("weighty_voter") in game.board
    assert notice("refused.acted_today") in game.answer(game.order("ann", "/shoot otto"))
    game.host("/undo please")
    draft(game)
    game.confirm("/modkill ann")
    publish(game)
    assert dead(game) == ["ann", "cyril"] and game.status["phase"] == "D1"


@pytest.mark.parametrize("hours", [0.5, 3])
def test_a_shot_that_a_host_enters_in_a_pause_costs_the_day_no_time(game, hours):
    game.host("/pause the game")
    left = game.deadline - game.rig.clock.now()
    game.rig.run(hours * 3600, step=900)
    game.host("/order ann /shoot cyril")
    game.host("/resume the game")
    publish(game)
    assert dead(game) == ["cyril"]
    assert abs(game.deadline - game.rig.clock.now() - left) < timedelta(minutes=2)


def test_a_day_order_in_a_pause_or_before_dawn_is_refused_and_never_held(game):
    game.host("/pause the game")
    assert notice("paused_order") in game.told("ann", say(game, "ann", "/shoot otto"))
    game.host("/resume the game")
    game.finish_phase()
    assert notice("day_only") in game.answer(game.order("ann", "/shoot otto"))
    game.to_draft()
    assert notice("late_day_order") in game.answer(game.order("ann", "/shoot otto now"))
    game.finish_phase()
    assert game.status["phase"] == "D2" and not dead(game) and not game.is_closed
