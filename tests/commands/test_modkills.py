"""A modkill beside other rulings, standing orders and drafts, and what it does to a record."""

import json
import random
from collections import Counter

import pytest

from forum_host.archive.collecting import collect
from forum_host.archive.statistics import statistics_of
from forum_host.hosting.game.records import finished_games
from forum_host.rules.night.events import Died
from tests.commands.playing import (
    CLASSIC,
    code_in,
    fate_in_ending,
    first_night,
    hammer,
    named,
    vote,
)
from tests.notices import notice
from tests.rig import CASE, CORRESPONDENCE, MARKET, PLAYERS

WITH_NIGHTS = pytest.mark.parametrize("rules", ["classic", "market"])
KINDS = {"classic": CLASSIC, "market": {**MARKET, "mafia": 2}, "correspondence": CORRESPONDENCE}


def draft(game):
    game.to_draft()
    return game.command("preview").text


def deaths_in_journal(game):
    rows = game.rig.bot.store.journal.after(game.name, 0)
    return Counter(json.loads(data)["seat"] for _, kind, data in rows if kind == "died")


@WITH_NIGHTS
@pytest.mark.parametrize("ruling", ["/slay {} -- now", "/spare {}", "/tell {} You hear an owl."])
def test_a_modkill_voids_a_ruling_on_that_player_and_refuses_a_later_one(rig, rules, ruling):
    game, *_, name = first_night(rig, rules)
    game.host(ruling.format(name))
    game.confirm(f"/modkill {name}")
    assert notice("overrule_refused.dead") in game.host(f"{ruling.format(name)} -- again")
    preview = draft(game)
    assert notice("overrule_void") in preview and notice("dawn", deaths=[]) in preview
    game.finish_phase()
    assert max(deaths_in_journal(game).values()) == 1
    assert game.thread(game.role_pm(name)).count(notice("you_died")) == 1
    game.confirm("/end the game")
    assert "Modkilled" in fate_in_ending(game, name) and "The hosts rule" not in game.topic


@WITH_NIGHTS
@pytest.mark.parametrize("after_the_deadline", [False, True])
def test_the_draft_names_the_orders_that_a_modkill_has_voided(rig, rules, after_the_deadline):
    game, mafioso, doctor, victim, _ = first_night(rig, rules)
    game.order(mafioso, f"/kill {victim}")
    game.answer(game.order(doctor, f"/protect {victim}"))
    if after_the_deadline:
        game.to_draft()
    game.confirm(f"/modkill {victim}")
    assert notice("action_void", in_time=not after_the_deadline) in game.last(game.role_pm(doctor))
    preview = draft(game)
    assert notice("reasoning.no_kill") not in preview
    for what in ("void", "kill_void"):
        assert notice(f"reasoning.{what}", gone=victim, modkilled=True) in preview
    game.finish_phase()
    game.finish_phase()
    preview = draft(game)
    assert notice("reasoning.no_kill") in preview and "void" not in preview


@WITH_NIGHTS
def test_a_new_order_or_a_pass_takes_a_void_ones_place(rig, rules):
    game, mafioso, doctor, victim, other = first_night(rig, rules)
    game.order(mafioso, f"/kill {victim}")
    game.order(doctor, f"/protect {victim}")
    game.confirm(f"/modkill {victim}")
    game.order(mafioso, "/cancel kill")
    game.order(doctor, f"/protect {other}")
    preview = draft(game)
    assert notice("reasoning.no_kill") in preview and "void" not in preview


def test_the_draft_names_the_orders_of_the_modkilled_themselves(rig):
    game, *_ = first_night(rig, "classic")
    game.order("boris", "/block cyril\n/kill otto")
    game.confirm("/modkill boris")
    preview = draft(game)
    assert (
        notice("reasoning.void", action={"verb": "block"}, gone="boris", modkilled=True) in preview
    )
    assert notice("reasoning.kill_void", gone="boris", modkilled=True) in preview


def test_a_kill_that_the_execution_voided_is_not_called_no_kill_either(rig):
    game = rig.start(CLASSIC)
    game.answer(game.order("ann", "/kill otto -- tonight"))
    hammer(game, "otto")
    game.finish_phase()
    assert notice("reasoning.kill_void", gone="otto", modkilled=False) in draft(game)


def test_a_vengeful_takes_no_modkilled_player_along(rig):
    game = rig.start(CLASSIC)
    game.answer(game.order("dina", "/avenge boris"))
    hammer(game, "dina")
    question = game.host("/modkill boris")
    assert (
        notice(
            "commands.modkill.changes_result",
            before=named(["boris", "dina"]),
            after=named(["dina"]),
        )
        in question
    )
    game.host(f"/confirm {code_in(question)}")
    preview = draft(game)
    assert (
        notice("reasoning.void", action={"verb": "avenge"}, gone="boris", modkilled=True) in preview
    )
    assert notice("reasoning.modkilled_after_hammer", seat="boris") in preview


def test_the_draft_names_a_pick_that_a_modkill_has_voided(rig):
    game = rig.start(MARKET, mafia=1)
    name = game.named(side="town")[0]
    game.order(name, "/pick doctor")
    game.confirm(f"/modkill {name}")
    assert notice("reasoning.pick.void", seat=name, role={"role": "doctor"}) in draft(game)


def test_a_modkill_is_asked_again_if_it_has_come_to_change_a_closed_days_result(rig):
    game = rig.start(CLASSIC)
    vote(game, "otto", ["ann", "boris"])
    vote(game, "gina", ["cyril"])
    old = code_in(game.host("/modkill otto"))
    game.to_draft()
    answer = game.host(f"/confirm {old}")
    assert notice("commands.refused.stale") in answer and not game.named(alive=False)
    assert (
        notice("commands.modkill.changes_result", before=named(["otto"]), after=named(["gina"]))
        in answer
    )
    game.host(f"/confirm {code_in(answer)}")
    assert notice("after_modkill.day_has_ended") in game.topic
    assert notice("reasoning.modkilled", seat="otto") in draft(game)


