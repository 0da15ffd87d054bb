"""A phase that a message stops ends with its draft, or goes on with the time that it had."""

from datetime import timedelta

import pytest

from forum_host.rules.classic.settlement import ClassicSettlement
from forum_host.rules.protocol import EVERYONE, Decision, Notice
from tests.daemon.classic import CLASSIC, WAGON, come_back, dead, vote
from tests.notices import notice


@pytest.mark.parametrize("file", [{}, {"deadline": "17:00", "day": "24h"}])
def test_a_phase_that_its_draft_leaves_open_has_the_time_that_it_had_left(rig, monkeypatch, file):
    game = rig.start(CLASSIC, **file)
    due = game.deadline
    news = Notice("hosting.news.resumed", EVERYONE, {"label": "D1"})
    monkeypatch.setattr(ClassicSettlement, "close", lambda *_: Decision(notices=[news]))
    rig.run(600)
    *_, hammer = vote(game, WAGON, "gina")
    rig.run_until(lambda: game.status["draft"])
    assert game.is_closed

    rig.run(1800)
    game.host(f"/approve {game.status['draft']}")
    rig.run_until(lambda: not game.is_closed)
    away = game.deadline - due
    assert (game.status["phase"], dead(game)) == ("D1", [])
    assert timedelta(minutes=30) < away <= rig.clock.now() - hammer.created_at
    assert game.board.count("[D1]") == 1


def test_nobody_is_reported_for_posting_before_a_ruling_was_announced(rig):
    game = rig.start(CLASSIC)
    rig.run(60)
    game.write("hana", game.status["control_pm"], "/execute boris")
    rig.clock.sleep(300)
    vote(game, ["ann"], "otto")
    come_back(game)
    rig.run_until(lambda: game.status["draft"])
    assert notice("conduct") not in game.control
