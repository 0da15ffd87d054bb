"""From the sign-up topic to the deal."""

import re

import pytest

from tests.rig import MARKET, PLAYERS

IN, OUT = "/in -- count me in, please", "/out -- sorry, not this time"


@pytest.fixture
def game(rig):
    return rig.start(players=None)


def reply(game, name, text):
    return game.write(name, game.status["signup_topic"], text)


def listed(game):
    game.rig.run(60)
    first = game.said(game.status["signup_topic"])[0].partition("Once it begins")[0]
    return re.findall(r"^\d+\. (\w+)$", first, re.MULTILINE)


def test_the_list_follows_ins_outs_edits_and_deletions(game):
    reply(game, "ann", f"This looks like fun!\n\n{IN}")
    double = reply(game, "ann", "/IN -- in case you missed it")
    reply(game, "boris", IN)
    edited, deleted = reply(game, "cyril", IN), reply(game, "dina", IN)
    mended = reply(game, "edgar", "I would like to play, how do I join?")
    reply(game, "gina", f"> {IN}\n\nHave fun, you all.")
    assert listed(game) == ["ann", "boris", "cyril", "dina"]

    reply(game, "boris", OUT)
    game.edit("cyril", edited, "Something has come up, sorry.")
    game.delete("dina", deleted)
    game.delete("ann", double)
    game.edit("edgar", mended, IN)
    assert listed(game) == ["ann", "edgar"]
    assert "exactly 7 players, not 2" in game.host("/begin the game")
    assert "has not begun" in game.host("/pause the game")
    assert "ann and edgar" in game.host("/status please")


def test_those_past_the_last_seat_wait_as_replacements(game):
    for name in [*PLAYERS, "sam", "zoe"]:
        reply(game, name, IN)
    assert listed(game) == [*PLAYERS, "sam", "zoe"]
    assert "All 7 seats are taken" in game.control and game.status["topic_id"] is None

    assert "The game begins" in game.host("/start the game")
    game.rig.run_until(lambda: game.status["phase"])
    assert list(game.status["players"]) == PLAYERS and game.status["signups"] == ["sam", "zoe"]
    assert "sam now has ann's seat" in game.host("/replace ann")
    assert listed(game) == ["sam", *PLAYERS[1:], "zoe"]
    assert "The game has begun" in game.said(game.status["signup_topic"])[0]

    reply(game, "boris", OUT)
    reply(game, "ivo", IN)
    game.rig.run_until(lambda: "boris has signed out, but has a seat" in game.control)
    assert game.status["signups"] == ["zoe", "ivo"]


def test_a_game_can_begin_short_where_its_rules_allow(rig):
    game = rig.start(MARKET, players=None, seats=12)
    assert "Nobody has signed up" in game.host("/begin the game")
    for name in PLAYERS[:5]:
        reply(game, name, IN)
    listed(game)
    assert game.command("begin").done
    rig.run_until(lambda: game.status["phase"] == "draft")
    assert len(game.named(side="town")) == 4


def test_a_game_can_be_called_off(game):
    game.host("/announce We need more people for this one.")
    game.confirm("/end the game")
    first, announcement, last = game.said(game.status["signup_topic"])
    assert "called off" in first and "more people" in announcement and "called off" in last
    assert game.status["over"] and "Once it begins" not in first and "/in" not in first
