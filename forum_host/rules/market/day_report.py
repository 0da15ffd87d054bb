"""The table and the chart that readers get when the market closes."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from heapq import nlargest
from typing import get_args

from forum_host.rules.market.events import Share
from forum_host.rules.market.exchange.ledger import Ledger, Trade
from forum_host.rules.market.pages import ClosingRow, DayReport
from forum_host.rules.market.state import State
from forum_host.rules.market.views import price_rows, trade_view
from forum_host.rules.protocol import Chart
from forum_host.rules.roster import Seat

Point = tuple[datetime, float]

_BIGGEST_TRADES = 5
_TOP_LINES, _MOVER_LINES = 4, 2
_POINTS_HIGHLIGHTED, _POINTS_GREY = 80, 20


def day_report(state: State, executed: Seat, closed: datetime) -> tuple[DayReport, Chart]:
    """`state` is as the market closed, before anyone has died of it."""
    ledger, settings = state.ledger, state.settings
    assert ledger.opening is not None, "only a day has a report"
    trades = ledger.trades[ledger.opening.trades :]
    # Hosts may have pulled the deadline forward past trades that had already filled.
    closed = max(closed, ledger.opening.at, *(trade.at for trade in trades))
    volumes: Counter[Seat] = Counter()
    for trade in trades:
        volumes[trade.target] += abs(trade.cost)
    rows: list[ClosingRow] = [
        {
            **row,
            "volume": volumes[row["seat"]],
            "holders": _biggest_holders(ledger, row["seat"]) if settings.named_trades else {},
        }
        for row in sorted(price_rows(state), key=lambda row: row["seat"] != executed)
    ]
    biggest = nlargest(_BIGGEST_TRADES, trades, key=lambda trade: abs(trade.cost))
    chart = _chart(rows, trades, ledger.opening.at, closed)
    report: DayReport = {
        "closed": closed,
        "rows": rows,
        "charted": list(chart.highlight),
        "trade_count": len(trades),
        "volume": volumes.total(),
        "biggest": [trade_view(trade, settings) for trade in biggest],
    }
    return report, chart


def _biggest_holders(ledger: Ledger, target: Seat) -> dict[Share, tuple[Seat, int]]:
    holders = {}
    for share in get_args(Share):
        held = [ledger.held(seat, target, share) for seat in range(len(ledger.accounts))]
        if most := max(held):
            holders[share] = (held.index(most), most)
    return holders


def _chart(
    rows: Sequence[ClosingRow], trades: Sequence[Trade], opened: datetime, closed: datetime
) -> Chart:
    lines = {row["seat"]: [(opened, row["price"] - row["change"])] for row in rows}
    now = opened
    for trade in trades:
        now = max(now, trade.at)  # B21: one that the forum showed late filled on arrival
        if trade.target in lines:
            lines[trade.target].append((now, trade.price))

    def swing(seat: Seat) -> float:
        prices = [price for _, price in lines[seat]]
        return max(prices) - min(prices)

    seats = list(lines)
    # Among those who share the lowest price, no one deserves a colour more than another.
    top = [row["seat"] for row in rows[1:_TOP_LINES] if row["price"] > rows[-1]["price"]]
    moved = [seat for seat in seats[1:] if seat not in top and swing(seat)]
    highlight = [seats[0], *top, *nlargest(_MOVER_LINES, moved, key=swing)]
    return Chart(
        {
            seat: _thinned(
                [*points, (closed, points[-1][1])],
                _POINTS_HIGHLIGHTED if seat in highlight else _POINTS_GREY,
            )
            for seat, points in lines.items()
        },
        highlight,
    )


def _thinned(points: Sequence[Point], most: int) -> list[Point]:
    """Evenly by trade and not by time, so that a last-minute fight keeps its detail.

    The peak, the trough and the last trade always stay.
    """
    last = len(points) - 1
    by_price = sorted(range(last + 1), key=lambda index: points[index][1])
    evenly = (index * last // most for index in range(most + 1))
    kept = {*evenly, last - 1, by_price[0], by_price[-1]}
    return [points[index] for index in sorted(kept)]
