"""Buying, selling and paying out (B20 to B25)."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from forum_host.reading.message import Order
from forum_host.rules.market.events import PaidOut, Share, Traded
from forum_host.rules.market.exchange.book import Book
from forum_host.rules.market.exchange.lmsr import Curve, Maker
from forum_host.rules.market.exchange.trade_words import Terms, TradeFault, read_trade
from forum_host.rules.market.settings import MarketSettings
from forum_host.rules.market.state import State
from forum_host.rules.night.orders import living_target
from forum_host.rules.night.refusals import BadOrder
from forum_host.rules.night.roles import MAFIA, TOWN
from forum_host.rules.night.village import Village
from forum_host.rules.protocol import Decision, Scene, View, role_pm
from forum_host.rules.roster import Seat

_PRICES_ON_A_RECEIPT = 3
_BIG_MOVE = 20  # points of a price; a fill that moves it further gets a warning


def maker_of(village: Village, settings: MarketSettings) -> Maker:
    sides = village.sides
    return Maker(sides.count(MAFIA), sides.count(TOWN), int(settings.liquidity * 100))


def closing_time(village: Village, settings: MarketSettings, scene: Scene) -> datetime:
    """B23. It keeps its distance from the deadline, so it moves when the hosts move that."""
    if settings.close_window is None:
        return scene.deadline
    return scene.deadline - settings.close_window * scene.chance.fraction(f"close:{village.number}")


def by_price(village: Village, book: Book) -> list[Seat]:
    return sorted(village.living, key=book.rank)


def leaders(village: Village, book: Book) -> list[Seat]:
    """B24: who would be executed now. If there are several, it comes to the seed."""
    top = min(map(book.rank, village.living))
    return [seat for seat in village.living if book.rank(seat) == top]


def paying_share(village: Village, seat: Seat) -> Share:
    return "yes" if village.sides[seat] == MAFIA else "no"


def payout(state: State, markets: Sequence[Seat]) -> PaidOut:
    """B25: a dollar a share, which is a cent a hundredth. The dead are paid too (B22)."""
    village, book = state.village, state.book
    payouts = tuple(
        sum(book.held(seat, target, paying_share(village, target)) for target in markets)
        for seat in range(len(village.sides))
    )
    return PaidOut(markets=tuple(markets), payouts=payouts)


def trade(
    state: State, order: Order, seat: Seat, scene: Scene, settings: MarketSettings
) -> Decision:
    village = state.village
    if village.stage != "day":
        raise BadOrder(TradeFault.MARKET_CLOSED, stage=village.stage)
    if scene.now > closing_time(village, settings, scene):
        raise BadOrder(TradeFault.MARKET_CLOSED, stage="day")
    facts = _fill(state, order, seat, scene, settings)
    receipt = village.notice("trade_receipt", role_pm(seat), **facts)
    return Decision([facts["trade"]], [replace(receipt, is_secret=not settings.named_trades)])


def quote(
    state: State, order: Order, seat: Seat, scene: Scene, settings: MarketSettings
) -> Decision:
    """Given at any hour, so that asking for one cannot reveal a secret close (B23)."""
    first, _, rest = order.words.strip().partition(" ")
    verb = first.casefold().lstrip("/")
    asked = Order(verb, rest) if verb in ("buy", "sell") else Order("buy", order.words)
    try:
        facts = _fill(state, asked, seat, scene, settings)
    except BadOrder as refusal:
        return refusal.answer("market/quote_refused", asked, seat)
    return Decision(notices=[state.village.notice("quote", role_pm(seat), order=asked, **facts)])


def _fill(state: State, order: Order, seat: Seat, scene: Scene, settings: MarketSettings) -> View:
    """The trade that the order would make, with the facts for its receipt."""
    village, book = state.village, state.book
    reading = read_trade(order.verb, order.words, scene.roster)
    target, terms = living_target(village, reading.name, reading.found), reading.terms
    if target == seat and not settings.own_market:
        raise BadOrder(TradeFault.OWN_MARKET)

    maker, lead, buying = maker_of(village, settings), book.quotes[target].lead, order.verb == "buy"
    curve = maker.curve(lead, terms.share)
    room = None if terms.limit is None else curve.room(terms.limit, buying=buying)
    if room == 0:
        price = maker.price(lead)
        raise BadOrder(TradeFault.PAST_LIMIT, target=target, share=terms.share, price=price)
    if buying:
        shares, cost = _buy(curve, terms, room, book.accounts[seat].cash)
    else:
        shares, cost = _sell(curve, terms, room, target, book.held(seat, target, terms.share))

    price = maker.price(lead + (shares if terms.share == "yes" else -shares))
    traded = Traded(
        seat=seat,
        target=target,
        share=terms.share,
        shares=shares,
        cost=cost,
        price=price,
        at=scene.now,
    )
    book = book.after_trade(traded)
    top = by_price(village, book)[:_PRICES_ON_A_RECEIPT]
    # Leaving the untraded out of the ranking itself would call a price below theirs the top.
    moved = [other for other in top if book.quotes[other].since]
    return {
        "trade": traded,
        "at_limit": abs(shares) == room,
        "cash": book.accounts[seat].cash,
        "top": [(other, maker.price(book.quotes[other].lead)) for other in moved or top],
        "top_untraded": not moved,
        "was": maker.price(lead),
        "big_move": abs(price - maker.price(lead)) > _BIG_MOVE,
    }


def _buy(curve: Curve, terms: Terms, room: int | None, cash: int) -> tuple[int, int]:
    """B21: the limit trims first, and only what is left has to be affordable."""
    if not cash:
        raise BadOrder(TradeFault.NO_CASH)
    shares = terms.amount
    if terms.unit != "shares":
        shares = curve.shares_for(cash if terms.unit == "all" else terms.amount)
    shares = min(shares, room or shares)
    cost = curve.cost(shares)
    if cost > cash:
        most = curve.shares_for(cash)
        raise BadOrder(TradeFault.UNAFFORDABLE, cost=cost, cash=cash, affordable=most)
    return shares, cost


def _sell(curve: Curve, terms: Terms, room: int | None, target: Seat, held: int) -> tuple[int, int]:
    shares = held if terms.unit == "all" else terms.amount
    if terms.unit == "dollars":
        shares = curve.shares_to_raise(terms.amount) or held + 1
    shares = min(shares, room or shares)
    if not 0 < shares <= held:
        worth = curve.proceeds(held) if held else 0
        raise BadOrder(
            TradeFault.NOT_HELD, target=target, share=terms.share, held=held, worth=worth
        )
    return -shares, -curve.proceeds(shares)
