"""The part of the protocol for a game whose hosts may name any winners."""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from forum_host.rules.protocol import AnyState
from forum_host.rules.roster import Roster


class UnknownWinner(Exception):
    def __init__(self, typed: str, sides: Sequence[str]) -> None:
        super().__init__(typed)
        self.typed, self.sides = typed, sides


@runtime_checkable
class NamedWinners(Protocol[AnyState]):
    @property
    def hosts_name_winners(self) -> bool: ...

    def read_winners(self, state: AnyState, typed: str, roster: Roster) -> str | None:
        """The `winner` for `end`; None for no result. Raises `UnknownWinner`."""
