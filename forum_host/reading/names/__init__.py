"""Which player a typed name means.

The evidence is a ladder, strongest first. The first rung that fits anybody decides. If it fits
several players, that is a doubt for the typist to settle: no weaker rung breaks the tie.
"""

import re
from collections.abc import Callable, Iterable, Sequence

from forum_host.reading.names import rules
from forum_host.reading.names.spelling import Spelling, spelling_of

Rung = tuple[Callable[[Spelling, Spelling], bool], ...]

# Rules on one rung are equally good evidence: "owl" may mean Owlbear or NightOwl.
SHORT_FORMS: tuple[Rung, ...] = (
    (rules.prefix, rules.initials, rules.whole_word),
    (rules.part,),
)
NEAR_SPELLINGS: tuple[Rung, ...] = (
    (rules.among_words,),
    (rules.lookalike, rules.misspelling),
    (rules.misspelt_part,),
    (rules.unmarked_initials, rules.misspelt_initials),
    (rules.nickname, rules.contraction),
    (rules.resemblance, rules.short_form_among_words, rules.pun),
)

# Discourse's names have at most 60 characters. The limit bounds the work of every rule.
LONGEST_TYPED = 200

_VOTE_LABEL = re.compile(r"\A(?:\W*(?:un)?vote\b)+\W*", re.IGNORECASE)
# These mean something of their own, so "me" is not short for Mel nor "no" for Nora.
_NOT_NAMES = frozenset({"me", "myself", "self", "no", "nobody", "none", "noone", "nolynch"})
_DENIAL = re.compile(r"\b(?:no|not|nobody|none|noone|never|but|except)\b", re.IGNORECASE)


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
    found = _exact(Spelling(typed), names) or _inexact(typed, names, near)
    return tuple(name.text for name in found)


def _exact(typed: Spelling, names: list[Spelling]) -> list[Spelling]:
    same = [name for name in names if name.key == typed.key]
    # Punctuation matters only where it tells two players apart, as with owl and _owl.
    literal = typed.text.removeprefix("@").casefold()
    to_the_letter = [name for name in same if name.text.casefold() == literal]
    return to_the_letter or (same if typed.key else [])


def _inexact(text: str, names: list[Spelling], near: bool) -> list[Spelling]:
    typed = Spelling(_VOTE_LABEL.sub("", text))
    if typed.text != text and (found := _exact(typed, names)):
        return found
    # A bare number is an amount or a rank, not a piece of a name.
    if not typed.stem or typed.key in _NOT_NAMES:
        return []
    # "no lynch" and "anyone but Otto" must not become votes for a lookalike, or for Otto.
    ladder = SHORT_FORMS + NEAR_SPELLINGS if near and not _DENIAL.search(text) else SHORT_FORMS
    for rung in ladder:
        fitting = {name for rule in rung for name in names if rule(typed, name)}
        if fitting:
            return [name for name in names if name in fitting]
    return []
