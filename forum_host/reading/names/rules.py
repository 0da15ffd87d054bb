"""The ways in which people shorten and misspell a name.

Each rule says whether the typed text could stand for one player. It knows nothing of the
other players: the package puts the rules in order and deals with doubt.
"""

import re

from rapidfuzz.distance import OSA, Indel, LCSseq, Prefix

from forum_host.reading.names.spelling import Spelling

_REPEATED_LETTER = re.compile(r"(.)\1+")
_SAME_SHAPE = str.maketrans("i10", "llo")
_VOWELS = frozenset("aeiou")


def prefix(typed: Spelling, name: Spelling) -> bool:
    """`night` for NightOwl."""
    return name.key.startswith(typed.key) and not _cuts_a_number(typed, name)


def initials(typed: Spelling, name: Spelling) -> bool:
    """`QRF` for QuickRedFox99 or TheQuickRedFox, `KS` for King of Spades."""
    # The first two tests only save splitting every name into words.
    return (
        name.key.startswith((typed.key[0], "the"))
        and _letters_in_order(typed, name)
        and typed.key in name.initials
    )


def whole_word(typed: Spelling, name: Spelling) -> bool:
    """`owl` for NightOwl."""
    return typed.key in name.key and len(typed.key) > 1 and typed.key in name.words


def part(typed: Spelling, name: Spelling) -> bool:
    """`keep` for innkeeper. Three letters occur by chance, so those must be at a word's edge."""
    if typed.key not in name.key or len(typed.key) < 3 or _cuts_a_number(typed, name):
        return False
    return (
        len(typed.key) > 3
        or name.stem.endswith(typed.key)
        or any(name.key.startswith(typed.key, start) for start in name.word_starts)
    )


def among_words(typed: Spelling, name: Spelling) -> bool:
    """`Otto, obviously` for Otto."""
    if name.key not in typed.key or len(name.key) < 2:
        return False
    ends = (*typed.word_starts, len(typed.key))
    return any(
        typed.key.startswith(name.key, start) and start + len(name.key) in ends
        for start in typed.word_starts
    )


def lookalike(typed: Spelling, name: Spelling) -> bool:
    """`Ivy` for lvy, `Otto` for 0tt0: letters and digits that look the same on a screen."""
    return len(typed.key) == len(name.key) and (
        typed.key.translate(_SAME_SHAPE) == name.key.translate(_SAME_SHAPE)
    )


def misspelling(typed: Spelling, name: Spelling) -> bool:
    """`Bartholemew` for Bartholomew. Short names get little room: one slip turns Cal into Hal."""
    length = min(len(typed.stem), len(name.stem))
    if length < 3:
        return False
    same_start = typed.stem[0] == name.stem[0]
    slips = OSA.distance(typed.stem, name.stem)
    if length >= 6:
        return slips <= min((length + same_start) // 3, 4)
    if not same_start:
        return False
    letters_swapped = slips <= 2 and sorted(typed.stem) == sorted(name.stem)
    one_slip = slips <= 1 and len(typed.stem) >= 4
    return letters_swapped or one_slip or _undoubled(typed.stem) == _undoubled(name.stem)


def misspelt_part(typed: Spelling, name: Spelling) -> bool:
    """`Barhtol` for Bartholomew, `Hawthorn` for MissHowthorne."""
    piece, length = typed.stem, len(typed.stem)
    allowed = length // 4 if length >= 5 else 0
    if length < 3 or LCSseq.similarity(piece, name.key) < length - max(allowed, 1):
        return False
    for start in name.word_starts:
        if not name.key.startswith(piece[0], start):
            continue
        stretch = name.key[start : start + length + 1]
        slips = min(OSA.distance(piece, stretch[:end]) for end in (length - 1, length, length + 1))
        if slips <= allowed or (slips == 1 and sorted(piece) == sorted(stretch[:length])):
            return True
    return False


def unmarked_initials(typed: Spelling, name: Spelling) -> bool:
    """`QRF` for quickredfox, where nothing shows at which letters the words begin."""
    letters = typed.key
    if not name.key.startswith(letters[0]) or not 2 <= len(letters) <= 5:
        return False
    # "Hal" is a name of its own; "HAL" and "hbl" are initials.
    if not typed.text.isupper() and _VOWELS.intersection(letters[1:]):
        return False
    position = 0
    for letter in letters[1:]:
        position = name.stem.find(letter, position + 2)
        if position < 0:
            return False
    last_word = name.stem[position:]
    return len(last_word) >= 3 and len(name.stem) >= 7


def contraction(typed: Spelling, name: Spelling) -> bool:
    """`QFox` for QuickRedFox: the first letter and some of the others, in order."""
    return (
        name.key.startswith(typed.key[0])
        and (len(typed.stem) >= 4 or len(typed.words) > 1)
        and _letters_in_order(typed, name)
    )


def nickname(typed: Spelling, name: Spelling) -> bool:
    """`Barty` for Bartholomew: the name's start with an ending of one's own."""
    shared = Prefix.similarity(typed.stem, name.stem)
    if shared == 3:
        return len(typed.stem) == 4 or typed.stem[:3] in (name.words[0], typed.words[0])
    return shared >= 4


def resemblance(typed: Spelling, name: Spelling) -> bool:
    """`Bortlemew` for Bartholomew: two thirds of the letters agree, in order."""
    return len(typed.stem) >= 6 and Indel.normalized_similarity(typed.stem, name.stem) >= 2 / 3


def misspelt_initials(typed: Spelling, name: Spelling) -> bool:
    """`QRFF` or `QRDF` for QuickRedFox."""
    return (
        len(typed.key) >= 4
        and name.key.startswith((typed.key[0], "the"))
        and LCSseq.similarity(typed.key, name.key) >= len(typed.key) - 1
        and any(OSA.distance(typed.key, letters) <= 1 for letters in name.initials)
    )


def short_form_among_words(typed: Spelling, name: Spelling) -> bool:
    """`silly old Barth` for Bartholomew, `QRF again` for QuickRedFox."""
    return len(typed.words) > 1 and any(
        (len(word) >= 4 and word in name.key) or word in name.initials for word in typed.words
    )


def pun(typed: Spelling, name: Spelling) -> bool:
    """`Lordbarth` for Bartholomew, `Keeperino` for innkeeper: built on the name's start or end."""
    stem = name.stem
    return len(stem) >= 6 and (
        stem[:5] in typed.stem or typed.stem.startswith((stem[-4:], stem[-5:], stem[-6:]))
    )


def _cuts_a_number(typed: Spelling, name: Spelling) -> bool:
    """player1 is somebody other than player12."""
    return bool(typed.number) and typed.number not in name.words


def _letters_in_order(typed: Spelling, name: Spelling) -> bool:
    return LCSseq.similarity(typed.key, name.key) == len(typed.key)


def _undoubled(text: str) -> str:
    return _REPEATED_LETTER.sub(r"\1", text)
