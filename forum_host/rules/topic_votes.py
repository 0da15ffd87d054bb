"""The part of the protocol for a game whose players vote in the game topic."""

from typing import Protocol, runtime_checkable

from forum_host.reading.topic_posts import CitedPost, Talk
from forum_host.reading.votes import VoteForms
from forum_host.rules.protocol import AnyState, Decision, Scene, Sent
from forum_host.rules.words import Words


@runtime_checkable
class TopicVotes(Protocol[AnyState]):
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
