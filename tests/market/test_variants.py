"""The `roles` setting, and what the hosts overrule."""

from dataclasses import replace

import pytest
from pydantic import ValidationError

from forum_host.reading.message import Order
from forum_host.render.renderer import Renderer
from tests.market.playing import Game, why

NIGHT = ["commute", "empower", "jail", "strongman", "protect", "miscellaneous", "kill"]


def overrule(game, verb, name, words=""):
    return game.take(
        game.rules.correct(game.state, game.seat(name), Order(verb, words), game.scene)
    )


def test_by_default_there_are_the_designers_roles_and_steps():
    game = Game(start="draft")
    view = game.rules.public_view(game.state)
    assert (len(view["roles"]), view["night_order"]) == (17, [*NIGHT, "investigate"])
    assert why(game.send("Ann: /pick watcher")) == "unknown_role"


def test_only_the_listed_roles_are_shown_and_can_be_picked():
    game = Game(start="draft", roles=["Weak Doctor", "Role Cop", "fruit vendor"])
    text = game.page("opening") + game.page("card", "Ann") + game.page("help", "Ann")
    assert "The 3 roles" in text and "gunsmith" not in text.lower() and "/pick cop" not in text
    assert why(game.send("Ann: /pick gunsmith")) == "unknown_role"
    game.play("Ann: /pick rolecop", "Mal: /pick doc")
    game.play("Ann: /peek Mal", "Ann: /buy 1 yes Fay")
    assert "Mal's role is **doctor**" in game.read(game.close(), "role:0")
    assert "Mal's role is **doctor**" in game.page("status", "Ann")


@pytest.mark.parametrize(
    ("roles", "fault"),
    [(["godfather"], "no role of this game"), (["cop", "Cop"], "twice"), ([], "at least 1")],
)
def test_a_bad_list_of_roles_is_refused(roles, fault):
    with pytest.raises(ValidationError, match=fault):
        Game(roles=roles)


def test_a_role_goes_by_the_name_that_the_hosts_gave_it():
    game, names = Game(start="draft"), {"cop": "Town *Sheriff*"}
    game.table = replace(game.table, role_names=names)
    game.renderer = Renderer(game.rules, game.names, role_names=names)
    assert r"Your pick: Town \*Sheriff\*." in game.read(game.send("Ann: /pick the town sheriff"))
    assert game.send("Bea: /pick cop").events[0].role == "cop"
    assert r"- **Town \*Sheriff\*** (`cop`). Learn" in game.page("opening")


def test_an_added_roleblocker_stops_a_jailer_and_a_redirector_moves_the_kill():
    game = Game({"Ann": "town jailer", "Bea": "town redirector", "Ned": "mafia roleblocker"}, "N1")
    game.play("Ann: /jail Mal", "Ned: /block Ann", "Mal: /kill Cal", "Bea: /redirect Mal to Ned")
    assert game.dead == ["Ned"]


def test_the_win_test_follows_an_overrule_and_the_ending_lists_it():
    game = Game(start="N1")
    overrule(game, "slay", "Mal")
    overrule(game, "slay", "Ned")
    assert "The hosts rule that **Ned dies**" in game.read(game.close(), "topic")
    assert game.rules.winner(game.state) == "town"


def test_what_the_hosts_tell_comes_with_the_nights_report():
    game = Game(start="N1")
    overrule(game, "tell", "Ann", "You smell smoke.")
    text = game.read(game.close(), "role:0")
    assert "You smell smoke." in text and "Nothing to report" not in text
    assert why(overrule(game, "slay", "Ann")) == "not_night"


def test_a_new_draft_order_is_announced_and_decides_picks_already_sent():
    game = Game(start="draft")
    game.send("Ann: /pick cop")
    game.send("Ned: /pick cop")
    game.modkill("Bea")
    changed = overrule(game, "draft-order", "Ann", "ned, Mal, Fay, Eve, Dov, Cal, @Ann")
    assert "1. @Ned\n2. @Mal" in game.read(changed, "topic")
    game.close()
    assert [game.table.players[seat].role for seat in (0, 7)] == [None, "cop"]
    assert why(overrule(game, "draft-order", "Ann", "Ann")) == "too_late"


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("", "left_out"),
        ("Ann Bea", "left_out"),
        ("Ann, ann", "named_twice"),
        ("Zyx", "unclear_name"),
    ],
)
def test_a_bad_draft_order_is_refused_to_the_hosts(words, reason):
    game = Game(start="draft")
    refusal = overrule(game, "draft-order", "Ann", words)
    assert why(refusal) == reason and game.read(refusal, "control")
