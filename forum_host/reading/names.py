"""Which player a typed name means."""

from collections.abc import Iterable, Sequence

from rapidfuzz.distance import OSA


def match_player(typed: str, players: Iterable[str]) -> str | None:
    """The player whom `typed` means, or None when nobody fits or several do."""
    found = find_players(typed, tuple(players))
    return found[0] if len(found) == 1 else None


def find_players(typed: str, players: Sequence[str], *, near: bool = True) -> tuple[str, ...]:
    """One name when sure, several when in doubt, none when nothing fits."""
    key = _key(typed)
    if not key:
        return ()
    keys = {player: _key(player) for player in players}
    found = [p for p in keys if p.casefold() == typed.strip().lstrip("@").casefold()]
    found = found or [p for p, k in keys.items() if k == key]
    if len(key) >= 2:
        found = found or [p for p, k in keys.items() if k.startswith(key)]
    if len(key) >= 4:
        found = found or [p for p, k in keys.items() if key in k]
        if near:
            found = found or [p for p, k in keys.items() if OSA.distance(key, k) <= 1]
    return tuple(found)


def _key(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
