"""The state of a game, and how each event changes it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import reduce

from forum_host.rules.activity import ActivityEvent, Presence
from forum_host.rules.chance import Chance
from forum_host.rules.classic import events as e
from forum_host.rules.classic.flavour import Flavoured
from forum_host.rules.classic.manual.cards import Face, OwnCard
from forum_host.rules.classic.rulings import Rulings
from forum_host.rules.classic.settings import ClassicSettings
from forum_host.rules.classic.shown import CountEvent, Shown
from forum_host.rules.classic.tally import (
    How,
    Outcome,
    Removal,
    Tally,
    Traits,
    is_before,
    is_before_shot,
    outcome,
)
from forum_host.rules.night.cards import Card
from forum_host.rules.night.events import Died, Inherited, PhaseBegan
from forum_host.rules.night.village import Village
from forum_host.rules.night.villagers import Use
from forum_host.rules.protocol import Event, without
from forum_host.rules.roster import Seat
from forum_host.rules.rulings import Ruled, Undone

_OF_A_DAY = e.Posted | e.Voted | e.VotesCleared | e.Acted | e.ShotsVoided | CountEvent


@dataclass(frozen=True)
class Day:
    number: int
    opened_at: datetime
    morning: Tally
    tally: Tally
    presence: Mapping[Seat, Presence]
    steps: tuple[e.Voted | Removal, ...] = ()  # those that count, in post order
    due: datetime | None = None  # its deadline before it was stopped
    posted: tuple[e.Posted, ...] = ()  # as they were read
    shown: Shown = field(default_factory=Shown)
    log: tuple[e.Voted | Removal, ...] = ()  # as they were read, whether or not they count
    rulings: Rulings = Rulings()  # noqa: RUF009 (it is frozen)
    acts: tuple[e.Acted, ...] = ()  # the day roles' orders (C21)
    shots: tuple[e.Acted, ...] = ()  # those that kill and are not yet published, oldest first
    shot: e.Acted | None = None  # the one that has stopped the day
    spared: tuple[e.Acted, ...] = ()  # by the hosts, all day

    @property
    def is_stopped(self) -> bool:
        return bool(self.tally.hammer or self.rulings.stopped_at or self.shot)

    @property
    def void_shots(self) -> list[e.Acted]:
        """A hammer or another shot has proved to be earlier."""
        return [one for one in self.shots if one is not self.shot and one not in self.spared]

    @property
    def goes_on(self) -> bool:
        """C21: it is stopped, but only for a death."""
        has_death = bool(self.rulings.slain or self.shot)
        return has_death and not (self.tally.hammer or self.rulings.end_the_day)

    @property
    def ends_at(self) -> datetime | None:
        hammered_at = self.tally.hammer.at if self.tally.hammer else None
        shot_at = self.shot.at if self.shot else None
        ends = (hammered_at, shot_at, self.rulings.stopped_at, self.due)
        return min(filter(None, ends), default=None)

    def outcome(self, settings: ClassicSettings, chance: Chance) -> Outcome:
        if (executed := self.rulings.executed) is not None:
            return Outcome(How.BY_HOSTS, executed)
        if self.shot:
            return Outcome(How.CLEARED)
        return outcome(self.tally, settings, chance, self.number)

    def after(self, event: Event) -> "Day":
        match event:
            case e.Posted():
                shown = replace(self.shown, posts=self.shown.posts + 1)
                posted, presence = (*self.posted, event), _presence_after(self.presence, event)
                return replace(self, posted=posted, shown=shown, presence=presence)
            case e.Voted():
                due = self.due if self.is_stopped else event.deadline
                return replace(self._logging(event), due=due)
            case e.Acted(kills=()):
                return replace(self, acts=(*self.acts, event))
            case e.Acted():
                due = self.due if self.is_stopped else event.deadline
                shots = tuple(sorted((*self.shots, event), key=lambda one: one.at))
                day = replace(self, acts=(*self.acts, event), shots=shots, due=due)
                return day._recounted(self.rulings)
            case e.ShotsVoided():
                acts = tuple(one for one in self.acts if one not in self.void_shots)
                shots = tuple(one for one in self.shots if one not in self.void_shots)
                return replace(self, acts=acts, shots=shots)
            case e.CountAsked() | e.CountPosted() | e.NotCounted():
                return replace(self, shown=self.shown.after(event, self.tally.targets))
            case Ruled():
                given = (*self.rulings.given, event)
                return replace(self._recounted(Rulings(given)), due=event.due)
            case Undone():
                return replace(self._recounted(Rulings(self.rulings.given[:-1])), due=event.due)
            case e.VotesCleared():
                day = replace(self, log=self.steps, rulings=Rulings(), shots=(), shot=None)
                day = day.without(None)
                return replace(day, shown=Shown(asked_as_of=self.shown.asked_as_of))
        raise TypeError(f"not an event of a day: {event.kind}")

    def without(self, seat: Seat | None, traits: Traits | None = None) -> "Day":
        marks = [Removal(seat, (0, 0), self.opened_at, traits)]
        marks += [Removal(seat, one.where, one.at, traits) for one in self.posted[-1:] if one.at]
        marks += [Removal(seat, one.where, one.at, traits) for one in self.steps[-1:]]
        return self._logging(reduce(lambda a, b: a if is_before(b, a) else b, marks))

    def _logging(self, step: e.Voted | Removal) -> "Day":
        day = replace(self, log=(*self.log, step))
        if not self.rulings.let_stand(step):
            return day
        # It may have been read after a later post, or have come after the shot.
        if self.shot or (self.steps and is_before(step, self.steps[-1])):
            return day._recounted(self.rulings)
        return replace(day, steps=(*self.steps, step), tally=self.tally.after(step))

    def _recounted(self, rulings: Rulings) -> "Day":
        steps: list[e.Voted | Removal] = []
        standing = [*filter(rulings.let_stand, self.log)]
        # A removal comes after any vote that shares its place.
        for step in sorted([*standing, *rulings.votes], key=lambda one: isinstance(one, Removal)):
            place = len(steps)
            while place and is_before(step, steps[place - 1]):
                place -= 1
            steps.insert(place, step)
        tally = reduce(Tally.after, steps, self.morning)
        spared = [one for one in self.spared if one not in self.shots]
        spared += filter(rulings.spare, self.shots)
        shot = next((one for one in self.shots if one not in spared), None)
        if shot and tally.hammer and is_before_shot(tally.hammer, shot):
            shot = None
        if shot and rulings.stopped_at and rulings.stopped_at < shot.at:  # it was read first
            shot = None
        if shot:
            steps = [x for x in steps if isinstance(x, Removal) or is_before_shot(x, shot)]
            tally = reduce(Tally.after, steps, self.morning)
        return replace(
            self, rulings=rulings, steps=tuple(steps), tally=tally, shot=shot, spared=tuple(spared)
        )


@dataclass(frozen=True)
class State:
    settings: ClassicSettings
    village: Village
    flavours: Mapping[Seat, Flavoured] = field(default_factory=dict)
    revealed: tuple[Seat, ...] = ()  # as town, since the deal
    overnight: Mapping[Seat, Presence] = field(default_factory=dict)  # by day, `today` has it
    today: Day | None = None
    days: tuple[Day, ...] = ()  # those that have ended
    quiet: int = 0  # phases begun since the last death (C20)
    rulings: tuple[tuple[str, Ruled], ...] = ()  # the whole game's, each with its phase's label
    # Only a manual game has the rest (C23).
    notes: Mapping[int, e.Wrote] = field(default_factory=dict)  # since dawn, by message
    winners: e.WinnersNamed = field(default_factory=e.WinnersNamed)

    @property
    def dealt(self) -> tuple[Card, ...]:
        return self.village.dealt

    @property
    def all_days(self) -> tuple[Day, ...]:
        return (*self.days, self.today) if self.today else self.days

    def face(self, seat: Seat) -> Face:
        card = self.dealt[seat]
        assert isinstance(card, OwnCard)
        return card.face

    @property
    def presence(self) -> Mapping[Seat, Presence]:
        return self.today.presence if self.today else self.overnight


def apply(state: State, event: Event) -> State:
    village, today, settings = state.village, state.today, state.settings
    match event:
        case ActivityEvent():
            presence = _presence_after(state.presence, event)
            today = today and replace(today, presence=presence)
            return replace(state, today=today, overnight=presence)
        case _ if isinstance(event, _OF_A_DAY):
            assert today
            if isinstance(event, e.Acted):
                village = village.spending(_uses(event, village.number))
            elif isinstance(event, e.ShotsVoided):
                village = refunding(village, today.void_shots)
            return replace(state, today=today.after(event), village=village)
        case Ruled() | Undone():
            rulings = state.rulings[:-1]
            if isinstance(event, Ruled):
                rulings = (*state.rulings, (village.label, event))
            return replace(state, today=today and today.after(event), rulings=rulings)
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
            village = village.with_cards(map(settings.reader.read, event.cards))
            overnight = dict.fromkeys(village.living, Presence())
            return State(settings, village, flavours=dict(event.flavours), overnight=overnight)
        case e.Revealed():
            return replace(state, revealed=(*state.revealed, event.seat))
        case e.DayEnded():
            assert today
            return replace(state, today=None, days=(*state.days, today), overnight=today.presence)
        case PhaseBegan():
            tally = Tally(frozenset(village.living), settings.hammer, Traits.of(village))
            presence = {seat: replace(one, today=0) for seat, one in state.presence.items()}
            is_day = event.stage == "day"
            today = Day(event.number, event.at, tally, tally, presence) if is_day else None
            state = replace(state, today=today, quiet=state.quiet + 1)
        case Died():  # while the day lasts, by a modkill or once the votes are cleared
            village = village.after(event)
            today = today and today.without(event.seat, Traits.of(village))
            return replace(state, village=village, today=today, quiet=0)
        case Inherited() if today:  # a custom role may bring a trait along
            if (traits := Traits.of(village.after(event))) != Traits.of(village):
                state = replace(state, today=today.without(event.source, traits))
    return replace(state, village=village.after(event))


def _uses(acted: e.Acted, day: int) -> list[tuple[Seat, Use]]:
    return [(acted.seat, Use(deed.role or "", deed.verb, day)) for deed in acted.deeds]


def refunding(village: Village, acts: Iterable[e.Acted]) -> Village:
    used = {seat: list(uses) for seat, uses in village.used.items()}
    for acted in acts:
        for seat, use in _uses(acted, village.number):
            used[seat].remove(use)
    return replace(village, used={seat: tuple(uses) for seat, uses in used.items()})


def _presence_after(seats: Mapping[Seat, Presence], event: Event) -> Mapping[Seat, Presence]:
    match event:
        case e.Posted(seat=int(seat), at=datetime() as at):
            return {**seats, seat: seats[seat].after_post(at, event.where, counts=True)}
        case ActivityEvent(seat=seat):
            return {**seats, seat: seats[seat].after(event)}
    return seats
