"""The part of the protocol for a game in which some roles act at once, by day (C21)."""

from typing import Protocol, runtime_checkable

from forum_host.rules.protocol import AnyState
from forum_host.rules.roster import Seat


@runtime_checkable
class DayOrders(Protocol[AnyState]):
    def day_verbs(self, state: AnyState, seat: Seat) -> frozenset[str]:
        """Those that are `Timing.FINAL` from this seat, whatever `verbs` says.

        The answer must be the same by day and by night, as a late message is read in both.
        """

    def topic_verbs(self, state: AnyState, seat: Seat) -> frozenset[str]:
        """Those of them that the game topic takes too."""
