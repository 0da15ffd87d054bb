"""Cards as hosts write them, such as `town 2-shot odd-night vigilante` (C1, C17)."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import product

from forum_host.rules.night.roles import MAFIA, NO_ROLE, TOWN, Card, Modifier, Role
from forum_host.rules.night.standard import MODIFIERS, ROLES, shots

LONGEST_CARD = 200

_GAPS = re.compile(r"[\s_()\-\u2010-\u2015]+")
_NUMBERS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5"}
_SHOTS = re.compile(rf"([1-9][0-9]?|{'|'.join(_NUMBERS)})shot")
_NIGHTS = ("odd-night", "even-night")
_OF_EITHER_SIDE = ("roleblocker", "role cop", "strongman", "ninja")  # so the card must say


@dataclass(frozen=True)
class _Side:
    name: str


Part = _Side | Modifier | Role

_VANILLA = {
    "vanilla": NO_ROLE,
    **dict.fromkeys(("townie", "vanilla townie", "vt"), Role(None, side=TOWN)),
    **dict.fromkeys(("goon", "vanilla goon"), Role(None, side=MAFIA)),
}


class Vocabulary:
    """The words that a card may hold, whatever their case, spaces and hyphens."""

    def __init__(self, custom: Iterable[Role] = ()) -> None:
        self._spelt: dict[str, Part] = {TOWN: _Side(TOWN), MAFIA: _Side(MAFIA)}
        self._spelt |= {**MODIFIERS, "1-shot": shots(1), **_VANILLA}
        for role in (*ROLES.values(), *custom):
            self._spelt |= dict.fromkeys((str(role.name), *role.also_called), role)
        self._parts = {"".join(_words(name)): part for name, part in self._spelt.items()}

    def read(self, typed: str) -> Card:
        """Raises `ValueError`, which quotes the card and says how to mend it."""
        if len(typed) > LONGEST_CARD:
            raise ValueError(f"a card has at most {LONGEST_CARD} characters")
        try:
            return _card_of(list(self._parts_of(_words(typed))))
        except ValueError as error:
            raise ValueError(f"{typed!r}: {error}") from None

    def spelt(self, typed: str) -> str:
        return text_of(self.read(typed))

    def knows(self, typed: str) -> bool:
        try:
            return bool(list(self._parts_of(_words(typed))))
        except ValueError:
            return False

    def _parts_of(self, words: list[str]) -> Iterator[Part]:
        """The longest phrase goes first, so that a `role cop` is no cop."""
        while words:
            for length in range(len(words), 0, -1):
                if part := self._part("".join(words[:length])):
                    break
            else:
                raise ValueError(self._unknown(words))
            yield part
            words = words[length:]

    def _part(self, letters: str) -> Part | None:
        if limit := _SHOTS.fullmatch(letters):
            return shots(int(_NUMBERS.get(limit[1], limit[1])))
        return self._parts.get(letters) or self._parts.get(letters.removesuffix("s"))

    def _unknown(self, words: list[str]) -> str:
        known = [name for name in self._spelt if name.islower()]
        # The slip may be in either half of a name such as `serial killer`.
        typed, nearest = max(
            product((words[0], " ".join(words[:2])), known),
            key=lambda pair: SequenceMatcher(None, *pair).ratio(),
        )
        return f"{typed!r} is no side, modifier or role; the nearest is {nearest!r}"


def text_of(card: Card) -> str:
    """One spelling for each card, which reads back as the same card."""
    if card == Card(card.side):
        return "townie" if card.side == TOWN else "goon"
    side = None if card.role.lone else card.side
    return " ".join(filter(None, (side, *(one.name for one in card.modifiers), card.role.name)))


def _words(typed: str) -> list[str]:
    return [word for word in _GAPS.split(typed.casefold()) if word]


def _card_of(parts: list[Part]) -> Card:
    roles = [part for part in parts if isinstance(part, Role)]
    modifiers = sorted((part for part in parts if isinstance(part, Modifier)), key=_place)
    if len(roles) > 1:
        raise ValueError("a card has at most one role; put a comma between two cards")
    role = roles[0] if roles and roles[0].name else NO_ROLE
    side = _side_of(parts)
    if role.lone and side != role.side:
        raise ValueError(f"a {role.name} is a side of its own")
    for modifier in modifiers:
        if not modifier.fits(role):
            raise ValueError(f"{modifier.name} needs a role with a night action")
    if len({_place(modifier) for modifier in modifiers}) < len(modifiers):
        raise ValueError("two of its modifiers repeat or contradict each other")
    return Card(side, role, tuple(modifiers))


def _side_of(parts: list[Part]) -> str:
    """As written, or else the only one that the card's other words allow, or else town."""
    written = [part.name for part in parts if isinstance(part, _Side)]
    bound = [part for part in parts if not isinstance(part, _Side) and part.side]
    is_town = bool(parts) and not any(part.name in _OF_EITHER_SIDE for part in parts)
    sides = [*written, *(str(part.side) for part in bound)] or [TOWN] * is_town
    if not sides:
        raise ValueError("begin it with its side, town or mafia")
    if len(set(written)) > 1:
        raise ValueError("a card has one side; put a comma between two cards")
    for part in bound:
        if part.side != sides[0] and not (isinstance(part, Role) and part.lone):
            name = part.name or text_of(Card(str(part.side)))
            raise ValueError(f"{name} is for {part.side} only")
    return sides[0]


def _place(modifier: Modifier) -> int:
    """Where hosts write it. Two modifiers of one place exclude each other."""
    if modifier.name not in MODIFIERS:  # an N-shot
        return -1
    return 0 if modifier.name in _NIGHTS else list(MODIFIERS).index(modifier.name)
