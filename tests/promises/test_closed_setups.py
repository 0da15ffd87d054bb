"""In a closed game, what a player is answered depends on no card but their own (C2)."""

import random
import re

import pytest

from forum_host.hosting.game.references import unmarked
from forum_host.rules.protocol import EVERYONE, role_pm
from tests.classic.table import Game
from tests.notices import notice
from tests.random_setups import BOOK, draw
from tests.rig import PLAYERS
from tests.setups import random_setup

CLOSED = {"rules": "classic", "day": "1h", "night": "1h", "open": False, "hosts_in_pms": False}
# `heal` is otherwise a word for `protect`, `check` is the cop's, and `track` is near `trap`.
CUSTOM = {
    "poisoner": "poison",
    "medic": "heal",
    "auditor": "check",
    "trapper": "trap",
    "priest": "pray",
}
VERBS = [*CUSTOM.values(), "protect", "track", "kill", "cancel", "avenge", "commute", "juggle"]
FORMS = [
    "/{verb} otto",
    "/{slip} otto",
    "{verb} otto",
    "[{verb}]otto[/{verb}]",
    "[{verb}]otto, and I mean it",
    "**{verb}: otto**",
    "##{verb} otto",
    "@hostbot {verb} otto",
    "I will {verb} otto tonight.",
    "Can I /{verb} otto?",
    "> /{verb} otto",
    "/cancel {verb}",
    "/{verb} otto\n/status please",
    "/help {verb}",
]
OWN_CARDS = ["townie", "town doctor", "town poisoner", "goon", "mafia trapper", "serial killer"]


def declared(names):
    return [{"name": name, "text": f"You are a {name}.", "verb": CUSTOM[name]} for name in names]


def start(rig, cards, roles, **keys):
    deal = dict(zip(PLAYERS, cards, strict=True))
    return rig.start(CLOSED, setup=cards, deal=deal, custom_roles=declared(roles), **keys)


def cards_around(rng, own, roles):
    """Ann holds `own`. If she is mafia, Boris is her only partner. Each role may be undealt."""

    # An innocent child is named in public.
    town = [
        card for card in random_setup(rng, 16) if card.startswith("town") and "innocent" not in card
    ]
    town = [f"town {role}" for role in roles if rng.random() < 0.6] + town
    boris = rng.choice(["goon", "mafia roleblocker", *(f"mafia {role}" for role in roles)])
    return [own, boris, *rng.sample([*town, "townie"], 5)]


def messages_from(rng):
    sent = set()  # the forum refuses a repeat
    while True:
        verb = rng.choice(VERBS)
        slip = f"{verb[:-2]}e{verb[-1]}" if verb[-2] != "e" else f"{verb}h"
        text = rng.choice(FORMS).format(verb=verb, slip=slip)
        text = f"{text} -- and that is that" if rng.random() < 0.3 else text.ljust(20, ".")
        if text not in sent:
            sent.add(text)
            yield text


def all_that_ann_learns(game, rng):
    rig, texts = game.rig, messages_from(rng)
    own_pm = game.own_pm("ann", "A word with the bot", "/status please").topic_id
    rig.poll()
    places = [game.role_pm("ann")] * 4 + [own_pm, game.status["topic_id"]]
    if "ann" in game.named(side="mafia"):
        places.append(rig.bot.store.threads.current(game.name, "mafia").topic_id)

    def write(count, places):
        for _ in range(count):
            place = rng.choice(places)
            if place == game.status["topic_id"]:  # the forum refuses a fourth reply running
                game.write("gina", place, f"I am still reading, at {rig.clock.now():%X}.")
            post = game.write("ann", place, next(texts))
            rig.poll()
            if rng.random() < 0.3:
                game.edit("ann", post, next(texts))
                rig.run(120)

    write(30, places)
    game.to_draft()
    write(8, places[:5])
    game.finish_phase()
    write(8, places[:5])

    def plain(said):
        return re.sub(r"[0-9a-f]{64}|/t/\d+", "", unmarked(said).replace(rig.url, ""))

    threads = {
        topic.title: list(map(plain, game.said(topic.id))) for topic in rig.forum.topics("ann")
    }
    return threads, [one["text"] for one in game.control.all("receipts/question")]


