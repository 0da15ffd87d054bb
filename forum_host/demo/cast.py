"""What the director needs of a game's simulated players."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Protocol

# A player's phase. Each yield is when they look in again, as a share of the phase.
Turns = Iterator[float]
SOON = 0.0  # any time that has passed means the next chance
AFTER_THE_DEADLINE = 1.0

# Tells the terminal of a mistake: what someone did, and the bot's answer.
Report = Callable[[str, str], None]


class Player(Protocol):
    def play_phase(self) -> Turns: ...


class GameTopic(Protocol):
    """The public record. It is the same for everyone, so it is read once for all."""

    phase_name: str

    def read(self) -> list[str]:
        """Catch up, and give the headlines."""

    def advice(self) -> str:
        """What a person in a seat can do now."""


@dataclass(frozen=True)
class Cast:
    topic: GameTopic
    players: Mapping[str, Player]
