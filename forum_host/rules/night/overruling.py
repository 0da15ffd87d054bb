"""The hosts' last word on a night: `/slay ann`, `/spare ann` and `/tell ann TEXT`.

An overrule is applied once every action has settled, so it sets nothing off and undoes nothing
but a death. It is kept apart from the orders, and so holds however often the draft is remade.
"""

from enum import StrEnum, auto

from forum_host.reading.message import Order
from forum_host.rules.night.events import Overrule, Overruled
from forum_host.rules.night.village import Village
from forum_host.rules.protocol import HOSTS, Decision, Notice
from forum_host.rules.roster import Seat

VERBS = frozenset({"slay", "spare", "tell"})
LONGEST_TELLING = 1000  # characters; the ending repeats it, in a post of limited length


class OverruleFault(StrEnum):
    NOT_NIGHT = auto()
    DEAD = auto()
    NO_TEXT = auto()
    TOO_LONG = auto()


def correct(village: Village, seat: Seat, order: Order) -> Decision:
    """A seat has one fate and one telling, and the latest of each stands."""
    telling = order.verb == "tell"
    text = order.words.strip() if telling else ""
    if why := _fault(village, seat, text if telling else None):
        facts = {"why": why, "seat": seat, "longest": LONGEST_TELLING}
        return Decision(notices=[Notice("night/overrule_refused", HOSTS, facts)], refused=True)
    standing = [
        one for one in village.overrules if (one.seat, one.how == "tell") != (seat, telling)
    ]
    if text.casefold().strip(".") != "nothing":
        standing.append(Overrule(seat=seat, how=order.verb, text=text))
    return Decision([Overruled(standing=tuple(standing))])


def _fault(village: Village, seat: Seat, text: str | None) -> OverruleFault | None:
    if village.stage != "night" or village.over:
        return OverruleFault.NOT_NIGHT
    if seat in village.deaths:
        return OverruleFault.DEAD
    if text == "":
        return OverruleFault.NO_TEXT
    return OverruleFault.TOO_LONG if len(text or "") > LONGEST_TELLING else None
