"""Orders that the forum shows, or the daemon reads, in another order than they were sent."""

from datetime import timedelta

import pytest

from tests.notices import notice

DEAL = {"ann": "mafia roleblocker", "boris": "goon", "cyril": "town day vigilante"}
GAME = {"rules": "classic", "setup": [*DEAL.values(), "4 townie"], "deal": DEAL, "day": "1h"}


def hidden(game, post):
    game.forum.hide_until(post.id, game.rig.clock.now() + timedelta(seconds=60))


def standing(game):
    village = game.rig.bot.games.get(game.name).table.state.village
    names = game.rig.bot.games.get(game.name).table.roster.names
    blocks = [names[one.target] for one in village.actions.values()]
    return blocks, [(names[one.performer], names[one.target]) for one in village.kills.values()]


def test_of_two_orders_that_rule_each_other_out_the_one_sent_later_is_refused(make_rig):
    game = make_rig().start(GAME, act_or_kill=True, start="night")
    game.answer(game.order("boris", "/kill otto -- please"))
    hidden(game, game.order("ann", "/block dina -- please"))
    game.answer(game.order("boris", "/kill gina by ann"))
    assert standing(game) == ([], [("ann", "gina")])
    game.rig.run(200, step=10)
    assert standing(game) == (["dina"], [("boris", "otto")])
    assert game.thread(game.role_pm("boris")).count(notice("receipts.ruled_out")) == 1


def test_a_straggler_loses_no_order_that_an_edit_has_mended_since(make_rig):
    game = make_rig().start(GAME, start="night")
    game.answer(slip := game.order("boris", "/kill xerxes -- please"))
    hidden(game, game.order("ann", "/block dina -- please"))
    game.edit("boris", slip, "/kill otto -- please")
    game.rig.run(200, step=10)
    assert standing(game) == (["dina"], [("boris", "otto")])


def test_a_shot_that_was_overwritten_after_a_hammer_is_for_the_hosts(make_rig):
    game = make_rig().start(GAME)
    shot = game.order("cyril", "/shoot ann -- please")
    for name in ("ann", "boris", "dina", "edgar"):
        game.write(name, game.status["topic_id"], f"So says {name}. [vote]otto[/vote]")
    game.edit("cyril", shot, "/shoot boris -- please")
    game.rig.run_until(lambda: game.status["draft"])
    assert "cyril" in "".join(game.control.all("hosts/draft")[-1]["flags"]).casefold()


def test_a_refusal_in_the_topic_leaves_one_by_pm_to_be_mended(make_rig):
    game = make_rig().start(GAME)
    game.answer(slip := game.order("cyril", "/shoot xerxes -- please"))
    game.answer(game.write("cyril", game.status["topic_id"], "Stand back, all.\n\n/shoot xerxes"))
    game.edit("cyril", slip, "/shoot ann -- please")
    game.rig.run_until(lambda: game.status["draft"], longest=300)
    game.host(f"/approve {game.status['draft']}")
    game.rig.run_until(lambda: game.named(alive=False) == ["ann"], longest=300)


def test_a_ruling_that_stops_the_day_comes_before_a_later_shot_that_was_read_first(make_rig):
    game = make_rig().start(GAME)
    ruling = game.write("hana", game.status["control_pm"], "/slay otto -- please")
    hidden(game, ruling)
    game.rig.clock.sleep(5)
    game.answer(game.write("cyril", game.status["topic_id"], "Stand back, all.\n\n/shoot ann"))
    game.rig.run(200, step=10)
    assert game.rig.bot.games.get(game.name).current.deadline == ruling.created_at
    game.host(f"/approve {game.status['draft']}")
    game.rig.run_until(lambda: game.named(alive=False) == ["otto"], longest=300)


@pytest.mark.parametrize("start", ["day", "night"])
def test_a_straggler_loses_no_later_order_whose_verb_also_acts_by_day(make_rig, start):
    deal = DEAL | {"cyril": "town novice desperado vigilante"}
    game = make_rig().start(GAME, setup=[*deal.values(), "4 townie"], deal=deal, start=start)
    hidden(game, game.order("ann", "/block dina -- please"))
    game.answer(game.order("cyril", "/shoot otto -- please"))
    assert standing(game) == (["otto"], [])
    game.rig.run(200, step=10)
    assert sorted(standing(game)[0]) == ["dina", "otto"]
