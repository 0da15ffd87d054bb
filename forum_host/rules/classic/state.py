"""The state of a game, and how each event changes it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import reduce

from forum_host.rules.activity import ActivityEvent, Presence
from forum_host.rules.classic import events as e
from forum_host.rules.classic.cards import Vocabulary
from forum_host.rules.classic.manual.cards import Face, OwnCard, OwnCards
from forum_host.rules.classic.tally import Modkill, Tally, is_before
from forum_host.rules.night.events import Died, PhaseBegan
from forum_host.rules.night.roles import Card
from forum_host.rules.night.village import Village, without
from forum_host.rules.protocol import Event
from forum_host.rules.roster import Seat


@dataclass(frozen=True)
class Day:
    number: int
    opened_at: datetime
    morning: Tally
    tally: Tally
    presence: Mapping[Seat, Presence]
    steps: tuple[e.Voted | Modkill, ...] = ()  # in post order
    due: datetime | None = None  # its deadline before any hammer
    posted: tuple[e.Posted, ...] = ()  # as they were read
    posts: int = 0  # since the last count in the topic
    shown: Mapping[Seat, e.Target] = field(default_factory=dict)  # by that count
    asked_at: datetime | None = None

    def after(self, event: Event) -> "Day":
        match event:
            case e.Posted():
                posted, presence = (*self.posted, event), _presence_after(self.presence, event)
                return replace(self, posted=posted, posts=self.posts + 1, presence=presence)
            case e.Voted():
                due = self.due if self.tally.hammer else event.deadline
                return replace(self._counting(event), due=due)
            case e.CountPosted():
                asked_at = event.asked_at or self.asked_at
                return replace(self, posts=0, shown=self.tally.targets, asked_at=asked_at)
        raise TypeError(f"not an event of a day: {event.kind}")

    def without(self, seat: Seat) -> "Day":
        last = self.steps[-1] if self.steps else Modkill(seat, (0, 0), self.opened_at)
        return self._counting(Modkill(seat, last.where, last.at))

    def _counting(self, step: e.Voted | Modkill) -> "Day":
        place = len(self.steps)
        while place and is_before(step, self.steps[place - 1]):
            place -= 1
        steps = (*self.steps[:place], step, *self.steps[place:])
        if place == len(self.steps):
            return replace(self, steps=steps, tally=self.tally.after(step))
        # This post was read after a later one, so the day is counted again.
        return replace(self, steps=steps, tally=reduce(Tally.after, steps, self.morning))


@dataclass(frozen=True)
class State:
    village: Village = field(default_factory=Village)
    dealt: tuple[Card, ...] = ()  # the village's cards are less what vanillizing took
    overnight: Mapping[Seat, Presence] = field(default_factory=dict)  # by day, `today` has it
    today: Day | None = None
    days: tuple[Day, ...] = ()  # those that have ended
    quiet: int = 0  # phases begun since the last death (C20)
    # Only a manual game has the rest (C23).
    notes: Mapping[int, e.Wrote] = field(default_factory=dict)  # since dawn, by message
    winners: e.WinnersNamed = field(default_factory=e.WinnersNamed)

    def face(self, seat: Seat) -> Face:
        card = self.dealt[seat]
        assert isinstance(card, OwnCard)
        return card.face

    @property
    def presence(self) -> Mapping[Seat, Presence]:
        return self.today.presence if self.today else self.overnight


def apply(
    state: State, event: Event, vocabulary: Vocabulary | OwnCards, *, can_hammer: bool
) -> State:
    village, today = state.village, state.today
    match event:
        case ActivityEvent():
            presence = _presence_after(state.presence, event)
            today = today and replace(today, presence=presence)
            return replace(state, today=today, overnight=presence)
        case e.Posted() | e.Voted() | e.CountPosted():
            assert today
            return replace(state, today=today.after(event))
        case e.VengeanceChanged():
            return state
        case e.Wrote():
            return replace(state, notes={**state.notes, event.message: event})
        case e.NoteDeleted():
            return replace(state, notes=without(state.notes, event.message))
        case e.NotesListed():
            return replace(state, notes={})
        case e.WinnersNamed():
            return replace(state, winners=event)
        case e.Dealt():
            cards = tuple(map(vocabulary.read, event.cards))
            return State(Village(cards), cards, dict.fromkeys(range(len(cards)), Presence()))
        case e.DayEnded():
            assert today
            return replace(state, today=None, days=(*state.days, today), overnight=today.presence)
        case PhaseBegan():
            tally = Tally(frozenset(village.living), can_hammer)
            presence = {seat: replace(one, today=0) for seat, one in state.presence.items()}
            is_day = event.stage == "day"
            today = Day(event.number, event.at, tally, tally, presence) if is_day else None
            state = replace(state, today=today, quiet=state.quiet + 1)
        case Died():  # while the day lasts, only by a modkill
            state = replace(state, today=today and today.without(event.seat), quiet=0)
    return replace(state, village=village.after(event))


def _presence_after(seats: Mapping[Seat, Presence], event: Event) -> Mapping[Seat, Presence]:
    match event:
        case e.Posted(seat=int(seat), at=datetime() as at):
            return {**seats, seat: seats[seat].after_post(at, event.where, counts=True)}
        case ActivityEvent(seat=seat):
            return {**seats, seat: seats[seat].after(event)}
    return seats
