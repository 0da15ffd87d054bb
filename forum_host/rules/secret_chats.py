"""The part of the protocol for a game in which the number of private posts could tell of cards."""

from dataclasses import dataclass
from typing import Protocol, runtime_checkable


@dataclass(frozen=True)
class ChatBounds:
    """How many chats the players must think there may be, from what is public alone."""

    at_the_deal: int
    at_a_dawn: int  # new ones
    shut_by_day: int = 0


@runtime_checkable
class SecretChats(Protocol):
    @property
    def chat_bounds(self) -> ChatBounds: ...
