"""A name, or what was typed for one, in the forms that are compared."""

import re
import unicodedata
from functools import cached_property, lru_cache
from itertools import accumulate
from string import digits

_PUNCTUATION = re.compile(r"[\W_]+")
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\d_A-Z]+|\d+")
# Not every combining mark: in Japanese, say, a mark makes another letter.
_ACCENT = re.compile("[\u0300-\u036f]")


class Spelling:
    """`@NightOwl_99` has the key `nightowl99`, the stem `nightowl` and three words.

    Most votes are settled by the key, so the words are only split when a rule asks for them.
    """

    def __init__(self, text: str) -> None:
        self.text = text
        self.key = key_of(text)
        self.stem = self.key.rstrip(digits)

    @property
    def number(self) -> str:
        return self.key[len(self.stem) :]

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(map(str.casefold, _WORD.findall(_without_accents(self.text))))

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


@lru_cache(maxsize=2048)
def spelling_of(name: str) -> Spelling:
    """For players' names, which come again with every vote."""
    return Spelling(name)


def key_of(text: str) -> str:
    """The letters and digits, in lower case and without accents."""
    if text.isascii() and text.isalnum():
        return text.lower()
    return _PUNCTUATION.sub("", _without_accents(text).casefold())


def _without_accents(text: str) -> str:
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFKD", text)))
