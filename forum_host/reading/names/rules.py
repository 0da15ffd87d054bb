"""The ways in which people shorten and misspell a name.

Each rule says whether the typed text could stand for one player. It knows nothing of the
other players: the package puts the rules in order and deals with doubt.
"""

import re

from rapidfuzz.distance import OSA, Indel, LCSseq, Prefix

from forum_host.reading.names.spelling import Spelling

_SAME_SHAPE = str.maketrans("i10", "llo")
_VOWELS = frozenset("aeiou")
_KEYBOARD_LINES = "qwertyuiop asdfghjkl zxcvbnm qaz wsx edc rfv tgb yhn ujm ik ol"
_WORD_OPENING = re.compile(r"(?:s?[cptk]h?[lr]?|[bdfgw][lrh]?|s[hlmnwq]?|[^\W\d])?[aeiouy]")
_PET_ENDING = re.compile(r"(?:ies?|e?y|ers?|sy|[iosz])\Z")
# So many names hold these that sharing one is no evidence.
_COMMON_WORDS = frozenset({"the", "not", "and", "mafia", "scum", "town", "that", "this", "with"})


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


def misspelling(typed: Spelling, name: Spelling) -> bool:
    """`Bartholemew` for Bartholomew. Short names allow less: one typo turns Cal into Hal."""
    length = min(len(typed.stem), len(name.stem))
    if length < 3:
        return False
    same_start = typed.stem[0] == name.stem[0]
    typos = OSA.distance(typed.stem, name.stem)
    if length >= 6:
        return typos <= min((length + same_start) // 3, 4)
    if not same_start:
        return False
    letters_swapped = typos <= 2 and sorted(typed.stem) == sorted(name.stem)
    one_typo = typos <= 1 and (len(typed.stem) >= 4 or _is_next_key(typed.stem, name.stem))
    return letters_swapped or one_typo or typed.sound == name.sound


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
        typos = min(OSA.distance(piece, stretch[:end]) for end in (length - 1, length, length + 1))
        if typos <= allowed or (typos == 1 and sorted(piece) == sorted(stretch[:length])):
            return True
    return False


def respelt_part(typed: Spelling, name: Spelling) -> bool:
    """`elite` for 3l1t3Hunter, `2face` for TwoFaced, `Karo` or `Caaaro` for Caroline."""
    if len(typed.key) < 3:
        return False
    if typed.stem.isalpha() and name.stem.isalpha():
        return not typed.number and _begins_or_is_in(typed.sound, name.sound)
    return any(_begins_or_is_in(a, b) for a in typed.in_letters for b in name.in_letters)


def unmarked_initials(typed: Spelling, name: Spelling) -> bool:
    """`QRF` or `QRF9` for quickredfox99, where nothing shows at which letters the words begin."""
    letters = typed.stem
    if not 2 <= len(letters) <= 6 or LCSseq.similarity(letters, name.stem) < len(letters):
        return False
    # "Hal" is a name of its own; "HAL" and "hbl" are initials.
    if not typed.text.isupper() and not typed.number and _VOWELS.intersection(letters[1:]):
        return False
    words = [word for word in name.words if not word.isdigit()]
    if len(name.stem) < 6 or typed.number not in name.key:
        return False
    without_the = [word for word in (words[0].removeprefix("the"), *words[1:]) if word]
    # Two letters fit many names by chance, so the hidden words must then look like words.
    return any(_begin_words(letters, one, len(letters) == 2) for one in (words, without_the))


def initials_in_figures(typed: Spelling, name: Spelling) -> bool:
    """`3BM` for ThreeBlindMice, `N9` for nightowl99."""
    if typed.key.isalpha():
        return False
    if len(typed.stem) == 1:
        return name.key.startswith(typed.stem) and name.number.startswith(typed.number)
    if typed.key[0].isdigit() and name.key.startswith(typed.in_letters[-1][:3]):
        return name.key[0] + typed.key[1:] in name.initials
    return False


def contraction(typed: Spelling, name: Spelling) -> bool:
    """`QFox` for QuickRedFox: the first letter and some of the others, in order."""
    if not name.key.startswith(typed.key[0]) or not _letters_in_order(typed, name):
        return False
    if len(typed.words) > 1:
        return True
    # The letters of a short word, such as "Thor", lie scattered over many long names.
    letters = typed.stem
    return len(letters) >= 4 and (
        len(letters) >= 6
        or sum(letter in _VOWELS for letter in letters) * 4 <= len(letters) - (letters[1] in "hlr")
        or any(letters[:cut] == name.key[:cut] and letters[cut:] in name.key for cut in range(1, 5))
    )


def nickname(typed: Spelling, name: Spelling) -> bool:
    """`Barty` for Bartholomew: the name's start with an ending of one's own."""
    own, full = typed.stem, name.stem
    shared = Prefix.similarity(own, full)
    if own.startswith("the") and shared >= 3:
        return shared >= 6
    if shared != 3:
        return shared >= 4
    if len(own) == 4:
        return not typed.text.isupper()
    capitals = typed.text[:3].isupper() and name.text.startswith(typed.text[:3])
    return own[:3] not in _COMMON_WORDS and (
        capitals or own[:3] in (name.words[0], typed.words[0]) or own[3:] in (own[2] + "y", "ie")
    )


def resemblance(typed: Spelling, name: Spelling) -> bool:
    """`Bortlemew` for Bartholomew: two thirds of the letters agree, in order."""
    return len(typed.stem) >= 6 and Indel.normalized_similarity(typed.stem, name.stem) >= 2 / 3


def misspelt_initials(typed: Spelling, name: Spelling) -> bool:
    """`QRFF`, `QRDF` or `QFR` for QuickRedFox."""
    if (
        len(typed.key) < 3
        or not name.key.startswith((typed.key[0], "the"))
        or LCSseq.similarity(typed.key, name.key) < len(typed.key) - 1
    ):
        return False
    close = [letters for letters in name.initials if OSA.distance(typed.key, letters) <= 1]
    if len(typed.key) > 3:
        return bool(close)
    return any(sorted(letters) == sorted(typed.key) or len(letters) == 4 for letters in close)


def short_form_among_words(typed: Spelling, name: Spelling) -> bool:
    """`silly old Barth` for Bartholomew, `QRF again` for QuickRedFox."""
    return len(typed.words) > 1 and any(
        word not in _COMMON_WORDS
        and (
            (len(word) >= 4 and word in name.key)
            or (len(word) == 3 and word in name.key and word in name.words)
            or (word[0] in name.key and word in name.initials)
        )
        for word in typed.words
    )


def pun(typed: Spelling, name: Spelling) -> bool:
    """`Lordbarth` for Bartholomew, `Keeperino` for innkeeper: built on the name's start or end."""
    stem = name.stem
    return len(stem) >= 6 and (
        stem[:5] in typed.stem or typed.stem.startswith((stem[-4:], stem[-5:], stem[-6:]))
    )


def backwards(typed: Spelling, name: Spelling) -> bool:
    """`drazil` for Lizard99."""
    return len(typed.stem) >= 4 and typed.stem[::-1] in name.key


def pet_name(typed: Spelling, name: Spelling) -> bool:
    """`Foxy` for QuickRedFox: a later word with an ending of one's own."""
    if len(typed.stem) < 4 or typed.stem[:3] not in name.key:
        return False
    root = _PET_ENDING.sub("", typed.stem)
    return any(
        len(form) >= 3
        and form not in _COMMON_WORDS
        and (form in name.words or (len(form) >= 4 and name.stem.endswith(form)))
        for form in (root, root[:-1] if root[-2:-1] == root[-1:] else root)
    )


def pun_on_a_word(typed: Spelling, name: Spelling) -> bool:
    """`scumspoon` for Captain Spoon."""
    return LCSseq.similarity(typed.stem, name.key) >= 4 and any(
        len(word) >= 4 and word in typed.stem and word not in _COMMON_WORDS for word in name.words
    )


def misspelt_fragment(typed: Spelling, name: Spelling) -> bool:
    """`pianst` for crazypianist: one typo in a piece that begins where no word is marked."""
    piece, length = typed.stem, len(typed.stem)
    if length < 5 or LCSseq.similarity(piece, name.key) < length - 1:
        return False
    return any(
        OSA.distance(piece, name.key[start : start + size]) <= 1 + (length >= 8)
        for start, letter in enumerate(name.key)
        if letter == piece[0]
        for size in (length - 1, length, length + 1)
    )


def consonants(typed: Spelling, name: Spelling) -> bool:
    """`KTB` for kthxbye, `Brt` for Bartholomew."""
    return (
        len(typed.key) == 3
        and name.key.startswith(typed.key[0])
        and not _VOWELS.intersection(typed.key)
        and _letters_in_order(typed, name)
        and not name.initials
    )


def _begin_words(letters: str, words: list[str], is_strict: bool) -> bool:
    """Whether the letters begin every word, and any others could begin words hidden in those."""
    if not letters or not words:
        return not letters and not words
    word, rest = words[0], words[1:]
    if word[0] != letters[0]:
        return word in ("of", "the", "and", "a", "in") and _begin_words(letters, rest, is_strict)
    return _begin_words(letters[1:], rest, is_strict) or any(
        _begin_words(letters[1:], [word[cut:], *rest], is_strict)
        for cut in range(2, len(word) - 1)
        if word[cut] == letters[1:2] and (not is_strict or _could_divide(word[:cut], word[cut:]))
    )


def _could_divide(head: str, tail: str) -> bool:
    return bool(_WORD_OPENING.match(tail)) and (
        len(tail) > 3 or (len(tail) == 3 and tail[0] not in _VOWELS and head[-1] not in "aiu")
    )


def _begins_or_is_in(piece: str, whole: str) -> bool:
    return len(piece) >= 3 and (whole.startswith(piece) or (len(piece) >= 4 and piece in whole))


def _is_next_key(typed: str, name: str) -> bool:
    """Whether they differ only where a finger hit the neighbouring key."""
    return len(typed) == len(name) and all(
        a == b or a + b in _KEYBOARD_LINES or b + a in _KEYBOARD_LINES
        for a, b in zip(typed, name, strict=True)
    )


def _cuts_a_number(typed: Spelling, name: Spelling) -> bool:
    """player1 is somebody other than player12."""
    return bool(typed.number) and typed.number not in name.words


def _letters_in_order(typed: Spelling, name: Spelling) -> bool:
    return LCSseq.similarity(typed.key, name.key) == len(typed.key)
