"""The state of a game, and how each event changes it."""

from collections.abc import Iterable, Mapping
from functools import reduce
from itertools import groupby
from typing import NamedTuple, cast

from forum_host.rules.market import events as e
from forum_host.rules.market.exchange.ledger import Ledger, new_ledger
from forum_host.rules.market.exchange.lmsr import Maker
from forum_host.rules.market.settings import MarketSettings
from forum_host.rules.night.book import MAFIA, TOWN
from forum_host.rules.night.cards import Card, Power
from forum_host.rules.night.events import PhaseBegan
from forum_host.rules.night.village import Village
from forum_host.rules.protocol import Event, without
from forum_host.rules.roster import Seat

PICKING = "draft"  # players' word for the phase in which they pick roles


class Picking(NamedTuple):
    order: tuple[Seat, ...] = ()
    picks: Mapping[Seat, e.Picked] = {}


class Today(NamedTuple):
    """The latest that the topic has been told since morning."""

    posted: e.PricesPosted | None = None
    moved: e.CloseMoved | None = None


class State(NamedTuple):
    """In parts, so that a trade rebuilds only the ledger."""

    settings: MarketSettings
    village: Village
    ledger: Ledger = Ledger()
    picking: Picking = Picking()
    today: Today = Today()

    @property
    def maker(self) -> Maker:
        sides = self.village.sides
        return Maker(sides.count(MAFIA), sides.count(TOWN), int(self.settings.liquidity * 100))

    def price(self, seat: Seat) -> float:
        return self.maker.price(self.ledger.quotes[seat].lead)

    @property
    def by_price(self) -> list[Seat]:
        return sorted(self.village.living, key=self.ledger.rank)

    @property
    def leaders(self) -> list[Seat]:
        """B24: who would be executed now. If there are several, it comes to the seed."""
        if self.village.stage != "day" or self.village.over:
            return []
        top = min(map(self.ledger.rank, self.village.living))
        return [seat for seat in self.village.living if self.ledger.rank(seat) == top]


def after(state: State, events: Iterable[Event]) -> State:
    for kind, run in groupby(events, type):
        if kind is e.Traded:  # most of a journal
            trades = cast("Iterable[e.Traded]", run)
            state = state._replace(ledger=state.ledger.after_trades(trades))
        else:
            state = reduce(apply, run, state)
    return state


def apply(state: State, event: Event) -> State:
    settings, village, ledger, picking, today = state
    match event:
        case e.Traded():
            ledger = ledger.after_trades([event])
        case e.PaidOut():
            ledger = ledger.after_payout(event)
        case e.PricesPosted():
            today = today._replace(posted=event)
        case e.CloseMoved():
            today = today._replace(moved=event)
        case e.Dealt(sides=sides, draft_order=order, cash=cash):
            village = village.with_cards(map(Card, sides))
            ledger, picking = new_ledger(len(sides), cash), Picking(order)
        case e.PickOrderSet(order=order):
            picking = picking._replace(order=order)
        case e.Picked(seat=seat):
            picking = picking._replace(picks={**picking.picks, seat: event})
        case e.PickWithdrawn(seat=seat):
            picking = picking._replace(picks=without(picking.picks, seat))
        case e.RolesGiven(roles=given):
            roles = ((Power.plain(village.book.role[name]),) if name else () for name in given)
            village = village.with_cards(map(Card, village.sides, roles))
        case PhaseBegan(stage="day", at=at):
            village, ledger, today = village.after(event), ledger.opened(at), Today()
        case _:
            village = village.after(event)
    return State(settings, village, ledger, picking, today)
