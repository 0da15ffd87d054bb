"""Seeded games with random set-ups."""

import random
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
        assert game.page("status", rng.choice(NAMES[: len(cards)]))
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
        pages = [game.page(page, "Ann") for page in ("card", "status", "help")]
        seen.append((game.view, game.page("opening"), game.heard_in(EVERYONE), pages, answers))
    assert seen[0] == seen[1]


def test_the_opening_post_tells_of_a_deal_by_hand_but_not_what_it_was():
    def opening(**settings):
        rules = rules_for(setup=["town cop", "3 townie", "goon"], **settings)
        view = rules.public_view(rules.before_deal())
        return Renderer(rules, NAMES[:5], title="").render("classic/opening", {"view": view})

    assert opening(deal={"Ann": "goon"}) == opening(deal={"Bea": "town cop", "Cal": "townie"})
    assert "by hand" in opening(deal={"Ann": "goon"})
    assert "by hand" not in opening()
