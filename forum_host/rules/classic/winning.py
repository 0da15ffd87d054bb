"""The win test (C19)."""

from collections.abc import Iterable
from dataclasses import dataclass

from forum_host.rules.night.roles import MAFIA, TOWN
from forum_host.rules.night.standard import SERIAL_KILLER

DRAW = "draw"


@dataclass(frozen=True)
class Balance:
    mafia: int
    town: int
    others: int  # the town and the jesters
    serial_killer: bool

    @classmethod
    def of(cls, living_sides: Iterable[str]) -> "Balance":
        sides = list(living_sides)
        mafia, killers = sides.count(MAFIA), sides.count(SERIAL_KILLER)
        return cls(mafia, sides.count(TOWN), len(sides) - mafia - killers, bool(killers))

    @property
    def winner(self) -> str | None:
        if self.serial_killer:
            return SERIAL_KILLER if not self.mafia and self.others <= 1 else None
        if not self.mafia:
            return TOWN if self.town else DRAW
        return MAFIA if self.mafia >= self.others else None
