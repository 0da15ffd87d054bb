"""The hosts' last word on a night: `/slay ann`, `/spare ann` and `/tell ann TEXT`.

An overrule is applied once every action has settled, so it sets nothing off and undoes nothing
but a death. It is kept apart from the orders, and so holds however often the draft is remade.
"""

from forum_host.reading.message import Order
from forum_host.rules.night.events import Overrule, Overruled
from forum_host.rules.night.refusals import refusal
from forum_host.rules.night.village import Village
from forum_host.rules.protocol import HOSTS, Decision
from forum_host.rules.roster import Seat

VERBS = frozenset({"slay", "spare", "tell"})
LONGEST_TELLING = 1000  # characters; the ending repeats it, in a post of limited length


def correct(village: Village, seat: Seat, order: Order) -> Decision:
    """For each seat the latest `slay` or `spare` stands, and the latest `tell`."""
    telling = order.verb == "tell"
    text = order.words.strip() if telling else ""
    if village.stage != "night" or village.over:
        return refusal("night.overrule_refused.not_night", HOSTS)
    if seat in village.deaths:
        return refusal("night.overrule_refused.dead", HOSTS, seat=seat)
    if telling and not text:
        return refusal("night.overrule_refused.no_text", HOSTS, seat=seat)
    if len(text) > LONGEST_TELLING:
        return refusal("night.overrule_refused.too_long", HOSTS, seat=seat, longest=LONGEST_TELLING)
    standing = [
        one for one in village.overrules if (one.seat, one.how == "tell") != (seat, telling)
    ]
    if text.casefold().strip(".") != "nothing":
        standing.append(Overrule(seat=seat, how=order.verb, text=text))
    return Decision([Overruled(standing=tuple(standing))])


def uncorrect(before: Village) -> Decision:
    return Decision([Overruled(standing=before.overrules)])
