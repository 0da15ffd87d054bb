"""A day's votes, folded in post order (C5, C7, C10), and whom they choose (C8)."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum, auto
from math import prod
from typing import TypedDict

from forum_host.rules.chance import Chance
from forum_host.rules.classic.events import NOBODY, Acted, Target, Voted
from forum_host.rules.classic.settings import ClassicSettings
from forum_host.rules.night.village import Village
from forum_host.rules.protocol import without
from forum_host.rules.roster import Seat


@dataclass(frozen=True)
class Traits:
    """C17, of those seats for which they differ from the usual."""

    votes: Mapping[Seat, int] = field(default_factory=dict)  # what their vote counts as
    against: Mapping[Target, int] = field(default_factory=dict)  # secret, unlike `votes`

    @classmethod
    def of(cls, village: Village) -> "Traits":
        roles = {seat: [one.role for one in village.working(seat)] for seat in village.living}
        votes = {seat: prod(role.votes for role in held) for seat, held in roles.items()}
        against = {seat: sum(role.votes_against for role in held) for seat, held in roles.items()}
        return cls(
            {seat: n for seat, n in votes.items() if n != 1},
            {seat: n for seat, n in against.items() if n},
        )


@dataclass(frozen=True)
class Removal:
    """Any death that comes while the day lasts, as a step among the votes."""

    seat: Seat | None  # None where a death by day clears all the votes
    where: tuple[int, int]  # the last post before it
    at: datetime
    traits: Traits | None = None  # from here on, as the dead may have been an enabler


class Entered(Voted):
    """A vote that a host's ruling has made."""

    has_post: bool
    can_hammer: bool


def is_before(one: Voted | Removal, other: Voted | Removal) -> bool:
    """Two posts of a topic can share a time, and a long game's topics can be open together."""
    has_no_post = any(isinstance(step, Entered) and not step.has_post for step in (one, other))
    if has_no_post or one.where[0] != other.where[0]:
        return one.at < other.at
    return one.where < other.where


def is_before_shot(vote: Voted, shot: Acted) -> bool:
    """A vote in the post that shoots is cleared with the others."""
    has_post = not isinstance(vote, Entered) or vote.has_post
    if has_post and shot.where and shot.where[0] == vote.where[0]:
        return vote.where < shot.where
    return vote.at <= shot.at


class Move(TypedDict):
    """A change of one seat's vote."""

    seat: Seat
    target: Target | None
    where: tuple[int, int]
    at: datetime
    weight: int  # how many votes it is


