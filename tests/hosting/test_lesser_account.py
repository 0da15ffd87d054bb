"""Hosting from an account that is no moderator."""

import pytest

from tests.notices import notice
from tests.rig import CASE, MARKET


@pytest.fixture(params=[1, 2], ids=["TL1", "TL2"])
def trust_level(request):
    return request.param


@pytest.fixture
def rig(make_rig, trust_level):
    rig = make_rig(rate_limits=True, poll_seconds=30)
    rig.forum.change_user("hostbot", moderator=False, trust_level=trust_level)
    return rig


def test_a_whole_correspondence_game(rig, trust_level):
    game = rig.start(phase="24h")
    (godfather,), (first, leaver, *_) = game.named(role="godfather"), game.named(role="townie")
    assert notice("commands.welcome.cannot_close") in game.control and not game.is_closed
    game.write(first, game.status["topic_id"], f"{CASE} [vote]{godfather}[/vote]")
    rig.run(60)
    assert notice("conduct.closed") in game.control
    assert notice("misplaced.in_topic") in game.last(game.role_pm(first))

    old_pm = game.role_pm(leaver)
    game.host(f"/replace {leaver} sam")
    rig.run(120)
    # Below trust level 2 nobody can be removed from a PM, so nothing more may be sent there.
    assert game.role_pm("sam") != old_pm
    assert (leaver in game.members(old_pm)) == (trust_level == 1)
    assert game.members(game.role_pm("sam")) == {"hostbot", "hana", "sam"}
    assert notice("card", view={"role": "townie"}) in game.thread(game.role_pm("sam"))

    game.vote_out(first)
    # At trust level 1 a post can be edited for one day only.
    board = game.last(game.status["topic_id"]) if trust_level == 1 else game.board
    assert notice("hosting/board", label="D2P1") in board
    assert len(board.the("correspondence/board")["view"]["living"]) == 6
    game.vote_out(godfather)
    assert game.status["winner"] == "town"
    assert notice("hosting/board", over=True, winner="town") in game.topic
    assert notice("alerts.stuck") not in game.control


def test_a_whole_market_game_with_the_board_posted_anew_when_edits_run_out(rig):
    game = rig.start(MARKET, day="8h")
    (mafioso,), (trader, *_) = game.named(side="mafia"), game.named(side="town")
    game.finish_phase()
    for _ in range(40):
        game.order(trader, f"/buy 1 yes {mafioso}")
        rig.run(330, step=110)
    assert game.control.count(notice("alerts.no_edits")) == 1
    assert game.topic.count(notice("board_anew")) in (1, 2)

    game.skip_to(1)
    game.write(trader, game.status["topic_id"], f"After hours. {CASE}")
    game.finish_phase()
    assert notice("conduct.closed") in game.control
    assert game.status["winner"] == "town"
    assert notice("hosting/board", over=True, winner="town") in game.last(game.status["topic_id"])