def test_a_modkill_that_leaves_the_result_alone_is_not_asked_again(rig):
    game = rig.start(CLASSIC)
    code = code_in(game.host("/modkill gina"))
    hammer(game, "otto")
    game.host(f"/confirm {code}")
    game.finish_phase()
    assert game.named(alive=False) == ["gina", "otto"]


def winners_by_each_account(game):
    games = game.rig.bot.games
    record = collect(games, game.name, spoilers=False)
    exported = {record.players[seat].name for seat in record.winning_seats}
    counted = {
        one["name"] for one in statistics_of(finished_games(games))["players"] if one["wins"]
    }
    assert exported == counted
    return exported


@pytest.mark.parametrize("rules", KINDS)
def test_a_modkilled_player_does_not_win(rig, rules):
    game = rig.start(KINDS[rules])
    removed, *others = game.named(side="town")
    game.confirm(f"/modkill {removed}")
    assert not collect(rig.bot.games, game.name, spoilers=True).winning_seats
    game.confirm("/end town -- well played")
    assert winners_by_each_account(game) == set(others)
    assert notice("ending", view={"forfeited": [removed]}) in game.topic
    assert "Won" not in fate_in_ending(game, removed)
    assert (
        notice("commands.record.done", record={"wins": 0, "games": 1})
        in game.command("record", removed).text
    )


def test_a_stored_game_in_which_a_modkilled_player_died_again_gives_them_no_win(rig):
    game, *_ = first_night(rig, "classic")
    game.confirm("/modkill otto")
    with rig.bot.games.change(game.name, "as the first release did after a slay") as tx:
        tx.record(Died(seat=PLAYERS.index("otto"), cause="night"))
    rig.restart()
    game.confirm("/end town -- well played")
    assert winners_by_each_account(game) == {"cyril", "dina", "edgar", "gina"}


def act(game, rng, rules):
    """Something that a player does, mostly to one of a few others."""
    living, number = game.named(alive=True), rng.random()
    name, target = rng.choice(living), rng.choice([*living[-2:], rng.choice(PLAYERS)])
    if rules == "classic" and not game.is_closed:
        for voter in rng.sample(living, rng.randint(2, len(living))):
            game.write(voter, game.status["topic_id"], f"{number} [vote]{target}[/vote]")
            game.write("hana", game.status["topic_id"], f"Noted, {voter}: {number}")
    elif rules == "correspondence":
        for voter in living:
            game.post(voter, f"{CASE} {number} [vote]{target}[/vote]")
    elif rules == "market":
        role = rng.choice(["vengeful", "bomb", "doctor"])
        game.order(name, f"/pick {role}\n/buy $5 yes {target} -- {number}")
    for name in living:
        verb = "kill" if name in game.named(side="mafia") else rng.choice(["avenge", "protect"])
        game.order(name, f"/{verb} {rng.choice(living[-3:])} -- {number}")


def rule(game, rng, codes):
    """Something that a host does. A confirmation may come long after its question."""
    name = rng.choice([*game.named(alive=True)[-2:], rng.choice(PLAYERS)])
    verb, words = rng.choice(
        [
            *[("slay", name), ("modkill", name)] * 3,
            ("spare", name),
            ("tell", f"{name} You hear an owl."),
            ("replace", f"{name} zoe"),
            ("extend", "10m"),
            ("end", rng.choice(["town", "mafia", "draw"])),
        ]
    )
    questions = game.command(verb, words).text.all("commands", code=bool)
    codes += [question["code"] for question in questions]
    while codes and rng.random() < 0.6:
        choice = rng.choice(["", "", "publish", "drop"])
        answer = game.command("confirm", f"{codes.pop()} {choice}").text
        codes += [question["code"] for question in answer.all("commands", code=bool)]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("rules", KINDS)
def test_whatever_the_hosts_rule_each_player_dies_once_and_the_ending_is_true(rig, rules, seed):
    rng, codes, dead = random.Random(seed), [], set()
    game = rig.start(KINDS[rules], seed=f"rulings-{seed}")

    def players():
        return list(game.status["players"].values())

    while not game.status["over"]:
        step = rng.random()
        if step < 0.2:
            act(game, rng, rules)
        elif step < 0.65:
            rule(game, rng, codes)
        elif code := game.status["draft"]:
            game.command("approve", code)
        else:
            game.to_draft()
        rig.poll()
        now_dead = {seat for seat, player in enumerate(players()) if not player["alive"]}
        assert now_dead >= dead
        dead = now_dead

    assert deaths_in_journal(game) == Counter(dead)
    topic = game.topic
    removed = [one["death"]["seat"] for one in topic.all("modkill")]
    results = [one for page in ("dusk", "dawn", "vote_count") for one in topic.all(page)]
    killed = [death["seat"] for result in results for death in result["deaths"]]
    killed += [one["death"]["seat"] for one in topic.all("classic.died.slaying")]
    assert sorted(removed + killed) == sorted(dead)
    winners = set()
    for seat, (name, player) in enumerate(game.status["players"].items()):
        fate = fate_in_ending(game, name)
        assert ("Survived" in fate) == player["alive"]
        assert ("modkill" in fate.casefold()) == (seat in removed)
        if player["side"] == game.status["winner"] and seat not in removed:
            winners.add(name)
        assert ("Won" in fate) == (name in winners and rules == "classic")
    assert winners_by_each_account(game) == winners
