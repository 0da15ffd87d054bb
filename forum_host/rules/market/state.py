"""The state of a game, and how each event changes it."""

from collections.abc import Mapping
from typing import NamedTuple

from forum_host.rules.market import events as e
from forum_host.rules.market.exchange.book import Book, new_book
from forum_host.rules.night.cards import Card, Power
from forum_host.rules.night.events import PhaseBegan
from forum_host.rules.night.village import Village, without
from forum_host.rules.protocol import Event
from forum_host.rules.roster import Seat

PICKING = "draft"  # players' word for the phase in which they pick roles


class Picking(NamedTuple):
    order: tuple[Seat, ...] = ()
    picks: Mapping[Seat, e.Picked] = {}
    given: tuple[str | None, ...] = ()


class Today(NamedTuple):
    """The latest that the topic has been told since morning."""

    posted: e.PricesPosted | None = None
    moved: e.CloseMoved | None = None


class State(NamedTuple):
    """In parts, so that a trade rebuilds only the book."""

    village: Village
    book: Book = Book()
    picking: Picking = Picking()
    today: Today = Today()


def apply(state: State, event: Event) -> State:
    village, book, picking, today = state
    match event:
        case e.Traded():
            book = book.after_trade(event)
        case e.PaidOut():
            book = book.after_payout(event)
        case e.PricesPosted():
            today = today._replace(posted=event)
        case e.CloseMoved():
            today = today._replace(moved=event)
        case e.Dealt(sides=sides, draft_order=order, cash=cash):
            village = village.with_cards(map(Card, sides))
            book, picking = new_book(len(sides), cash), Picking(order, {}, (None,) * len(sides))
        case e.PickOrderSet(order=order):
            picking = picking._replace(order=order)
        case e.Picked(seat=seat):
            picking = picking._replace(picks={**picking.picks, seat: event})
        case e.PickWithdrawn(seat=seat):
            picking = picking._replace(picks=without(picking.picks, seat))
        case e.RolesGiven(roles=given):
            roles = ((Power.plain(village.book.role[name]),) if name else () for name in given)
            village = village.with_cards(map(Card, village.sides, roles))
            picking = picking._replace(given=given)
        case PhaseBegan(stage="day", at=at):
            village, book, today = village.after(event), book.opened(at), Today()
        case _:
            village = village.after(event)
    return State(village, book, picking, today)
