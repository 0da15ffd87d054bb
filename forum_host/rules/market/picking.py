"""Picking roles: the order, the picks, and who gets what (S5, B1).

Players call this the draft. In the code, a draft is what the hosts approve.
"""

import math
from collections.abc import Sequence
from enum import StrEnum, auto

from forum_host.rules.chance import Chance
from forum_host.rules.market.events import Picked, PickOrderSet, PickWithdrawn
from forum_host.rules.market.roles import find_role, letters
from forum_host.rules.market.settings import MarketSettings, name_key
from forum_host.rules.market.state import PICKING, State
from forum_host.rules.night.refusals import BadOrder
from forum_host.rules.night.village import Village
from forum_host.rules.protocol import EVERYONE, HOSTS, Decision, Scene, Sent, role_pm
from forum_host.rules.roster import Roster, Seat
from forum_host.rules.settings import SettingError

_NO_PICK = {"nothing", "none", "norole", "nobody", "cancel"}


class PickFault(StrEnum):
    TOO_LATE = "draft_over"
    UNKNOWN_ROLE = auto()


class ReorderFault(StrEnum):
    TOO_LATE = auto()
    UNCLEAR_NAME = auto()
    NAMED_TWICE = auto()
    LEFT_OUT = auto()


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


def reorder(village: Village, words: str, roster: Roster) -> Decision:
    """A host's `/draft-order`, once the picking has begun."""

    def refuse(why: ReorderFault, **facts: object) -> Decision:
        answer = village.notice("draft_order_refused", HOSTS, why=why, **facts)
        return Decision(notices=[answer], refused=True)

    if village.stage != PICKING or village.over:
        return refuse(ReorderFault.TOO_LATE)
    named: list[Seat] = []
    for typed in roster.split(words):
        if len(found := roster.find(typed)) != 1:
            return refuse(ReorderFault.UNCLEAR_NAME, typed=typed)
        if found[0] in named:
            return refuse(ReorderFault.NAMED_TWICE, seats=found)
        named += found
    if missing := [seat for seat in village.living if seat not in named]:
        return refuse(ReorderFault.LEFT_OUT, seats=missing)
    living = [seat for seat in named if seat in village.living]
    told = village.notice("new_draft_order", EVERYONE, order=living)
    return Decision([PickOrderSet(order=(*living, *village.deaths))], [told])


def pick(state: State, words: str, sent: Sent, scene: Scene, roles: Sequence[str]) -> Decision:
    """The answer never says what anyone else has picked."""
    village = state.village
    if village.stage != PICKING:
        raise BadOrder(PickFault.TOO_LATE)
    if letters(words) in _NO_PICK:
        return withdraw_pick(village, sent.seat)
    renamed = {letters(scene.role_names[name]): name for name in roles if name in scene.role_names}
    role = renamed.get(letters(words)) or find_role(words, roles)
    if role is None:
        raise BadOrder(PickFault.UNKNOWN_ROLE, roles=list(roles))
    ahead = [seat for seat in state.picking.order if seat in village.living].index(sent.seat)
    return Decision(
        [Picked(seat=sent.seat, role=role, message=sent.message)],
        [village.notice("order_receipt", role_pm(sent.seat), what="pick", role=role, ahead=ahead)],
    )


def withdraw_pick(village: Village, seat: Seat) -> Decision:
    receipt = village.notice("order_receipt", role_pm(seat), what="no_pick")
    return Decision([PickWithdrawn(seat=seat)], [receipt])


def winners(state: State) -> dict[str, Seat]:
    """Each picked role, with the first living player in the order who asked for it."""
    taken: dict[str, Seat] = {}
    for seat in state.picking.order:
        if seat in state.picking.picks and seat not in state.village.deaths:
            taken.setdefault(state.picking.picks[seat].role, seat)
    return taken
