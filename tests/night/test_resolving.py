"""What comes of a night's orders, beyond the scripted cases."""

import pytest

from forum_host.rules.night import effects, questions
from forum_host.rules.night.book import Effect, Question, Role, shipped
from tests.night.village import BOOK, Game

BLOCKER, COP, REDIRECTOR = "town roleblocker", "town cop", "town redirector"


def test_every_effect_has_one_step_and_a_function_but_those_that_no_night_settles():
    placed = [effect for step in BOOK.night for effect in step.ranks]
    assert sorted(placed) == sorted(set(Effect) - {Effect.AVENGE, Effect.DUEL})
    assert all(callable(getattr(effects, effect)) for effect in placed)
    assert all(callable(getattr(questions, question.name.lower())) for question in Question)


def test_a_role_of_existing_effects_is_one_declaration():
    sniff = {"verb": "sniff", "effect": "investigate", "asks": "gun"}
    sniffer = Role(name="sniffer", abilities=[sniff], text="sniff a player.")
    book = type(BOOK).model_validate(BOOK.model_dump() | {"roles": [*BOOK.roles, sniffer]})
    game = Game(book, Sam="town 2-shot sniffer")
    game.night("Sam: /sniff Mal")
    assert game.told == {"Sam": ["gun Mal yes"]}


@pytest.mark.parametrize(
    ("outsider", "visits"), [("Ann", ["Pam", "Quin", "Rex"]), ("Pam", ["Oz", "Quin"])]
)
def test_a_ring_of_blocks_all_work_unless_a_block_from_outside_breaks_it(outsider, visits):
    game = Game(Oz=BLOCKER, Pam=BLOCKER, Quin=BLOCKER, Rex=BLOCKER)
    game.night("Pam: /block Quin", "Quin: /block Rex", "Rex: /block Pam", f"Oz: /block {outsider}")
    deeds = game.village.nights[0].deeds
    working = {game.roster.names[d.seat] for d in deeds if not d.outcome.startswith("actor")}
    assert working == {"Oz", *visits}


def test_a_redirected_watcher_sees_the_new_house_under_the_old_name_and_so_does_a_beholder():
    game = Game(Red=REDIRECTOR, Walt="town watcher", Beho="town beholder", Cora=COP)
    game.night(
        "Red: /redirect Walt to Bea", "Walt: /watch Ann", "Cora: /check Bea", "Beho: /behold Walt"
    )
    assert game.told["Walt"] == game.told["Beho"] == ["visitors Ann Cora"]


def test_a_redirect_onto_a_commuter_fails_and_its_victim_hears_nothing_of_it():
    game = Game(Red=REDIRECTOR, Cora=COP, Tom="town commuter")
    dawn = game.night("Red: /redirect Cora to Tom", "Cora: /check Mal", "Tom: /commute tonight")
    assert game.told == {"Cora": ["no-result"]}
    assert "Tom" not in game.read(notice for notice in dawn.notices if notice.to == "role:1")
    assert "check Mal, moved to Tom" in game.read(dawn.reasoning)


@pytest.mark.parametrize("role", ["neighborizer", "conversationalist"])
def test_a_chat_turned_on_its_owner_opens_nothing(role):
    game = Game(Red=REDIRECTOR, Nia=f"town {role}")
    game.night("Red: /redirect Nia to Nia", f"Nia: /{game.village.cards[1].options[0].verb} Ann")
    assert not game.village.chats and not game.told


def test_weak_and_loud_follow_a_redirect():
    game = Game(Red=REDIRECTOR, Wes="town weak loud doctor", Jess="jester")
    game.night("Red: /redirect Wes to Jess", "Wes: /protect Ann")
    assert (game.dead, game.told) == (["Wes"], {"Jess": ["visited-by Wes"]})


def test_a_bulletproofs_shots_go_only_on_attacks_that_reach_it():
    game = Game(
        Pru="town 2-shot bulletproof", Dora="town doctor", Red=REDIRECTOR, Sid="serial killer"
    )
    game.night("Dora: /protect Pru", "Mal: /kill Pru")
    game.night("Red: /redirect Mal to Pru", "Mal: /kill Ann")
    assert (game.dead, game.village.uses_left(0, game.village.cards[0].powers[0])) == ([], 1)
    game.night("Mal: /kill Pru", "Sid: /kill Pru")
    assert game.dead == ["Pru"]


def test_vanillizing_takes_a_vest_at_once_and_leaves_macho_until_dawn():
    game = Game(Val="town vanillizer", Pru="town macho bulletproof", Dora="town doctor")
    game.night("Val: /vanillize Pru", "Dora: /protect Pru", "Mal: /kill Pru")
    assert game.dead == ["Pru"]


def test_a_strongman_meets_a_bomb_before_it_is_defused():
    game = Game(Val="town vanillizer", Bo="town bomb", Mal="mafia strongman")
    game.night("Val: /vanillize Bo", "Mal: /kill Bo")
    assert game.dead == ["Bo", "Mal"]


def test_under_the_earlier_rules_a_vanillized_serial_killer_loses_only_the_modifiers():
    game = Game(
        shipped("classic-0.2"),
        Val="town vanillizer",
        Sid="serial killer 1-shot odd-night",
        Rolf="town role cop",
    )
    game.night("Val: /vanillize Sid", "Sid: /kill Ann", "Rolf: /peek Sid")
    assert game.told["Rolf"] == ["role Sid serial killer"]
    game.night("Sid: /kill Bea")
    assert game.dead == ["Ann", "Bea"]


@pytest.mark.parametrize(("book", "seen"), [("classic", " Ann Ida"), ("classic-0.2", "")])
def test_a_custom_order_does_nothing_but_flag_the_draft(book, seen):
    juggler = {"name": "juggler", "verb": "juggle", "targets": 2}
    game = Game(shipped(book), [juggler], Ida="juggler", Tara="town tracker")
    dawn = game.night("Ida: /juggle Ann and me", "Tara: /track Ida")
    assert game.told == {"Tara": [f"visited Ida{seen}"]}
    assert "Ida sent a custom order: juggle Ann, Ida." in game.read(dawn.flags)
