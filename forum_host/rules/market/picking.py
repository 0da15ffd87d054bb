"""Picking roles: the order, the picks, and who gets what (S5, B1).

Players call this the draft. In the code, a draft is what the hosts approve.
"""

import math
from collections.abc import Sequence

from forum_host.reading.message import Order
from forum_host.rules.chance import Chance
from forum_host.rules.market import phrases
from forum_host.rules.market.events import Picked, PickOrderSet, PickWithdrawn
from forum_host.rules.market.roles import find_role, letters
from forum_host.rules.market.settings import MarketSettings, name_key
from forum_host.rules.market.state import PICKING, State
from forum_host.rules.night import orders
from forum_host.rules.night.refusals import refusal
from forum_host.rules.night.village import Village
from forum_host.rules.protocol import EVERYONE, HOSTS, Decision, Notice, Scene, Sent, role_pm
from forum_host.rules.roster import Roster, Seat
from forum_host.rules.settings import SettingError
from forum_host.rules.words import words

_NO_PICK = {"nothing", "none", "norole", "nobody", "cancel"}


def check_names(settings: MarketSettings, names: Sequence[str]) -> None:
    scores = _scores(settings)
    if scores is not None and (missing := [name for name in names if name_key(name) not in scores]):
        key = "draft_scores" if settings.draft_order is None else "draft_order"
        raise SettingError(key, f"every player must be in it; add {', '.join(missing)}")


def pick_order(settings: MarketSettings, names: Sequence[str], chance: Chance) -> list[Seat]:
    scores = _scores(settings) or {}
    by_lot = chance.shuffled(range(len(names)), "draft")
    # Someone renamed or replaced since the names were checked has no score, and picks last.
    return sorted(by_lot, key=lambda seat: -scores.get(name_key(names[seat]), -math.inf))


def _scores(settings: MarketSettings) -> dict[str, float] | None:
    if settings.draft_order is not None:
        return {name_key(name): -place for place, name in enumerate(settings.draft_order)}
    if settings.draft_scores is not None:
        return {name_key(name): score for name, score in settings.draft_scores.items()}
    return None


def reorder(village: Village, names: str, roster: Roster) -> Decision:
    """A host's `/draft-order`, once the picking has begun."""
    if village.stage != PICKING or village.over:
        return refusal("market.draft_order_refused.too_late", HOSTS)
    named: list[Seat] = []
    for typed in roster.split(names):
        if len(found := roster.find(typed)) != 1:
            return refusal("market.draft_order_refused.unclear_name", HOSTS, typed=typed)
        if found[0] in named:
            return refusal("market.draft_order_refused.named_twice", HOSTS, seat=found[0])
        named += found
    if missing := [seat for seat in village.living if seat not in named]:
        return refusal("market.draft_order_refused.left_out", HOSTS, seats=missing)
    living = [seat for seat in named if seat in village.living]
    told = Notice("market.new_draft_order", EVERYONE, {"order": living})
    return Decision([PickOrderSet(order=(*living, *village.deaths))], [told])


def is_about_picks(order: Order) -> bool:
    return (orders.cancelled_part(order.words) if order.verb == "cancel" else order.verb) == "pick"


def answer(state: State, order: Order, sent: Sent, scene: Scene) -> Decision:
    """To a pick at any time, or a night order in the draft. It never says what others picked."""

    def refuse(why: str, *, earlier_stands: bool = False) -> Decision:
        reason = words(f"market.order_refused.{why}", pick_form=phrases.pick_form(state.settings))
        return orders.refuse(order, sent.seat, reason, earlier_stands=earlier_stands)

    if state.village.stage != PICKING:
        return refuse("draft_over")
    if not is_about_picks(order):
        if order.verb == "cancel" and orders.cancelled_part(order.words) not in ("kill", "action"):
            return refuse("cancel_form", earlier_stands=True)
        return refuse("too_early")
    if order.verb == "cancel" or letters(order.words) in _NO_PICK:
        return withdraw_pick(sent.seat)
    book, roles = state.settings.book, state.settings.roles
    renamed = {letters(scene.role_names[name]): name for name in roles if name in scene.role_names}
    role = renamed.get(letters(order.words)) or find_role(order.words, book, roles)
    if role is None:
        return refuse("unknown_role", earlier_stands=True)
    ahead = [seat for seat in state.picking.order if seat in state.village.living].index(sent.seat)
    place = {0: "first", 1: "second"}.get(ahead, "later")
    facts = {"role": phrases.title(book, role), "ahead": ahead}
    receipt = Notice(f"market.pick_receipt.{place}", role_pm(sent.seat), facts)
    return Decision([Picked(seat=sent.seat, role=role, message=sent.message)], [receipt])


def withdraw_pick(seat: Seat) -> Decision:
    return Decision([PickWithdrawn(seat=seat)], [Notice("market.pick_receipt.none", role_pm(seat))])


def winners(state: State) -> dict[str, Seat]:
    """Each picked role, with the first living player in the order who asked for it."""
    taken: dict[str, Seat] = {}
    for seat in state.picking.order:
        if seat in state.picking.picks and seat not in state.village.deaths:
            taken.setdefault(state.picking.picks[seat].role, seat)
    return taken
