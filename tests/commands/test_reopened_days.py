"""What voters are told when a day's end moves past their votes."""

import pytest

from tests.daemon.classic import CLASSIC, WAGON, vote
from tests.notices import notice

COUNTS = notice("receipts.vote_in_time")


def told(game, name):
    game.rig.run(90)
    return game.thread(game.role_pm(name))


@pytest.mark.parametrize("stop", ["hammer", "deadline", "/close now", "/slay edgar"])
def test_a_late_voter_is_told_once_that_the_vote_counts_after_all(rig, stop):
    game, line = rig.start(CLASSIC), "/undo the last ruling"
    if stop == "hammer":
        line = f"/count {vote(game, WAGON, 'gina')[-1].post_number} as nothing"
    elif stop == "deadline":
        game.skip_to(1)
        line = "/extend 2h please"
    else:
        game.write("hana", game.status["control_pm"], stop)
    vote(game, ["ann"], "otto")
    vote(game, ["gina"], "xerxes")
    for name in ("ann", "gina"):
        assert notice("late_vote") in told(game, name) and COUNTS not in told(game, name)

    game.host(line)
    game.host("/vote otto ann")
    assert told(game, "ann").count(COUNTS) == 1 and COUNTS not in told(game, "boris")
    assert notice("vote_not_counted") in told(game, "gina") and COUNTS not in told(game, "gina")
    assert notice("activity.posts_of", seat="ann", posts=1) in game.last(game.status["topic_id"])


def test_a_vote_that_is_still_behind_a_hammer_is_not_said_to_count(rig):
    game = rig.start(CLASSIC)
    *_, hammer = vote(game, WAGON, "gina")
    vote(game, ["otto", "ann"], "gina")
    rig.run(90)
    game.host(f"/count {hammer.post_number} as nothing")
    assert COUNTS in told(game, "otto") and COUNTS not in told(game, "ann")


def test_no_hammer_is_promised_after_the_deadline(rig):
    game = rig.start(CLASSIC)
    game.to_draft()
    assert notice("to_end.hammer") not in game.host("/vote ann otto")


@pytest.mark.parametrize("line", ["/ slay edgar", "\\slay edgar"])
def test_a_slip_of_the_slash_is_answered(rig, line):
    assert notice("refused.near_miss") in rig.start(CLASSIC).host(line)


def test_no_time_to_undo_is_promised_where_drafts_publish_themselves(rig):
    game = rig.start(CLASSIC, approval="auto")
    assert notice("undo.how", is_auto=False) in game.host("/vote ann otto")
    assert notice("undo.how", is_auto=True) in game.host("/slay edgar")


def test_a_late_vote_for_the_dead_is_refused_when_the_day_reopens(rig):
    game = rig.start(CLASSIC)
    game.confirm("/modkill edgar")
    game.write("hana", game.status["control_pm"], "/close now")
    vote(game, ["ann"], "edgar")
    rig.run(90)
    game.host("/undo that close")
    assert notice("dead_target") in told(game, "ann") and COUNTS not in told(game, "ann")
