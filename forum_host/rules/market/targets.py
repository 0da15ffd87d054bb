"""From a typed name to a living seat."""

from forum_host.rules.market.notices import Refused
from forum_host.rules.market.state import Village
from forum_host.rules.roster import Seat


def living_target(village: Village, typed: str, found: tuple[Seat, ...]) -> Seat:
    """`found` is what the roster made of `typed`."""
    if not found:
        raise Refused("unknown_name", typed=typed)
    if len(found) > 1:
        raise Refused("ambiguous_name", typed=typed, candidates=found)
    if found[0] in village.deaths:
        raise Refused("dead_target", target=found[0])
    return found[0]
