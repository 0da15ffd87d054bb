"""The game behind the `Rules` protocol."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from typing import ClassVar

from forum_host.reading.message import Order
from forum_host.reading.topic_posts import CitedPost, Talk
from forum_host.reading.votes import VoteForms
from forum_host.rules.activity import AWAY, BACK, Activity, TookOver
from forum_host.rules.classic import (
    activity,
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
from forum_host.rules.classic.manual import chats as own_chats
from forum_host.rules.classic.manual import notes, winners
from forum_host.rules.classic.manual.cards import EXAMPLE
from forum_host.rules.classic.pages import PAGES
from forum_host.rules.classic.settings import ClassicSettings
from forum_host.rules.classic.settlement import ClassicSettlement
from forum_host.rules.classic.state import State, apply
from forum_host.rules.features import Question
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
    Thread,
    Timing,
    View,
)
from forum_host.rules.roster import Roster, Seat
from forum_host.rules.rulings import Ruled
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

    def __init__(self, settings: ClassicSettings) -> None:
        self.settings = settings
        self._reader = settings.reader
        decks = settings.read_decks
        self._setup = views.setup_view(decks, settings)
        self.usual_seats: int = self._setup["seats"]
        self.chat_bounds = chats.bounds(settings)
        # Every built-in role's, dealt or not, so that no answer tells what a closed set-up holds.
        usual, own = (
            ("cancel", *settings.book.verbs),
            [x.verb for x in settings.custom_roles if x.verb],
        )
        if settings.manual:
            usual = (NOTE,)
        self.verbs: Mapping[str, Timing] = {
            **dict.fromkeys((AWAY, BACK), Timing.QUESTION),
            **dict.fromkeys((*usual, *own), Timing.HELD),
        }
        self._secret_verbs = frozenset(() if settings.open else own).difference(usual)

    def secret_verbs(self, state: State, seat: Seat | None) -> frozenset[str]:
        """C2: in a closed game a custom verb exists only for those who were dealt it."""
        cards = () if seat is None else (state.dealt[seat], state.village.cards[seat])
        return self._secret_verbs.difference(one.verb for card in cards for one in card.options)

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

    @property
    def _is_sealed(self) -> bool:
        """Otherwise the opening post spells out the deck, with any groups' letters."""
        settings = self.settings
        is_hidden = settings.present is None or "lettered groups" in settings.present
        return is_hidden or len(settings.decks) > 1 or bool(settings.deal)

    def before_deal(self) -> State:
        return State(Village(self.settings.book, self.settings.night_rules))

    def start(self, cards: Sequence[str], scene: Scene) -> Decision:
        seats = dealing.flavoured(cards, self.settings, scene)
        return self._settling(self.before_deal(), scene).start(seats, None)

    def stage(self, cards: Sequence[ScriptCard], phase: str | None, scene: Scene) -> Decision:
        # A rehearsal of the templates gives `deck` back, which may be face down and has no notes.
        is_rehearsal = bool(self.settings.decks) and cards == self.deck(self.usual_seats, ())
        typed = self.settings.decks[0] if is_rehearsal else cards
        seats = dealing.staged(typed, self.settings, needs_notes=not is_rehearsal)
        return self._settling(self.before_deal(), scene).start(seats, phase)

    def apply(self, state: State, event: Event) -> State:
        return apply(state, event, self._reader, can_hammer=self.settings.hammer)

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

    @property
    def hosts_name_winners(self) -> bool:
        return self.settings.manual

    def read_winners(self, state: State, typed: str, roster: Roster) -> str | None:
        if self.settings.manual:
            return winners.read(state, typed, roster)
        return endings.read_side(state.village, typed)

    def winner(self, state: State) -> str | None:
        return state.village.winner

    def threads(self, state: State) -> Sequence[Thread]:
        return chats.threads(state.village, self.settings)

    @property
    def vote_forms(self) -> VoteForms:
        return self.settings.vote_forms

    def topic_post(self, state: State, talk: Talk, sent: Sent, scene: Scene) -> Decision:
        taken = voting.take_post(state, talk, sent, scene, self.settings)
        return taken + activity.mind_the_limit(state, sent, self.settings)

    def activity(self, state: State) -> Activity:
        living, settings = activity.of_the_living(state), self.settings
        return Activity(living, settings.prod_after, settings.min_posts)

    def replaced(self, state: State, seat: Seat, scene: Scene) -> Decision:
        return Decision([TookOver(seat=seat, at=scene.now)])

    def counts_due(self, state: State, scene: Scene) -> Decision:
        return counts.due(state, scene, self.settings)

    def earlier_count(self, state: State, cited: CitedPost) -> Words | None:
        return counts.by_pm(state, cited)

    def late_post(self, state: State, talk: Talk, sent: Sent, scene: Scene) -> Decision:
        return voting.keep_late_vote(state, talk, sent, scene, self.settings)

    def refusal(self, state: State, ruled: Ruled) -> Words | None:
        return ruling_news.refusal(state, ruled, self.settings)

    def is_stopped(self, state: State) -> bool:
        return state.today is not None and state.today.is_stopped

    def is_interrupted(self, state: State) -> bool:
        return state.today is not None and state.today.goes_on

    def news_of(
        self, before: State, after: State, ruled: Ruled, scene: Scene, *, undone: bool
    ) -> Decision:
        return ruling_news.news_of(before, after, ruled, scene, undone=undone)

    def order(self, state: State, order: Order, sent: Sent, scene: Scene) -> Decision:
        if self.verbs.get(order.verb) is Timing.QUESTION:
            return Decision()  # an absence, which means nothing where there is no clock
        if order.verb == NOTE:
            return notes.take(state, order.words, sent)
        by_day = day_actions.answer(state, order, sent, scene, self.apply)
        return by_day or orders.answer(state.village, order, sent, scene.roster)

    def day_verbs(self, state: State, seat: Seat, *, in_topic: bool) -> frozenset[str]:
        return day_actions.verbs(state.village, seat, in_topic=in_topic)

    def is_last_order(self, state: State, seat: Seat, order: Order) -> bool:
        return vengeance.is_about_vengeance(state, seat, order)

    def question(self, state: State, scene: Scene) -> Question | None:
        return vengeance.question(state, self.settings, scene)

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

    def close(self, state: State, scene: Scene) -> Decision:
        return self._settling(state, scene).close()

    def close_last(self, state: State, scene: Scene) -> Decision:
        return self._settling(state, scene).close_last()

    def modkill(self, state: State, seat: Seat, scene: Scene) -> Decision:
        return self._settling(state, scene).modkill(seat)

    def end(self, state: State, winner: str | None, scene: Scene) -> Decision:
        return self._settling(state, scene).end(winner)

    def _settling(self, state: State, scene: Scene) -> ClassicSettlement:
        return ClassicSettlement(state, self.apply, scene, self.settings)

    def public_view(self, state: State) -> View:
        return {**views.public_view(state, self.settings), "setup": self._setup}

    def status(self, state: State, seat: Seat) -> Words:
        return views.status(state, seat)

    def help(self, state: State, seat: Seat) -> Words:
        return views.help_for(state, seat, self.settings)

    def thread_title(self, key: str, seats: Sequence[Seat]) -> Words:
        if name := own_chats.name_of(key):
            return words("classic.manual.chat_title", name=name)
        return chat_title(self.settings.book, key, seats)

    def seat_view(self, state: State, seat: Seat) -> View:
        return views.seat_view(state, seat, self.settings)

    def host_view(self, state: State) -> View:
        return views.host_view(state, self.settings)

    def result(self, state: State, roster: Roster) -> View:
        return views.referee_view(state, roster, self.settings)


def _one_word(card: str) -> str:
    return card.replace(" ", "_")
