"""The win test with roles beyond the usual seventeen."""

from forum_host.rules.market.settlement import balance
from forum_host.rules.night.book import Ability, Role, shipped
from forum_host.rules.night.cards import Card, Power
from forum_host.rules.night.village import Village


def winner(uses):
    shooter = Role(name="shooter", abilities=[Ability(verb="shoot", effect="attack", uses=uses)])
    cards = (Card("town", (Power.plain(shooter),)), Card("town"), *[Card("mafia")] * 4)
    return balance(Village(shipped("market")).with_cards(cards)).winner


def test_an_unlimited_shot_keeps_the_game_going():
    assert [winner(uses) for uses in (1, 2, None)] == ["mafia", None, None]
