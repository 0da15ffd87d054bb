"""PMs that players start themselves."""

from tests.notices import notice
from tests.rig import CASE, MARKET, PLAYERS

ACCEPTED = notice("post_receipt.new")


def test_with_one_game_a_new_pm_goes_to_it(game, cast):
    godfather, _, townie, victim, *_ = cast
    post = game.own_pm(townie, "My post", f"By a new PM. {CASE} [vote]{victim}[/vote]", ["hana"])
    assert ACCEPTED in game.answer(post)
    assert game.answer(game.write("hana", post.topic_id, f"A host's reply. {CASE}")) == ""
    order = game.own_pm(godfather, "Tonight", f"/kill {victim} -- tonight")
    assert notice("order_receipt.kill", targets=[victim]) in game.told(godfather, order)

    game.finish_phase()
    assert "By a new PM." in game.topic and "A host's reply" not in game.topic
    assert notice("hosts/draft", flags=[]) in game.control


def test_other_pms_are_left_alone(game):
    pms = [
        game.own_pm("ann", "With a friend", f"{CASE} [vote]otto[/vote]", also=["sam"]),
        game.own_pm("boris", "With a player", f"{CASE} [vote]otto[/vote]", also=["cyril"]),
        game.own_pm("zoe", "Not playing", f"{CASE} [vote]otto[/vote]"),
    ]
    game.to_draft()
    assert [game.said(pm.topic_id) for pm in pms] == [[], [], []]
    assert notice("vote_count", wagons=[]) in game.control


def test_an_own_pm_stops_counting_when_an_outsider_comes_in(game):
    post = game.own_pm("ann", "My post", f"In private. {CASE} [vote]otto[/vote]")
    game.rig.poll()
    game.rig.clock.sleep(1)
    game.forum.invite("ann", post.topic_id, "sam")
    assert game.answer(game.write("ann", post.topic_id, f"In company. {CASE}")) == ""
    assert notice("moved.own_pm") in game.last(game.role_pm("ann"))
    assert notice("alerts.outsider", by="ann", who="sam") in game.control
    game.finish_phase()
    assert "In private." in game.topic and "In company." not in game.topic


def test_with_several_games_the_title_decides_or_the_bot_asks(rig):
    letters, other = rig.start(name="letters"), rig.start(name="letters-2")
    market = rig.start(MARKET, name="bazaar", players=[*PLAYERS[:4], "sam"])

    titled = letters.own_pm("ann", "For letters-2", f"Titled. {CASE} [vote]otto[/vote]")
    assert ACCEPTED in letters.answer(titled)
    pick = market.own_pm("ann", "Bazaar", "pick gunsmith")
    assert notice("pick_receipt") in market.told("ann", pick)

    letters.skip_to(-60)
    vague = letters.own_pm("gina", "My post", f"Vague. {CASE} [vote]otto[/vote]")
    question = letters.answer(vague).the("which_game")
    assert [choice.facts["name"] for choice in question["games"]] == ["letters", "letters-2"]
    still_vague = letters.write("gina", vague.topic_id, "the usual one")
    assert notice("which_game") in letters.answer(still_vague)
    letters.to_draft()
    # It counts from when it was sent, which was in time.
    assert ACCEPTED in letters.answer(letters.write("gina", vague.topic_id, "This is for letters"))

    letters.finish_phase()
    other.finish_phase()
    assert "Vague." in letters.topic and "Titled." not in letters.topic
    assert "Titled." in other.topic and "Vague." not in other.topic
    assert "the usual one" not in letters.topic and "This is for" not in letters.topic


def test_a_retitled_pm_goes_to_the_game_that_it_now_names(rig):
    first, second = rig.start(name="spring"), rig.start(name="autumn")
    post = first.own_pm("ann", "For spring", f"Blossom. {CASE} [vote]otto[/vote]")
    assert "number 1" in first.answer(post)
    rig.forum.retitle("ann", post.topic_id, "For autumn")
    answer = first.answer(first.write("ann", post.topic_id, f"Leaves. {CASE} [vote]gina[/vote]"))
    assert ACCEPTED in answer and "number 2" in answer
    rig.forum.retitle("ann", post.topic_id, "For spring again")
    assert "number 1" in first.answer(first.write("ann", post.topic_id, "[vote]dina[/vote]"))

    first.finish_phase()
    second.finish_phase()
    assert "Blossom." in first.topic and "Leaves." not in first.topic
    assert notice("vote_count", wagons=[("dina", ["ann"])]) in first.topic
    assert "Leaves." in second.topic and "Blossom." not in second.topic


def test_a_pm_for_a_game_that_has_just_ended_does_not_fall_to_another(rig):
    ended, running = rig.start(), rig.start()
    ended.confirm("/end the game")
    post = running.own_pm("ann", f"For {ended.name}", f"{CASE} [vote]boris[/vote]")
    said = running.answer(post)
    assert notice("which_game") in said and notice("post_receipt") not in said
    answer = running.write("ann", post.topic_id, f"It is for {running.name}")
    assert notice("post_receipt", vote="boris") in running.answer(answer)
