"""What each audience may know. A view is built from permitted facts, never from the state."""

from forum_host.rules.market.events import Traded
from forum_host.rules.market.roles import ROLES, night_order
from forum_host.rules.market.settings import MarketSettings
from forum_host.rules.market.state import State
from forum_host.rules.market.trading import by_price, leaders, maker_of, paying_share
from forum_host.rules.night.roles import MAFIA, verbs_of
from forum_host.rules.night.views import View, host_facts, seat_facts, told
from forum_host.rules.night.village import Village
from forum_host.rules.roster import Roster, Seat

_TRADES_ON_THE_BOARD = 12


def public_view(state: State, settings: MarketSettings) -> View:
    village, book = state.village, state.book
    trading = village.stage == "day" and not village.over
    latest = book.trades_from(book.trades - _TRADES_ON_THE_BOARD)
    return {
        "role_verbs": {name: list(verbs_of([ROLES[name]])) for name in settings.roles},
        "night_order": [step.name for step in night_order(settings.roles)],
        "players": len(village.sides),
        "mafia": village.sides.count(MAFIA),
        "label": village.label,
        "stage": village.stage,
        "number": village.number,
        "draft_order": state.picking.order,
        "living": village.living,
        "deaths": [death_view(village, seat) for seat in village.deaths],
        "prices": price_rows(state, settings),
        "leaders": leaders(village, book) if trading else [],
        "trades": [trade_view(trade, settings) for trade in reversed(latest)],
        "prices_at": max((trade.at for trade in latest), default=None),
        "overtime": trading and state.today.moved is not None,
        "over": village.over,
        "winner": village.winner,
    }


def death_view(village: Village, seat: Seat) -> View:
    """S10. Someone vanillized shows no role, as that is what they died with."""
    death = village.deaths[seat]
    return {
        "seat": seat,
        "side": village.sides[seat],
        "role": village.role(seat).name,
        "cause": death.cause,
        "phase": death.phase,
    }


def price_rows(state: State, settings: MarketSettings) -> list[View]:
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


def trade_view(trade: Traded, settings: MarketSettings) -> View:
    return {
        "seat": trade.seat if settings.named_trades else None,  # B22
        "target": trade.target,
        "share": trade.share,
        "shares": trade.shares,
        "cost": trade.cost,
        "price": trade.price,
    }


def seat_view(state: State, seat: Seat, settings: MarketSettings) -> View:
    facts = public_view(state, settings) | seat_facts(state.village, seat) | _pick_view(state, seat)
    reports = list(map(sorted_report, facts["reports"]))
    return facts | {"reports": reports, "portfolio": portfolio(state, seat, settings)}


def sorted_report(report: View) -> View:
    """A host's copy of `deeds` may word unknown kinds as "no result", so these are set apart."""
    further = [fact for fact in report["facts"] if fact.kind in ("role", "hosts")]
    facts = tuple(fact for fact in report["facts"] if fact not in further)
    return report | {"facts": facts, "further": further}


def _pick_view(state: State, seat: Seat) -> View:
    _, picks, given = state.picking
    return {"pick": picks[seat].role if seat in picks else None, "drafted": given[seat]}


def portfolio(state: State, seat: Seat, settings: MarketSettings) -> View:
    village, book = state.village, state.book
    maker = maker_of(village, settings)
    holdings = []
    for (target, share), shares in sorted(book.accounts[seat].holdings.items()):
        lead = book.quotes[target].lead
        if target in village.deaths:
            price, worth = None, shares if share == paying_share(village, target) else 0
        else:
            price, worth = maker.price(lead), maker.curve(lead, share).proceeds(shares)
        holdings.append(
            {"target": target, "share": share, "shares": shares, "price": price, "worth": worth}
        )
    return {
        "cash": book.accounts[seat].cash,
        "holdings": holdings,
        "frozen": seat in village.deaths,
    }


def host_view(state: State, settings: MarketSettings) -> View:
    """Everything. It becomes public with the ending."""
    village, book = state.village, state.book
    seats = [
        {
            "seat": seat,
            "side": village.sides[seat],
            **_pick_view(state, seat),
            "role": village.role(seat).name,
            "death": death_view(village, seat) if seat in village.deaths else None,
            "cash": book.accounts[seat].cash,
        }
        for seat in state.picking.order
    ]
    return public_view(state, settings) | {
        "seats": seats,
        "forfeited": village.forfeited,
        **host_facts(village),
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
