"""The picks and the money. These names and fields are stored in the journal.

Events hold outcomes, so a replay never prices a trade again.
Money is in cents and shares are in hundredths.
"""

from datetime import datetime
from typing import ClassVar, Literal

from forum_host.rules.night import events as night
from forum_host.rules.protocol import Event
from forum_host.rules.roster import Seat

Share = Literal["yes", "no"]


class MarketEvent(Event):
    pass


class Dealt(MarketEvent):
    kind: ClassVar[str] = "dealt"
    sides: tuple[str, ...]
    draft_order: tuple[Seat, ...]
    cash: int


class PickOrderSet(MarketEvent):
    kind: ClassVar[str] = "pick_order_set"
    order: tuple[Seat, ...]


class Picked(MarketEvent):
    kind: ClassVar[str] = "picked"
    seat: Seat
    role: str
    message: int


class PickWithdrawn(MarketEvent):
    kind: ClassVar[str] = "pick_withdrawn"
    seat: Seat


class RolesGiven(MarketEvent):
    kind: ClassVar[str] = "drafted"
    roles: tuple[str | None, ...]


class Traded(MarketEvent):
    """On a sale, `shares` and `cost` are negative."""

    kind: ClassVar[str] = "traded"
    seat: Seat
    target: Seat
    share: Share
    shares: int
    cost: int
    price: float  # of YES afterwards, in percent
    at: datetime


class PricesPosted(MarketEvent):
    kind: ClassVar[str] = "prices_posted"
    at: datetime
    leaders: tuple[Seat, ...]


class CloseMoved(MarketEvent):
    kind: ClassVar[str] = "close_moved"
    at: datetime  # of the trade that moved it
    scheduled: datetime  # the close before any overtime
    to: datetime


class PaidOut(MarketEvent):
    kind: ClassVar[str] = "paid_out"
    markets: tuple[Seat, ...]
    payouts: tuple[int, ...]  # by seat


EVENT_TYPES = (*MarketEvent.__subclasses__(), *night.EVENT_TYPES)
