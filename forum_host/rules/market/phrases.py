"""Picks the messages for roles, prices and `/help`."""

from collections.abc import Sequence

from forum_host.rules.market.pages import PriceRow
from forum_host.rules.market.settings import MarketSettings
from forum_host.rules.market.state import PICKING, State
from forum_host.rules.night import answers, phrases
from forum_host.rules.night.book import Book
from forum_host.rules.night.village import Village
from forum_host.rules.roster import Seat
from forum_host.rules.words import Words, words

_MOST_LEADERS_NAMED = 4


def title(book: Book, role: str) -> Words:
    return phrases.title(book.role[role])


def flip(village: Village, seat: Seat) -> Words:
    """S10. Someone vanillized shows no role."""
    side, role = phrases.title(village.side(seat)), village.role_name(seat)
    if role is None:
        return words("market.flip.no_role", side=side)
    return words("market.flip.with_role", side=side, role=title(village.book, role))


def own_card(village: Village, seat: Seat) -> Words:
    return phrases.title(village.side(seat)) if village.stage == PICKING else flip(village, seat)


def pick_form(settings: MarketSettings) -> Words:
    role = "gunsmith" if "gunsmith" in settings.roles else settings.roles[-1]
    return words("market.pick_form", role=role, is_short=len(role) < 4)  # for the forum to take


def forum_limits(settings: MarketSettings, *, picking: bool = True) -> Words:
    return words("market.forum_limits", can_pick_cop=picking and "cop" in settings.roles)


def on_top(leaders: Sequence[Seat]) -> Words:
    count = len(leaders)
    how_many = "one" if count == 1 else "few" if count <= _MOST_LEADERS_NAMED else "many"
    return words(f"market.on_top.{how_many}", leaders=leaders, count=count)


def price_table(prices: Sequence[PriceRow], leaders: list[Seat], day: int) -> Words:
    rows = [
        Words(f"market.price_row.{'leader' if leaders == [row['seat']] else 'usual'}", row)
        for row in prices
    ]
    return words("market.price_table", day=day or 1, rows=rows)


def help_for(state: State, seat: Seat) -> Words:
    village, settings = state.village, state.settings
    picking = village.stage == PICKING
    orders = words(
        "market.orders_of.the_dead" if seat in village.deaths else "market.orders_of.the_living",
        pick_form=pick_form(settings) if picking else None,
        trade_orders=words("market.trade_orders"),
        night_orders=None if picking else answers.night_orders(village, seat),
    )
    return words("market.help", orders=orders, forum_limits=forum_limits(settings, picking=picking))
