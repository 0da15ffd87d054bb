"""Natural Action Resolution (C14): an action is settled after those that could change it."""

from collections.abc import Mapping

from forum_host.rules.night.book import Effect, Step
from forum_host.rules.night.tonight import Action, Tonight

_BLOCKING = (Effect.BLOCK, Effect.JAIL)
_MOVING = (Effect.REDIRECT, Effect.SWAP)
_INTERFERING = (*_BLOCKING, *_MOVING, Effect.COMMUTE, Effect.EMPOWER, Effect.ROLESTOP)


def next_together(night: Tonight, step: Step, waiting: list[Action]) -> list[Action]:
    """Those of a step's unsettled actions that are settled next. Never none of some."""
    interfering = [action for action in waiting if action.effect in _INTERFERING]
    touched_by = {x: [one for one in interfering if _touches(night, one, x)] for x in waiting}
    free = [action for action in waiting if not touched_by[action]]
    if free:
        return [action for action in free if action.effect in _MOVING] or free
    behind = {action: _all_behind(action, touched_by) for action in waiting}
    return [
        action
        for action, ring in behind.items()
        if all(action in behind[other] for other in ring)  # nothing outside touches it
        and step.ranks[action.effect] == min(step.ranks[other.effect] for other in ring)
    ]


def _touches(night: Tonight, one: Action, other: Action) -> bool:
    if one.shares_order(other):
        return False
    aimed = night.aim(other)
    if one.effect is Effect.COMMUTE:
        return one.seat in aimed
    if other.seat in night.empowered:
        return False
    if one.effect in (Effect.ROLESTOP, Effect.SWAP):
        return not set(aimed).isdisjoint(night.aim(one))
    if one.effect is Effect.REDIRECT and len(aimed) != 1:
        return False
    return other.seat in night.aim(one) and (other.blockable or one.effect not in _BLOCKING)


def _all_behind(action: Action, touched_by: Mapping[Action, list[Action]]) -> set[Action]:
    found, new = set[Action](), [action]
    while new:
        fresh = set(touched_by[new.pop()]) - found
        found |= fresh
        new += fresh
    return found
