"""What each audience may know. A view is built from permitted facts, never from the state."""

from typing import Any

from forum_host.rules.market import chats
from forum_host.rules.market.events import Fact, NightSettled, Traded
from forum_host.rules.market.roles import NIGHT_ORDER, ROLES
from forum_host.rules.market.settings import MarketSettings
from forum_host.rules.market.state import MAFIA, State, Village
from forum_host.rules.market.trading import by_price, leaders, maker_of, paying_share
from forum_host.rules.roster import Roster, Seat

View = dict[str, Any]

_TRADES_ON_THE_BOARD = 8

# The same in every game: what the opening post says of the roles and the night.
_RULE_BOOK = {
    "role_verbs": {name: [each.verb for each in role.abilities] for name, role in ROLES.items()},
    "night_order": [step.name for step in NIGHT_ORDER],
}


def public_view(state: State, settings: MarketSettings) -> View:
    village, book = state
    trading = village.stage == "day" and not village.over
    latest = book.trades_from(len(book.trades) - _TRADES_ON_THE_BOARD)
    return _RULE_BOOK | {
        "players": len(village.sides),
        "mafia": village.sides.count(MAFIA),
        "label": village.label,
        "stage": village.stage,
        "number": village.number,
        "draft_order": village.draft_order,
        "living": village.living,
        "deaths": [death_view(village, seat) for seat in village.deaths],
        "prices": price_rows(state, settings),
        "leaders": leaders(village, book) if trading else [],
        "trades": [trade_view(trade, settings) for trade in reversed(latest)],
        "over": village.over,
        "winner": village.winner,
    }


def death_view(village: Village, seat: Seat) -> View:
    """S10. Someone vanillized shows no role, as that is what they died with."""
    death = village.deaths[seat]
    return {
        "seat": seat,
        "side": village.sides[seat],
        "role": village.roles[seat],
        "cause": death.cause,
        "phase": death.phase,
    }


def price_rows(state: State, settings: MarketSettings) -> list[View]:
    """The living, highest price first."""
    village, book = state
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
    village = state.village
    alive = seat not in village.deaths
    mafia = [other for other, side in enumerate(village.sides) if side == MAFIA]
    return public_view(state, settings) | {
        "seat": seat,
        "alive": alive,
        "side": village.sides[seat],
        "partners": [other for other in mafia if other != seat] if seat in mafia else [],
        "pick": village.picks[seat].role if seat in village.picks else None,
        "drafted": village.drafted[seat],
        "role": village.roles[seat],
        "abilities": [
            {"verb": ability.verb, "uses_left": village.uses_left(seat, ability)}
            for ability in village.role(seat).abilities
        ],
        "action": village.actions.get(seat),
        "kill": village.kill if alive and seat in mafia else None,
        "reports": [report for night in village.nights if (report := night_report(night, seat))],
        "chats": [
            {"kind": chats.kind_of(key), "members": chats.members(village, key)}
            for key, chat in village.chats.items()
            if alive and chat.open and seat in chat.members
        ],
        "portfolio": portfolio(state, seat, settings),
    }


def night_report(night: NightSettled, seat: Seat) -> View | None:
    """What the seat ordered and was told. What came of an order is for the hosts only (B16)."""
    orders = [
        {"verb": deed.verb, "target": deed.target} for deed in night.deeds if deed.seat == seat
    ]
    facts = night.told.get(seat, ())
    return {"night": night.night, "orders": orders, "facts": facts} if orders or facts else None


def portfolio(state: State, seat: Seat, settings: MarketSettings) -> View:
    village, book = state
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
    village, book = state
    seats = [
        {
            "seat": seat,
            "side": village.sides[seat],
            "pick": village.picks[seat].role if seat in village.picks else None,
            "drafted": village.drafted[seat],
            "role": village.roles[seat],
            "death": death_view(village, seat) if seat in village.deaths else None,
            "cash": book.accounts[seat].cash,
        }
        for seat in village.draft_order
    ]
    return public_view(state, settings) | {
        "seats": seats,
        "nights": village.nights,
        "actions": [village.actions[seat] for seat in sorted(village.actions)],
        "kill": village.kill,
        "trade_count": len(book.trades),
        "maker_cash": book.maker_cash,
    }


def referee_view(state: State, roster: Roster, settings: MarketSettings) -> View:
    village, book = state
    names, maker = roster.names, maker_of(village, settings)
    told = village.nights[-1].told if village.nights else {}
    return {
        "told": {
            names[seat]: sorted({_spelt(fact, roster) for fact in facts})
            for seat, facts in told.items()
        },
        "cents": {name: account.cash for name, account in zip(names, book.accounts, strict=True)},
        "price": {
            names[seat]: round(maker.price(book.quotes[seat].lead), 1) for seat in village.living
        },
    }


def _spelt(fact: Fact, roster: Roster) -> str:
    """As a referee's script writes it."""
    if fact.about is None:
        return fact.kind
    seats = sorted(roster.names[seat] for seat in fact.seats)
    return " ".join([fact.kind, roster.names[fact.about], *seats, *fact.words])
