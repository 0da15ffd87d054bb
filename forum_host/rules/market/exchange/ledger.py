"""Who holds what, and where each market stands.

The players' cash and the maker's always add up to what was dealt. Most of a journal is trades,
so these are named tuples, which are several times cheaper to rebuild than frozen dataclasses.
"""

from collections.abc import Collection, Mapping
from datetime import datetime
from typing import NamedTuple, TypeVar

from forum_host.rules.market.events import PaidOut, Share, Traded
from forum_host.rules.roster import Seat

T = TypeVar("T")

_PAGE = 64  # trades; in one long tuple, each new trade would copy all the earlier ones


class Account(NamedTuple):
    cash: int
    holdings: Mapping[tuple[Seat, Share], int]  # never has a zero


class Quote(NamedTuple):
    lead: int = 0  # YES shares out less NO shares out, which alone sets the price
    since: int = 0  # the number of the trade that last moved it


class Trade(NamedTuple):
    """What is kept of a `Traded`, in a fraction of the memory."""

    seat: Seat
    target: Seat
    share: Share
    shares: int
    cost: int
    price: float
    at: datetime


class Opening(NamedTuple):
    """The market as the latest day began."""

    at: datetime
    quotes: tuple[Quote, ...]
    trades: int


class Ledger(NamedTuple):
    accounts: tuple[Account, ...] = ()
    quotes: tuple[Quote, ...] = ()
    trades: int = 0
    full_pages: tuple[tuple[Trade, ...], ...] = ()
    page: tuple[Trade, ...] = ()
    maker_cash: int = 0
    settled: frozenset[Seat] = frozenset()
    opening: Opening | None = None

    def after_trade(self, trade: Traded) -> "Ledger":
        accounts, quotes, trades, full_pages, page, maker_cash, settled, opening = self
        if len(page) == _PAGE:
            full_pages, page = (*full_pages, page), ()
        seat, target, shares, cost = trade.seat, trade.target, trade.shares, trade.cost
        cash, before = accounts[seat]
        holding = (target, trade.share)
        holdings = {**before, holding: before.get(holding, 0) + shares}
        if not holdings[holding]:
            del holdings[holding]
        lead = quotes[target].lead + (shares if trade.share == "yes" else -shares)
        return Ledger(
            _with(accounts, seat, Account(cash - cost, holdings)),
            _with(quotes, target, Quote(lead, trades + 1)),
            trades + 1,
            full_pages,
            (*page, Trade(seat, target, trade.share, shares, cost, trade.price, trade.at)),
            maker_cash + cost,
            settled,
            opening,
        )

    def after_payout(self, paid: PaidOut) -> "Ledger":
        accounts = tuple(
            Account(cash + payout, _outside(holdings, paid.markets))
            for (cash, holdings), payout in zip(self.accounts, paid.payouts, strict=True)
        )
        return self._replace(
            accounts=accounts,
            maker_cash=self.maker_cash - sum(paid.payouts),
            settled=self.settled | set(paid.markets),
        )

    def opened(self, at: datetime) -> "Ledger":
        return self._replace(opening=Opening(at, self.quotes, self.trades))

    def held(self, seat: Seat, target: Seat, share: Share) -> int:
        return self.accounts[seat].holdings.get((target, share), 0)

    def rank(self, seat: Seat) -> tuple[int, int]:
        """B24: sorts the highest price first, then the one that has stood longest."""
        return -self.quotes[seat].lead, self.quotes[seat].since

    def trades_from(self, first: int) -> list[Trade]:
        number, skipped = divmod(max(0, first), _PAGE)
        pages = (*self.full_pages, self.page)[number:]
        return [trade for page in pages for trade in page][skipped:]


def new_ledger(seats: int, cash: int) -> Ledger:
    return Ledger((Account(cash, {}),) * seats, (Quote(),) * seats)


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def _outside(
    holdings: Mapping[tuple[Seat, Share], int], markets: Collection[Seat]
) -> dict[tuple[Seat, Share], int]:
    return {holding: shares for holding, shares in holdings.items() if holding[0] not in markets}
