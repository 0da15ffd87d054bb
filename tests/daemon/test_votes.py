"""Votes in the game topic, from the forum to the count."""

from datetime import timedelta

import pytest

from tests.daemon.classic import CLASSIC, WAGON, dead, say, vote
from tests.notices import notice
from tests.rig import CASE


@pytest.fixture
def game(rig):
    return rig.start(CLASSIC)


def test_the_count_is_a_votes_only_receipt_and_a_lost_vote_is_answered(game):
    (counted,) = vote(game, ["boris"], "gina")
    assert game.told("boris", counted) == ""
    assert f"/{counted.topic_id}/{counted.post_number})" in game.board
    assert notice("vote_not_counted") in game.told(
        "cyril", say(game, "cyril", "[vote]Xerxes[/vote]")
    )


def test_a_hammer_ends_the_day_at_its_post_though_the_daemon_was_down(game):
    *_, hammer = vote(game, WAGON, "gina")
    say(game, "boris", "**Unvote**")
    for number in range(45):
        say(game, ["otto", "ann"][number % 2], f"Twilight talk, number {number}.")
    game.rig.clock.sleep(600)
    game.rig.restart()
    game.rig.run_until(lambda: game.status["draft"])
    assert game.is_closed and game.deadline == hammer.created_at and dead(game) == []
    assert notice("late_vote") in game.thread(game.role_pm("boris"))
    assert notice("conduct") not in game.control
    game.finish_phase()
    assert dead(game) == ["gina"]


def test_an_order_sent_after_the_hammer_is_late_though_it_is_seen_first(game):
    vote(game, WAGON, "ann")
    assert notice("held_order") in game.answer(game.order("otto", "/kill boris -- now"))


def test_an_unvote_that_the_forum_shows_late_undoes_a_hammer(game):
    deadline = game.deadline
    vote(game, WAGON[:3], "gina")
    unvote = say(game, "boris", "**Unvote**")
    game.forum.hide_until(unvote.id, game.rig.clock.now() + timedelta(seconds=33))
    vote(game, ["edgar"], "gina")
    game.rig.run(30, step=30)
    assert game.is_closed
    game.rig.run(120)
    assert not game.is_closed and game.deadline == deadline and not game.status["draft"]


def test_the_deadlines_sweep_finds_a_vote_behind_a_page_of_talk(game):
    (hidden,) = vote(game, ["boris"], "gina")
    game.forum.hide_until(hidden.id, game.deadline)
    for number in range(25):
        say(game, ["otto", "ann"][number % 2], f"Just talk, number {number}.")
    game.rig.poll()
    game.finish_phase()
    assert dead(game) == ["gina"]


def test_no_edit_or_deletion_moves_a_vote(game):
    first, second = vote(game, WAGON[:2], "gina")
    game.rig.poll()
    game.edit("boris", first, f"**Vote: otto** {CASE}")
    game.delete("cyril", second)
    game.rig.poll()
    game.finish_phase()
    assert dead(game) == ["gina"]
    assert game.control.count(notice("conduct")) == 2


def test_a_vote_in_a_pause_is_answered_and_not_counted(game):
    game.host("/pause the game")
    posts = vote(game, WAGON, "gina")
    assert notice("paused_vote") in game.told("boris", posts[0])
    game.host("/resume the game")
    game.finish_phase()
    assert dead(game) == []


def test_a_kill_from_the_nights_chat_is_held_though_the_chat_closes_at_dawn(rig):
    game = rig.start(CLASSIC, start="night", mafia_chat="night")
    chat = rig.bot.store.threads.current(game.name, "mafia")
    game.to_draft()
    assert notice("held_order") in game.told(
        "otto", game.write("otto", chat.topic_id, "/kill boris -- next time")
    )
    for _ in range(3):
        game.finish_phase()
    assert dead(game) == ["boris"]
