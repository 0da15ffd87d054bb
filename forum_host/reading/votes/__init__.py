"""A post's votes: the one that counts, and those that its author must be told do not.

`shapes` finds what may be a vote, `judging` says whether it is one, and `ballot_of` what stands.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from forum_host.reading.page import Span
from forum_host.reading.votes.forms import Form

NO_EXECUTION = -1  # in the place of a seat


class VoteForms(StrEnum):
    """Which shapes a game counts."""

    ANY = auto()
    MARKED = auto()
    TAGS = auto()


class Uncounted(StrEnum):
    """Why a vote does not count. Each value is a key in `templates/reading.yaml`."""

    UNKNOWN = auto()
    AMBIGUOUS = auto()
    HOST = auto()
    LIKENESS = auto()  # only weakly like a player's name
    QUESTION = auto()
    DOUBT = auto()  # the words beside it suppose it, report it or take it back
    FORM = auto()
    UNDER_QUOTE = auto()  # typed on the line after a `>` quote, which took it in
    QUOTED = auto()
    CODE = auto()
    DROPPED = auto()  # typed where the forum shows nothing


_BAD_NAMES = (Uncounted.UNKNOWN, Uncounted.AMBIGUOUS, Uncounted.HOST, Uncounted.LIKENESS)


@dataclass(frozen=True)
class Miss:
    """A vote that does not count."""

    why: Uncounted
    typed: str  # the name if that is what is wrong, else the whole vote
    candidates: tuple[int, ...] = ()  # whom it may be for
    is_unvote: bool = False

    @property
    def has_bad_name(self) -> bool:
        return self.why in _BAD_NAMES


@dataclass(frozen=True)
class Vote:
    """A vote or an unvote, or an attempt at one."""

    span: Span
    form: Form
    unvotes: bool  # before the vote, or with no vote
    typed: str | None = None  # None for an unvote alone
    target: int | None = None
    miss: Miss | None = None

    @property
    def is_cast(self) -> bool:
        """Whether it takes the place of the post's earlier votes, even if it names nobody."""
        return self.miss is None or self.miss.has_bad_name


@dataclass(frozen=True)
class Ballot:
    target: int | None = None  # a seat, dead or alive, or NO_EXECUTION
    unvote: bool = False  # takes back an earlier vote, even if the new one fails
    typed: str | None = None  # the last vote's name
    misses: tuple[Miss, ...] = ()


def ballot_of(votes: Iterable[Vote]) -> Ballot:
    ballot = Ballot()
    for vote in votes:
        misses = (vote.miss,) if vote.miss else ()
        if vote.is_cast:
            ballot = Ballot(vote.target, ballot.unvote or vote.unvotes, vote.typed, misses)
        elif vote.target is None or vote.target != ballot.target:
            ballot = replace(ballot, misses=(*ballot.misses[-2:], *misses))
    return ballot
