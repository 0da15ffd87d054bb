"""The part of the protocol for a game whose players post by PM."""

from typing import Protocol, runtime_checkable

from forum_host.reading.message import SealedPost
from forum_host.rules.protocol import AnyState, Decision, Scene, Sent


@runtime_checkable
class SealedPosts(Protocol[AnyState]):
    max_characters: int

    def post(self, state: AnyState, post: SealedPost, sent: Sent, scene: Scene) -> Decision: ...
