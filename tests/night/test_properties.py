"""Seeded games with set-ups from the whole book."""

import random

import pytest

from tests.classic.table import NAMES, Game
from tests.random_setups import draw


def orders_of(lots, game, crowd):
    """Each player's own, in the order in which they send them. One of a team orders its kill."""
    village, orders = game.state.village, {}
    for seat in village.living:
        lines = [
            f"/{one.verb} {' to '.join(lots.sample(crowd, one.ability.targets)) or 'tonight'}"
            for one in village.cards[seat].options
            if not one.by_day
        ]
        team = [x for x in village.members(village.sides[seat]) if x in village.living]
        lines += [f"/kill {lots.choice(crowd)}"] * (seat in team[:1])
        lines += [f"{line} with {lots.choice(['ninja', 'strongman'])}" for line in lines[-1:]]
        orders[NAMES[seat]] = lots.sample(lines, len(lines))
    return orders


def send(game, orders, lots):
    turns = [name for name, lines in orders.items() for _ in lines]
    left = {name: iter(lines) for name, lines in orders.items()}
    for name in lots.sample(turns, len(turns)):
        game.order(name, next(left[name]))


@pytest.mark.parametrize("seed", range(15))
def test_the_order_of_submission_never_matters(seed):
    def dawn(shuffle):
        lots = random.Random(seed)
        cards, settings = draw(lots, len(NAMES))
        game = Game(cards, "N1", **settings | {"night": "24h"})
        send(game, orders_of(lots, game, lots.sample(NAMES, 5)), random.Random(shuffle))
        game.said.clear()
        return game.close().events, game.said

    assert dawn(1) == dawn(2)


@pytest.mark.parametrize("seed", range(15))
def test_every_game_ends_and_accounts_for_each_death_by_night(seed):
    lots = random.Random(seed)
    cards, settings = draw(lots, lots.randint(5, 10))
    game = Game(cards, **settings)
    for _ in range(6 * len(cards)):  # C20: of six phases running, one has a death
        living = [NAMES[seat] for seat in game.view["living"]]
        if game.table.phase.votes:
            game.vote(lots.choice(living), lots.choice([*living, "nobody"]))
        elif lots.random() < 0.8:
            send(game, orders_of(lots, game, living), lots)
        game.close()
        if not game.table.phase:
            break
    village = game.state.village
    assert village.winner
    for night in village.nights:
        dead = {seat for seat, death in village.deaths.items() if death.phase == f"N{night.night}"}
        assert dead == {*victims(night), *(one.seat for one in night.followers)}


def victims(night):
    for deed in night.deeds:
        yield from [deed.visited] * (deed.outcome in ("landed", "hit_bomb"))
        yield from [deed.seat] * (deed.fatal or deed.outcome == "hit_bomb")
        yield from [deed.by] * (deed.outcome == "hit_guard")
