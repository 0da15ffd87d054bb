"""What simulated players say and get wrong, shuffled so that no phrase soon comes twice."""

from collections.abc import Iterable
from pathlib import Path
from random import Random

import yaml

_FOLDER = Path(__file__).parent / "phrases"


class Phrasebook:
    def __init__(self, files: Iterable[str], chance: Random) -> None:
        self._lines: dict[str, list[str]] = {}
        for file in files:
            self._lines |= yaml.safe_load((_FOLDER / f"{file}.yaml").read_bytes())
        self._chance = chance
        self._undealt: dict[str, list[str]] = {}

    def draw(self, kind: str, **blanks: object) -> str:
        if not self._undealt.get(kind):
            lines = self._lines[kind]
            self._undealt[kind] = self._chance.sample(lines, len(lines))
        return self._undealt[kind].pop().format(**blanks)


def misspelt(name: str) -> str:
    """With its last two letters in the wrong order, or the last one doubled."""
    swapped = name[:-2] + name[-1] + name[-2]
    return swapped if swapped != name else name + name[-1]
