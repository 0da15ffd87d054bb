"""Seeded games with random set-ups."""

import random
import re
from collections import Counter

import pytest

from forum_host.render.renderer import Renderer
from forum_host.rules.protocol import EVERYONE
from tests.classic.table import NAMES, Game, rules_for
from tests.setups import random_setup

SEEDS = range(12)


def random_votes(rng, names, count):
    targets = [*rng.sample(names, 2) * 3, *names, "nobody", None]
    return [(rng.choice(names), rng.choice(targets), number) for number in range(1, count + 1)]


def counted_by_hand(votes, alive):
    standing = {}
    for name, target, number in votes:
        standing = {voter: on for voter, on in (standing | {name: target}).items() if on}
        if any(2 * size > alive for size in Counter(standing.values()).values()):
            return standing, number
    return standing, None


@pytest.mark.parametrize("seed", SEEDS)
def test_votes_count_in_post_order_whenever_they_are_seen(seed):
    rng = random.Random(seed)
    game, votes = Game(random_setup(rng, 7)), random_votes(rng, NAMES[:7], 25)
    for vote in rng.sample(votes, len(votes)):
        game.vote(*vote)
    game.close()
    result = game.rules.result(game.state, game.table.roster)
    assert (result["votes"], result["hammer"]) == counted_by_hand(votes, 7)


def act_at_random(rng, game):
    living = [NAMES[seat] for seat in game.view["living"]]
    for name in living:
        view = game.rules.seat_view(game.state, NAMES.index(name))
        for ability in view["abilities"][:1]:
            targets = " to ".join(rng.choices(living, k=ability["targets"]))
            game.order(name, f"/{ability['verb']} {targets or 'tonight'}")
        if view["side"] == "mafia":
            game.order(name, f"/kill {rng.choice(living)}")
    for name, target, _ in random_votes(rng, living, 8) if game.table.phase.votes else ():
        game.vote(name, target)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_game_ends_and_names_no_card_in_public_before_that(seed):
    rng = random.Random(seed)
    cards = [card for card in random_setup(rng, 10) if "innocent" not in card]
    game = Game(cards, setup=cards, open=False, flips="none", start=rng.choice(["day", "night"]))
    secrets = {word.casefold() for card in cards for word in card.split()} - {"role"}
    while game.table.phase:
        public = " ".join([game.heard_in(EVERYONE), game.heard_in("dead"), game.page("board")])
        assert not [word for word in secrets if word in public.casefold()]
        act_at_random(rng, game)
        assert game.answer("status", rng.choice(NAMES[: len(cards)]))
        game.close()
    assert game.view["winner"]
    assert "Everyone's cards" in game.heard_in(EVERYONE)


@pytest.mark.parametrize("seed", SEEDS)
def test_nobody_can_tell_the_cards_that_others_hold(seed):
    """Two closed games differ in all but Ann's card, and look the same to her and the public."""
    rng = random.Random(seed)
    seen = []
    for _ in range(2):
        others = [card.replace("innocent child", "bomb") for card in random_setup(rng, 8)]
        cards = ["town cop", *others]
        game = Game(cards, setup=cards, open=False)
        for vote in random_votes(random.Random(seed), NAMES[:9], 6):
            game.vote(*vote)
        answers = [game.order("Ann", f"/{verb} Bea").notices for verb in ("check", "kill", "peek")]
        pages = [game.page("card", "Ann"), game.answer("status", "Ann"), game.answer("help", "Ann")]
        seen.append((game.view, game.page("opening"), game.heard_in(EVERYONE), pages, answers))
    assert seen[0] == seen[1]


@pytest.mark.parametrize("seed", SEEDS)
def test_no_public_page_of_a_closed_game_is_given_a_card(seed):
    """So no host's page can print one. Names for roles and custom roles would hint at them too."""
    rng = random.Random(seed)
    cards = ["town poisoner", *(card for card in random_setup(rng, 9) if "innocent" not in card)]
    custom = [{"name": name, "text": f"You are a {name}."} for name in ("poisoner", "priest")]
    keys = {"setup": cards, "deal": {"Ann": cards[0]}, "custom_roles": custom}
    game = Game(cards, role_names={"cop": "Seer"}, open=False, flips="none", **keys)
    secrets = {"priest", "seer", *(word for card in cards for word in card.casefold().split())}
    # These name every role, and are the same in each closed game of this size.
    plain = rules_for(setup=[f"{len(cards) - 1} townie", "goon"], deal={"Ann": "goon"}, open=False)
    general = [repr(plain.settings.book), repr(plain.public_view(plain.before_deal())["setup"])]
    while game.table.phase:
        given = repr([game.renderer.common, game.view, game.public_facts])
        given = given.replace(general[0], "").replace(general[1], "").casefold()
        assert secrets.intersection(re.findall(r"[\w-]+", given)) <= {"role"}  # a field's name
        act_at_random(rng, game)
        if rng.random() < 0.2:
            game.modkill(NAMES[rng.choice(game.view["living"])])
        else:
            game.close()


def test_an_open_games_pages_are_given_its_lists_but_no_deal_or_unused_role():
    custom = [{"name": "priest", "text": "You pray."}]
    rules = rules_for(setup=["3 townie", "goon"], deal={"Ann": "goon"}, custom_roles=custom)
    public = rules.settings.public()
    assert (public.decks, public.deal, public.custom_roles) == (rules.settings.decks, {}, ())


def test_the_opening_post_tells_of_a_deal_by_hand_but_not_what_it_was():
    def opening(**settings):
        rules = rules_for(setup=["town cop", "3 townie", "goon"], **settings)
        view = rules.public_view(rules.before_deal())
        return Renderer(rules, NAMES[:5], title="").render("classic/opening", {"view": view})

    assert opening(deal={"Ann": "goon"}) == opening(deal={"Bea": "town cop", "Cal": "townie"})
    assert "by hand" in opening(deal={"Ann": "goon"})
    assert "by hand" not in opening()
