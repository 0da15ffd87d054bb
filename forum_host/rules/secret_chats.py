"""The part of the protocol for a game in which the number of private posts could tell of cards."""

from typing import Protocol, runtime_checkable


@runtime_checkable
class SecretChats(Protocol):
    @property
    def most_new_chats(self) -> int:
        """How many the players must think may open at the deal, or at one dawn."""
