"""The lists that `setup` stands for: its own, a ready set-up's, or several under `one_of` (C2)."""

import re
from collections.abc import Callable, Mapping, Sized
from difflib import get_close_matches
from typing import Any, TypeVar

from forum_host.rules.classic.faults import Faults

MOST_LISTS = 20  # an open game's opening post shows them all

Deck = TypeVar("Deck", bound=Sized)
Context = Mapping[str, Any] | None  # its `ready_setups` gives their cards by name


def lists_in(typed: Any, context: Context) -> list[Any]:
    """Each as it was typed. Raises `ValueError`."""
    if isinstance(typed, str) and not re.search(r"[,;\n]", typed):
        typed = _ready(typed, context or {})
    if not isinstance(typed, dict):
        return [typed]
    keys = [re.sub(r"[\s_-]", "", str(key).casefold()) for key in typed]
    if "oneof" not in keys:
        return [typed]
    if keys[1:] or not isinstance(lists := next(iter(typed.values())), list | tuple):
        raise ValueError("write a list of cards, a ready set-up's name, or `one_of:` with lists")
    # A ready set-up may itself be several lists.
    return [x for one in lists for x in (lists_in(one, context) if isinstance(one, str) else [one])]


def read_each(lists: list[Any], read: Callable[[Any], Deck]) -> tuple[Deck, ...]:
    if not 1 <= len(lists) <= MOST_LISTS:
        raise ValueError(f"one_of takes 1 to {MOST_LISTS} lists")
    decks, faults = [], Faults()
    for number, lines in enumerate(lists, 1):
        with faults.noting(f"list {number}" if lists[1:] else ""):
            decks.append(read(lines))
    if len(set(sizes := [len(deck) for deck in decks])) > 1:
        faults.add(f"the lists must have the same number of seats, but have {sizes}")
    faults.check()
    return tuple(decks)


def _ready(name: str, context: Mapping[str, Any]) -> Any:
    """Its cards are stored in place of its name, so a running game needs no file."""
    if "ready_setups" not in context:
        raise ValueError("a ready set-up cannot be read here; list the cards")
    ready, key = context["ready_setups"](), name.strip().casefold().removesuffix(".yaml")
    if key in ready:
        return ready[key]
    hint = "".join(f" Did you mean {near}?" for near in get_close_matches(key, ready, 1))
    raise ValueError(
        f"there is no ready set-up {name!r}.{hint} Write a list of cards with commas between them, "
        f"or one of: {', '.join(ready)}"
    )
