"""C6: a post counts as it was first posted, whatever became of it before the daemon read it."""

import pytest

from tests.daemon.classic import CLASSIC, WAGON, come_back, dead, say, vote
from tests.notices import notice

OTHER_WAGON = ["ann", "gina", "boris", "cyril"]


@pytest.fixture(params=["3.5", "2026"])
def game(make_rig, request):
    rig = make_rig(release=request.param)
    rig.forum.add_user("rita", admin=True)
    return rig.start(CLASSIC, approval="auto")


@pytest.fixture
def hammer(game):
    """Four vote for gina, and then four for dina."""
    *_, post = vote(game, WAGON, "gina")
    vote(game, OTHER_WAGON, "dina")
    return post


def test_an_edit_that_made_a_version_moves_no_vote(game, hammer):
    game.rig.clock.sleep(400)
    game.edit("edgar", hammer, hammer.raw.replace("gina", "dina"))
    come_back(game)
    assert dead(game) == ["gina"]
    assert notice("conduct.edited", who="edgar") in game.control


def test_a_quick_edit_holds_the_draft_for_a_host(game, hammer):
    game.edit("edgar", hammer, hammer.raw.replace("gina", "dina"))
    come_back(game)
    where = (hammer.topic_id, hammer.post_number)
    assert dead(game) == []
    assert notice("doubt.vote_overwritten", seat="edgar", where=where) in game.control


def test_an_extension_does_not_clear_that_doubt(game):
    post = say(game, "edgar", "**Vote: gina**")
    game.edit("edgar", post, post.raw.replace("**Vote: gina**", "Hm."))
    game.host("/extend 1h")
    game.to_draft()
    assert notice("doubt.vote_overwritten", seat="edgar") in game.control


@pytest.mark.parametrize("by", ["edgar", "rita"])
def test_a_deleted_vote_counts(game, hammer, by):
    game.delete(by, hammer)
    come_back(game)
    assert dead(game) == ["gina"]


def test_the_last_post_counts_though_staff_have_deleted_it(game):
    *_, hammer = vote(game, WAGON, "gina")
    game.delete("rita", hammer)
    come_back(game, after=7200)
    assert dead(game) == ["gina"]
    assert notice("dusk", outcome={"how": "hammer"}) in game.topic


def test_a_vote_that_staff_edited_counts_as_its_authors_and_a_host_looks(game, hammer):
    game.edit("rita", hammer, hammer.raw.replace("gina", "dina"))
    come_back(game)
    assert notice("doubt.vote_overwritten") in game.control
    assert notice("conduct") not in game.control
    game.finish_phase()
    assert dead(game) == ["gina"]


@pytest.mark.parametrize("how", ["moved", "deleted, for a lesser account"])
def test_a_vote_that_is_out_of_reach_holds_the_draft(game, hammer, how):
    where = (hammer.topic_id, hammer.post_number)
    if how == "moved":
        game.forum.move_posts("rita", hammer.topic_id, [hammer.id], "Talk that was off the topic")
    else:
        game.forum.change_user("hostbot", moderator=False, trust_level=4)
        game.delete("rita", hammer)
    come_back(game)
    assert dead(game) == []
    assert notice("doubt.removed_unread", where=where) in game.control


def test_a_pm_that_is_changed_after_an_unread_hammer_holds_the_draft(game):
    order = game.order("otto", "/kill boris -- tonight")
    vote(game, WAGON, "gina")
    game.edit("otto", order, "/kill cyril -- tonight")
    come_back(game)
    assert notice("doubt.changed_after_hammer", seat="otto") in game.control


def test_so_does_a_message_in_the_mafia_chat_that_is_deleted_after_the_deadline(game):
    chat = game.rig.bot.store.threads.current(game.name, "mafia")
    post = game.write("otto", chat.topic_id, "/kill boris -- tonight")
    game.skip_to(1)
    game.delete("otto", post)
    come_back(game)
    assert notice("doubt.deleted_unread", seat="otto") in game.control
