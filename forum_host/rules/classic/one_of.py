"""The lists that `setup` stands for: its own, a ready set-up's, or several under `one_of` (C2)."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

Context = Mapping[str, Any] | None  # its `ready_setups` gives their cards by name


def lists_in(typed: Any, context: Context) -> list[Any]:
    """Each as it was typed. Raises `ValueError`."""
    if isinstance(typed, str) and not re.search(r"[,;\n]", typed):
        typed = _ready(typed, context or {})
    keys = (
        [re.sub(r"[\s_-]", "", str(x).casefold()) for x in typed] if isinstance(typed, dict) else []
    )
    if "oneof" not in keys:
        return [typed]
    if keys[1:] or not isinstance(lists := next(iter(typed.values())), list | tuple):
        raise ValueError("write a list of cards, a ready set-up's name, or `one_of:` with lists")
    # A ready set-up may itself be several lists.
    return [x for one in lists for x in (lists_in(one, context) if isinstance(one, str) else [one])]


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
