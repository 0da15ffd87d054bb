"""The state of a game, and how each event changes it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from forum_host.rules.correspondence import events as e
from forum_host.rules.correspondence.settings import CorrespondenceSettings
from forum_host.rules.protocol import Event, without
from forum_host.rules.roster import Seat

GODFATHER, GOON, TOWNIE = "godfather", "goon", "townie"


@dataclass(frozen=True)
class Death:
    day: int
    cause: e.Cause


@dataclass(frozen=True)
class PastPhase:
    day: int
    phase: int
    living: tuple[Seat, ...]
    votes: Mapping[Seat, Seat | None]  # has everyone who posted
    # Secret until the end:
    godfather: Seat
    kill: tuple[Seat, ...]
    ranking: tuple[Seat, ...]
    asked_to_switch: tuple[Seat, ...]


class State(NamedTuple):
    """A tuple, as a restart copies it once for every event, and tuples copy fastest."""

    settings: CorrespondenceSettings
    dealt: tuple[str, ...] = ()
    roles: tuple[str, ...] = ()
    pen_names: tuple[str, ...] = ()
    day: int = 1
    phase: int = 1
    deaths: Mapping[Seat, Death] = {}
    posts: Mapping[Seat, e.Pieces] = {}
    published: Mapping[Seat, e.Pieces] = {}  # in the last phase
    replaced: Mapping[Seat, e.Pieces] = {}  # for `/restore`
    first_phases: Mapping[Seat, int] = {}  # a replacement's, in `history`
    withdrawals: Mapping[Seat, int] = {}  # each seat's last, by message
    orders: Mapping[str, e.OrderSet] = {}  # the Godfather's, by verb
    switch_requests: Mapping[Seat, int] = {}  # with their messages
    switched: bool = False
    history: tuple[PastPhase, ...] = ()
    over: bool = False
    winner: str | None = None

    @property
    def seats(self) -> Sequence[Seat]:
        """In the order of every list. The seats' own is public, and would unmask pen names."""
        seats = range(len(self.roles))
        return sorted(seats, key=lambda seat: self.pen_names[seat]) if self.pen_names else seats

    @property
    def living(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat not in self.deaths)

    @property
    def living_townies(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.living if self.roles[seat] == TOWNIE)

    @property
    def mafia(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, role in enumerate(self.roles) if role != TOWNIE)

    @property
    def godfather(self) -> Seat:
        return self.roles.index(GODFATHER)

    @property
    def majority(self) -> int:
        return len(self.living) // 2 + 1

    @property
    def is_last_phase(self) -> bool:
        """Of its day."""
        return self.phase == self.settings.phases_per_day

    @property
    def can_switch(self) -> bool:
        return not self.switched and not any(seat in self.deaths for seat in self.mafia)

    def targets(self, verb: str) -> tuple[Seat, ...]:
        return self.orders[verb].targets if verb in self.orders else ()

    def vote(self, seat: Seat) -> Seat | None:
        target = last_vote(self.posts.get(seat, ()))
        return None if target in self.deaths else target  # a modkill can void a standing vote

    def has_dead_post(self, seat: Seat) -> bool:
        """R9, A11: one a day, from the day after the death, spent on publication."""
        spent = any(past.day == self.day and seat in past.votes for past in self.history)
        return self.day > self.deaths[seat].day and not spent

    def own_history(self, seat: Seat) -> tuple[PastPhase, ...]:
        """The phases since the seat's present player came in."""
        return self.history[self.first_phases.get(seat, 0) :]

    def as_it_stands(self) -> PastPhase:
        return PastPhase(
            self.day,
            self.phase,
            self.living,
            {seat: self.vote(seat) for seat in self.seats if seat in self.posts},
            self.godfather,
            self.targets("kill"),
            self.targets("tiebreak"),
            tuple(sorted(self.switch_requests)),
        )


def last_vote(pieces: e.Pieces) -> Seat | None:
    return next((piece.vote for piece in reversed(pieces) if piece.has_vote_tag), None)


def text_of(pieces: e.Pieces) -> str:
    return "\n\n".join(piece.text for piece in pieces)


def count_of(pieces: e.Pieces) -> int:
    counts = [piece.count for piece in pieces if piece.count]
    return sum(counts) + max(0, len(counts) - 1)  # a paragraph break counts as one


def apply(state: State, event: Event) -> State:
    match event:
        case e.PostSet(seat=seat, pieces=pieces):
            posts = {**state.posts, seat: pieces} if pieces else without(state.posts, seat)
            return state._replace(posts=posts, replaced=_replaced(state, seat, pieces))
        case e.WithdrawalAsked(seat=seat, message=message):
            return state._replace(withdrawals={**state.withdrawals, seat: message})
        case e.OrderSet(verb=verb):
            return state._replace(orders={**state.orders, verb: event})
        case e.OrderWithdrawn(verb=verb):
            return state._replace(orders=without(state.orders, verb))
        case e.SwitchAsked(seat=seat, message=message):
            return state._replace(switch_requests={**state.switch_requests, seat: message})
        case e.SwitchCancelled(seat=seat):
            return state._replace(switch_requests=without(state.switch_requests, seat))
        case e.Dealt(roles=roles, pen_names=pen_names):
            return State(state.settings, dealt=roles, roles=roles, pen_names=pen_names)
        case e.SeatTakenOver(seat=seat):
            first_phases = {**state.first_phases, seat: len(state.history)}
            return state._replace(first_phases=first_phases, replaced=without(state.replaced, seat))
        case e.PostsPublished():
            return state._replace(
                posts={},
                published=state.posts,
                replaced={},
                history=(*state.history, state.as_it_stands()),
            )
        case e.Died(seat=seat, cause=cause):
            deaths = {**state.deaths, seat: Death(state.day, cause)}
            return state._replace(
                deaths=deaths,
                posts=without(state.posts, seat),
                replaced=without(state.replaced, seat),
            )
        case e.Switched():
            traded = {GODFATHER: GOON, GOON: GODFATHER, TOWNIE: TOWNIE}
            return state._replace(roles=tuple(traded[role] for role in state.roles), switched=True)
        case e.PhaseBegan(day=day, phase=phase):
            orders = state.orders if day == state.day else {}  # A4, A7
            return state._replace(day=day, phase=phase, orders=orders, switch_requests={})
        case e.Ended(winner=winner):
            return state._replace(over=True, winner=winner)
    raise TypeError(f"not an event of this game: {event.kind}")


def _replaced(state: State, seat: Seat, pieces: e.Pieces) -> Mapping[Seat, e.Pieces]:
    """An edit or an added vote replaces nothing. Nor does taking back the post that did."""
    old = state.posts.get(seat)
    if not old or (not pieces and seat in state.replaced):
        return state.replaced
    is_same = (
        pieces and pieces[0].message == old[0].message and (old[0].message or pieces[0] == old[0])
    )
    return state.replaced if is_same else {**state.replaced, seat: old}
