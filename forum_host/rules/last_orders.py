"""The part of the protocol for a game in which some orders count until the result is published."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Protocol, runtime_checkable

from forum_host.reading.message import Order
from forum_host.rules.protocol import AnyState, Notice, Scene
from forum_host.rules.roster import Seat


@dataclass(frozen=True)
class Question:
    """For a player who has not given such an order, when the result hangs on it."""

    to_player: Notice
    to_hosts: Notice
    wait: timedelta  # how long a draft that would publish by itself waits for the answer


@runtime_checkable
class LastOrders(Protocol[AnyState]):
    def is_last_order(self, state: AnyState, seat: Seat, order: Order) -> bool:
        """The answer must be the same in every phase, as a late message is read in two."""

    def question(self, state: AnyState, scene: Scene) -> Question | None:
        """As the phase would close now."""
