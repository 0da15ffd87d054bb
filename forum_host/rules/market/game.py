"""The game behind the `Rules` protocol."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import ClassVar

from forum_host.reading.message import Order
from forum_host.rules.features import ChatBounds
from forum_host.rules.market import lead_changes, phrases, picking, trading, views
from forum_host.rules.market.events import EVENT_TYPES, Picked, RolesGiven
from forum_host.rules.market.pages import PAGES
from forum_host.rules.market.roles import find_role
from forum_host.rules.market.settings import MarketSettings
from forum_host.rules.market.settlement import MarketSettlement
from forum_host.rules.market.state import PICKING, State, after
from forum_host.rules.night import chats, orders, overruling
from forum_host.rules.night.book import CHATS, MAFIA, TOWN, Book
from forum_host.rules.night.events import DayOrNight, PhaseBegan
from forum_host.rules.night.village import Village
from forum_host.rules.protocol import (
    Decision,
    Event,
    Notice,
    Phase,
    Player,
    Scene,
    ScriptCard,
    Sent,
    Thread,
    Timing,
    plain_cards,
    role_pm,
)
from forum_host.rules.roster import Seat
from forum_host.rules.settings import SettingError, Settings
from forum_host.rules.words import Words, words

FEWEST_PLAYERS = 3
MOST_PLAYERS = 50  # with more, the closing tables could outgrow the forum's longest post


class Market:
    name: ClassVar[str] = "market"
    settings_type: ClassVar[type[Settings]] = MarketSettings
    event_types: ClassVar[Sequence[type[Event]]] = EVENT_TYPES
    corrections: ClassVar[frozenset[str]] = overruling.VERBS | {"draft-order"}
    usual_seats: ClassVar[int] = 24
    pages: ClassVar[Mapping[str, type]] = PAGES
    board_interval: ClassVar[timedelta] = timedelta(minutes=1)

    # The state holds the settings, so these parts of the protocol are plain functions.
    after = staticmethod(after)
    settlement = staticmethod(MarketSettlement)
    public_view = staticmethod(views.public_view)
    seat_view = staticmethod(views.seat_view)
    host_view = staticmethod(views.host_view)
    result = staticmethod(views.referee_view)
    status = staticmethod(views.status)
    help = staticmethod(phrases.help_for)

    def __init__(self, settings: MarketSettings) -> None:
        self.settings = settings
        self.verbs: Mapping[str, Timing] = {
            "buy": Timing.FINAL,
            "sell": Timing.FINAL,
            **dict.fromkeys(("portfolio", "prices", "quote"), Timing.QUESTION),
            "pick": Timing.THIS_PHASE,
            **dict.fromkeys(("cancel", *settings.book.verbs), Timing.HELD),
        }
        effects = ({one.effect for one in role.abilities} for role in settings.book.roles)
        chats = sum(not each.isdisjoint(CHATS) for each in effects)
        self.chat_bounds = ChatBounds(at_the_deal=chats, at_a_dawn=chats)

    def spare_chats(self, state: State) -> int:
        return 0

    def deck(self, seats: int, names: Sequence[str]) -> list[str]:
        if not FEWEST_PLAYERS <= seats <= MOST_PLAYERS:
            problem = f"this game takes {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {seats}"
            raise SettingError("players" if names else "seats", problem)
        mafia, most = self.settings.mafia_among(seats), (seats - 1) // 2
        if mafia > most:
            problem = f"the town must outnumber them, so {seats} players allow at most {most}"
            raise SettingError("mafia", problem)
        picking.check_names(self.settings, names)
        return [MAFIA] * mafia + [TOWN] * (seats - mafia)

    def before_deal(self) -> State:
        return State(self.settings, Village(self.settings.book, stage=PICKING))

    def start(self, cards: Sequence[str], scene: Scene) -> Decision:
        order = picking.pick_order(self.settings, scene.roster.names, scene.chance)
        return MarketSettlement(self.before_deal(), scene).start(cards, order)

    def stage(self, cards: Sequence[ScriptCard], phase: str | None, scene: Scene) -> Decision:
        """A card's role is held from the start, or is its player's pick if that is the draft."""
        seats = [_read_card(card, self.settings.book) for card in plain_cards(cards)]
        sides, roles = [side for side, _ in seats], [role for _, role in seats]
        if set(sides) != {TOWN, MAFIA}:
            raise ValueError("seats: give at least one of town and one of mafia")
        events: list[Event]
        match (phase or "draft").casefold():
            case "draft":
                picks = [(seat, role) for seat, role in enumerate(roles) if role]
                events = [Picked(seat=seat, role=role, message=0) for seat, role in picks]
            case "d1" | "n1" as label:
                stage: DayOrNight = "day" if label == "d1" else "night"
                began = PhaseBegan(stage=stage, number=1, at=scene.now)
                events = [RolesGiven(roles=tuple(roles)), began]
            case _:
                raise ValueError(f"start: {phase!r} is not draft, D1 or N1")
        started = MarketSettlement(self.before_deal(), scene).start(sides, range(len(sides)))
        return started + Decision(events)

    def phase(self, state: State) -> Phase | None:
        village, settings = state.village, self.settings
        if village.over or not village.sides:
            return None
        if village.stage == PICKING:
            return Phase(village.label, settings.draft, keeps_daily_deadline=False)
        if village.stage == "day":
            return Phase(
                village.label,
                settings.day,
                talk=True,
                may_run_over=settings.overtime is not None,
                decided_by=frozenset({"avenge"}),
            )
        return Phase(
            village.label,
            settings.night,
            keeps_daily_deadline=False,
            talk=True,
            talk_ends_at_deadline=False,
        )

    def players(self, state: State) -> Sequence[Player]:
        return state.village.players

    def winner(self, state: State) -> str | None:
        return state.village.winner

    def threads(self, state: State) -> Sequence[Thread]:
        return chats.threads(state.village)

    def order(self, state: State, order: Order, sent: Sent, scene: Scene) -> Decision:
        village, seat = state.village, sent.seat
        match order.verb:
            case "buy" | "sell":
                filled = trading.trade(state, order, seat, scene)
                if filled.refused:
                    return filled
                return filled + lead_changes.after_trade(state, after(state, filled.events), scene)
            case "quote":
                return trading.quote(state, order, seat, scene)
            case "portfolio":
                said = views.portfolio_words(state, seat)
                return Decision(notices=[Notice(said.key, role_pm(seat), said.facts)])
            case "prices":
                key = "market.prices.open" if state.leaders else "market.prices.shut"
                return Decision(notices=[Notice(key, role_pm(seat), views.top_prices(state))])
        if village.is_playing(seat) and (village.stage == PICKING or picking.is_about_picks(order)):
            return picking.answer(state, order, sent, scene)
        return orders.answer(village, order, sent, scene.roster, words("market.trades_are_final"))

    def standing(self, state: State, seat: Seat) -> Mapping[int, frozenset[str]]:
        village, pick = state.village, state.picking.picks.get(seat)
        if pick and village.stage == PICKING and seat in village.living:
            return {pick.message: frozenset({"pick"})}
        return orders.standing(village, seat)

    def withdraw(self, state: State, part: str, sent: Sent, scene: Scene) -> Decision:
        if part == "pick" and part in self.standing(state, sent.seat).get(sent.message, ()):
            return picking.withdraw_pick(sent.seat)
        return orders.withdraw(state.village, part, sent)

    def correct(self, state: State, seat: Seat, order: Order, scene: Scene) -> Decision:
        if order.verb == "draft-order":
            return picking.reorder(state.village, order.words, scene.roster)
        return overruling.correct(state.village, seat, order)

    def uncorrect(
        self, state: State, before: State, seat: Seat, order: Order, scene: Scene
    ) -> Decision:
        return overruling.uncorrect(before.village)

    def waiting_on(self, state: State) -> Mapping[Seat, Sequence[str]]:
        village = state.village
        if village.stage == PICKING and not village.over:
            return {seat: ["pick"] for seat in village.living if seat not in state.picking.picks}
        return orders.waiting_on(village)

    def thread_title(self, key: str, seats: Sequence[Seat]) -> Words:
        if chats.kind_of(key) == chats.NEIGHBOURHOOD:  # there is only one
            return words("market.neighbourhood_title")
        return chats.title(self.settings.book, key, seats)


def _read_card(card: str, book: Book) -> tuple[str, str | None]:
    """`town`, or `mafia doctor`."""
    side, _, title = card.casefold().strip().partition(" ")
    role = find_role(title, book)
    if side not in (TOWN, MAFIA) or (title and role is None):
        raise ValueError(f"seats: {card!r} is not town or mafia, followed by a role or nothing")
    return side, role
