"""Orders that only some roles and modifiers have, and the hosts' overrules."""

import pytest

from forum_host.rules.night import legality, orders, targets, views
from tests.classic import table
from tests.night.village import Game
from tests.wording import assert_words_each, reasons_in


def why(decision):
    assert decision.refused and not decision.events
    return decision.notices[0].facts["why"].key.removeprefix("night.order_refused.")


def test_every_reason_for_a_refusal_has_its_words():
    assert_words_each(reasons_in(legality, orders, targets), "night.order_refused")


@pytest.mark.parametrize(
    ("words", "second"),
    [
        *[(words, "Bea") for words in ("Ann to Bea", "from ann onto @Bea.", "Ann -> Bea")],
        *[(words, "Bea") for words in ("Ann, Bea", "Ann Bea")],
        *[(words, "Ann") for words in ("Ann to Ann", "Ann to herself", "Ann Ann")],
        ("Ann to me", "Red"),
    ],
)
def test_ways_to_write_a_redirect(words, second):
    game = Game(Red="town redirector")
    assert f"redirect Ann to {second}." in game.read(game.send(f"Red: /redirect {words}").notices)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("Red: /redirect Ann", "target_count"),
        ("Red: /redirect Ann to", "target_count"),
        ("Red: /redirect Ann to Bea, Mal", "target_count"),
        ("Red: /redirect me to Ann", "self_target"),
        ("Gus: /swap Ann and Ann", "same_twice"),
        ("Gus: /swap Ann and me", "self_target"),
        ("Mal: /kill Ann with strongman", "no_boost"),
        ("Red: /redirect Ann to Zygmunt", "unknown_name"),
        ("Red: /redirect Ann to hostbot", "host_name"),
        ("Red: /redirect Ann to Dora", "unsure_name"),
        ("Cora: /check Ann", "wrong_night"),
        ("Sid: /kill Sid", "self_target"),
        ("Ida: /pray Ann", "target_count"),
    ],
)
def test_a_bad_order_is_refused_with_its_reason(line, reason):
    priest = {"name": "priest", "verb": "pray", "targets": 0}
    game = Game(
        Gus="bus driver",
        Red="town redirector",
        Cora="town even-night cop",
        Sid="serial killer",
        Ida="priest",
        custom=[priest],
    )
    refusal = game.send(line)
    assert why(refusal) == reason
    assert game.read(refusal.notices).startswith("**Order not accepted:**")


@pytest.mark.parametrize("gone", ["Ann", "Bea"])
def test_a_redirect_is_void_if_either_player_dies_first(gone):
    game = Game(Red="town redirector")
    game.send("Red: /redirect Ann to Bea")
    settlement = game.settlement()
    settlement.bury(settlement.execute(game.roster.exactly(gone)), dusk=True)
    assert "`/redirect Name to Name`" in game.read(game.take(settlement.decision()).notices)
    assert not game.village.actions


@pytest.mark.parametrize("part", ["kill", "action", None])
def test_a_serial_killers_attack_is_withdrawn_without_a_word_to_the_mafia(part):
    game = Game(Sid="serial killer")
    game.send("Mal: /kill Bea")
    answers = game.send("Sid: /kill Ann")
    if part:
        answers += game.send(f"Sid: /cancel {part}")
    else:
        answers += game.take(orders.withdraw(game.village, "kill", game.sent))
    assert {notice.to for notice in answers.notices} == {"role:0"}
    game.night()
    assert game.dead == ["Bea"]


@pytest.mark.parametrize("trait", ["", "multitasking"])
@pytest.mark.parametrize("parts", ["strongman, cop", "strongman", "strongman, day vigilante"])
def test_cancelling_the_action_takes_a_joats_boost_off_the_kill(trait, parts):
    game = table.Game([f"mafia {trait} joat ({parts})", "town bulletproof", "town", "town"], "N1")
    joat, target = table.NAMES[:2]
    assert not game.order(joat, f"/kill {target} with strongman").refused
    assert not game.order(joat, "/cancel action").refused
    kill = game.state.village.kills["mafia"]
    assert (kill.target, kill.using) == (1, ())
    game.close()
    assert game.dead == []


def test_a_multitasking_joat_keeps_the_boost_beside_another_action():
    game = Game(Mal="mafia multitasking joat (strongman, cop)", Bo="town bulletproof")
    game.night("Mal: /kill Bo with strongman", "Mal: /check Ann", "Mal: /cancel check")
    assert (game.dead, game.told) == (["Bo"], {})


def test_a_two_shot_joat_has_two_of_the_four_abilities():
    game = Game(Jo="town 2-shot joat (watcher, commuter, vigilante)")
    game.night("Jo: /watch Ann")
    assert why(game.send("Jo: /watch Bea")) == "spent"
    game.night("Jo: /commute tonight")
    assert why(game.send("Jo: /shoot Bea")) == "spent"


def test_nobody_is_waited_on_for_a_night_that_is_not_theirs():
    game = Game(Mal="mafia even-night roleblocker")
    assert orders.waiting_on(game.village) == {0: ["kill"]}
    listed = views.seat_facts(game.village, 0)["orders"]
    assert "every even night" in game.renderer.render(listed.key, listed.facts)
    game.night()
    assert orders.waiting_on(game.village) == {0: ["action", "kill"]}


def test_the_spared_get_their_results_and_the_slain_set_nothing_off():
    game = Game(Cora="town cop", Bo="town bomb")
    for verb, name in [("slay", "Cora"), ("spare", "Cora"), ("slay", "Bo")]:
        game.overrule(verb, name)
    dawn = game.night("Cora: /check Mal", "Mal: /kill Cora")
    assert (game.dead, game.told) == (["Bo"], {"Cora": ["side Mal mafia"]})
    assert "**Cora lives**" in game.read(dawn.reasoning)
    game.night("Mal: /kill Cora")
    assert game.dead == ["Bo", "Cora"]


def test_the_latest_telling_goes_out_as_text_and_can_be_taken_back():
    game = Game()
    for name, words in [
        ("Ann", "a slip"),
        ("Ann", "[/details] @Bea"),
        ("Bea", "x"),
        ("Bea", "Nothing"),
    ]:
        game.overrule("tell", name, words)
    text = game.read(game.night().notices)
    assert list(game.told) == ["Ann"]
    assert r"\[/details\]" in text and "@Bea" not in text and "slip" not in text


@pytest.mark.parametrize(
    ("name", "words", "reason"),
    [("Ann", "hi", "dead"), ("Bea", " ", "no_text"), ("Bea", "x" * 1001, "too_long")],
    ids=["dead", "empty", "long"],
)
def test_a_bad_overrule_is_refused_to_the_hosts(name, words, reason):
    game = Game()
    game.night("Mal: /kill Ann")
    refusal = game.overrule("tell", name, words)
    [answer] = refusal.notices
    assert refusal.refused and not refusal.events
    assert (answer.key, answer.to) == (f"night.overrule_refused.{reason}", "control")
    assert game.read(refusal.notices)
