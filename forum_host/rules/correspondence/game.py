"""The game behind the `Rules` protocol."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import timedelta
from functools import reduce
from typing import ClassVar

from forum_host.reading.message import Order, SealedPost
from forum_host.rules.correspondence import corrections, orders, pen_names, posts, views
from forum_host.rules.correspondence.deadline import Settlement
from forum_host.rules.correspondence.events import EVENT_TYPES, SeatTakenOver
from forum_host.rules.correspondence.notices import notice, say
from forum_host.rules.correspondence.settings import CorrespondenceSettings
from forum_host.rules.correspondence.state import GODFATHER, GOON, TOWNIE, State, apply, text_of
from forum_host.rules.features import as_players_know_it
from forum_host.rules.protocol import (
    POST,
    Decision,
    Event,
    Phase,
    Scene,
    ScriptCard,
    Sent,
    Thread,
    Timing,
    View,
    plain_cards,
    posting_pm,
)
from forum_host.rules.roster import Roster, Seat
from forum_host.rules.settings import SettingError, Settings
from forum_host.rules.words import Words

FEWEST_PLAYERS, MOST_PLAYERS = 5, 15


class Correspondence:
    name: ClassVar[str] = "correspondence"
    settings_type: ClassVar[type[Settings]] = CorrespondenceSettings
    event_types: ClassVar[Sequence[type[Event]]] = EVENT_TYPES
    verbs: ClassVar[Mapping[str, Timing]] = {
        "kill": Timing.HELD,
        "tiebreak": Timing.HELD,
        "switch": Timing.HELD,
        "withdraw": Timing.THIS_PHASE,
        "restore": Timing.THIS_PHASE,
    }
    corrections: ClassVar[frozenset[str]] = corrections.VERBS
    usual_seats: ClassVar[int] = 7
    pages: ClassVar[Mapping[str, type]] = views.PAGES
    board_interval: ClassVar[timedelta] = timedelta(0)  # it changes only once a phase

    # The state holds the settings, so these parts of the protocol are plain functions.
    settlement = staticmethod(Settlement)
    players = staticmethod(views.players)
    public_view = staticmethod(views.public_view)
    seat_view = staticmethod(views.seat_view)
    host_view = staticmethod(views.host_view)
    status = staticmethod(views.status)
    help = staticmethod(views.help_for)

    def __init__(self, settings: CorrespondenceSettings) -> None:
        self.settings = settings
        self.max_characters = settings.max_characters
        self.vote_forms = settings.vote_forms

    def deck(self, seats: int, names: Sequence[str]) -> list[str]:
        if not FEWEST_PLAYERS <= seats <= MOST_PLAYERS:
            problem = f"this game takes {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {seats}"
            raise SettingError("players" if names else "seats", problem)
        if self.settings.pen_names and len(pen_names.on_offer(self.settings, names)) < seats:
            raise SettingError("pen_names", f"list at least {seats} that are no player's username")
        return [GODFATHER, GOON, *[TOWNIE] * (seats - 2)]

    def before_deal(self) -> State:
        return State(self.settings)

    def start(self, cards: Sequence[str], scene: Scene) -> Decision:
        drawn = pen_names.draw(self.settings, scene.roster.names, scene.chance)
        return Settlement(self.before_deal(), scene).start(tuple(cards), drawn)

    def stage(self, cards: Sequence[ScriptCard], phase: str | None, scene: Scene) -> Decision:
        roles = [card.casefold() for card in plain_cards(cards)]
        if phase is not None:
            raise ValueError("start: this game always starts at D1P1; leave the key out")
        if sorted(roles) != [GODFATHER, GOON, *[TOWNIE] * max(3, len(roles) - 2)]:
            raise ValueError("seats: give one godfather, one goon and at least three of townie")
        if self.settings.pen_names:
            self.deck(len(roles), scene.roster.names)
        return self.start(roles, scene)

    def after(self, state: State, events: Iterable[Event]) -> State:
        return reduce(apply, events, state)

    def phase(self, state: State) -> Phase | None:
        if state.over or not state.roles:
            return None
        return Phase(f"D{state.day}P{state.phase}", self.settings.phase)

    def winner(self, state: State) -> str | None:
        return state.winner

    def threads(self, state: State) -> Sequence[Thread]:
        return [Thread(posting_pm(seat), frozenset({seat})) for seat in range(len(state.roles))]

    def order(self, state: State, order: Order, sent: Sent, scene: Scene) -> Decision:
        scene = _as_played(state, scene)
        if order.verb == "withdraw":
            return posts.withdraw_post(state, order, sent, scene)
        if order.verb == "restore":
            return posts.restore_post(state, sent, scene)
        return orders.submit(state, order, sent, scene.roster)

    def post(self, state: State, post: SealedPost, sent: Sent, scene: Scene) -> Decision:
        return posts.submit(state, post, sent, _as_played(state, scene))

    def pen_names(self, state: State) -> tuple[str, ...]:
        return () if state.over else state.pen_names

    def standing(self, state: State, seat: Seat) -> Mapping[int, frozenset[str]]:
        parts: dict[int, frozenset[str]] = defaultdict(frozenset)
        for piece in state.posts.get(seat, ()):
            parts[piece.message] |= {POST}
        for verb, order in state.orders.items():
            if order.seat == seat == state.godfather:  # after a switch they are not theirs to undo
                parts[order.message] |= {verb}
        if seat in state.switch_requests:
            parts[state.switch_requests[seat]] |= {"switch"}
        return dict(parts)

    def withdraw(self, state: State, part: str, sent: Sent, scene: Scene) -> Decision:
        if part == POST:
            return posts.withdraw_message(state, sent, _as_played(state, scene))
        return orders.withdraw(part, sent)

    def correct(self, state: State, seat: Seat, order: Order, scene: Scene) -> Decision:
        correction = corrections.Correction(state, seat, order, _as_played(state, scene))
        return correction.make(scene.roster, self.verbs)

    def uncorrect(
        self, state: State, before: State, seat: Seat, order: Order, scene: Scene
    ) -> Decision:
        made = self.after(before, self.correct(before, seat, order, scene).events)
        correction = corrections.Correction(state, seat, order, _as_played(state, scene))
        return correction.take_back(before, made)

    def replaced(self, state: State, seat: Seat, scene: Scene) -> Decision:
        return Decision([SeatTakenOver(seat=seat)], [notice("posting_pm", posting_pm(seat))])

    def waiting_on(self, state: State) -> Mapping[Seat, Sequence[str]]:
        owed = {seat: [] if seat in state.posts else [POST] for seat in state.living}
        if "kill" not in state.orders:
            owed[state.godfather].append("kill")
        if "tiebreak" not in state.orders and state.is_last_phase:
            owed[state.godfather].append("tiebreak")
        return {seat: parts for seat, parts in owed.items() if parts}

    def thread_title(self, key: str, seats: Sequence[Seat]) -> Words:
        return say("thread_title", seats=seats)

    def result(self, state: State, roster: Roster) -> View:
        names, last = roster.names, state.history[-1].votes if state.history else {}
        posts_by_name = {names[seat]: pieces for seat, pieces in state.published.items()}
        return {
            "posted": sorted(posts_by_name),
            "texts": {name: text_of(pieces) for name, pieces in posts_by_name.items()},
            "votes": {names[seat]: names[vote] for seat, vote in last.items() if vote is not None},
            "flagged": sorted(
                name for name, pieces in posts_by_name.items() if posts.flags_of(pieces)
            ),
        }


def _as_played(state: State, scene: Scene) -> Scene:
    return replace(scene, roster=as_players_know_it(scene.roster, state.pen_names))
