"""The part of the protocol for a game whose players post by PM."""

from typing import Protocol, runtime_checkable

from forum_host.reading.message import SealedPost
from forum_host.reading.votes import VoteForms
from forum_host.rules.protocol import AnyState, Decision, Scene, Sent
from forum_host.rules.roster import Roster


@runtime_checkable
class SealedPosts(Protocol[AnyState]):
    max_characters: int
    vote_forms: VoteForms

    def post(self, state: AnyState, post: SealedPost, sent: Sent, scene: Scene) -> Decision: ...

    def pen_names(self, state: AnyState) -> tuple[str, ...]:
        """Each seat's, while they are in use; else none."""


def as_players_know_it(roster: Roster, pen_names: tuple[str, ...]) -> Roster:
    """Under pen names, a username must find no seat, or a vote for it would unmask the seat."""
    return Roster(pen_names, hosts=roster.hosts, bot=roster.bot) if pen_names else roster
