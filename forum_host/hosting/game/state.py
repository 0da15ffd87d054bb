"""A hosted game: a fold over its journal."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from enum import Enum, auto
from functools import cached_property
from itertools import groupby
from typing import Any

from forum_host.files.game_file import GameFile
from forum_host.hosting.game import events as e
from forum_host.play.clock import PhaseClock
from forum_host.play.table import Table
from forum_host.rules.activity import Span
from forum_host.rules.chance import Chance
from forum_host.rules.lineup import Lineup, SealedLineup
from forum_host.rules.protocol import Event, Rules, Scene
from forum_host.rules.registry import GAMES
from forum_host.rules.roster import Roster, Seat


class Step(Enum):
    SIGNUPS = auto()
    OPENING = auto()  # the opening post is on its way, and the deal waits for it
    PUBLISHING = auto()  # the role PMs, or an approved phase's posts, are on their way
    PLAYING = auto()  # also after the deadline, until the draft is approved
    OVER = auto()


@dataclass(frozen=True)
class Round:
    """All that lasts for one phase."""

    label: str
    closed_before: datetime | None  # when the phase before it stopped taking messages
    opened_at: datetime
    deadline: datetime
    usual_deadline: datetime | None = None  # before a message or a ruling moved it
    deadline_passed: bool = False
    draft: e.Drafted | None = None
    delivered_at: datetime | None = None
    drafts_made: int = 0
    held: bool = False
    flavour: str = ""
    reworded: e.Reworded | None = None
    doubts: tuple[e.Doubted, ...] = ()
    corrected_at: Mapping[Seat, datetime] = field(default_factory=dict)
    accepted: frozenset[int] = frozenset()
    reminded: frozenset[str] = frozenset()

    @property
    def time_left(self) -> timedelta:
        """What an interruption has cut off; nothing if there was none."""
        return max((self.usual_deadline or self.deadline) - self.deadline, timedelta(0))

    @property
    def ended_early(self) -> bool:
        return bool(self.time_left)


@dataclass(frozen=True)
class Game:
    file: GameFile
    secret: Chance  # from the seed alone; the table's also has the opening post's salt
    table: Table
    registered_at: datetime
    step: Step = Step.SIGNUPS
    names: Mapping[int, str] = field(default_factory=dict)  # by user id, as are those below
    hosts: tuple[int, ...] = ()
    spectators: tuple[int, ...] = ()
    signups: tuple[int, ...] = ()  # after the start, those who wait as replacements
    substitutes: tuple[int, ...] = ()  # those of the sign-ups who want no seat at the start
    watchers: tuple[int, ...] = ()  # they have asked to watch, and see nothing until let in
    seats: tuple[int, ...] = ()
    visitors: Mapping[Seat, frozenset[int]] = field(default_factory=dict)  # hosts in a seat's PMs
    former: Mapping[int, tuple[Seat, datetime]] = field(default_factory=dict)
    vanished: frozenset[int] = frozenset()
    seated: e.Seated | None = None
    salted: e.Salted | None = None
    round: Round | None = None
    labels: tuple[str, ...] = ()  # of every phase so far; publication N opens phase N
    posted: tuple[e.Posted, ...] = ()
    died_at: Mapping[Seat, datetime] = field(default_factory=dict)
    unsettled: Table | None = None  # while publishing, the table as players still know it
    closed_at: datetime | None = None
    paused_at: datetime | None = None
    last_pause: tuple[datetime, datetime] | None = None
    stops: tuple[Span, ...] = ()  # past times in which no vote was open; they may overlap
    restored_at: datetime | None = None
    to_confirm: e.ConfirmationAsked | None = None
    # The questions before it, by code, each with why it can no longer be confirmed.
    lapsed: Mapping[str, tuple[e.ConfirmationAsked, str]] = field(default_factory=dict)

    @classmethod
    def registered(cls, event: e.Registered, bot: str) -> "Game":
        kind = GAMES[event.file.rules]
        rules = kind(kind.settings_type.stored(event.settings))
        secret = Chance(event.seed)
        table = Table(rules, rules.before_deal(), Roster((), bot=bot), secret)
        return cls(event.file, secret, replace(table, role_names=event.file.role_names), event.at)

    @property
    def name(self) -> str:
        return self.file.name

    @property
    def rules(self) -> Rules[Any]:
        return self.table.rules

    @property
    def shown(self) -> Table:
        """The table for anything that a player or reader may see."""
        return self.unsettled or self.table

    @property
    def batch(self) -> int:
        """The number of the publication that is under way, or comes next."""
        return len(self.labels)

    @property
    def seat_count(self) -> int:
        return len(self.seats) or self.file.seats or self.rules.usual_seats

    @property
    def entrants(self) -> tuple[int, ...]:
        return tuple(user for user in self.signups if user not in self.substitutes)

    @property
    def current(self) -> Round:
        assert self.round, "no phase is open"
        return self.round

    @cached_property
    def clock(self) -> PhaseClock:
        times = self.current.closed_before, self.current.opened_at, self.current.deadline
        return PhaseClock(*times, self.paused_at, self.last_pause, self.current.time_left)

    @property
    def is_on_the_clock(self) -> bool:
        """A phase is open, and its deadline holds."""
        return self.step is Step.PLAYING and self.clock.runs

    @property
    def takes_votes(self) -> bool:
        """Whether the open phase is decided by votes in the game topic."""
        phase = self.table.phase
        return self.step is Step.PLAYING and phase is not None and phase.votes

    @property
    def votes_end_at(self) -> datetime:
        """The deadline by day; in a phase without votes, its beginning."""
        if self.round is None:
            return self.registered_at
        phase = self.shown.phase
        return self.round.deadline if phase and phase.votes else self.round.opened_at

    @property
    def lineup(self) -> Lineup | None:
        """What is dealt, in a game whose opening post cannot show its deck."""
        if self.seated and isinstance(self.rules, SealedLineup):
            return self.rules.lineup([person.name for person in self.seated.players])
        return None

    def seat_of(self, user: int, at: datetime) -> Seat | None:
        if user in self.seats:
            return self.seats.index(user)
        seat, left_at = self.former.get(user, (None, at))
        return seat if at < left_at else None

    def scene(self, at: datetime) -> Scene:
        return self.table.scene(self.clock.within(at), self.clock.deadline)

    def after(self, events: Iterable[Event]) -> "Game":
        game = self
        for is_hosting, run in groupby(events, lambda event: type(event) in _HOSTING):
            if is_hosting:
                for event in run:
                    game = _apply(game, event)
            else:
                game = replace(game, table=game.table.after(run))
        return game


_HOSTING = frozenset(e.EVENT_TYPES)


def _apply(game: Game, event: Event) -> Game:
    match event:
        case e.Salted(salt=salt):
            table = replace(game.table, chance=game.secret.mixed(salt))
            return replace(game, step=Step.PUBLISHING, salted=event, table=table)
        case e.Posted():
            return replace(game, posted=(*game.posted, event))
        case e.Settled(closed_at=at):
            game = _no_question(_with_round(game, draft=None), "settled")
            return replace(game, step=Step.PUBLISHING, unsettled=game.table, closed_at=at)
        case e.Unsettled():
            return replace(game, step=Step.PLAYING, table=game.shown, unsettled=None)
        case e.Published():
            return _published(game, event)
        case e.Modkilled(seat=seat, at=at):
            return replace(_no_question(game, "modkilled"), died_at={**game.died_at, seat: at})
        case e.Paused(at=at):
            return replace(game, paused_at=at)
        case e.Resumed(at=at):
            pause = game.paused_at or at, at
            return replace(game, paused_at=None, last_pause=pause, stops=(*game.stops, pause))
        case e.DeadlineMoved(at=datetime() as at) if at > game.current.deadline:
            game = replace(game, stops=(*game.stops, (game.current.deadline, at)))
        case e.RestoreSet(at=at):
            return replace(game, restored_at=at)
        case e.ConfirmationAsked():
            return replace(_no_question(game, "newer"), to_confirm=event)
        case e.FileChanged(values=values):
            file = game.file.model_copy(update=values)
            return _with_tables(replace(game, file=file), role_names=file.role_names)
        case e.SettingsChanged(settings=settings):
            rules = type(game.rules)(game.rules.settings_type.stored(settings))
            return _with_tables(game, rules=rules, state=rules.before_deal())
        case e.CommandGiven():
            return game  # kept for the record
    return _apply_to_round(game, event) or _apply_to_people(game, event)


def _published(game: Game, event: e.Published) -> Game:
    dead = {seat: event.at for seat, player in enumerate(game.table.players) if not player.alive}
    stops = (*game.stops, (game.votes_end_at, event.at))
    game = replace(game, unsettled=None, died_at={**dead, **game.died_at}, stops=stops)
    if event.label is None or event.deadline is None:
        return replace(game, step=Step.OVER, round=None, paused_at=None)
    opened = Round(event.label, game.closed_at, event.at, event.deadline)
    return replace(game, step=Step.PLAYING, round=opened, labels=(*game.labels, event.label))


def _apply_to_round(game: Game, event: Event) -> Game | None:
    match event:
        case e.DeadlineMoved(deadline=deadline, by_message=True):
            usual = game.clock.due
            return _with_round(
                game, deadline=deadline, usual_deadline=usual, deadline_passed=False, draft=None
            )
        case e.DeadlineMoved(deadline=deadline):
            return _with_round(
                game,
                deadline=deadline,
                usual_deadline=None,
                deadline_passed=False,
                draft=None,
                # What was late is in time now, and whoever was shut out has had the time back.
                doubts=tuple(doubt for doubt in game.current.doubts if doubt.where),
                reminded=frozenset(),
            )
        case e.DeadlinePassed():
            return _with_round(game, deadline_passed=True)
        case e.Drafted():
            made = game.current.drafts_made + 1
            return _with_round(game, draft=event, delivered_at=None, drafts_made=made)
        case e.DraftDelivered(at=at):
            return _with_round(game, delivered_at=at)
        case e.Doubted():
            doubts = game.current.doubts
            return game if event in doubts else _with_round(game, doubts=(*doubts, event))
        case e.HoldSet(held=held):
            return _with_round(game, held=held)
        case e.FlavourSet(text=text):
            return _with_round(game, flavour=text)
        case e.Reworded(text=text):
            return _with_round(game, reworded=event if text else None)
        case e.Corrected(seat=seat, at=at):
            return _with_round(game, corrected_at={**game.current.corrected_at, seat: at})
        case e.LatePostAccepted(item=item):
            return _with_round(game, accepted=game.current.accepted | {item})
        case e.Reminded(about=about):
            return _with_round(game, reminded=game.current.reminded | {about})
    return None


def _apply_to_people(game: Game, event: Event) -> Game:
    match event:
        case e.Joined(person=person, part="signup"):
            return replace(_named(game, person), signups=(*game.signups, person.user))
        case e.Joined(person=person, part="substitute"):
            signups, substitutes = (*game.signups, person.user), (*game.substitutes, person.user)
            return replace(_named(game, person), signups=signups, substitutes=substitutes)
        case e.Joined(person=person, part="watcher"):
            return replace(_named(game, person), watchers=(*game.watchers, person.user))
        case e.Visited(seat=seat, host=host):
            hosts = game.visitors.get(seat, frozenset()) | {host}
            return replace(game, visitors={**game.visitors, seat: hosts})
        case e.Joined(person=person, part="host"):
            game = _no_signup(_named(game, person), person.user)
            return _with_roster(replace(game, hosts=(*game.hosts, person.user)))
        case e.Joined(person=person, part="spectator"):
            game = _no_signup(_named(game, person), person.user)
            return replace(game, spectators=(*game.spectators, person.user))
        case e.SignedOut(user=user):
            return _no_signup(game, user)
        case e.Seated(players=players):
            for person in players:
                game = _no_signup(_named(game, person), person.user)
            seats = tuple(person.user for person in players)
            return _with_roster(replace(game, step=Step.OPENING, seats=seats, seated=event))
        case e.Replaced(seat=seat, person=person, at=at):
            old = game.seats[seat]
            seats = tuple(person.user if user == old else user for user in game.seats)
            former = {**game.former, old: (seat, at)}
            game = replace(_no_question(game, "replaced"), seats=seats, former=former)
            game = _no_signup(_named(game, person), person.user)
            return _with_roster(game, {game.names[old]: seat})
        case e.Renamed(person=person):
            seated = person.user in game.seats
            old_name = {game.names[person.user]: game.seats.index(person.user)} if seated else {}
            return _with_roster(_named(game, person), old_name)
        case e.Vanished(user=user):
            return replace(game, vanished=game.vanished | {user})
        case e.AliasAdded(seat=seat, alias=alias):
            return _with_roster(game, {alias: seat})
    raise TypeError(f"not an event of a running game: {event.kind}")


def _with_round(game: Game, **changes: Any) -> Game:
    return replace(game, round=replace(game.current, **changes)) if game.round else game


def _no_question(game: Game, why: str) -> Game:
    if (asked := game.to_confirm) is None:
        return game
    return replace(game, to_confirm=None, lapsed={**game.lapsed, asked.code: (asked, why)})


def _named(game: Game, person: e.Person) -> Game:
    names = {**game.names, person.user: person.name}
    return replace(game, names=names, vanished=game.vanished - {person.user})


def _no_signup(game: Game, user: int) -> Game:
    signups, substitutes, watchers = (
        tuple(other for other in users if other != user)
        for users in (game.signups, game.substitutes, game.watchers)
    )
    return replace(game, signups=signups, substitutes=substitutes, watchers=watchers)


def _with_roster(game: Game, aliases: Mapping[str, Seat] | None = None) -> Game:
    names = tuple(game.names[user] for user in game.seats)
    old, hosts = game.table.roster, tuple(game.names[user] for user in game.hosts)
    roster = Roster(names, {**old.aliases, **(aliases or {})}, hosts, old.bot)
    return _with_tables(game, roster=roster)


def _with_tables(game: Game, **changes: Any) -> Game:
    unsettled = game.unsettled and replace(game.unsettled, **changes)
    return replace(game, table=replace(game.table, **changes), unsettled=unsettled)
