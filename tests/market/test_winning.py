"""The win test with roles beyond the usual seventeen."""

from forum_host.rules.market.settlement import balance
from forum_host.rules.night.roles import Ability, Card, Effect, Role
from forum_host.rules.night.village import Village


def winner(uses):
    shooter = Card("town", Role("shooter", (Ability("shoot", Effect.ATTACK, uses),)))
    return balance(Village((shooter, Card("town"), *[Card("mafia")] * 4))).winner


def test_an_unlimited_shot_keeps_the_game_going():
    assert [winner(uses) for uses in (1, 2, None)] == ["mafia", None, None]
