"""The part of the protocol for a game whose players vote in the game topic."""

from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from forum_host.reading.votes import Ballot, Uncounted, VoteForms
from forum_host.rules.protocol import AnyState, Decision, Scene, Sent


@dataclass(frozen=True)
class Talk:
    """What a post in the game topic holds for the count."""

    ballot: Ballot
    asks_for_count: bool

    @property
    def has_vote(self) -> bool:
        """Also one in a form that this game does not count."""
        is_misshapen = any(miss.why is Uncounted.FORM for miss in self.ballot.misses)
        return self.ballot.target is not None or self.ballot.unvote or is_misshapen


@runtime_checkable
class TopicVotes(Protocol[AnyState]):
    @property
    def vote_forms(self) -> VoteForms: ...

    def topic_post(self, state: AnyState, talk: Talk, sent: Sent, scene: Scene) -> Decision:
        """A player's post as it was first seen, which may be after a later one."""
