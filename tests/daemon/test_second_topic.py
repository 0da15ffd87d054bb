"""A game that outgrows its topic."""

import pytest

from tests.daemon.classic import CLASSIC, WAGON, come_back, dead, say, vote
from tests.notices import notice

LIMIT = 40


@pytest.fixture
def game(make_rig):
    rig = make_rig(auto_close_topics_post_count=LIMIT)
    rig.forum.settings.auto_close_topics_post_count = LIMIT
    return rig.start(CLASSIC)


def fill(game, up_to):
    topic = game.forum.topic("ann", game.status["topic_id"])
    while topic.highest_post_number < up_to and not topic.closed:
        number = topic.highest_post_number
        say(game, ["ann", "otto"][number % 2], f"Post {number}.")
    return topic


def test_the_first_part_is_closed_with_a_link_and_the_second_has_the_count_and_the_rules(game):
    vote(game, ["boris"], "gina")
    first = fill(game, 30)
    game.rig.run(90)
    second = game.status["topic_id"]
    assert second != first.id and first.closed and not game.is_closed
    board, *_, pointer = game.said(first.id)
    assert f"/t/{second})" in board and f"/t/{second})" in pointer
    assert notice("classic/board") not in board and notice("commitment") in board

    vote(game, ["cyril"], "gina")
    game.rig.run(60)
    assert len(game.board.the("classic/board")["view"]["votes"]) == 2
    assert notice("classic/opening") in game.board and f"/t/{first.id})" in game.board
    assert f"/t/{second})" in game.answer(game.order("ann", "/help please"))


def test_votes_in_both_parts_count_in_the_order_of_their_times(game):
    game.forum.change_user("boris", trust_level=4)  # who can post in a closed topic
    first = fill(game, 30)
    game.rig.run(90)
    vote(game, WAGON[:3], "gina")
    say(game, "boris", "**Unvote**", first.id)
    vote(game, WAGON[3:], "gina")
    come_back(game)
    assert not game.is_closed and not game.status["draft"]
    (hammer,) = vote(game, ["boris"], "gina", first.id)
    game.rig.run(60)
    assert game.deadline == hammer.created_at
    game.finish_phase()
    assert dead(game) == ["gina"]


def test_a_topic_that_the_forum_closed_in_an_outage_goes_on_and_a_host_looks(game):
    first = fill(game, LIMIT)
    come_back(game)
    assert game.status["topic_id"] != first.id and not game.is_closed
    assert notice("alerts.continued") in game.control
    game.to_draft()
    assert notice("doubt.topic_shut") in game.control


def test_a_lower_limit_is_reported_and_the_game_goes_on_once_it_is_set(rig):
    rig.forum.settings.auto_close_topics_post_count = LIMIT
    game = rig.start(CLASSIC)
    first = fill(game, LIMIT)
    rig.run(90)
    assert game.control.count(notice("alerts.continued")) == 1
    rig.config = rig.config.model_copy(update={"auto_close_topics_post_count": LIMIT})
    come_back(game)
    assert game.status["topic_id"] != first.id and not game.is_closed


def test_a_host_counts_a_post_of_either_part(game):
    early = say(game, "boris", "Count me in.")
    first = fill(game, 30)
    game.rig.run(90)
    fill(game, early.post_number - 1)
    later = say(game, "cyril", "Count me in too.")
    assert later.post_number == early.post_number
    assert notice("several_posts") in game.host(f"/count {early.post_number} as gina")
    game.host(f"/count {game.rig.url}/t/{first.id}/{early.post_number} as gina")
    game.host(f"/count {game.rig.url}/p/{later.id} as gina\n/count 20 as gina")
    game.rig.run(60)
    assert len(game.board.the("classic/board")["view"]["votes"]) == 3


def test_an_earlier_count_can_be_of_the_first_part(game):
    fill(game, 12)
    (old,) = vote(game, ["boris"], "gina")
    fill(game, 30)
    game.rig.run(400)
    link = f"{game.rig.url}/t/a-game/{old.topic_id}/3"
    for cited, number in ((old.post_number, old.post_number), (link, 3)):
        say(game, "cyril", "Some talk first." * number)
        say(game, "dina", f"/votecount {cited}")
        game.rig.run(400)
        assert game.topic.all("classic/count")[-1]["as_of"] == (old.topic_id, number)


def test_a_vote_counts_in_a_part_that_staff_reopened_days_after_it_was_left(game):
    first = fill(game, 30)
    game.rig.run(90)
    game.finish_phase()
    game.finish_phase()
    game.forum.change_user("zoe", moderator=True)
    game.forum.set_status("zoe", first.id, "closed", False)
    vote(game, ["boris"], "gina", first.id)
    game.finish_phase()
    assert dead(game) == ["gina"]
