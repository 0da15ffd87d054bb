"""What each audience may know. A view is built from permitted facts, never from the state."""

from forum_host.rules.market import pages, phrases
from forum_host.rules.market.exchange.ledger import Trade
from forum_host.rules.market.roles import night_order
from forum_host.rules.market.settings import MarketSettings
from forum_host.rules.market.state import PICKING, State
from forum_host.rules.market.trading import paying_share, price_of
from forum_host.rules.night import answers
from forum_host.rules.night.book import MAFIA
from forum_host.rules.night.phrases import declared, form
from forum_host.rules.night.views import DeathView, host_facts, seat_facts, told, village_view
from forum_host.rules.night.village import Village
from forum_host.rules.protocol import View
from forum_host.rules.roster import Roster, Seat
from forum_host.rules.words import RoleName, Words, words

_TRADES_ON_THE_BOARD = 12


def public_view(state: State) -> pages.PublicView:
    village, settings = state.village, state.settings
    prices, top = price_rows(state), state.leaders
    latest = state.ledger.trades[-_TRADES_ON_THE_BOARD:]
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
        "overtime": bool(top) and state.today.moved is not None,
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


def price_rows(state: State) -> list[pages.PriceRow]:
    """The living, highest price first."""
    opening = (state.ledger.opening or state.ledger).quotes
    return [
        {
            "seat": seat,
            "price": state.price(seat),
            "change": state.price(seat) - state.maker.price(opening[seat].lead),
        }
        for seat in state.by_price
    ]


def top_prices(state: State, most: int | None = None) -> View:
    table = phrases.price_table(price_rows(state)[:most], state.leaders, state.village.number)
    return {"on_top": phrases.on_top(state.leaders), "table": table}


def trade_view(trade: Trade, settings: MarketSettings) -> pages.TradeView:
    return {
        "seat": trade.seat if settings.named_trades else None,  # B22
        "target": trade.target,
        "share": trade.share,
        "shares": trade.shares,
        "cost": trade.cost,
        "price": trade.price,
    }


def seat_view(state: State, seat: Seat) -> pages.SeatView:
    return {
        **public_view(state),
        **seat_facts(state.village, seat),
        **_pick_facts(state, seat),
        "flip": phrases.own_card(state.village, seat),
        "portfolio": portfolio(state, seat),
    }


def _pick_facts(state: State, seat: Seat) -> pages.PickFacts:
    pick, given = state.picking.picks.get(seat), state.village.dealt[seat].powers
    return {
        "pick": _role_view(pick.role, state.settings) if pick else None,
        "drafted": _role_view(given[0].name, state.settings) if given else None,
    }


def portfolio(state: State, seat: Seat) -> pages.Portfolio:
    village, account = state.village, state.ledger.accounts[seat]
    holdings: list[pages.Holding] = []
    for (target, share), shares in sorted(account.holdings.items()):
        if target in village.deaths:
            price, worth = None, shares if share == paying_share(village, target) else 0
        else:
            price = price_of(share, state.price(target))
            worth = state.maker.curve(state.ledger.quotes[target].lead, share).proceeds(shares)
        holdings.append(
            {"target": target, "share": share, "shares": shares, "price": price, "worth": worth}
        )
    return {"cash": account.cash, "holdings": holdings}


def portfolio_words(state: State, seat: Seat) -> Words:
    owned = portfolio(state, seat)
    holdings = [
        Words(f"market.holding.{'revealed' if held['price'] is None else 'traded'}", held)
        for held in owned["holdings"]
    ]
    facts = {"is_empty": not holdings, "is_frozen": seat in state.village.deaths and bool(holdings)}
    return words("market.portfolio", portfolio=owned, holdings=holdings, **facts)


def host_view(state: State) -> pages.HostView:
    village, ledger = state.village, state.ledger
    seats: list[pages.SeatSpoilers] = [
        {
            "seat": seat,
            "side": village.sides[seat],
            **_pick_facts(state, seat),
            "role": village.role_name(seat),
            "death": death_view(village, seat) if seat in village.deaths else None,
            "cash": ledger.accounts[seat].cash,
        }
        for seat in state.picking.order
    ]
    return {
        **public_view(state),
        **host_facts(village),
        "seats": seats,
        "trade_count": len(ledger.trades),
        "maker_cash": ledger.maker_cash,
    }


def status(state: State, seat: Seat) -> Words:
    village, pick, line = state.village, state.picking.picks.get(seat), None
    if village.stage == PICKING and pick:
        line = words("market.standing.pick", role=phrases.title(village.book, pick.role))
    elif village.stage == PICKING:
        line = words("market.standing.no_pick")
    card = phrases.own_card(village, seat)
    return answers.status(village, seat, card, line, portfolio_words(state, seat))


def referee_view(state: State, roster: Roster) -> View:
    names, accounts = roster.names, state.ledger.accounts
    return {
        "told": told(state.village, roster),
        "cents": {name: account.cash for name, account in zip(names, accounts, strict=True)},
        "price": {names[seat]: round(state.price(seat), 1) for seat in state.village.living},
    }