@pytest.mark.parametrize("seed", range(0, len(OWN_CARDS), 2))
def test_the_same_card_and_messages_get_the_same_answers_whatever_others_hold(make_rig, seed):
    rng, own = random.Random(seed), OWN_CARDS[seed]
    learnt = []
    for size in (rng.randint(0, 2), rng.randint(3, 5)):
        roles = sorted({*rng.sample(sorted(CUSTOM), size), *CUSTOM.keys() & own.split()})
        game = start(make_rig(), cards_around(rng, own, roles), roles)
        learnt.append(all_that_ann_learns(game, random.Random(seed)))
    assert len(learnt[0][0]) >= 3
    assert learnt[0] == learnt[1]


POISONED = ["townie", "mafia poisoner", "town doctor", "town medic", *["townie"] * 3]


@pytest.mark.parametrize("text", ["/poison otto", "/poisen otto", "poison otto"])
def test_only_the_poisoner_is_understood(rig, text):
    game = start(rig, POISONED, ["poisoner", "medic"])
    answer = game.answer(game.order("ann", text))
    assert notice("not_an_order") in answer and len(answer.notices) == 1
    assert "game has no" not in answer  # which would be a lie
    understood = notice("near_order") if "poisen" in text else notice("order_receipt")
    assert understood in game.answer(game.order("boris", text))


def test_anothers_custom_verb_takes_no_synonym_from_a_player_or_their_host(rig):
    game = start(rig, POISONED, ["poisoner", "medic"])
    for name, verb in (("cyril", "protect"), ("dina", "heal")):
        receipt = notice("order_receipt", action={"verb": verb})
        assert receipt in game.answer(game.order(name, "/heal otto"))
        assert receipt in game.host(f"/order {name} /heal gina")
    assert notice("commands.refused.order_refused") in game.host("/order ann /poison gina")


def test_an_open_game_knows_its_custom_verbs_from_anyone(rig):
    game = start(rig, POISONED, ["poisoner", "medic"], open=True)
    answer = game.answer(game.order("ann", "/poison otto"))
    assert notice("order_refused.not_your_role") in answer


def all_that_one_seat_is_told(cards, settings):
    """Ann tries every verb of the book, by day and by night. Nobody else acts."""
    game = Game(cards, setup=cards, open=False, flips="none", **settings)
    seen = [game.page("opening"), game.page("card", "Ann"), game.rules.chat_bounds]
    for _ in range(2):
        for verb in (*BOOK.verbs, "cancel"):
            for words in ("Zed", "Ann with ninja"):  # any that were taken could tell her something
                game.order("Ann", f"/{verb} {words}")
        seen += [game.answer("status", "Ann"), game.answer("help", "Ann")]
        seen.append(game.rules.waiting_on(game.state).get(0))
        game.close()
    return [*seen, game.heard_in(role_pm(0)), game.heard_in(EVERYONE), game.page("board")]


@pytest.mark.parametrize("seed", range(2))
def test_a_card_is_told_the_same_in_any_closed_setup(seed):
    rng = random.Random(seed)

    def quiet(seats, *unwanted):
        """Without what rightly shows: a child's name, an action by lot, or Ann's own company."""
        while True:
            cards, settings = draw(rng, seats)
            if not re.search("|".join(("innocent", "compulsive", *unwanted)), " ".join(cards)):
                return cards, settings | {"mafia_kill": "optional", "white_flag": False}

    cards, settings = quiet(5, "mason", r"(?<!friendly )neighbor\b", "lover")
    own = next(card for card in cards if card.startswith("town"))
    one, other = (all_that_one_seat_is_told([own, *quiet(8)[0]], settings) for _ in range(2))
    assert one == other
