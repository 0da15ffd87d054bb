"""The regular ways in which people shorten and miswrite a name.

Each rule says whether the typed text could stand for one player. It knows nothing of the
other players: the package puts the rules in order and deals with doubt.
"""

from rapidfuzz.distance import OSA, LCSseq

from forum_host.reading.names.spelling import VOWELS, Spelling

_SAME_SHAPE = str.maketrans("i10", "llo")


def prefix(typed: Spelling, name: Spelling) -> bool:
    """`night` for NightOwl."""
    return name.key.startswith(typed.key) and not _cuts_a_number(typed, name)


def initials(typed: Spelling, name: Spelling) -> bool:
    """`QRF` for QuickRedFox99 or TheQuickRedFox, `KS` for King of Spades."""
    return typed.key in name.initials


def whole_word(typed: Spelling, name: Spelling) -> bool:
    """`owl` for NightOwl."""
    return typed.key in name.key and len(typed.key) > 1 and typed.key in name.words


def part(typed: Spelling, name: Spelling) -> bool:
    """`keep` for innkeeper. Three letters occur by chance, so those must be at a word's edge."""
    # Bytes, since two Chinese or Korean characters say as much as several letters.
    if typed.key not in name.key or len(typed.key) < 2 or _cuts_a_number(typed, name):
        return False
    if len(typed.key) == 2:
        return len(typed.key.encode()) >= 6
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


def contraction(typed: Spelling, name: Spelling) -> bool:
    """`QRF`, `qrf99` or `QFox` for quickredfox99: the first letter and some others, in order."""
    letters = typed.stem
    if not name.key.startswith((letters[0], "the" + letters[0])):
        return False
    if len(letters) < 2 or LCSseq.similarity(typed.key, name.key) < len(typed.key):
        return False
    # The letters of a short word, such as "Thor", lie scattered over many long names.
    is_word = VOWELS.intersection(letters[1:]) and sum(map(str.isupper, typed.text)) < 2
    if is_word and len(letters) < 5 and not typed.number:
        return False
    # So do any two letters, so the second must stand where a word could begin.
    starts = range(2, len(name.stem) - 2) if name.words[0] == name.stem else name.word_starts[1:]
    return len(typed.key) > 2 or any(name.key.startswith(letters[1], start) for start in starts)


def near_miss(typed: Spelling, name: Spelling) -> bool:
    """`Hal` for Cal, `QFR` for QuickRedFox, `Liz` for Elizabeth: too few letters to be sure."""
    forms = (form for form in (name.stem, *name.initials) if len(form) > 2)
    return len(typed.key) > 2 and (
        typed.key in name.key or any(OSA.distance(typed.key, form) <= 1 for form in forms)
    )


def _cuts_a_number(typed: Spelling, name: Spelling) -> bool:
    """player1 is somebody other than player12."""
    return bool(typed.number) and typed.number not in name.words
