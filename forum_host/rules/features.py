"""What only some games need, each as a small protocol that the other games never mention.

Those that bring events or records of their own are in activity.py, rulings.py and lineup.py.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import ClassVar, Protocol, runtime_checkable

from forum_host.reading.message import Order, SealedPost
from forum_host.reading.topic_posts import CitedPost, Talk
from forum_host.reading.votes import VoteForms
from forum_host.rules.protocol import AnyState, Decision, Notice, Scene, Sent
from forum_host.rules.roster import Roster, Seat
from forum_host.rules.words import Words


@runtime_checkable
class SealedPosts(Protocol[AnyState]):
    """A game whose players post by PM."""

    max_characters: int
    vote_forms: VoteForms

    def post(self, state: AnyState, post: SealedPost, sent: Sent, scene: Scene) -> Decision: ...

    def pen_names(self, state: AnyState) -> tuple[str, ...]:
        """Each seat's, while they are in use; else none."""


def as_players_know_it(roster: Roster, pen_names: tuple[str, ...]) -> Roster:
    """Under pen names, a username must find no seat, or a vote for it would unmask the seat."""
    return Roster(pen_names, hosts=roster.hosts, bot=roster.bot) if pen_names else roster


@runtime_checkable
class TopicVotes(Protocol[AnyState]):
    """A game whose players vote in the game topic."""

    @property
    def vote_forms(self) -> VoteForms: ...

    def topic_post(self, state: AnyState, talk: Talk, sent: Sent, scene: Scene) -> Decision:
        """A player's post as it was first seen, which may be after a later one."""

    def earlier_count(self, state: AnyState, cited: CitedPost) -> Words | None:
        """For `/votecount 123` by PM. None if no vote can have come since that post."""

    def counts_due(self, state: AnyState, scene: Scene) -> Decision:
        """Asked many times a second, once all posts are read. Each count has one event.

        Two events that differ only in their `at` must be the same count.
        """


@runtime_checkable
class DayOrders(Protocol[AnyState]):
    """A game in which some roles act at once, by day (C21)."""

    def day_verbs(self, state: AnyState, seat: Seat, *, in_topic: bool) -> frozenset[str]:
        """Those that are `Timing.FINAL` from this seat, whatever `verbs` says.

        With `in_topic`, only those that the game topic takes too.
        The answer must be the same by day and by night, as a late message is read in both.
        """


@dataclass(frozen=True)
class Question:
    """For a player who has not given such an order, when the result hangs on it."""

    to_player: Notice
    to_hosts: Notice
    wait: timedelta  # how long a draft that would publish by itself waits for the answer


@runtime_checkable
class LastOrders(Protocol[AnyState]):
    """A game in which some orders count until the result is published."""

    def is_last_order(self, state: AnyState, seat: Seat, order: Order) -> bool:
        """The answer must be the same in every phase, as a late message is read in two."""

    def question(self, state: AnyState, scene: Scene) -> Question | None:
        """As the phase would close now."""


class UnknownWinner(Exception):
    def __init__(self, typed: str, sides: Sequence[str]) -> None:
        super().__init__(typed)
        self.typed, self.sides = typed, sides


@runtime_checkable
class NamedWinners(Protocol[AnyState]):
    """A game whose hosts may name any winners."""

    @property
    def hosts_name_winners(self) -> bool: ...

    def read_winners(self, state: AnyState, typed: str, roster: Roster) -> str | None:
        """The `winner` for `end`; None for no result. Raises `UnknownWinner`."""


@dataclass(frozen=True)
class ChatBounds:
    """How many chats the players must think there may be, from what is public alone."""

    at_the_deal: int
    at_a_dawn: int  # new ones
    shut_by_day: int = 0


@runtime_checkable
class SecretChats(Protocol[AnyState]):
    """A game in which the number of private posts could tell of cards."""

    @property
    def chat_bounds(self) -> ChatBounds: ...

    def spare_chats(self, state: AnyState) -> int:
        """How many could be in the `opens` of decisions, in the whole game."""


@runtime_checkable
class Corrections(Protocol[AnyState]):
    """A game in which hosts may change what a seat has sent, or what becomes of it."""

    corrections: ClassVar[frozenset[str]]  # the verbs of `correct`

    def correct(self, state: AnyState, seat: Seat, order: Order, scene: Scene) -> Decision: ...

    def uncorrect(
        self, state: AnyState, before: AnyState, seat: Seat, order: Order, scene: Scene
    ) -> Decision:
        """Take back the latest correction, which was made to `before`."""


@runtime_checkable
class ExclusiveOrders(Protocol[AnyState]):
    """A game in which one standing order can rule out another."""

    def put_back(self, state: AnyState, before: AnyState) -> Decision:
        """Make the orders stand that stood in `before`, which is of the same phase."""


@runtime_checkable
class SecretVerbs(Protocol[AnyState]):
    """A game in which it may be a secret that an order exists."""

    def secret_verbs(self, state: AnyState, seat: Seat | None) -> frozenset[str]:
        """Those of `verbs` that the seat must not learn of; with no seat, that the public must not.

        The seat's messages are read as if the game did not have them.
        """


@runtime_checkable
class Replacements(Protocol[AnyState]):
    """A game that has something to do when a seat changes hands."""

    def replaced(self, state: AnyState, seat: Seat, scene: Scene) -> Decision: ...
