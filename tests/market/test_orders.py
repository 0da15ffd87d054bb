"""Picks, night orders, their withdrawal, and the hosts' modkill."""

import pytest

from forum_host.rules.market import trading
from forum_host.rules.market.exchange import trade_words
from forum_host.rules.night import orders, targets
from forum_host.rules.protocol import Place
from tests.market.playing import ROLES, Game, why
from tests.wording import assert_words_each, reasons_in


def test_every_reason_for_a_refusal_has_its_words():
    reasons = reasons_in(trading, trade_words, orders.check_playing, targets.living_target)
    assert_words_each(reasons, "market.trade_refused")


@pytest.mark.parametrize("role", ROLES)
def test_a_role_is_picked_by_its_name_or_the_title_that_players_see(role):
    game = Game(start="draft", roles=list(ROLES))
    receipt = game.read(game.send(f"Ann: /pick {role}"))
    title = receipt.removeprefix("**Your pick: ").partition(".**")[0]
    assert game.send(f"Bea: /pick the {title}").events[0].role == role


@pytest.mark.parametrize("words", ["", "b", "godfather", "cop or doctor"])
def test_an_unclear_pick_is_refused_with_the_list(words):
    game = Game(start="draft")
    refusal = game.send(f"Ann: /pick {words}")
    assert why(refusal) == "unknown_role"
    assert "`gunsmith`" in game.read(refusal)


def test_only_picks_are_taken_in_the_draft_and_none_after_it():
    game = Game(start="draft")
    assert why(game.send("Mal: /kill Ann")) == why(game.send("Ann: /check Mal")) == "too_early"
    assert why(game.send("Mal: /cancel kill")) == "too_early"
    assert "`/cancel pick`" in game.read(game.send("Mal: /cancel trade"))
    cards = game.play("Ann: /pick cop", "Bea: /pick cop", "Cal: /pick bomb", "Cal: /cancel pick")
    assert "`/check Name`" in game.read(cards, "role:0")
    assert "Ann" not in game.read(cards, "role:1")
    assert [player.role for player in game.table.players[:3]] == ["cop", None, None]
    assert why(game.send("Cal: /pick bomb")) == "draft_over"


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("Ann: /check", "one_target"),
        ("Ann: /check me", "self_target"),
        ("Ann: /check Bea Cal", "one_target"),
        ("Ann: /check Bea, Cal", "one_target"),
        ("Ann: /check Zygmunt", "unknown_name"),
        ("Ann: /shoot Bea", "not_your_role"),
        ("Ann: /kill Bea", "not_your_role"),
        ("Ann: /cancel kill", "not_your_role"),
        ("Ann: /cancel trade", "cancel_form"),
        ("Bea: /cancel action", "not_your_role"),
        ("Mal: /kill Ned", "mafia_target"),
        ("Mal: /kill Ann by Bea", "town_performer"),
        ("Mal: /kill Ann by", "one_target"),
        ("Mal: /commute Ann", "commute_form"),
    ],
)
def test_a_bad_order_is_refused_with_its_reason(line, reason):
    game = Game({"Ann": "town cop", "Mal": "mafia joat"})
    refusal = game.send(line)
    assert why(refusal) == reason
    assert game.read(refusal).startswith("**Order not accepted:**")


def test_a_player_may_be_called_by():
    game = Game({"by": "town"})
    for words, performer in [("by", "Mal"), ("by by Ned", "Ned"), ("@by BY me", "Mal")]:
        (kill,) = game.send(f"Mal: /kill {words}").events
        assert (kill.target, kill.performer) == (game.seat("by"), game.seat(performer))


def test_of_a_commute_and_a_kill_the_later_is_refused():
    game = Game({"Mal": "mafia joat"})
    game.send("Mal: /commute tonight")
    assert why(game.send("Mal: /kill Ann")) == "commuting"
    refusal = game.send("Ned: /kill Ann by Mal")
    assert why(refusal) == "unavailable"
    assert "commut" not in game.read(refusal)  # partners know each other's side, not role
    game.send("Mal: /cancel action")
    game.send("Ned: /kill Ann by Mal")
    assert why(game.send("Mal: /commute tonight")) == "performing"


def test_a_kill_is_echoed_in_the_mafia_chat():
    game = Game()
    assert [notice.to for notice in game.send("Mal: /kill Ann").notices] == ["role:6", "mafia"]
    assert [notice.to for notice in game.send("Ned: /cancel kill", Place.CHAT).notices] == ["mafia"]
    assert "a host" in game.read(game.send("Ned: /kill Bea", Place.CONTROL_PM), "mafia")


@pytest.mark.parametrize("line", ["Ann: /shoot Bea", "Mal: /kill Bea", "Mal: /cancel kill"])
def test_an_order_is_safe_to_repeat(line):
    game = Game({"Ann": "town joat"})
    game.send(line)
    once = game.state
    game.ids = iter([game.sent.message])
    assert not game.send(line).refused
    assert game.state == once


