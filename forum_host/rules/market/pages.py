"""This game's pages, and what each is given. Money is in cents, and shares are in hundredths."""

from datetime import datetime
from typing import Annotated, TypedDict

from forum_host.rules.market.events import Share
from forum_host.rules.night.views import DeathView, HostFacts, SeatFacts, VillageView
from forum_host.rules.roster import Seat
from forum_host.rules.words import Words


class RoleView(TypedDict):
    name: Annotated[str, "as the game file has it"]
    title: Words
    heading: Annotated[Words, "the title in bold, with the name if the hosts have changed it"]
    power: Annotated[Words, "what it does"]
    orders: Annotated[list[Words], "how to write each"]


class PriceRow(TypedDict):
    seat: Seat
    price: Annotated[float, "of YES, in percent"]
    change: Annotated[float, "since the morning, in points"]


class TradeView(TypedDict):
    seat: Annotated[Seat | None, "None unless `named_trades`"]
    target: Seat
    share: Share
    shares: Annotated[int, "negative on a sale, as is `cost`"]
    cost: int
    price: Annotated[float, "of YES afterwards"]


class PublicView(VillageView):
    """What anyone may know."""

    mafia: Annotated[int, "how many were dealt"]
    roles: Annotated[list[RoleView], "those that can be picked"]
    night_order: list[str]
    draft_order: tuple[Seat, ...]
    pick_form: Annotated[Words, "an example of a pick"]
    forum_limits: Annotated[Words, "how to send a short or repeated order"]
    prices: Annotated[list[PriceRow], "of the living, the highest first"]
    price_table: Words
    leaders: Annotated[list[Seat], "one of whom would be executed now; empty unless it is day"]
    on_top: Annotated[Words, "the leaders in words"]
    trades: Annotated[list[TradeView], "the latest, newest first"]
    prices_at: Annotated[datetime | None, "the time of the last trade"]
    overtime: bool


class Holding(TypedDict):
    target: Seat
    share: Share
    shares: int
    price: Annotated[float | None, "of this share; None once its player is dead"]
    worth: Annotated[int, "what it would sell for, or will pay"]


class Portfolio(TypedDict):
    cash: int
    holdings: list[Holding]


class PickFacts(TypedDict):
    pick: Annotated[RoleView | None, "what the player asked for"]
    drafted: Annotated[RoleView | None, "what they got; it stays after vanillizing"]


class SeatView(PublicView, SeatFacts, PickFacts):
    """What one player may know."""

    flip: Annotated[Words, "their side and role in words; in the draft, only the side"]
    portfolio: Portfolio


class SeatSpoilers(PickFacts):
    seat: Seat
    side: str
    role: Annotated[str | None, "None after vanillizing"]
    death: DeathView | None
    cash: int


class HostView(PublicView, HostFacts):
    """Everything. It becomes public with the ending."""

    seats: Annotated[list[SeatSpoilers], "in draft order"]
    trade_count: int
    maker_cash: Annotated[int, "the market maker's profit"]


class ClosingRow(PriceRow):
    volume: Annotated[int, "the money traded today"]
    holders: Annotated[dict[Share, tuple[Seat, int]], "who has most, and how many, if named"]


class DayReport(TypedDict):
    closed: datetime
    rows: Annotated[list[ClosingRow], "the executed first"]
    charted: Annotated[list[Seat], "the chart's numbered lines"]
    trade_count: int
    volume: int
    biggest: list[TradeView]


class Public(TypedDict):
    """The rules in the opening post, the board above them, or the post that opens Day 1."""

    view: PublicView


class RoleCard(TypedDict):
    """A player's role card."""

    view: SeatView


class DraftOpens(Public):
    """The post that opens the draft."""

    order_from: Annotated[str, "list, scores or lot"]


class Dusk(Public):
    """A day's result."""

    day: int
    deaths: Annotated[list[DeathView], "the executed, and then whom they took along"]
    tie: Annotated[str | None, "what broke it: longest or lot"]
    report: DayReport


class Dawn(Public):
    """A night's result."""

    night: int
    deaths: list[DeathView]
    paid: Annotated[list[DeathView], "the dead whose shares have just paid"]


class Spoilers(TypedDict):
    """All roles and nights: for the hosts, for spectators, and inside the ending."""

    view: HostView


class Ending(Spoilers):
    """The last post."""

    by_hosts: Annotated[bool, "the hosts ended the game"]


PAGES = {
    "market/opening": Public,
    "market/board": Public,
    "market/card": RoleCard,
    "market/draft_opens": DraftOpens,
    "market/first_day": Public,
    "market/dusk": Dusk,
    "market/dawn": Dawn,
    "market/spoilers": Spoilers,
    "market/ending": Ending,
}
