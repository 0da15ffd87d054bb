"""The words that a card may hold, however they are joined, spelt or counted (C1)."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from rapidfuzz.distance import OSA

from forum_host.rules.night.book import Book, Modifier, Passive, Role, Side

NUMBERS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    *("nineteen", "twenty"),
)
OPENING, CLOSING = ("(", "[", "{"), (")", "]", "}")
PAUSES = (",", "/", "+", "&", ";", "and")
MARKS = (*PAUSES, *OPENING, *CLOSING)
USUAL = "usual"  # before a built-in role whose name a custom one has taken

_WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*|[^\s_.:\-\u2010-\u2015]")
_NUMBER = re.compile(rf"(?=([0-9]{{1,2}}|{'|'.join(reversed(NUMBERS))}))")
_BRITISH = {"neighbour": "neighbor", "iser": "izer"}
_PLURALS = {"['’]?s$": "", "ies$": "y", "men$": "man", "ren$": ""}
_NOT_TOWN = ("third party", "3rd party", "neutral", "independent", "self-aligned")
_LONGEST_PHRASE = 8  # words
_SHORTEST_PIECE = 3  # of words that are run together, such as `towncop`
_LONGEST_RUN = 50  # letters of such words
_LONG_NAME = 10  # letters, from which two slips still leave no doubt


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


@dataclass(frozen=True)
class NotTown:
    """Such as `third party`, which leaves the side to another word."""


@dataclass(frozen=True)
class Unknown:
    typed: str
    near: str | None  # what it is a slip of the keyboard for
    is_first: bool


Token = Side | Role | Numbered | Plain | NotTown | Unknown | str  # a mark, or a group's letter


def words_of(typed: str) -> list[str]:
    text = typed.casefold()
    for british, usual in _BRITISH.items():
        text = text.replace(british, usual)
    return _WORD.findall(text)


@lru_cache(maxsize=1024)  # every reader indexes the same few hundred names
def letters_of(typed: str) -> str:
    return "".join(words_of(typed))


def number_of(typed: str) -> int:
    return int(typed) if typed.isdigit() else NUMBERS.index(typed.casefold())


class Vocabulary:
    def __init__(self, book: Book, custom: Iterable[Role] = ()) -> None:
        self._spelt: dict[str, tuple[Token, ...]] = dict.fromkeys(_NOT_TOWN, (NotTown(),))
        for side in reversed(book.sides):  # so that the first has a word that several share
            self._spelt |= {side.plain: (Plain(side.name),)} if side.plain and side.kill else {}
            self._spelt |= dict.fromkeys((side.name, *side.also_called), (side,))
        for role in book.roles:
            self._spelt |= dict.fromkeys((role.name, *role.also_called), (role,))
        self._numbered: dict[str, tuple[str, Modifier]] = {}
        for modifier in book.modifiers:
            for name in (modifier.name, *modifier.also_called):
                if "N" in name:
                    self._numbered[letters_of(name.replace("N", "#"))] = name, modifier
                else:
                    self._spelt[name] = (Numbered(modifier),)
        self._index()
        self._spelt |= {x: tuple(self.tokens(meaning)) for x, meaning in book.phrases.items()}
        own = {role.name.casefold(): (role,) for role in custom}
        taken = {letters_of(name) for name in own}
        hidden = [role for role in book.roles if taken and letters_of(role.name) in taken]
        self.hidden = {role.name for role in hidden}  # custom roles have taken these names
        self._spelt |= {f"{USUAL} {role.name}": (role,) for role in hidden}
        self._spelt = {name: x for name, x in self._spelt.items() if name not in own} | own
        self._index()

    def _index(self) -> None:
        self._tokens = {letters_of(name): found for name, found in self._spelt.items()}

    def tokens(self, typed: str) -> Iterator[Token]:
        """The longest phrase goes first, so that a `role cop` is no cop."""
        words, last = words_of(typed), None
        is_first, in_a_kit = True, False
        while words:
            length, found = self._first(words)
            is_letter = isinstance(last, Role) and last.chat and re.fullmatch("[a-z]", words[0])
            if (is_letter and length < 2) or (not length and words[0] in MARKS):
                length, found = 1, (words[0],)
            if not length:
                if known := self._pieces(words[0]) or (in_a_kit and self._doer(words[0])):
                    words[:1] = known
                    continue
                length, near = self._slip(words)
                found = (Unknown(" ".join(words[:length]), near, is_first),)
            yield from found
            words, last, is_first = words[length:], found[-1] if found else None, False
            in_a_kit = in_a_kit or (isinstance(last, Role) and Passive.KIT in last.passive)

    def meaning(self, letters: str) -> tuple[Token, ...] | None:
        singulars = (re.sub(ending, other, letters) for ending, other in _PLURALS.items())
        for singular in dict.fromkeys((letters, *singulars)):
            if singular in self._tokens:
                return self._tokens[singular]
            for number in _NUMBER.findall(singular):
                form = singular.replace(number, "#", 1)
                # `n1` is a night, and `none` is not.
                if form in self._numbered and (number.isdigit() or len(form) > 2):
                    return (Numbered(self._numbered[form][1], number_of(number)),)
        return None

    def _first(self, words: Sequence[str]) -> tuple[int, tuple[Token, ...]]:
        for length in reversed(_lengths(words, _LONGEST_PHRASE)):
            letters = "".join(words[:length])
            if length > 1 and "/" not in (words[0], words[length - 1]):
                letters = letters.replace("/", "")
            if (found := self.meaning(letters)) is not None:
                return length, found
        return 0, ()

    def _pieces(self, word: str) -> list[str]:
        """Of known words that are run together; none if it is not all such."""
        splits: dict[int, list[str]] = {len(word): []}  # of what follows each place
        for start in reversed(range(len(word) if len(word) <= _LONGEST_RUN else 0)):
            for end in splits.copy():
                is_long = end - start >= _SHORTEST_PIECE
                if is_long and start not in splits and self.meaning(word[start:end]) is not None:
                    splits[start] = [word[start:end], *splits[end]]
        return splits.get(0, [])

    def _doer(self, verb: str) -> list[str]:
        """A JOAT's parts are often listed by what they do: `(track, roleblock)`."""
        names = (verb + ending for ending in ("r", "er", f"{verb[-1]}er"))
        return [x for x in names if any(isinstance(y, Role) for y in self._tokens.get(x, ()))][:1]

    def _slip(self, words: Sequence[str]) -> tuple[int, str | None]:
        """How many words are a slip for which name. Any other guess would change the meaning."""
        slips = []
        for length in _lengths(words, 4):
            typed, names = "".join(words[:length]), [*self._spelt]
            for number in _NUMBER.findall(typed)[:1]:
                names += [name.replace("N", number) for name, _ in self._numbered.values()]
            for name in (name for name in names if name[0] == typed[0]):
                if _is_slip(typed, known := letters_of(name)):
                    slips.append((OSA.distance(typed, known), length, name))
        return min(slips)[1:] if slips else (1, None)


def _lengths(words: Sequence[str], most: int) -> range:
    """Of the phrases that the words may begin with. In `2 1-shot cops`, none joins the numbers."""
    for place, (one, after) in enumerate(pairwise(words[:most]), 1):
        if one[-1].isdigit() and after[0].isdigit():
            return range(1, place + 1)
    return range(1, len(words[:most]) + 1)


def _is_slip(typed: str, known: str) -> bool:
    if len(known) <= _SHORTEST_PIECE:  # too many words are one letter from `cop`
        return set(typed) == set(known) and OSA.distance(typed, known) == 1
    return 0 < OSA.distance(typed, known) <= (2 if len(known) >= _LONG_NAME else 1)
