"""The win test (C19)."""

from forum_host.rules.night.book import TOWN
from forum_host.rules.night.village import Village

DRAW = "draw"


def winner(village: Village) -> str | None:
    living = village.living
    threats = {village.faction(seat): seat for seat in living if village.side(seat).threat}
    if not threats:
        return TOWN if village.living_on(TOWN) else DRAW
    if len(threats) > 1:
        return DRAW if len(living) == 2 and village.book.last_two_draw else None
    ((faction, seat),) = threats.items()
    members = sum(village.faction(other) == faction for other in living)
    return village.sides[seat] if 2 * members >= len(living) else None