@dataclass(frozen=True)
class Tally:
    living: frozenset[Seat]
    can_hammer: bool
    traits: Traits = field(default_factory=Traits)
    votes: Mapping[Seat, Move] = field(default_factory=dict)  # oldest first
    changed: tuple[Target, ...] = ()  # the target whose count changed longest ago is first
    moves: tuple[Move, ...] = ()
    hammer: Voted | None = None

    @property
    def majority(self) -> int:
        return len(self.living) // 2 + 1

    @property
    def targets(self) -> dict[Seat, Target]:
        return {seat: on for seat, vote in self.votes.items() if (on := vote["target"]) is not None}

    @property
    def wagons(self) -> dict[Target, int]:
        """As the count shows them. One with only the voteless on it is of size 0."""
        counts: Counter[Target] = Counter()
        for seat, target in self.targets.items():
            counts[target] += self.votes[seat]["weight"]
        return self._ranked(counts)

    @property
    def strengths(self) -> dict[Target, int]:
        """What the wagons count as, for the targets that have at least one vote (C8, C25)."""
        against = self.traits.against
        counts = {on: size + against.get(on, 0) for on, size in self.wagons.items() if size}
        return self._ranked({target: count for target, count in counts.items() if count > 0})

    def _ranked(self, counts: Mapping[Target, int]) -> dict[Target, int]:
        """The largest first, and of equals the one that has stood longest."""
        targets = (target for target in dict.fromkeys((*self.changed, *counts)) if target in counts)
        return {target: counts[target] for target in sorted(targets, key=lambda x: -counts[x])}

    def after(self, step: Voted | Removal) -> "Tally":
        if self.hammer:
            return self
        if isinstance(step, Removal):
            return self._without(step)
        if not self.living.issuperset({step.seat, step.target} - {None, NOBODY}):
            return self  # a recount has moved it past a modkill
        tally = self._moved(step.seat, step.target, step)
        if isinstance(step, Entered) and not step.can_hammer:
            return tally
        # C10: any target, since a modkill may have lowered the majority to another wagon's size.
        is_reached = max(tally.strengths.values(), default=0) >= tally.majority
        if self.can_hammer and is_reached and step.target is not None:
            return replace(tally, hammer=step)
        return tally

    def _without(self, step: Removal) -> "Tally":
        tally = replace(self, living=self.living - {step.seat})
        for seat, target in self.targets.items():
            if step.seat in (seat, target, None):
                tally = tally._moved(seat, None, step)
        return tally._with_traits(step.traits, step) if step.traits else tally

    def _with_traits(self, traits: Traits, step: Removal) -> "Tally":
        tally = replace(self, traits=traits)
        for seat, vote in self.votes.items():
            if (weight := traits.votes.get(seat, 1)) != vote["weight"]:
                kept: Move = {**vote, "weight": weight}
                move: Move = {**kept, "where": step.where, "at": step.at}
                tally = replace(tally, votes={**tally.votes, seat: kept})
                tally = replace(tally, moves=(*tally.moves, move))
        was, now = self.strengths, tally.strengths
        return tally._touching([target for target in now if now[target] != was.get(target)])

    def _touching(self, targets: list[Target]) -> "Tally":
        others = (target for target in self.changed if target not in targets)
        return replace(self, changed=(*others, *targets))

    def _moved(self, seat: Seat, new: Target | None, step: Voted | Removal) -> "Tally":
        old = self.targets.get(seat)
        if old == new:
            return self
        weight = self.traits.votes.get(seat, 1)
        move = Move(seat=seat, target=new, where=step.where, at=step.at, weight=weight)
        votes = without(self.votes, seat) | ({} if new is None else {seat: move})
        touched = [target for target in (old, new) if target is not None and weight]
        return replace(self, votes=votes, moves=(*self.moves, move))._touching(touched)


class How(StrEnum):
    """How a day was decided."""

    HAMMER = auto()
    MOST_VOTES = auto()
    TIE_LOT = auto()
    TIE_FIRST = auto()
    TIE_NOBODY = auto()
    NO_MAJORITY = auto()
    NO_VOTES = auto()
    BY_HOSTS = auto()
    CLEARED = auto()  # the hosts closed it while a death by day waited


@dataclass(frozen=True)
class Outcome:
    how: How
    chosen: Target = NOBODY
    tied: tuple[Target, ...] = ()


def outcome(tally: Tally, settings: ClassicSettings, chance: Chance, day: int) -> Outcome:
    wagons = tally.strengths
    most = max(wagons.values(), default=0)
    leaders = tuple(target for target, count in wagons.items() if count == most)
    if not leaders:
        return Outcome(How.NO_VOTES)
    if tally.hammer:
        return Outcome(How.HAMMER, leaders[0])
    if settings.at_deadline == "majority" and most < tally.majority:
        return Outcome(How.NO_MAJORITY)
    if len(leaders) == 1:
        return Outcome(How.MOST_VOTES, leaders[0])
    if settings.ties == "nobody":
        return Outcome(How.TIE_NOBODY, NOBODY, leaders)
    if settings.ties == "first":
        return Outcome(How.TIE_FIRST, leaders[0], leaders)
    drawn = min(leaders, key=lambda target: chance.token(f"execution:{day}:{target}"))
    return Outcome(How.TIE_LOT, drawn, leaders)