@pytest.mark.parametrize(
    ("start", "first", "second"),
    [
        ("draft", "Ann: /pick cop", "Ann: /pick bomb"),
        ("N1", "Ann: /shoot Bea", "Ann: /shoot Cal"),
        ("N1", "Mal: /kill Bea", "Mal: /kill Cal by Ned"),
    ],
)
def test_withdrawing_revives_nothing(start, first, second):
    game = Game({"Ann": "town vigilante"}, start)
    game.send(first)
    replaced = game.sent
    game.send(second)
    seat, verb = game.sent.seat, second.split("/")[1].split()[0]
    assert game.rules.standing(game.state, seat) == {game.sent.message: {verb}}
    assert not game.rules.withdraw(game.state, verb, replaced, game.scene).events

    assert game.read(game.take(game.rules.withdraw(game.state, verb, game.sent, game.scene)))
    assert not game.rules.standing(game.state, seat)
    assert seat in game.rules.waiting_on(game.state)
    game.close()
    assert not game.dead


def test_nobody_is_waited_on_who_has_acted_or_passed():
    game = Game({"Ann": "town cop", "Bea": "town vengeful", "Mal": "mafia tracker"}, "N1")
    assert game.rules.waiting_on(game.state) == {0: ["action"], 6: ["action", "kill"], 7: ["kill"]}
    game.send("Ann: /cancel action")
    game.send("Ned: /kill nobody")
    assert game.rules.waiting_on(game.state) == {6: ["action"]}
    game.close()
    assert not game.rules.waiting_on(game.state)


def test_orders_on_the_executed_are_void_and_their_owners_are_told():
    game = Game({"Ann": "town vanillizer", "Cal": "town vengeful"})
    dusk = game.play(
        "Ann: /vanillize Bea", "Cal: /avenge Bea", "Mal: /kill Bea", "Dov: /buy 5 yes Bea"
    )
    for thread in ("role:0", "role:2", "mafia"):
        assert "void" in game.read(dusk, thread)
    assert "no target for your vengeance" in game.read(game.close(), "role:2")
    game.play("Ann: /vanillize Eve", "Dov: /buy 5 yes Fay")
    game.close()
    assert why(game.send("Ann: /vanillize Mal")) == "spent"


def test_every_survivor_gets_one_pm_at_dawn():
    game = Game({"Ann": "town cop", "Cal": "town vengeful"}, "N1")
    dawn = game.play("Ann: /check Mal", "Cal: /avenge Ann", "Mal: /kill Ann")
    private = sorted(notice.to for notice in dawn.notices if notice.to != "topic")
    assert private == [f"role:{seat}" for seat in range(8)]
    assert "Mal" not in game.read(dawn, "role:0") + game.read(dawn, "role:2")
    assert "Nothing to report" in game.read(dawn, "role:1")


def test_a_replacement_finds_everything_in_the_card_and_the_status():
    game = Game({"Mal": "mafia cop"}, "N1")
    game.play("Mal: /check Ann")
    for line in ("Mal: /check Bea", "Ned: /kill Cal", "Mal: /buy 12 no Eve"):
        game.send(line)
    text = game.page("card", "Mal") + game.page("status", "Mal")
    for part in ("Mafia Cop", "Ned", "Ann is **town**", "check Bea", "Cal, by Ned", "12 NO"):
        assert part in text


def test_a_modkill_ends_no_phase_and_sets_nothing_off():
    game = Game({"Ann": "town vengeful", "Bea": "town bomb", "Cal": "town cop"})
    for line in ("Ann: /avenge Mal", "Cal: /check Ann", "Mal: /kill Bea", "Dov: /buy 10 no Ann"):
        game.send(line)
    cash = game.result["cents"]["Dov"]
    assert "void" in game.read(game.modkill("Ann"), "role:2")
    assert "void" in game.read(game.modkill("Bea"), "mafia")
    assert (game.dead, game.table.phase.label) == (["Ann", "Bea"], "D1")
    game.play("Eve: /buy 1 yes Fay")
    assert game.result["cents"]["Dov"] == cash
    game.close()
    assert game.result["cents"]["Dov"] == cash + 1000


def test_a_modkill_in_the_draft_frees_the_pick():
    game = Game(start="draft")
    game.send("Ann: /pick cop")
    game.modkill("Ann")
    game.play("Bea: /pick cop")
    assert [player.role for player in game.table.players[:2]] == [None, "cop"]


def test_the_win_test_follows_a_modkill():
    game = Game()
    game.modkill("Mal")
    ending = game.modkill("Ned")
    assert (game.rules.winner(game.state), game.table.phase) == ("town", None)
    assert game.renderer.notice(ending.notices[-1]).startswith("# Town wins!")
