"""Buying, selling and paying out (B20 to B25)."""

from collections.abc import Sequence
from datetime import datetime

from forum_host.reading.message import Order
from forum_host.rules.market.events import PaidOut, Share, Traded
from forum_host.rules.market.exchange.lmsr import Curve
from forum_host.rules.market.exchange.trade_words import Terms, read_trade
from forum_host.rules.market.state import State, apply
from forum_host.rules.night.book import MAFIA
from forum_host.rules.night.orders import check_playing
from forum_host.rules.night.refusals import Refused, refusal
from forum_host.rules.night.targets import living_target
from forum_host.rules.night.village import Village
from forum_host.rules.protocol import Decision, Notice, Scene, View, role_pm
from forum_host.rules.roster import Seat
from forum_host.rules.words import Words, words

_PRICES_ON_A_RECEIPT = 3
_BIG_MOVE = 20  # points of a price; a fill that moves it further gets a warning
_WORDED_BY_VERB = {"wrong_limit", "bad_limit", "past_limit"}


def closing_time(state: State, scene: Scene) -> datetime:
    """B23. It keeps its distance from the deadline, so it moves when the hosts move that."""
    if (window := state.settings.close_window) is None:
        return scene.deadline
    return scene.deadline - window * scene.chance.fraction(f"close:{state.village.number}")


def paying_share(village: Village, seat: Seat) -> Share:
    return "yes" if village.sides[seat] == MAFIA else "no"


def payout(state: State, markets: Sequence[Seat]) -> PaidOut:
    """B25: a dollar a share, which is a cent a hundredth. The dead are paid too (B22)."""
    village = state.village
    payouts = tuple(
        sum(state.ledger.held(seat, target, paying_share(village, target)) for target in markets)
        for seat in range(len(village.sides))
    )
    return PaidOut(markets=tuple(markets), payouts=payouts)


def price_of(share: Share, yes_price: float) -> float:
    return yes_price if share == "yes" else 100 - yes_price


def trade(state: State, order: Order, seat: Seat, scene: Scene) -> Decision:
    village = state.village
    try:
        check_playing(village, seat)
        if village.stage != "day" or scene.now > closing_time(state, scene):
            raise Refused("market_closed", when=words(f"market.closed.{village.stage}"))
        facts = _fill(state, order, seat, scene)
    except Refused as refused:
        return refusal("market.no_trade", role_pm(seat), order=order, why=_why(refused, order))
    key = f"market.trade_receipt.{order.verb}"
    receipt = Notice(key, role_pm(seat), facts, is_secret=not state.settings.named_trades)
    return Decision([facts["trade"]], [receipt])


def quote(state: State, order: Order, seat: Seat, scene: Scene) -> Decision:
    """Given at any hour, so that asking for one cannot reveal a secret close (B23)."""
    if not state.village.is_playing(seat):
        return trade(state, order, seat, scene)  # which refuses it
    first, _, rest = order.words.strip().partition(" ")
    verb = first.casefold().lstrip("/")
    asked = Order(verb, rest) if verb in ("buy", "sell") else Order("buy", order.words)
    try:
        facts = {**_fill(state, asked, seat, scene), "order": asked}
    except Refused as refused:
        answer = words("market.no_trade", order=asked, why=_why(refused, asked))
        return refusal("market.no_quote", role_pm(seat), answer=answer)
    return Decision(notices=[Notice(f"market.quote.{asked.verb}", role_pm(seat), facts)])


def _why(refused: Refused, order: Order) -> Words:
    key = f"market.trade_refused.{refused.why}"
    if refused.why in _WORDED_BY_VERB:
        key = f"market.trade_refused.{refused.why}.{order.verb}"
    return words(key, form=words(f"market.trade_form.{order.verb}"), **refused.facts)


def _fill(state: State, order: Order, seat: Seat, scene: Scene) -> View:
    """The trade that the order would make, with the facts for its receipt."""
    ledger, maker = state.ledger, state.maker
    reading = read_trade(order.verb, order.words, scene.roster)
    target, terms = living_target(state.village, reading.name, reading.found), reading.terms
    if target == seat and not state.settings.own_market:
        raise Refused("own_market")

    lead, buying = ledger.quotes[target].lead, order.verb == "buy"
    curve, was = maker.curve(lead, terms.share), maker.price(lead)
    room = None if terms.limit is None else curve.room(terms.limit, buying=buying)
    if room == 0:
        price = price_of(terms.share, was)
        raise Refused("past_limit", target=target, share=terms.share, price=price)
    if buying:
        shares, cost = _buy(curve, terms, room, ledger.accounts[seat].cash)
    else:
        shares, cost = _sell(curve, terms, room, target, ledger.held(seat, target, terms.share))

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
    after = apply(state, traded)
    # Leaving the untraded out of the ranking itself would call a price below theirs the top.
    top = [
        words("market.top_price", seat=other, price=after.price(other))
        for other in after.by_price[:_PRICES_ON_A_RECEIPT]
        if after.ledger.quotes[other].since
    ]
    points = abs(price - was)
    warning = words(f"market.big_move.{order.verb}", points=round(points, 1), was=was)
    return {
        "trade": traded,
        "at_limit": abs(shares) == room,
        "cash": after.ledger.accounts[seat].cash,
        "top": top,
        "was": was,
        "warning": warning if points > _BIG_MOVE else None,
    }


def _buy(curve: Curve, terms: Terms, room: int | None, cash: int) -> tuple[int, int]:
    """B21: the limit trims first, and only what is left has to be affordable."""
    if not cash:
        raise Refused("no_cash")
    shares = terms.amount
    if terms.unit != "shares":
        shares = curve.shares_for(cash if terms.unit == "all" else terms.amount)
    shares = min(shares, room or shares)
    cost = curve.cost(shares)
    if cost > cash:
        most = curve.shares_for(cash)
        raise Refused("unaffordable", cost=cost, cash=cash, affordable=most)
    return shares, cost


def _sell(curve: Curve, terms: Terms, room: int | None, target: Seat, held: int) -> tuple[int, int]:
    if not held:
        other = "no" if terms.share == "yes" else "yes"
        raise Refused("not_held", target=target, share=terms.share, other=other)
    shares = held if terms.unit == "all" else terms.amount
    if terms.unit == "dollars":
        shares = curve.shares_to_raise(terms.amount) or held + 1
    shares = min(shares, room or shares)
    if shares > held:
        facts = {"held": held, "worth": curve.proceeds(held)}
        raise Refused("too_few_held", target=target, share=terms.share, **facts)
    return -shares, -curve.proceeds(shares)
