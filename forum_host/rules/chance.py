"""Lots, drawn so that anyone who learns the seed can draw them again."""

import hashlib
import hmac
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeVar

T = TypeVar("T", int, str)


@dataclass(frozen=True)
class Chance:
    """Every draw is an HMAC of the seed and its purpose.

    So a preview never rerolls, and no Python version changes a result. Two draws that must be
    independent need different purposes.
    """

    seed: str = field(repr=False)

    def token(self, purpose: str) -> str:
        return hmac.new(self.seed.encode(), purpose.encode(), hashlib.sha256).hexdigest()

    def mixed(self, salt: str) -> "Chance":
        return Chance(self.token(salt))

    def shuffled(self, items: Iterable[T], purpose: str) -> list[T]:
        return sorted(items, key=lambda item: self.token(f"{purpose}:{item}"))

    def fraction(self, purpose: str) -> float:
        """A number from 0 up to 1."""
        return int(self.token(purpose)[:12], 16) / 16**12
