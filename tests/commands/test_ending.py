"""The hosts end a game while a closed phase's result is not yet published."""

import re

import pytest

from forum_host.cli import host_commands
from tests.commands.playing import (
    CLASSIC,
    FLAVOUR,
    about_to_execute,
    code_in,
    fate_in_ending,
    first_night,
    hammer,
    named,
    vote,
)
from tests.notices import notice
from tests.promises.test_restore import back_up, restore
from tests.rig import MARKET, PLAYERS

EACH_GAME = pytest.mark.parametrize("rules", ["classic", "market", "correspondence"])
REWORDING = "The village has made up its mind."
CHOICE = notice("commands.end.ask_to_choose")


def end(game, result, choice):
    answer = game.host(f"/confirm {code_in(game.host(f'/end {result} -- now'))} {choice}")
    game.rig.run_until(lambda: game.status["over"])
    return answer


@EACH_GAME
def test_a_confirmation_that_makes_no_choice_ends_nothing(rig, rules):
    game, target = about_to_execute(rig, rules)
    question = game.host("/end town -- please")
    assert notice("commands.end.note.kills", who=named([target])) in question
    assert (notice("commands.end.note.has_posts") in question) == (rules == "correspondence")
    code = code_in(question)
    assert f"`/confirm {code} publish`" in question and f"`/confirm {code} drop`" in question
    for words in ("", "yes please", "publish or drop"):
        answer = game.host(f"/confirm {code} {words}")
        assert notice("commands.refused.no_choice") in answer and CHOICE in answer
    assert notice("commands.refused.unused_words") in game.host(f"/confirm {code} do not publish")
    assert not game.status["over"] and game.status["draft"]


@EACH_GAME
def test_a_published_result_keeps_its_flavour_and_opens_no_phase(rig, rules):
    game, target = about_to_execute(rig, rules)
    game.host(f"/flavour {FLAVOUR}")
    end(game, "draw", "publish")
    *_, result, ending = game.said(game.status["topic_id"])
    assert result.startswith(FLAVOUR) and target in result and "begins" not in result
    assert ("![" in result) == (rules == "market")  # its chart
    assert notice("ending", view={"winner": "draw"}) in ending and notice("seed") in ending
    assert FLAVOUR not in ending and "Survived" not in fate_in_ending(game, target)
    assert game.named(alive=False) == [target]
    assert game.topic.count("A letter from") == 7 * (rules == "correspondence")


@EACH_GAME
def test_a_rewording_replaces_the_result_and_never_the_ending(rig, rules):
    game, _ = about_to_execute(rig, rules)
    game.host(f"/reword {REWORDING}")
    end(game, "the game", "publish it")
    *_, result, ending = game.said(game.status["topic_id"])
    assert result.startswith(REWORDING) and ("![" in result) == (rules == "market")
    assert notice("ending", view={"winner": None}) in ending


@EACH_GAME
def test_a_dropped_result_takes_the_hosts_words_with_it(rig, rules):
    game, target = about_to_execute(rig, rules)
    game.host(f"/flavour {FLAVOUR}\n/reword {REWORDING}")
    assert notice("commands.end.result_dropped") in end(game, "town", "Drop the draft.")
    assert not [text for text in (FLAVOUR, REWORDING, "A letter from") if text in game.topic]
    assert "Survived" in fate_in_ending(game, target)


@pytest.mark.parametrize("rules", ["classic", "market"])
def test_a_night_is_published_before_the_ending(rig, rules):
    game, mafioso, _, victim, slain = first_night(rig, rules)
    game.order(mafioso, f"/kill {victim}")
    game.host(f"/slay {slain}")
    game.to_draft()
    end(game, "mafia", "publish")
    assert {victim, slain} <= set(game.named(alive=False))
    assert "begins" not in game.said(game.status["topic_id"])[-2]


def test_markets_picks_are_given_before_the_ending(rig):
    game = rig.start(MARKET)
    game.order("ann", "/pick doctor")
    game.to_draft()
    end(game, "draw", "publish")
    assert game.named(role="doctor") == ["ann"] and notice("first_day") not in game.topic


@pytest.mark.parametrize("winner", ["town", "draw"])
def test_the_hosts_result_stands_over_one_that_the_draft_would_give(rig, winner):
    game = rig.start(CLASSIC)
    game.confirm("/modkill boris")
    hammer(game, "ann")
    game.host(f"/reword {REWORDING}")
    end(game, winner, "publish")
    assert game.status["winner"] == winner and game.named(alive=False) == ["ann", "boris"]
    assert (REWORDING in game.topic) == (winner == "town")
    assert game.topic.count(notice("seed")) == 1


