"""C11: an executed vengeful chooses until the flip is published."""

import pytest

from tests.daemon.classic import CLASSIC, WAGON, dead, vote
from tests.notices import notice


def hammered(rig, named=None, **keys):
    game = rig.start(CLASSIC, **keys)
    order = named and game.order("ann", f"/avenge {named} -- if I must")
    vote(game, WAGON, "ann")
    rig.run(90)
    return game, order


def test_an_order_after_the_hammer_counts_and_voids_the_draft(rig):
    game, _ = hammered(rig, "boris")
    code = game.status["draft"]
    assert notice("vengeance_question") not in game.thread(game.role_pm("ann"))
    assert notice("order_receipt.vengeance") in game.answer(game.order("ann", "/avenge cyril"))
    assert game.status["draft"] != code
    game.finish_phase()
    assert dead(game) == ["ann", "cyril"]
    assert notice("order_refused") not in game.thread(game.role_pm("ann"))


@pytest.mark.parametrize(
    ("change", "taken_along"), [("edit", ["dina"]), ("delete", []), ("cancel", [])]
)
def test_so_does_any_other_change(rig, change, taken_along):
    game, order = hammered(rig, "boris")
    for number in range(60):
        game.write("hana", game.status["control_pm"], f"A host's chatter, number {number}")
    rig.poll()
    if change == "edit":
        game.edit("ann", order, "/avenge dina -- if I must")
    elif change == "delete":
        game.delete("ann", order)
    else:
        game.order("ann", "/cancel action")
    rig.poll()
    game.finish_phase()
    assert dead(game) == ["ann", *taken_along]


def test_an_order_that_is_unread_at_the_approval_takes_that_back(rig):
    game, _ = hammered(rig, "boris")
    game.order("ann", "/avenge cyril -- after all")
    assert game.command("approve", game.status["draft"]).done
    rig.run(60)
    assert dead(game) == []
    game.finish_phase()
    assert dead(game) == ["ann", "cyril"]


def test_nobody_elses_order_takes_an_approval_back(rig):
    game, _ = hammered(rig, "boris")
    game.order("dina", "/avenge cyril -- why not")
    assert game.command("approve", game.status["draft"]).done
    rig.run(60)
    assert dead(game) == ["ann", "boris"]


@pytest.mark.parametrize(("answer", "taken_along"), [("cyril", ["cyril"]), ("nobody", [])])
def test_one_who_has_named_nobody_is_asked_and_waited_for(rig, answer, taken_along):
    game, _ = hammered(rig, approval="auto")
    rig.run(3600, step=300)
    assert dead(game) == []
    assert game.thread(game.role_pm("ann")).count(notice("vengeance_question")) == 1
    assert notice("vengeance_awaited", seat="ann") in game.control
    game.order("ann", f"/avenge {answer}")
    rig.run(60)
    assert dead(game) == ["ann", *taken_along]


def test_the_wait_ends_after_twelve_hours(rig):
    game, _ = hammered(rig, approval="auto")
    rig.run(11 * 3600, step=3600)
    assert dead(game) == []
    rig.run(3700, step=3600)
    assert dead(game) == ["ann"]


def test_no_wait_gives_away_a_role_that_the_flip_hides(rig):
    game, _ = hammered(rig, approval="auto", flips="side")
    assert dead(game) == ["ann"]
