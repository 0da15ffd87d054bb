"""The game behind the `Rules` protocol."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from functools import cached_property, reduce
from typing import ClassVar

from forum_host.reading.message import Order
from forum_host.rules.activity import AWAY, BACK, TookOver
from forum_host.rules.classic import (
    activity,
    chat_bounds,
    chats,
    counts,
    day_actions,
    dealing,
    endings,
    ruling_news,
    vengeance,
    views,
    voting,
)
from forum_host.rules.classic.events import EVENT_TYPES
from forum_host.rules.classic.flavour import card_of
from forum_host.rules.classic.manual import notes, winners
from forum_host.rules.classic.manual.cards import EXAMPLE
from forum_host.rules.classic.pages import PAGES
from forum_host.rules.classic.settings import ClassicSettings
from forum_host.rules.classic.settlement import ClassicSettlement
from forum_host.rules.classic.state import State, apply
from forum_host.rules.lineup import Lineup
from forum_host.rules.night import orders, overruling
from forum_host.rules.night.chats import title as chat_title
from forum_host.rules.night.village import Village
from forum_host.rules.protocol import (
    NOTE,
    Decision,
    Event,
    Phase,
    Player,
    Scene,
    ScriptCard,
    Sent,
    Timing,
    View,
)
from forum_host.rules.roster import Roster, Seat
from forum_host.rules.settings import SettingError, Settings
from forum_host.rules.words import Words, words

_FACE_DOWN = "?"


class Classic:
    name: ClassVar[str] = "classic"
    settings_type: ClassVar[type[Settings]] = ClassicSettings
    event_types: ClassVar[Sequence[type[Event]]] = EVENT_TYPES
    corrections: ClassVar[frozenset[str]] = overruling.VERBS
    pages: ClassVar[Mapping[str, type]] = PAGES
    board_interval: ClassVar[timedelta] = timedelta(seconds=15)

    # The state holds the settings, so these parts of the protocols are plain functions.
    settlement = staticmethod(ClassicSettlement)
    threads = staticmethod(chats.threads)
    topic_post = staticmethod(voting.take_post)
    late_post = staticmethod(voting.keep_late_vote)
    counts_due = staticmethod(counts.due)
    earlier_count = staticmethod(counts.by_pm)
    activity = staticmethod(activity.summary)
    refusal = staticmethod(ruling_news.refusal)
    news_of = staticmethod(ruling_news.news_of)
    day_verbs = staticmethod(day_actions.verbs)
    is_last_order = staticmethod(vengeance.is_about_vengeance)
    question = staticmethod(vengeance.question)
    status = staticmethod(views.status)
    help = staticmethod(views.help_for)
    seat_view = staticmethod(views.seat_view)
    host_view = staticmethod(views.host_view)
    result = staticmethod(views.referee_view)

    def __init__(self, settings: ClassicSettings) -> None:
        self.settings = settings
        self._setup = views.setup_view(settings)
        self.usual_seats: int = self._setup["seats"]
        self.vote_forms = settings.vote_forms
        self.hosts_name_winners = settings.manual
        self.chat_bounds = chat_bounds.padded_for(settings)
        # Every built-in role's, dealt or not, so that no answer tells what a closed set-up holds.
        usual = (NOTE,) if settings.manual else ("cancel", *settings.book.verbs)
        own = [role.verb for role in settings.custom_roles if role.verb]
        self.verbs: Mapping[str, Timing] = {
            **dict.fromkeys((AWAY, BACK), Timing.QUESTION),
            **dict.fromkeys((*usual, *own), Timing.HELD),
        }
        self._secret_verbs = frozenset(() if settings.open else own).difference(usual)

    def secret_verbs(self, state: State, seat: Seat | None) -> frozenset[str]:
        """C2: in a closed game a custom verb exists only for those who were dealt it."""
        cards = () if seat is None else (state.dealt[seat], state.village.cards[seat])
        return self._secret_verbs.difference(one.verb for card in cards for one in card.options)

    def spare_chats(self, state: State) -> int:
        return chat_bounds.openers(state.village.dealt, by_day=True)

    def deck(self, seats: int, names: Sequence[str]) -> list[str]:
        if not self.settings.decks:
            example = f"[{EXAMPLE}]" if self.settings.manual else "[town cop, 6 townie, 2 goon]"
            raise SettingError("setup", f"this is missing. List the cards, such as {example}")
        if seats != self.usual_seats:
            problem = f"the set-up has {self.usual_seats} cards, so it cannot seat {seats} players"
            raise SettingError("players" if names else "seats", problem)
        for name in self.settings.deal if names else ():
            if name not in map(str.casefold, names):
                raise SettingError("deal", f"{name} is not one of the players")
        if self._is_sealed:
            return [_FACE_DOWN] * seats
        return [_one_word(card) for card in self.settings.decks[0]]

    def lineup(self, names: Sequence[str]) -> Lineup | None:
        if not self._is_sealed:
            return None
        given = (self.settings.deal.get(name.casefold()) for name in names)
        return Lineup(
            decks=[[_one_word(card) for card in deck] for deck in self.settings.decks],
            by_hand={seat: _one_word(card_of(card)) for seat, card in enumerate(given) if card},
        )

    @cached_property
    def _is_sealed(self) -> bool:
        """Otherwise the opening post spells out the deck, with any groups' letters."""
        settings = self.settings
        if not settings.open or len(settings.decks) != 1 or settings.deal:
            return True
        return any(power.letter for card in settings.read_decks[0] for power in card.powers)

    def before_deal(self) -> State:
        return State(self.settings, Village(self.settings.book, self.settings.night_rules))

    def start(self, cards: Sequence[str], scene: Scene) -> Decision:
        seats = dealing.flavoured(cards, self.settings, scene)
        return ClassicSettlement(self.before_deal(), scene).start(seats, None)

    def stage(self, cards: Sequence[ScriptCard], phase: str | None, scene: Scene) -> Decision:
        # A rehearsal of the templates gives `deck` back, which may be face down and has no notes.
        is_rehearsal = bool(self.settings.decks) and cards == self.deck(self.usual_seats, ())
        typed = self.settings.decks[0] if is_rehearsal else cards
        seats = dealing.staged(typed, self.settings, needs_notes=not is_rehearsal)
        return ClassicSettlement(self.before_deal(), scene).start(seats, phase)

    def after(self, state: State, events: Iterable[Event]) -> State:
        return reduce(apply, events, state)

    def phase(self, state: State) -> Phase | None:
        village, settings = state.village, self.settings
        if village.over or not village.cards:
            return None
        if village.stage == "day" or settings.night is None:
            deciding = frozenset({"avenge"})
            return Phase(village.label, settings.day, talk=True, votes=True, decided_by=deciding)
        return Phase(
            village.label,
            settings.night,
            keeps_daily_deadline=False,
            talk=settings.night_talk,
            talk_ends_at_deadline=False,
        )

    def players(self, state: State) -> Sequence[Player]:
        if not self.settings.manual:
            return state.village.players
        return [
            replace(player, side=state.face(seat).side, role=state.face(seat).name)
            for seat, player in enumerate(state.village.players)
        ]

    def read_winners(self, state: State, typed: str, roster: Roster) -> str | None:
        if self.settings.manual:
            return winners.read(state, typed, roster)
        return endings.read_side(state.village, typed)

    def winner(self, state: State) -> str | None:
        return state.village.winner

    def replaced(self, state: State, seat: Seat, scene: Scene) -> Decision:
        return Decision([TookOver(seat=seat, at=scene.now)])

    def is_stopped(self, state: State) -> bool:
        return state.today is not None and state.today.is_stopped

    def is_interrupted(self, state: State) -> bool:
        return state.today is not None and state.today.goes_on

    def order(self, state: State, order: Order, sent: Sent, scene: Scene) -> Decision:
        if self.verbs.get(order.verb) is Timing.QUESTION:
            return Decision()  # an absence, which means nothing where there is no clock
        if order.verb == NOTE:
            return notes.take(state, order.words, sent)
        by_day = day_actions.answer(state, order, sent, scene)
        return by_day or orders.answer(state.village, order, sent, scene.roster)

    def standing(self, state: State, seat: Seat) -> Mapping[int, frozenset[str]]:
        return orders.standing(state.village, seat) | notes.standing(state, seat)

    def withdraw(self, state: State, part: str, sent: Sent, scene: Scene) -> Decision:
        if part == NOTE:
            return notes.withdraw(state, sent)
        return orders.withdraw(state.village, part, sent)

    def put_back(self, state: State, before: State) -> Decision:
        return orders.put_back(state.village, before.village)

    def correct(self, state: State, seat: Seat, order: Order, scene: Scene) -> Decision:
        return overruling.correct(state.village, seat, order)

    def uncorrect(
        self, state: State, before: State, seat: Seat, order: Order, scene: Scene
    ) -> Decision:
        return overruling.uncorrect(before.village)

    def waiting_on(self, state: State) -> Mapping[Seat, Sequence[str]]:
        village, today = state.village, state.today
        if today and not today.is_stopped and not village.over:
            return {seat: ["vote"] for seat in village.living if seat not in today.tally.votes}
        return orders.waiting_on(village)

    def public_view(self, state: State) -> View:
        return {**views.public_view(state), "setup": self._setup}

    def thread_title(self, key: str, seats: Sequence[Seat]) -> Words:
        if key.startswith(chats.OWN_CHAT):
            return words("classic.manual.chat_title", name=key.removeprefix(chats.OWN_CHAT))
        return chat_title(self.settings.book, key, seats)


def _one_word(card: str) -> str:
    return card.replace(" ", "_")
