"""The words that a card may hold, however they are joined, spelt or counted (C1)."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher, get_close_matches

from forum_host.rules.night.book import Book, Modifier, Role, Side

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*|[^\s_.:\-\u2010-\u2015]")
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBER = re.compile(rf"[0-9]{{1,2}}|{'|'.join(_NUMBERS)}")
_BRITISH = {"neighbour": "neighbor", "iser": "izer"}
_LONGEST_PHRASE = 8  # words
_SHORTEST_PIECE = 3  # of words that are run together, such as `towncop`
_A_SLIP = 0.85  # how alike two words must be
OPENING, CLOSING = "([{", ")]}"
PAUSES = (",", "/", "+", "&", ";", "and")


@dataclass(frozen=True)
class Numbered:
    modifier: Modifier
    number: int | None = None

    @property
    def name(self) -> str:
        return self.modifier.name.replace("N", str(self.number))


@dataclass(frozen=True)
class Plain:
    """Such as `goon`: it adds nothing, but gives the side of a card that names none."""

    side: str


Token = Side | Role | Numbered | Plain | str  # a bracket, a pause or a group's letter


class UnknownWord(ValueError):
    def __init__(self, typed: str, near: str | None) -> None:
        advice = f"did you mean {near!r}?" if near else "declare it under `custom_roles`"
        super().__init__(f"{typed!r} is no side, role or modifier; {advice}")
        self.near = near


def words_of(typed: str) -> list[str]:
    text = typed.casefold()
    for british, usual in _BRITISH.items():
        text = text.replace(british, usual)
    return _WORD.findall(text)


class Vocabulary:
    def __init__(self, book: Book, custom: Iterable[Role] = ()) -> None:
        self._spelt: dict[str, tuple[Token, ...]] = {}
        for side in reversed(book.sides):  # so that the first has a word that several share
            self._spelt |= {side.plain: (Plain(side.name),)} if side.plain and side.kill else {}
            self._spelt |= dict.fromkeys((side.name, *side.also_called), (side,))
        for role in book.roles:
            self._spelt |= dict.fromkeys((role.name, *role.also_called), (role,))
        self._numbered: dict[str, Modifier] = {}
        for modifier in book.modifiers:
            for name in (modifier.name, *modifier.also_called):
                if "N" in name:
                    self._numbered["".join(words_of(name.replace("N", "#")))] = modifier
                else:
                    self._spelt[name] = (Numbered(modifier),)
        self._index()
        self._spelt |= {x: tuple(self.tokens(meaning)) for x, meaning in book.phrases.items()}
        self._spelt |= {role.name: (role,) for role in custom}
        self._index()

    def _index(self) -> None:
        self._tokens = {"".join(words_of(name)): found for name, found in self._spelt.items()}

    def tokens(self, typed: str) -> Iterator[Token]:
        """The longest phrase goes first, so that a `role cop` is no cop. Raises `UnknownWord`."""
        words, last = words_of(typed), None
        while words:
            length, found = self._first(words)
            if isinstance(last, Role) and last.chat and re.fullmatch("[a-z]", words[0]):
                length, found = (length, found) if length > 1 else (1, (words[0],))
            if not length and (words[0] in PAUSES or words[0] in OPENING + CLOSING):
                length, found = 1, (words[0],)
            if not length:
                words[:1] = self._pieces(words[0]) or self._refuse(words)
                continue
            yield from found
            words, last = words[length:], found[-1] if found else None

    def _first(self, words: list[str]) -> tuple[int, tuple[Token, ...]]:
        for length in range(min(len(words), _LONGEST_PHRASE), 0, -1):
            letters = "".join(words[:length])
            if length > 1 and "/" not in (words[0], words[length - 1]):
                letters = letters.replace("/", "")
            if (found := self._meaning(letters)) is not None:
                return length, found
        return 0, ()

    def _meaning(self, letters: str) -> tuple[Token, ...] | None:
        for singular in (letters, letters.removesuffix("s"), re.sub("ies$", "y", letters)):
            if singular in self._tokens:
                return self._tokens[singular]
            number = _NUMBER.search(singular)
            if number and (modifier := self._numbered.get(singular.replace(number[0], "#", 1))):
                value = int(number[0]) if number[0].isdigit() else _NUMBERS.index(number[0])
                return (Numbered(modifier, value),)
        return None

    def _pieces(self, word: str) -> list[str]:
        """Of known words that are run together; none if it is not all such."""
        for cut in range(len(word) - _SHORTEST_PIECE, _SHORTEST_PIECE - 1, -1):
            head, tail = word[:cut], word[cut:]
            if self._meaning(head) is not None:
                rest = [tail] if self._meaning(tail) is not None else self._pieces(tail)
                if rest:
                    return [head, *rest]
        return []

    def _refuse(self, words: list[str]) -> list[str]:
        """Another word is offered only for a slip, which may be in either half of a name."""
        slips = [
            (SequenceMatcher(None, typed, near).ratio(), typed, near)
            for typed in (words[0], " ".join(words[:2]))
            for near in get_close_matches(typed, self._spelt, 1, 0.6)
            if _is_slip(typed, near)
        ]
        _, typed, near = max(slips, default=(0, words[0], None))
        raise UnknownWord(typed, near)


def _is_slip(typed: str, known: str) -> bool:
    is_transposed = sorted(typed) == sorted(known)
    is_alike = SequenceMatcher(None, typed, known).ratio() >= _A_SLIP
    return (
        typed[0] == known[0] and abs(len(typed) - len(known)) <= 1 and (is_transposed or is_alike)
    )
