"""A list of cards as hosts type or paste it, taken apart into counts and cards (C1)."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from forum_host.rules.classic.cards import LONGEST_CARD, CardReader
from forum_host.rules.classic.faults import Faults
from forum_host.rules.classic.flavour import EXAMPLE, read_flavour
from forum_host.rules.classic.vocabulary import (
    CLOSING,
    MARKS,
    NUMBERS,
    OPENING,
    NotTown,
    Unknown,
    number_of,
)
from forum_host.rules.night.book import Role, Side

_MOST_ITEMS = 400  # few enough to read at once
_TOO_LONG = "it lists far more cards than a set-up has seats"
_N = rf"(?:[0-9]{{1,9}}|\b(?:{'|'.join(NUMBERS)})(?=x?\b))"
_COUNT = rf"[x×] ?(?P<a>{_N})|(?P<b>{_N})(?: ?×|x| x\b)?"
_BEFORE = re.compile(rf"(?:[(\[]?(?:{_COUNT})[)\]]?|an?(?= ))(?: ?[:–—]| -)? ?(?=[^\W_])", re.I)
_AFTER = re.compile(rf"(?:[ :–—-]+[(\[]?|[(\[]|(?=×))(?:{_COUNT})[)\]]?\.?\Z", re.IGNORECASE)
_MARKUP = re.compile(r"\[/?(?:[biu*]|color|size|list|[uo]l|li)(?:=[^\]]{0,40})?\]|[*`|\"“”]", re.I)
_BULLET = re.compile(r"^(?:[-+•·◦▪‣●–—>] ?|#+ |#[0-9]{1,2}[.):]? |[0-9]{1,2}[.)](?![0-9]) ?)+")
_NUMBERING = re.compile(r"\(?([0-9]{1,2})(?:\)| ?[:–—]| -) ")
_HOW = (
    "write the cards as a list, such as [town cop, 5 townie, goon]; "
    "several lists go under `one_of:`, and cards of your own need `manual: true`"
)


@dataclass(frozen=True)
class Line:
    typed: str  # without its count
    count: int = 1
    side: str | None = None  # of the heading above it
    flavour: Mapping[str, str] = field(default_factory=dict)


def lines_of(typed: Any, reader: CardReader, faults: Faults) -> list[Line]:
    """Those that can be taken apart. What is wrong with the others goes to `faults`."""
    items = [*_items(_with_colons(typed, reader) if isinstance(typed, str) else typed)]
    if len(items) > _MOST_ITEMS:
        raise ValueError(_TOO_LONG)
    lines, side = [], None
    for item in _unnumbered(items):
        with faults.noting():
            if isinstance(item, Mapping):
                lines.append(line_of(item, reader, side))
                continue
            heading, colon, rest = item.partition(":")
            is_heading = colon and not re.fullmatch(_COUNT, rest.strip(), re.IGNORECASE)
            if is_heading and (named := _heading(heading, reader)) is not None:
                side, item = named or None, rest.strip()
            lines += [line_of(item, reader, side)] if item else []
    return lines


def line_of(item: Any, reader: CardReader, side: str | None = None) -> Line:
    """Raises `ValueError`."""
    if not isinstance(item, str | Mapping):
        raise ValueError(f"write a card as text, or like {EXAMPLE}")
    keys = _keys(item) if isinstance(item, Mapping) else {"card": item}
    typed, given = keys.pop("card", None), keys.pop("count", None)
    if not isinstance(typed, str):
        called = f"{keys['name'][:40]!r} " if isinstance(keys.get("name"), str) else ""
        problem = f"the mapping {called}has no `card`; write it like {EXAMPLE}"
        raise ValueError(f"{problem}. Cards that are all your own need `manual: true`")
    try:
        counts, card = _counted(" ".join(typed.split()), reader)
        if given is not None:
            if not (found := re.fullmatch(_COUNT, str(given), re.IGNORECASE)):
                raise ValueError("its count is a number, such as 2")
            counts.append(_count(found))
        if counts[1:] or counts == [0]:
            raise ValueError("it has two counts" if counts[1:] else "a count is at least 1")
        return Line(card, (*counts, 1)[0], side, read_flavour(keys))
    except ValueError as error:
        raise ValueError(f"{typed[:LONGEST_CARD]!r}: {error}") from None


def _with_colons(text: str, reader: CardReader) -> str:
    """`Mafia` alone is a card, but a heading if each of several paragraphs begins with a side."""
    paragraphs = [one.strip().split("\n") for one in re.split(r"\n\s*\n", text) if one.strip()]
    headed = [lines for lines in paragraphs[:_MOST_ITEMS] if lines[1:]]
    for lines in headed:
        name = re.sub(r" ?\([0-9]+\)\Z", "", _plain(lines[0]))
        side = _heading(name, reader)
        if side is None or (side and name.casefold() != side) or not headed[1:]:
            return text
        lines[0] = f"{name}:"
    return "\n".join(line for lines in paragraphs for line in lines)


def _keys(item: Mapping[Any, Any]) -> dict[str, Any]:
    return {str(key).strip().casefold(): value for key, value in item.items()}


def _items(typed: Any) -> Iterator[str | Mapping[Any, Any]]:
    """Each card or heading. YAML makes a mapping of `goon: 2` and of `mafia: [goon, doctor]`."""
    if isinstance(typed, str):
        for line in typed.splitlines():
            yield from _split(_plain(line))
    elif isinstance(typed, Mapping) and _keys(typed).keys() & {"card", "name", "text", "note"}:
        yield typed
    elif isinstance(typed, Mapping):
        for key, value in typed.items():
            if isinstance(value, str | int):
                yield from _items(f"{key}: {value}")
            else:
                yield from (f"{key}:", *_items(value or []))
    elif isinstance(typed, list | tuple) and not any(isinstance(x, list | tuple) for x in typed):
        for item in _rejoined([one for one in typed if one is not None]):
            yield from _items(item)
    else:
        raise ValueError(_HOW)


def _plain(line: str) -> str:
    """Without its markup, its bullet or number, and a comment after it."""
    uncommented = re.sub(r"(?:^| )# .*", "", " ".join(line.split()))
    return _BULLET.sub("", " ".join(_MARKUP.sub(" ", uncommented).split()))


def _depth(text: str) -> int:
    return sum(map(text.count, OPENING)) - sum(map(text.count, CLOSING))


def _split(line: str) -> list[str]:
    pieces = _rejoined(re.split(r"[,;]", line))
    cards = (re.sub(r"^and ", "", piece.strip(), flags=re.IGNORECASE) for piece in pieces)
    return [card for card in cards if re.search(r"[^\s_=.–—-]", card)]


def _rejoined(items: Sequence[Any]) -> list[Any]:
    """A comma inside brackets splits no card. One that is never closed swallows none."""
    if len(items) > _MOST_ITEMS:
        raise ValueError(_TOO_LONG)
    joined: list[Any] = []
    start = None  # of the card whose bracket is open
    for item in items:
        joined.append(item)
        depth = _depth(item) if isinstance(item, str) else None
        if start is not None and depth is not None and _depth("".join(joined[start:])) <= 0:
            joined[start:], start = [", ".join(one.strip() for one in joined[start:])], None
        elif depth is None or (depth > 0 and start is None):
            start = len(joined) - 1 if depth else None
    return joined


def _unnumbered(items: list[Any]) -> list[Any]:
    """`3 - goon` is the third card if all are numbered so, and otherwise three cards."""
    found = [_NUMBERING.match(one) if isinstance(one, str) else None for one in items]
    if [one and int(one[1]) for one in found] != [*range(1, len(items) + 1)]:
        return items
    return [item[one.end() :] for item, one in zip(items, found, strict=True) if one]


def _heading(typed: str, reader: CardReader) -> str | None:
    """The side of `Mafia (3):`, or "" for `Third party:`. None if it is no heading."""
    match [*reader.vocabulary.tokens(_counted(typed, reader)[1][:LONGEST_CARD])]:
        case [Side(name=name)] | [Role(own=True, side=str(name))]:
            return name
        case [NotTown()]:
            return ""
    return None


def _counted(typed: str, reader: CardReader) -> tuple[list[int], str]:
    """The number of `2 shot cop` and of `cop night 2` is no count, since it belongs to a word."""
    if len(typed) > LONGEST_CARD:
        return [], typed
    counts = []
    if (before := _BEFORE.match(typed)) and _is_spare(typed, reader, first=True):
        counts, typed = [_count(before)], typed[before.end() :]
    if (after := _AFTER.search(typed)) and _is_spare(typed, reader, first=False):
        counts, typed = [*counts, _count(after)], typed[: after.start()]
    return counts, typed


def _is_spare(typed: str, reader: CardReader, *, first: bool) -> bool:
    words = [one for one in reader.vocabulary.tokens(typed.lstrip("([")) if one not in MARKS]
    word = words[0 if first else -1] if words else None
    return isinstance(word, Unknown) and not word.near and word.is_first == first


def _count(found: re.Match[str]) -> int:
    return number_of(found["a"] or found["b"] or "1")
