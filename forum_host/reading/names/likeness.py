"""How much a typed name is like a player's, in points.

Misspelt parts, nicknames and puns all keep stretches of the name in order, most often from the
start of a word, and put something else around them. So one score covers them: that of the best
way to lay the typed letters over the name's.
"""

from forum_host.reading.names.spelling import VOWELS, Spelling

SURE = 15  # as for four opening letters with an ending of one's own
WEAK = 11
LEAD = 3  # a player who trails by less is a candidate too

_LETTER = 5
_EDGE = 3  # for opening as the name does, and for ending with one of its words
_MID_WORD = -6  # for opening inside a word; twice over for a rhyme, as wizard is for lizard
_AROUND = -2  # for each letter typed before or after, up to three
_STRAY = -5  # for each letter typed in between
_SWAP = 7  # for two letters in the wrong order


def likeness(typed: Spelling, name: Spelling) -> int:
    own, full = typed.sound, name.sound
    # This saves time: without one of these, a name scores too little.
    pieces = (own[:2], *(own[i : i + 3] for i in range(1, len(own) - 2)))
    if own[:1] != full[:1] and not any(piece in full for piece in pieces):
        return 0
    edges = name.sound_edges
    # For each typed letter, its places in the name, and the best score that ends there.
    laid: list[dict[int, int]] = []
    best = 0
    for i, letter in enumerate(own):
        laid.append({})
        for j in (j for j, other in enumerate(full) if other == letter):
            opening = _EDGE * (i == j == 0) if j in edges else _MID_WORD * (2 if i else 1)
            points = opening + _AROUND * min(i, 3)
            for a in range(max(i - 3, 0), i):
                for b, so_far in laid[a].items():
                    if b < j:
                        points = max(points, so_far + _gap(own[a:i], full[b:j], j in edges))
            laid[i][j] = points = points + _LETTER
            rest = own[i + 1 :]
            if len(rest) == 2 and rest == full[j + 2 : j : -1]:
                points += _SWAP
            else:
                points += _AROUND * min(len(rest), 3) + _EDGE * (j + 1 in edges)
            best = max(best, points)
    return best


def _gap(own: str, full: str, ends_a_word: bool) -> int:
    """What lies between two letters that agree. Both texts open with the first of those."""
    typed, skipped = own[1:], full[1:]
    if typed + skipped in ("", own[0]):
        return 0  # nothing, or a doubled letter
    if len(typed) == 2 and typed == skipped[::-1]:
        return _SWAP
    if len(typed) == len(skipped):
        return -1 if VOWELS.issuperset(typed + skipped) else _STRAY * len(typed)
    skip = 0 if not skipped else -4 if ends_a_word else -6 if len(skipped) == 1 else -9
    return _STRAY * len(typed) + skip
