"""A host's commands are answered at once, on the default budget."""

import pytest

from benchmarks import commands
from benchmarks.commands import QUESTIONS, answer_times
from benchmarks.stage import GAMES, NO_BUDGET, set_stage

SMALL = commands.SMALL["Classic"]


@pytest.fixture
def stage():
    with set_stage(**NO_BUDGET) as stage:
        yield stage


@pytest.fixture
def game(stage):
    game = stage.start(SMALL)
    stage.go_live(bus=True)
    return game


def test_orders_every_five_seconds_from_the_moment_of_a_restart(stage):
    assert max(commands.across_a_restart(stage, SMALL, 13)) <= 3


def test_commands_pass_a_deal_that_would_spend_the_whole_minute(stage):
    assert max(commands.during_the_deal(stage, GAMES["Classic"], after=5, number=12)) <= 3


def test_a_command_is_heard_in_a_rush_of_players_messages(stage):
    assert max(commands.in_a_rush(stage, SMALL, every=17, number=3)) <= 3


def test_a_host_who_outruns_the_forums_limit_is_answered_in_turns(game):
    assert max(answer_times(game, QUESTIONS, 30, every=2.5)) <= 15


def test_an_orders_news_is_out_within_a_minute_however_long_the_run(stage, game):
    before = len(game.topic)
    answer_times(game, ["/status"] * 3 + ["/extend 1h"] + ["/status"] * 12, 16)
    assert "New deadline" in "".join(game.topic[before:])


def test_only_a_hosts_message_takes_the_daemon_past_its_budget(stage, game):
    budget = stage.bot.forum.budget
    game.order("ann", "/status please")
    stage.loop(until=stage.clock.seconds + 5)
    assert budget.limit == 45
    while budget.free():
        budget.spend(writing=False)
    assert max(answer_times(game, QUESTIONS, 1)) <= 3 and budget.limit == 60
    stage.loop(until=stage.clock.seconds + 21)
    assert budget.limit == 45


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
