"""The market maker: a logarithmic market scoring rule (B20), in cents and hundredths of shares.

A hundredth of a share pays one cent, so the two units are the same. With `x` the log-odds of the
side traded, the cost function is `b·softplus(x)` plus terms that the trade leaves alone. That form
never takes a large exponential, so it holds at any price.

Money is worked in `Decimal`, which rounds alike on every machine. Each result is then rounded
against the trader (B21), so no round trip can gain.
"""

import math
from dataclasses import dataclass
from decimal import Context, Decimal, localcontext

from forum_host.rules.market.events import Share

_DIGITS = Context(prec=50)
# Far above the arithmetic's own error, which must not push a whole number of cents up by one.
_NOISE = Decimal("1e-20")


@dataclass(frozen=True)
class Curve:
    """One side of one player's market, as it stands."""

    liquidity: int
    odds: Decimal

    def cost(self, shares: int) -> int:
        # A share is always worth more than nothing, however many digits that takes to see.
        return max(1, math.ceil(self._change(shares)))

    def proceeds(self, shares: int) -> int:
        return min(shares - 1, -math.ceil(self._change(-shares)))

    def shares_for(self, cents: int) -> int:
        """The most that this much buys."""
        with localcontext(_DIGITS):
            return self._shares_to(_unsoftplus(self._level_after(cents)))

    def shares_to_raise(self, cents: int) -> int | None:
        """The fewest that sell for this much, or None if no number does."""
        with localcontext(_DIGITS):
            level = self._level_after(-cents)
            if level < _NOISE:
                return None
            return max(cents + 1, -self._shares_to(_unsoftplus(level)))

    def room(self, percent: Decimal, *, buying: bool) -> int:
        """The most shares that keep the price within a limit between 0 and 100, exclusive."""
        with localcontext(_DIGITS):
            distance = ((percent / (100 - percent)).ln() - self.odds) * self.liquidity
            return max(0, math.floor((distance if buying else -distance).quantize(_NOISE)))

    def _change(self, shares: int) -> Decimal:
        with localcontext(_DIGITS):
            after = _softplus(self.odds + Decimal(shares) / self.liquidity)
            return ((after - _softplus(self.odds)) * self.liquidity).quantize(_NOISE)

    def _level_after(self, cents: int) -> Decimal:
        return _softplus(self.odds) + Decimal(cents) / self.liquidity

    def _shares_to(self, odds: Decimal) -> int:
        return math.floor(((odds - self.odds) * self.liquidity).quantize(_NOISE))


@dataclass(frozen=True)
class Maker:
    """Every market opens at the share of the players who are mafia."""

    mafia: int
    town: int
    liquidity: int

    def curve(self, lead: int, share: Share) -> Curve:
        with localcontext(_DIGITS):
            odds = (Decimal(self.mafia) / self.town).ln() + Decimal(lead) / self.liquidity
            return Curve(self.liquidity, odds if share == "yes" else -odds)

    def price(self, lead: int) -> float:
        """Of YES, in percent. For show only: money and executions never depend on it."""
        yes = self.mafia * math.exp(min(0, lead) / self.liquidity)
        no = self.town * math.exp(min(0, -lead) / self.liquidity)
        return 100 * yes / (yes + no)


def _softplus(x: Decimal) -> Decimal:
    """ln(1 + e^x)"""
    return max(x, Decimal(0)) + (1 + (-abs(x)).exp()).ln()


def _unsoftplus(level: Decimal) -> Decimal:
    return level + (1 - (-level).exp()).ln()
