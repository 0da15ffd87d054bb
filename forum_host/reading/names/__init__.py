"""Which player a typed name means.

The rules are tried in tiers, strongest first. The first tier that fits anybody decides. If it fits
several players, the name is ambiguous: no weaker tier breaks the tie. What no rule fits is scored
for its likeness to each name.
"""

import re
from collections.abc import Callable, Iterable, Sequence

from rapidfuzz.distance import LCSseq

from forum_host.reading.names import rules
from forum_host.reading.names.likeness import LEAD, SURE, WEAK, likeness
from forum_host.reading.names.spelling import Spelling, literal, spelling_of

Tier = tuple[Callable[[Spelling, Spelling], bool], ...]

# Rules in one tier are equally good evidence: "owl" may mean Owlbear or NightOwl.
SHORT_FORMS: tuple[Tier, ...] = (
    (rules.prefix, rules.initials, rules.whole_word),
    (rules.part,),
)
WHOLE_NAMES: tuple[Tier, ...] = ((rules.among_words,), (rules.lookalike,))

# Discourse's names have at most 60 characters. The limit bounds the work of every rule.
LONGEST_TYPED = 200

_VOTE_LABEL = re.compile(r"\A(?:\W*(?:un)?vote\b)+\W*", re.IGNORECASE)
# These mean something of their own, so "me" is not short for Mel nor "no" for Nora.
_NOT_NAMES = frozenset(
    {"me", "myself", "self", "no", "nobody", "none", "noone", "nolynch", "everyone"}
)
_DENIAL = re.compile(r"\b(?:no|not|nobody|none|noone|never|but|except)\b", re.IGNORECASE)
_REASON = re.compile(r"\s(?:for|because|since)\s.*", re.IGNORECASE | re.DOTALL)
_ASIDE = re.compile(r"(?<=\w)\s*[(\[].*", re.DOTALL)
# The full stop of "Mr." or "Dr." ends no sentence.
_AFTERTHOUGHT = re.compile(
    r"(?:\s[-–—]+\s|[!,;:]\s|(?<![MD][rs])(?<=\w\w)\.+\s|['’]s\b).*", re.DOTALL
)


def match_player(typed: str, players: Iterable[str]) -> str | None:
    """The player whom `typed` means, or None when nobody fits or several do."""
    found = find_players(typed, tuple(players))
    return found[0] if len(found) == 1 else None


def find_players(typed: str, players: Sequence[str], *, near: bool = True) -> tuple[str, ...]:
    """One name when sure, the candidates in the order given when in doubt, or none.

    With `near=False` only exact names, prefixes, initials and parts count.
    """
    typed = typed.strip()
    if len(typed) > LONGEST_TYPED:
        return ()
    if typed in players:
        return (typed,)
    names = [spelling_of(player) for player in dict.fromkeys(players)]
    return tuple(name.text for name in _find(typed, names, near))


def weakly_like(typed: str, players: Sequence[str]) -> tuple[str, ...]:
    """For a name that fits nobody: whom to ask about."""
    names = [spelling_of(player) for player in dict.fromkeys(players)]
    text = Spelling(typed[:LONGEST_TYPED])
    found = _best_fit(((rules.near_miss,),), text, names) or _likest(text, names, WEAK)
    return () if _DENIAL.search(text.text) else tuple(name.text for name in found)


def _exact(typed: Spelling, names: list[Spelling]) -> list[Spelling]:
    same = [name for name in names if name.key == typed.key]
    # Punctuation matters only where it tells two players apart, as with owl and _owl.
    if len(same) == 1 and typed.key:
        return same
    to_the_letter = [name for name in same if literal(name.text) == literal(typed.text)]
    return to_the_letter or (same if typed.key else [])


def _find(text: str, names: list[Spelling], near: bool) -> list[Spelling]:
    typed = Spelling(text)
    if found := _exact(typed, names):
        return found
    if label := _VOTE_LABEL.match(text):
        return _find(text[label.end() :], names, near)
    holding = _sharing(len(typed.key), typed, names)
    if (found := _best_fit(SHORT_FORMS, typed, holding)) or not near:
        return found
    # "no lynch" and "anyone but Otto" must not become votes for a lookalike, or for Otto.
    if _DENIAL.search(_REASON.sub("", text)):
        return []
    # A remark may name or resemble another player, so what stands before it goes first.
    name = _ASIDE.sub("", _REASON.sub("", text))
    if name != text and (found := _find(name, names, near)):
        return found
    if _DENIAL.search(text):
        return []
    if found := _best_fit(WHOLE_NAMES, typed, names):
        return found
    # What follows a comma may be a second name, so it is dropped only now that none was found.
    name = _AFTERTHOUGHT.sub("", text)
    if name != text and (found := _find(name, names, near)):
        return found
    return _likest(typed, names, SURE)


def _best_fit(tiers: tuple[Tier, ...], typed: Spelling, names: list[Spelling]) -> list[Spelling]:
    if not _may_be_name(typed):
        return []
    for tier in tiers:
        if fitting := [name for name in names if any(rule(typed, name) for rule in tier)]:
            return fitting
    return []


def _likest(typed: Spelling, names: list[Spelling], least: int) -> list[Spelling]:
    if not _may_be_name(typed):
        return []
    names = _sharing(3 if len(typed.key) > 3 else 2, typed, names)
    points = [
        # A contraction keeps too few letters together to score.
        max(likeness(typed, name), SURE * rules.contraction(typed, name))
        for name in names
    ]
    best = max(points, default=0)
    likest = [name for name, its in zip(names, points, strict=True) if its > best - LEAD]
    return likest if best >= least else []


def _sharing(letters: int, typed: Spelling, names: list[Spelling]) -> list[Spelling]:
    """The names that hold so many of the typed letters, in order. This spares most of the work."""
    return [name for name in names if LCSseq.similarity(typed.key, name.key) >= letters]


def _may_be_name(typed: Spelling) -> bool:
    """A bare number is an amount or a rank, not a piece of a name."""
    return bool(typed.stem) and typed.key not in _NOT_NAMES