def test_flavour_for_a_phase_that_is_still_open_goes_above_the_ending(game):
    game.host(f"/flavour {FLAVOUR}")
    game.confirm("/end the game")
    assert game.last(game.status["topic_id"]).startswith(FLAVOUR)


def test_a_hammer_between_question_and_confirmation_brings_a_new_question(rig):
    game = rig.start(CLASSIC)
    old = code_in(game.host("/end town -- please"))
    hammer(game, "otto")
    for words in ("", "drop"):
        answer = game.host(f"/confirm {old} {words}")
        assert notice("commands.refused.stale") in answer and CHOICE in answer
    game.host(f"/confirm {code_in(answer)} publish")
    assert game.status["winner"] == "town" and game.named(alive=False) == ["otto"]


@pytest.mark.parametrize("change", ["/strike ann", "/extend 1h"])
def test_a_draft_that_has_changed_since_the_question_is_not_published(rig, change):
    game, _ = about_to_execute(rig, "correspondence")
    old = code_in(game.host("/end town -- please"))
    game.host(change)
    answer = game.host(f"/confirm {old} publish")
    assert notice("commands.refused.stale") in answer and (CHOICE in answer) == ("strike" in change)
    assert not game.status["over"]


def test_a_result_is_not_published_before_its_messages_are_read(game):
    game.post("ann", "A letter from ann, which came just in time. [vote]otto[/vote]")
    game.skip_to(1)
    question = game.command("end", "draw").text
    assert CHOICE in question
    refusal = game.command("confirm", f"{code_in(question)} publish")
    assert notice("commands.refused.not_drafted") in refusal.text
    game.to_draft()
    again = game.command("confirm", f"{code_in(question)} publish").text
    assert game.command("confirm", f"{code_in(again)} publish").done
    game.rig.poll()
    assert "A letter from ann" in game.topic


@pytest.fixture
def terminal(rig, cli, monkeypatch):
    """The command line, on the rig's clock."""
    monkeypatch.setattr(host_commands, "open_bot", lambda path, needs_key: rig.open_bot())
    return cli


@pytest.mark.parametrize("choice", ["publish", "drop"])
def test_a_terminal_gets_a_line_for_each_choice_and_yes_makes_none(rig, terminal, choice):
    game, target = about_to_execute(rig, "classic")
    refused = terminal("end", game.name, "town", "--yes")
    assert refused.status == 2 and f" {choice}\n" in refused.err
    asked = terminal("end", game.name, "town")
    assert asked.status == 0 and target not in asked.out
    [line] = re.findall(rf"forum-host (confirm .* {choice})$", asked.out, re.MULTILINE)
    assert terminal(*line.split()[:-1]).status == 2
    assert terminal(*line.split()).status == 0
    rig.run_until(lambda: game.status["over"])
    assert game.named(alive=False) == [target] * (choice == "publish")


def test_yes_confirms_a_modkill_unless_that_would_drop_a_result(rig, terminal):
    game, _ = about_to_execute(rig, "classic")
    assert terminal("modkill", game.name, "boris", "--yes").status == 0
    refused = terminal("modkill", game.name, "ann", "--yes")
    assert refused.status == 2 and game.named(alive=False) == ["boris"]
    [line] = re.findall(r"forum-host (confirm .*)$", refused.err, re.MULTILINE)
    assert terminal(*line.split()).status == 0


def test_a_modkill_that_ends_the_game_says_that_it_drops_the_waiting_result(rig):
    game, _ = about_to_execute(rig, "correspondence")
    game.host(f"/flavour {FLAVOUR}")
    question = game.host(f"/modkill {game.named(role='godfather')[0]}")
    warning = question.the("commands.modkill.drops_result", has_posts=True)
    assert warning["first"].facts["draft"] == game.status["draft"]
    assert notice("commands.end.result_dropped") in game.host(f"/confirm {code_in(question)}")
    assert game.status["winner"] == "town" and FLAVOUR not in game.topic


@pytest.mark.parametrize("choice", ["publish", "drop"])
def test_a_restored_game_ends_as_it_did(rig, choice):
    game = rig.start(CLASSIC)
    backup = back_up(rig)
    vote(game, "otto", PLAYERS[:2])
    game.to_draft()
    game.host(f"/flavour {FLAVOUR}")
    end(game, "town", choice)
    before, posts = game.status, len(game.said(game.status["topic_id"]))
    restore(rig, backup)
    assert all(game.status[key] == before[key] for key in ("over", "winner", "players"))
    assert len(game.said(before["topic_id"])) == posts and not rig.bot.store.outbox.unsent(
        game.name
    )
