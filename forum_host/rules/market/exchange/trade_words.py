"""Reads the words after `/buy` or `/sell`, in any order.

A player may be called `007`, `max` or `yes`, so no word can be classed by its looks. Instead each
run of words is tried as the name, and a reading counts if the other words make a whole trade.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from forum_host.rules.market.events import Share
from forum_host.rules.night.refusals import Refused
from forum_host.rules.roster import Roster, Seat

_MOST_WORDS = 12
_MOST_DIGITS = 12

_SHARES: dict[str, Share] = {"yes": "yes", "no": "no"}
_LIMITS = {"max", "min"}
_DOLLARS = {"$", "dollar", "dollars", "usd"}
_FILLERS = {"share", "shares", "of", "on", "in", "for", "worth", "my", "%", "percent", "please"}
_KEYWORDS = {"all", *_SHARES, *_LIMITS, *_DOLLARS, *_FILLERS}

# No leading zeros: 007 is a name. No third decimal: 1.000 is a thousand to half the world.
_NUMBER = re.compile(
    r"(?=\.?[0-9])(?:0|[1-9][0-9]*|[1-9][0-9]{0,2}(?:,[0-9]{3})+)?(?:\.[0-9]{1,2})?"
)
_NUMERIC = re.compile(r"[-−–+$]*[0-9.,]*[0-9][0-9.,]*[$%]?")
_NEGATIVE = re.compile(r"\$?[-−–]\$?[0-9.]")
_JOINED_LIMIT = re.compile(r"(max|min)[=:]?([0-9.]+%?)", re.IGNORECASE)


@dataclass(frozen=True)
class Terms:
    share: Share
    unit: Literal["shares", "dollars", "all"]
    amount: int  # in hundredths or cents; 0 for all
    limit: Decimal | None  # percent


@dataclass(frozen=True)
class Reading:
    terms: Terms
    name: str
    found: tuple[Seat, ...]


def read_trade(verb: str, text: str, roster: Roster) -> Reading:
    words = _words(text, roster)
    if len(words) > _MOST_WORDS:
        raise Refused("form")
    readings: list[Reading] = []
    refusals: list[tuple[str, Refused]] = []
    usual = None
    for start, end in _names(words, roster):
        name = " ".join(words[start:end])
        try:
            terms = _terms(verb, [word.casefold() for word in (*words[:start], *words[end:])])
        except Refused as refusal:
            refusals.append((name, refusal))
            continue
        readings.append(Reading(terms, name, roster.find(name, near=False)))
        if start == 2 and words[1].casefold() in _SHARES:
            usual = readings[-1]
    if not readings:
        raise _likeliest(refusals, roster)
    return _best(readings, usual, roster)


def _words(text: str, roster: Roster) -> list[str]:
    words: list[str] = []
    for typed in text.split()[: _MOST_WORDS + 1]:
        word = typed if roster.exactly(typed) is not None else typed.rstrip(".,;:!")
        joined = _JOINED_LIMIT.fullmatch(word) if roster.exactly(word) is None else None
        words += joined.groups() if joined else [word]
    return [word for word in words if word]


def _names(words: Sequence[str], roster: Roster) -> Iterator[tuple[int, int]]:
    """The runs of words that could be a name. A keyword or number must be one to the letter."""
    plain = [word.casefold() not in _KEYWORDS and not _NUMERIC.fullmatch(word) for word in words]
    for start in range(len(words)):
        for end in range(start + 1, len(words) + 1):
            if all(plain[start:end]) or roster.exactly(" ".join(words[start:end])) is not None:
                yield start, end


def _best(readings: Sequence[Reading], usual: Reading | None, roster: Roster) -> Reading:
    """With players called `yes` and `no`, only the documented order can tell which is meant."""
    exact = [reading for reading in readings if roster.exactly(reading.name) is not None]
    best = exact or [reading for reading in readings if reading.found] or readings[:1]
    if usual is not None and usual in best:
        return usual
    if len({(reading.terms, reading.found) for reading in best}) > 1:
        raise Refused("two_readings")
    return best[0]


def _likeliest(refusals: Sequence[tuple[str, Refused]], roster: Roster) -> Refused:
    """What is wrong with the rest of the order, once its most likely name is set aside."""
    if not refusals:
        return Refused("no_name")

    def likelihood(refusal: tuple[str, Refused]) -> tuple[bool, bool, bool]:
        name = refusal[0]
        exact = roster.exactly(name) is not None
        return exact, bool(roster.find(name, near=False)), name.casefold() not in _KEYWORDS

    return max(reversed(refusals), key=likelihood)[1]


def _terms(verb: str, words: list[str]) -> Terms:
    """The words besides the name, in lower case."""
    limit = _take_limit(verb, words)
    shares = [_SHARES[word] for word in words if word in _SHARES]
    amounts = [word for word in words if word == "all" or word not in _KEYWORDS]
    if len(shares) != 1:
        raise Refused("no_share")
    if len(amounts) != 1:
        raise Refused("form" if amounts else "no_amount")
    typed = amounts[0]
    if typed == "all":
        return Terms(shares[0], "all", 0, limit)
    number = typed.removeprefix("$").removesuffix("$")
    in_dollars = number != typed or not _DOLLARS.isdisjoint(words)
    if _NEGATIVE.match(typed):
        raise Refused("negative")
    if not _NUMBER.fullmatch(number) or {"%", "percent"} & set(words):
        raise Refused("bad_amount", typed=typed)
    amount = Decimal(number.replace(",", ""))
    if not amount or amount.adjusted() >= _MOST_DIGITS:
        raise Refused("huge" if amount else "zero")
    return Terms(shares[0], "dollars" if in_dollars else "shares", int(amount * 100), limit)


def _take_limit(verb: str, words: list[str]) -> Decimal | None:
    """Remove `max 80` or `min 20` from the words."""
    places = [index for index, word in enumerate(words) if word in _LIMITS]
    if not places:
        return None
    keyword, typed, unit = [*words[places[0] :], "", ""][:3]
    del words[places[0] : places[0] + (3 if unit in ("%", "percent") else 2)]
    if len(places) > 1 or keyword != ("max" if verb == "buy" else "min"):
        raise Refused("wrong_limit")
    number = typed.removesuffix("%")
    if "," in number or not _NUMBER.fullmatch(number):
        raise Refused("bad_limit")
    limit = Decimal(number)
    if limit == (100 if verb == "buy" else 0):
        return None  # no price gets that far
    if not 0 < limit < 100:
        raise Refused("bad_limit")
    return limit
