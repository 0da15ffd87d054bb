"""A name, or what was typed for one, in the forms that are compared."""

import re
import unicodedata
from functools import cached_property, lru_cache
from itertools import accumulate
from string import digits

# Matched against the kinds of a text's characters, so that capitals divide words in any script.
_WORD = re.compile(r"A+(?!a)|A?a+|0+")
# Accents and emoji selectors. Other marks are letters: in Hindi or Thai they are the vowels.
_DECORATION = re.compile("[\u0300-\u036f\ufe00-\ufe0f]")
# Letters that sound the same, and digits that stand for letters.
_ALIKE = str.maketrans("cqzy013457", "kksioieast")
_DRAWN_OUT = re.compile(r"((.)\2)\2+")
_MOST_SOUNDS = 30  # bounds the work of comparing two names letter by letter

VOWELS = frozenset("aeiou")


class Spelling:
    """`@NightOwl_99` has the key `nightowl99`, the stem `nightowl` and three words."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.key = key_of(text)
        self.stem = self.key.rstrip(digits)

    @property
    def number(self) -> str:
        return self.key[len(self.stem) :]

    @cached_property
    def words(self) -> tuple[str, ...]:
        text = _plain(self.text)
        found = _WORD.finditer("".join(map(_kind, text)))
        return tuple(text[word.start() : word.end()].casefold() for word in found)

    @cached_property
    def word_starts(self) -> tuple[int, ...]:
        """Where each word begins in the key."""
        return (0, *accumulate(map(len, self.words[:-1])))

    @cached_property
    def initials(self) -> frozenset[str]:
        """With and without the number or a leading "the", and the capitals alone."""
        firsts = "".join(word if word.isdigit() else word[0] for word in self.words)
        forms = {firsts, firsts.rstrip(digits), key_of("".join(filter(str.isupper, self.text)))}
        if self.words[:1] == ("the",):
            forms |= {form.removeprefix("t") for form in forms}
        return frozenset(form for form in forms if len(form) > 1)

    @cached_property
    def sound(self) -> str:
        return _sound_of(self.stem)

    @cached_property
    def sound_edges(self) -> tuple[int, ...]:
        """Where the words begin and end in the sound."""
        return (*(len(_sound_of(self.stem[:start])) for start in self.word_starts), len(self.sound))


@lru_cache(maxsize=2048)
def spelling_of(name: str) -> Spelling:
    """For players' names, which come again with every vote."""
    return Spelling(name)


def key_of(text: str) -> str:
    """The letters and digits, in lower case and without accents."""
    return "".join(letter for letter in _plain(text) if _kind(letter) != " ").casefold()


def literal(text: str) -> str:
    """The name as the forum compares it: only letter case and the encoding of marks may differ."""
    return unicodedata.normalize("NFC", text.strip().removeprefix("@").casefold())


def _sound_of(letters: str) -> str:
    """Without a leading "the", or the choices that English spelling leaves open."""
    letters = letters.removeprefix("the").replace("ph", "f").translate(_ALIKE)
    return _DRAWN_OUT.sub(r"\1", letters)[:_MOST_SOUNDS]


def _plain(text: str) -> str:
    return unicodedata.normalize("NFC", _DECORATION.sub("", unicodedata.normalize("NFKD", text)))


@lru_cache(maxsize=2048)
def _kind(character: str) -> str:
    """`A` for a capital, `a` for any other letter or mark, `0` for a digit, else a space."""
    category = unicodedata.category(character)
    return "A" if category == "Lu" else {"L": "a", "M": "a", "N": "0"}.get(category[0], " ")
