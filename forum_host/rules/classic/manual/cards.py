"""The hosts' own cards: as they write them, and as the engine holds them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import count
from typing import Any

from pydantic import BaseModel, ConfigDict

from forum_host.rules.classic.setups import FEWEST_SEATS, MOST_SEATS
from forum_host.rules.classic.winning import DRAW
from forum_host.rules.night.cards import Card

LONGEST_NAME, LONGEST_TEXT = 60, 4000
MOST_CHATS = 5  # on one card
LONGEST_SHOWN = 10_000  # the opening post also holds the rules, the board and the hosts' own words
EXAMPLE = "{name: Baker, side: village, text: You have only your vote.}"

_KEYS = ("name", "side", "text", "count", "chat", "flip")


class Face(BaseModel):
    """What is written on one card."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    name: str
    side: str
    text: str
    chat: tuple[str, ...] = ()
    flip: str | None = None

    @property
    def public_text(self) -> str:
        return self.flip or self.text


@dataclass(frozen=True, kw_only=True)
class OwnCard(Card):
    """To the engine it has no side and no role, so `side: mafia` or `name: Jester` does nothing."""

    side: str = ""
    face: Face


class OwnCards:
    """A label for each card, by which it is dealt: its name, and a number if that is taken."""

    def __init__(self, decks: Iterable[Iterable[Face]]) -> None:
        self.labels: dict[Face, str] = {}
        self._faces: dict[str, Face] = {}
        for face in dict.fromkeys(face for deck in decks for face in deck):
            tried = (face.name if n == 1 else f"{face.name} #{n}" for n in count(1))
            self.labels[face] = next(one for one in tried if _folded(one) not in self._faces)
            self._faces[_folded(self.labels[face])] = face

    def read(self, typed: str) -> OwnCard:
        """Raises `ValueError`."""
        if face := self._faces.get(_folded(typed)):
            return OwnCard(face=face)
        raise ValueError(f"{typed!r} is the name of no card in the set-up")

    def spelt(self, typed: str) -> str:
        return self.labels[self.read(typed).face]


def _folded(label: str) -> str:
    """In a deck each space is an underscore."""
    return " ".join(label.replace("_", " ").split()).casefold()


def read_deck(typed: Any, spellings: dict[str, str]) -> tuple[Face, ...]:
    """Raises `ValueError`. By `spellings`, `Village` and `village` are one side, or one chat."""
    if not isinstance(typed, list | tuple):
        raise ValueError(f"with `manual: true`, write a list of your own cards, such as {EXAMPLE}")
    deck: list[Face] = []
    for number, card in enumerate(typed, 1):
        if not isinstance(card, dict):
            raise ValueError(f"card {number} ({str(card)[:LONGEST_NAME]}): write it like {EXAMPLE}")
        keys = {str(key).strip().casefold(): value for key, value in card.items()}
        try:
            if len(keys) < len(card):
                raise ValueError("a key is given twice. Keep one of them")
            deck += [_face(keys, spellings)] * _copies(keys.get("count"))
        except ValueError as error:
            name = f" ({keys['name'][:LONGEST_NAME]})" if isinstance(keys.get("name"), str) else ""
            raise ValueError(f"card {number}{name}: {error}") from None
    if not FEWEST_SEATS <= len(deck) <= MOST_SEATS:
        raise ValueError(f"a set-up has {FEWEST_SEATS} to {MOST_SEATS} seats, not {len(deck)}")
    return tuple(deck)


def check_fits_a_post(decks: Sequence[Sequence[Face]]) -> None:
    """For an open set-up."""
    named = sum(len(face.name + face.side) + 10 for deck in decks for face in set(deck))
    texts = [face.public_text for face in {face for deck in decks for face in deck}]
    if 2 * named + sum(len(text) + 2 * text.count("\n") for text in texts) > LONGEST_SHOWN:
        raise ValueError(
            f"the opening post has room for {LONGEST_SHOWN:,} characters of cards. Give the long "
            "ones a short `flip`, which is shown in place of the text, or write `open: false`"
        )


def _face(keys: dict[str, Any], spellings: dict[str, str]) -> Face:
    for key in (key for key in keys if key not in _KEYS):
        advice = f"A card has {', '.join(_KEYS)}; put a text that holds a colon in straight quotes"
        near = [f"Did you mean {one}?" for one in get_close_matches(key, _KEYS, 1)]
        raise ValueError(f"there is no key {key[:LONGEST_NAME]!r}. {near[0] if near else advice}")
    name, side = _line("name", keys.get("name")), _line("side", keys.get("side"))
    if side.casefold() == DRAW:
        raise ValueError("`/end draw` means a draw, so call its side something else")
    given = keys.get("chat") or []
    chats = [_line("chat", one) for one in (given if isinstance(given, list | tuple) else [given])]
    if len(chats) > MOST_CHATS:
        raise ValueError(f"a card has at most {MOST_CHATS} chats")
    shared = (spellings.setdefault(f"chat {one.casefold()}", one) for one in chats)
    return Face(
        name=name,
        side=spellings.setdefault(f"side {side.casefold()}", side),
        text=_text("text", keys.get("text"), LONGEST_TEXT),
        chat=tuple(dict.fromkeys(shared)),
        flip=_text("flip", keys["flip"], LONGEST_TEXT) if keys.get("flip") else None,
    )


def _text(key: str, typed: Any, longest: int) -> str:
    if not isinstance(typed, str | None):
        raise ValueError(f"write its {key} as one piece of text, in straight quotes")
    if not (text := (typed or "").strip()):
        raise ValueError(f"its {key} is missing")
    if len(text) > longest:
        raise ValueError(f"its {key} has {len(text):,} characters, and may have {longest:,}")
    return text


def _line(key: str, typed: Any) -> str:
    line = " ".join(_text(key, typed, LONGEST_NAME).split())
    if not re.search(r"[^\s_?,;&+.!]", line):
        raise ValueError(f"its {key} needs a word, not just {line!r}")
    return line


def _copies(typed: Any) -> int:
    found = re.fullmatch(r"x?([0-9]{1,2})x?", str(1 if typed is None else typed).lower())
    if not found or not 1 <= int(found[1]) <= MOST_SEATS:
        raise ValueError(f"its count is a number from 1 to {MOST_SEATS}, not {str(typed)[:20]!r}")
    return int(found[1])
