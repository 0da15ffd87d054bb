"""Who holds what, and where each market stands.

The players' cash and the maker's always add up to what was dealt.
"""

from collections.abc import Collection, Iterable, Mapping
from datetime import datetime
from typing import NamedTuple

from forum_host.rules.market.events import PaidOut, Share, Traded
from forum_host.rules.roster import Seat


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
    trades: tuple[Trade, ...] = ()
    maker_cash: int = 0
    settled: frozenset[Seat] = frozenset()
    opening: Opening | None = None

    def after_trades(self, events: Iterable[Traded]) -> "Ledger":
        """Many at once, so that a restart does not copy the ledger for each."""
        new = [Trade(x.seat, x.target, x.share, x.shares, x.cost, x.price, x.at) for x in events]
        cash = [account.cash for account in self.accounts]
        held = [dict(account.holdings) for account in self.accounts]
        leads, since = map(list, zip(*self.quotes, strict=True))
        for number, trade in enumerate(new, start=len(self.trades) + 1):
            seat, target, share, shares, cost, _, _ = trade
            cash[seat] -= cost
            if total := held[seat].get((target, share), 0) + shares:
                held[seat][target, share] = total
            else:
                held[seat].pop((target, share), None)
            leads[target] += shares if share == "yes" else -shares
            since[target] = number
        return self._replace(
            accounts=tuple(map(Account, cash, held)),
            quotes=tuple(map(Quote, leads, since)),
            trades=(*self.trades, *new),
            maker_cash=self.maker_cash + sum(trade.cost for trade in new),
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
        return self._replace(opening=Opening(at, self.quotes, len(self.trades)))

    def held(self, seat: Seat, target: Seat, share: Share) -> int:
        return self.accounts[seat].holdings.get((target, share), 0)

    def rank(self, seat: Seat) -> tuple[int, int]:
        """B24: sorts the highest price first, then the one that has stood longest."""
        return -self.quotes[seat].lead, self.quotes[seat].since


def new_ledger(seats: int, cash: int) -> Ledger:
    return Ledger((Account(cash, {}),) * seats, (Quote(),) * seats)


def _outside(
    holdings: Mapping[tuple[Seat, Share], int], markets: Collection[Seat]
) -> dict[tuple[Seat, Share], int]:
    return {holding: shares for holding, shares in holdings.items() if holding[0] not in markets}
