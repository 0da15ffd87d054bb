"""What each audience may know. A view is built from permitted facts, never from the state."""

from forum_host.rules.market import pages, phrases
from forum_host.rules.market.events import Traded
from forum_host.rules.market.roles import night_order
from forum_host.rules.market.settings import MarketSettings
from forum_host.rules.market.state import State
from forum_host.rules.market.trading import by_price, leaders, maker_of, paying_share, price_of
from forum_host.rules.night.book import MAFIA
from forum_host.rules.night.phrases import declared, form
from forum_host.rules.night.views import DeathView, host_facts, seat_facts, told, village_view
from forum_host.rules.night.village import Village
from forum_host.rules.protocol import View
from forum_host.rules.roster import Roster, Seat
from forum_host.rules.words import RoleName

_TRADES_ON_THE_BOARD = 12


def public_view(state: State, settings: MarketSettings) -> pages.PublicView:
    village, book = state.village, state.book
    trading = village.stage == "day" and not village.over
    prices, top = price_rows(state, settings), leaders(village, book) if trading else []
    latest = book.trades_from(book.trades - _TRADES_ON_THE_BOARD)
    return {
        **village_view(village, [death_view(village, seat) for seat in village.deaths]),
        "mafia": village.sides.count(MAFIA),
        "roles": [_role_view(name, settings) for name in settings.roles],
        "night_order": [step.name for step in night_order(settings.book, settings.roles)],
        "draft_order": state.picking.order,
        "pick_form": phrases.pick_form(settings),
        "forum_limits": phrases.forum_limits(settings),
        "prices": prices,
        "price_table": phrases.price_table(prices, top, village.number),
        "leaders": top,
        "on_top": phrases.on_top(top),
        "trades": [trade_view(trade, settings) for trade in reversed(latest)],
        "prices_at": max((trade.at for trade in latest), default=None),
        "overtime": trading and state.today.moved is not None,
    }


def _role_view(name: str, settings: MarketSettings) -> pages.RoleView:
    role, title = settings.book.role[name], phrases.title(settings.book, name)
    heading = RoleName(
        "market.role_heading.usual", {"usual": title}, name, renamed="market.role_heading.renamed"
    )
    return {
        "name": name,
        "title": title,
        "heading": heading,
        "power": declared(role, settings.roles),
        "orders": [form(ability) for ability in role.abilities],
    }


def death_view(village: Village, seat: Seat) -> DeathView:
    death = village.deaths[seat]
    return {
        "seat": seat,
        "cause": death.cause,
        "phase": death.phase,
        "side": village.sides[seat],
        "role": village.role_name(seat),
        "flip": phrases.flip(village, seat),
        "text": None,
    }


def price_rows(state: State, settings: MarketSettings) -> list[pages.PriceRow]:
    """The living, highest price first."""
    village, book = state.village, state.book
    maker = maker_of(village, settings)
    opening = book.opening.quotes if book.opening else book.quotes
    return [
        {
            "seat": seat,
            "price": (price := maker.price(book.quotes[seat].lead)),
            "change": price - maker.price(opening[seat].lead),
        }
        for seat in by_price(village, book)
    ]


def trade_view(trade: Traded, settings: MarketSettings) -> pages.TradeView:
    return {
        "seat": trade.seat if settings.named_trades else None,  # B22
        "target": trade.target,
        "share": trade.share,
        "shares": trade.shares,
        "cost": trade.cost,
        "price": trade.price,
    }


def seat_view(state: State, seat: Seat, settings: MarketSettings) -> pages.SeatView:
    return {
        **public_view(state, settings),
        **seat_facts(state.village, seat),
        **_pick_facts(state, seat, settings),
        "flip": phrases.own_card(state.village, seat),
        "portfolio": portfolio(state, seat, settings),
    }


def _pick_facts(state: State, seat: Seat, settings: MarketSettings) -> pages.PickFacts:
    pick, given = state.picking.picks.get(seat), state.picking.given[seat]
    return {
        "pick": _role_view(pick.role, settings) if pick else None,
        "drafted": _role_view(given, settings) if given else None,
    }


def portfolio(state: State, seat: Seat, settings: MarketSettings) -> pages.Portfolio:
    village, book = state.village, state.book
    maker = maker_of(village, settings)
    holdings: list[pages.Holding] = []
    for (target, share), shares in sorted(book.accounts[seat].holdings.items()):
        lead = book.quotes[target].lead
        if target in village.deaths:
            price, worth = None, shares if share == paying_share(village, target) else 0
        else:
            price = price_of(share, maker.price(lead))
            worth = maker.curve(lead, share).proceeds(shares)
        holdings.append(
            {"target": target, "share": share, "shares": shares, "price": price, "worth": worth}
        )
    return {"cash": book.accounts[seat].cash, "holdings": holdings}


def host_view(state: State, settings: MarketSettings) -> pages.HostView:
    village, book = state.village, state.book
    seats: list[pages.SeatSpoilers] = [
        {
            "seat": seat,
            "side": village.sides[seat],
            **_pick_facts(state, seat, settings),
            "role": village.role_name(seat),
            "death": death_view(village, seat) if seat in village.deaths else None,
            "cash": book.accounts[seat].cash,
        }
        for seat in state.picking.order
    ]
    return {
        **public_view(state, settings),
        **host_facts(village),
        "seats": seats,
        "trade_count": book.trades,
        "maker_cash": book.maker_cash,
    }


def referee_view(state: State, roster: Roster, settings: MarketSettings) -> View:
    village, book = state.village, state.book
    names, maker = roster.names, maker_of(village, settings)
    return {
        "told": told(village, roster),
        "cents": {name: account.cash for name, account in zip(names, book.accounts, strict=True)},
        "price": {
            names[seat]: round(maker.price(book.quotes[seat].lead), 1) for seat in village.living
        },
    }
