"""The game's PMs when people come, go, change their names or fill them up."""

from tests.notices import including, notice
from tests.rig import CASE


def test_an_outsider_in_a_role_pm_is_shown_nothing_more(game):
    old = game.role_pm("ann")
    game.forum.invite("ann", old, "sam")
    game.order("ann", "/status please")
    game.rig.run(60)

    new = game.role_pm("ann")
    assert new != old and game.members(new) == {"hostbot", "hana", "ann"}
    assert notice("status") in game.last(new) and notice("moved.pointer") in game.last(old)
    assert "sam" not in game.members(old)
    assert notice("alerts.outsider", by="ann", who="sam") in game.control


def test_a_full_pm_goes_on_in_a_new_one_and_the_old_one_still_counts(game):
    old = game.posting_pm("ann")
    for number in range(478):
        game.write("hana", old, f"A host's chatter, number {number}")
    game.post("ann", f"Near the end. {CASE}")
    game.rig.run(60)
    new = game.posting_pm("ann")
    assert new != old and notice("moved.because.full") in game.said(new)[0]
    assert notice("title.pm", part=2) in game.title(new)

    game.write("ann", old, "[vote]otto[/vote]")
    game.finish_phase()
    assert notice("post_receipt.vote_added") in game.last(new)
    assert "Near the end." in game.topic
    assert notice("vote_count", wagons=[("otto", ["ann"])]) in game.topic


def test_a_renamed_player_keeps_the_seat_under_both_names(game):
    posting_pm = game.posting_pm("ann")
    game.forum.rename("ann", "marigold")
    assert notice("post_receipt") in game.answer(game.write("marigold", posting_pm, CASE))
    game.post("boris", f"{CASE} [vote]ann[/vote]")
    game.post("cyril", f"{CASE} [vote]marigold[/vote]")
    game.finish_phase()
    assert notice("vote_count", wagons=[("marigold", ["boris", "cyril"])]) in game.topic
    assert "@marigold" in game.last(game.status["topic_id"])
    assert notice("board", view={"living": including("marigold")}) in game.board


def test_a_player_who_leaves_a_pm_is_invited_back(game):
    game.forum.remove("ann", game.role_pm("ann"), "ann")
    game.rig.poll()
    assert "ann" in game.members(game.role_pm("ann"))
    assert notice("alerts.left", who="ann") in game.control
