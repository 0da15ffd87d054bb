"""The part of the protocol for a game whose players vote in the game topic."""

from typing import Protocol, runtime_checkable

from forum_host.rules.protocol import AnyState, Decision, Scene, Sent


@runtime_checkable
class TopicVotes(Protocol[AnyState]):
    def topic_post(self, state: AnyState, cooked: str, sent: Sent, scene: Scene) -> Decision:
        """A player's post as it was first seen, which may be after a later one."""
