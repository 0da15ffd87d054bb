"""A host's commands are answered at once, on the default budget."""

import pytest

from benchmarks.commands import ORDERS, QUESTIONS, answer_times
from benchmarks.stage import GAMES, NO_BUDGET, set_stage
from tests.rig import PLAYERS

SMALL = GAMES["Classic"] | {"players": PLAYERS, "setup": ["5 townie", "2 goon"]}


@pytest.fixture
def stage():
    with set_stage(**NO_BUDGET) as stage:
        yield stage


@pytest.fixture
def game(stage):
    game = stage.start(SMALL)
    stage.go_live(bus=True)
    return game


def test_a_question_every_five_seconds_from_the_moment_of_a_restart(game):
    assert max(answer_times(game, QUESTIONS, 16)) <= 3


def test_a_host_who_outruns_the_budget_is_answered_at_each_poll(game):
    assert max(answer_times(game, ORDERS, 18)) <= 15


def test_a_command_passes_a_deal_that_would_spend_the_whole_minute(stage):
    stage.go_live(bus=True)
    game = stage.start(GAMES["Classic"], wait=False)
    stage.loop(until=lambda: game.status["control_pm"])
    stage.loop(until=stage.clock.seconds + 15)
    assert max(answer_times(game, QUESTIONS, 2)) <= 3
    stage.loop(until=lambda: game.status["phase"])


def test_an_outsider_invited_between_two_commands_gets_no_answer(stage, game):
    answer_times(game, QUESTIONS, 3)
    control = stage.forum.topic("hana", game.status["control_pm"])
    stage.forum.invite("hana", control.id, "yusuf")
    stage.forum.reply("hana", control.id, "/status please")
    answers = stage.watch(lambda: (len(game.said(control.id)), "yusuf" in game.members(control.id)))
    stage.loop(until=stage.clock.seconds + 10)
    (_, (before, _)), *later = answers
    assert later and all(posts == before for _, (posts, is_in) in later if is_in)


def test_an_edit_made_while_a_host_is_busy_is_heard_afterwards(stage):
    game = stage.start(GAMES["Correspondence"])
    post = game.post("ann", "I have nothing to say yet. [vote]otto[/vote]")
    stage.go_live(bus=True)
    answer_times(game, QUESTIONS, 3)
    before = len(game.said(post.topic_id))
    game.edit("ann", post, "I have thought again. [vote]dina[/vote]")
    stage.loop(until=stage.clock.seconds + 30)
    assert len(game.said(post.topic_id)) == before + 1
