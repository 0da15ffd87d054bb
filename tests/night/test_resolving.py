"""What comes of a night's orders, beyond the scripted cases."""

import random

import pytest

from forum_host.rules.night import standard, views
from forum_host.rules.night.roles import Ability, Card, Effect, Role
from tests.night.village import Game

BLOCKER, COP, REDIRECTOR = "town, roleblocker", "town, cop", "town, redirector"


def test_every_effect_has_one_step_but_those_that_no_night_settles():
    placed = [effect for step in standard.NIGHT_ORDER for effect in step.effects]
    assert sorted(placed) == sorted(set(Effect) - {Effect.AVENGE, Effect.CUSTOM})


def test_a_role_of_existing_effects_is_one_declaration():
    game = Game(Sam=Card("town", Role("sniffer", (Ability("sniff", Effect.INSPECT),))))
    game.night("Sam: /sniff Mal")
    assert game.told == {"Sam": ["gun Mal yes"]}


@pytest.mark.parametrize(
    ("outsider", "visits"), [("Ann", ["Pam", "Quin", "Rex"]), ("Pam", ["Oz", "Quin"])]
)
def test_a_ring_of_blocks_all_work_unless_a_block_from_outside_breaks_it(outsider, visits):
    game = Game(Oz=BLOCKER, Pam=BLOCKER, Quin=BLOCKER, Rex="town, jailer")
    game.night("Pam: /block Quin", "Quin: /block Rex", "Rex: /jail Pam", f"Oz: /block {outsider}")
    deeds = game.village.nights[0].deeds
    working = {game.roster.names[d.seat] for d in deeds if not d.outcome.startswith("actor")}
    assert working == {"Oz", *visits}


def test_a_redirected_watcher_sees_the_new_house_under_the_old_name_and_so_does_a_beholder():
    game = Game(Red=REDIRECTOR, Walt="town, watcher", Beho="town, beholder", Cora=COP)
    game.night(
        "Red: /redirect Walt to Bea", "Walt: /watch Ann", "Cora: /check Bea", "Beho: /behold Walt"
    )
    assert game.told["Walt"] == game.told["Beho"] == ["visitors Ann Cora"]


def test_a_redirect_onto_a_commuter_fails_and_its_victim_hears_nothing_of_it():
    game = Game(Red=REDIRECTOR, Cora=COP, Tom="town, commuter")
    dawn = game.night("Red: /redirect Cora to Tom", "Cora: /check Mal", "Tom: /commute tonight")
    assert game.told == {"Cora": ["failed"]}
    assert "Tom" not in game.read(notice for notice in dawn.notices if notice.to == "role:1")
    assert "check Mal, redirected to Tom" in game.read(dawn.reasoning)


@pytest.mark.parametrize("role", ["neighborizer", "conversationalist"])
def test_a_chat_turned_on_its_owner_opens_nothing(role):
    game = Game(Red=REDIRECTOR, Nia=f"town, {role}")
    game.night("Red: /redirect Nia to Nia", f"Nia: /{game.village.role(1).abilities[0].verb} Ann")
    assert not game.village.chats and not game.told


def test_weak_and_loud_follow_a_redirect():
    game = Game(Red=REDIRECTOR, Wes="town, weak, loud, doctor", Jess="jester")
    game.night("Red: /redirect Wes to Jess", "Wes: /protect Ann")
    assert (game.dead, game.told) == (["Wes"], {"Jess": ["visited-by Wes"]})


def test_a_bulletproofs_shots_go_only_on_attacks_that_reach_it():
    game = Game(
        Pru="town, 2-shot, bulletproof", Dora="town, doctor", Red=REDIRECTOR, Sid="serial killer"
    )
    game.night("Dora: /protect Pru", "Mal: /kill Pru")
    game.night("Red: /redirect Mal to Pru", "Mal: /kill Ann")
    assert (game.dead, game.village.vests_left(0)) == ([], 1)
    game.night("Mal: /kill Pru", "Sid: /kill Pru")
    assert game.dead == ["Pru"]


def test_vanillizing_takes_a_vest_at_once_and_leaves_macho_until_dawn():
    game = Game(Val="town, vanillizer", Pru="town, macho, bulletproof", Dora="town, doctor")
    game.night("Val: /vanillize Pru", "Dora: /protect Pru", "Mal: /kill Pru")
    assert game.dead == ["Pru"]


def test_a_strongman_meets_a_bomb_before_it_is_defused():
    game = Game(Val="town, vanillizer", Bo="town, bomb", Mal="mafia, strongman")
    game.night("Val: /vanillize Bo", "Mal: /kill Bo")
    assert game.dead == ["Bo", "Mal"]


def test_a_vanillized_serial_killer_loses_only_the_modifiers():
    game = Game(
        Val="town, vanillizer", Sid="serial killer, 1-shot, odd-night", Rolf="town, role cop"
    )
    game.night("Val: /vanillize Sid", "Sid: /kill Ann", "Rolf: /peek Sid")
    assert game.told["Rolf"] == ["role Sid serial killer"]
    game.night("Sid: /kill Bea")
    assert game.dead == ["Ann", "Bea"]


def test_a_custom_order_does_nothing_but_flag_the_draft():
    game = Game(
        Ida=Card("town", standard.custom_role("swapper", "You swap.", "swap", 2)),
        Tara="town, tracker",
    )
    dawn = game.night("Ida: /swap Ann and me", "Tara: /track Ida")
    assert game.told == {"Tara": ["visited Ida"]}
    assert "Ida sent a custom order: swap Ann, Ida." in game.read(dawn.flags)


def random_night(seed, shuffle):
    lots, seats = random.Random(seed), {}
    for number, role in enumerate(lots.sample(list(standard.ROLES.values()), 14)):
        fitting = [m for m in standard.MODIFIERS.values() if m.fits(role) and "even" not in m.name]
        side = role.side or lots.choice(["town", "mafia"])
        seats[f"seat{number:02}"] = Card(side, role, tuple(lots.sample(fitting, lots.randrange(3))))
    game = Game(**seats)
    lines = ["Mal: /kill Ann"]
    for name, card in seats.items():
        for ability in card.role.abilities[:1]:
            named = lots.sample(
                [other for other in [*seats, "Ann"] if other != name], ability.targets
            )
            lines.append(f"{name}: /{ability.verb} {' to '.join(named)}")
    random.Random(shuffle).shuffle(lines)
    return game, game.night(*lines)


@pytest.mark.parametrize("seed", range(30))
def test_any_night_has_words_and_ignores_the_order_of_submission(seed):
    game, dawn = random_night(seed, shuffle=1)
    assert dawn.events == random_night(seed, shuffle=2)[1].events
    text = game.read([*dawn.notices, *dawn.reasoning])
    [history] = views.host_facts(game.village)["nights"]
    text += game.renderer.render(history.key, history.facts)
    assert "None" not in text and ": ." not in text
