"""What an action does when it works (B7 to B15, C13 to C16).

Each effect is the function of its name, and returns a key under `night.outcome`.
"""

from collections.abc import Callable

from forum_host.rules.night import questions
from forum_host.rules.night.book import Effect, Passive
from forum_host.rules.night.events import Fact, Follower
from forum_host.rules.night.tonight import Action, Tonight

INVITED, RECRUITING, DOUSED = "chat", "recruited", "doused"


def commute(night: Tonight, action: Action) -> str:
    night.away.add(action.seat)
    return "commuted"


def empower(night: Tonight, action: Action) -> str:
    night.empowered.add(action.target)
    return "empowered"


def swap(night: Tonight, action: Action) -> str:
    one, other = night.aim(action)
    night.swaps.append({one: other, other: one})
    return "swapped"


def block(night: Tonight, action: Action) -> str:
    if action.target in night.empowered:
        return "target_empowered"
    _cancel(night, action, "actor_blocked", lambda other: other.blockable)
    return "blocked"


def jail(night: Tonight, action: Action) -> str:
    night.jailed.add(action.target)
    _cancel(night, action, "actor_jailed", lambda other: other.blockable)
    return "jailed"


def _cancel(night: Tonight, action: Action, why: str, which: Callable[[Action], bool]) -> None:
    for other in [] if action.target in night.empowered else night.unsettled(action.target):
        if which(other) and not other.shares_order(action):
            other.cancelled, other.by = why, action.seat


def rolestop(night: Tonight, action: Action) -> str:
    night.stopped[action.target].append(action)
    return "stopped"


def redirect(night: Tonight, action: Action) -> str:
    if action.target in night.empowered:
        return "target_empowered"
    night.redirected.setdefault(action.target, action.named[1])
    return "redirected"


def hide(night: Tonight, action: Action) -> str:
    if action.target == action.seat:
        return "on_oneself"
    night.hiding[action.seat] = action.target
    return "hidden"


def shield(night: Tonight, action: Action) -> str:
    if not night.protects(Effect.SHIELD, action.target):
        return "unprotectable"
    night.shields[action.target] += 1
    return "shielded"


def guard(night: Tonight, action: Action) -> str:
    if not night.protects(Effect.GUARD, action.target):
        return "unprotectable"
    night.guards[action.target].append(action.seat)
    return "guarding"


def visit(night: Tonight, action: Action) -> str:
    return "delivered"


def invite(night: Tonight, action: Action) -> str:
    """The chat opens at dawn, when it is known who survives."""
    return "own_chat" if action.target == action.seat else INVITED


neighborize = day_chat = lasting_chat = invite


def vanillize(night: Tonight, action: Action) -> str:
    night.vanillized.add(action.target)
    night.now = night.now.vanillizing([action.target], at_dawn=False)
    night.told[action.target].append(Fact(kind="vanillized"))
    kept = {action.role for action in night.actions if action.turn < 2}  # a team's or a side's own
    _cancel(night, action, "actor_vanillized", lambda other: other.role not in kept)
    return "vanillized"


def frame(night: Tonight, action: Action) -> str:
    night.framed.add(action.target)
    return "framed"


def tailor(night: Tonight, action: Action) -> str:
    night.tailored.add(action.target)
    return "tailored"


def douse(night: Tonight, action: Action) -> str:
    return DOUSED


def ignite(night: Tonight, action: Action) -> str:
    deeds = (deed for earlier in night.village.nights for deed in earlier.deeds)
    doused = {deed.visited for deed in deeds if (deed.seat, deed.outcome) == (action.seat, DOUSED)}
    burning = [seat for seat in night.village.living if seat in doused - night.away]
    night.marked.update(burning)
    night.followers += [Follower(seat=seat, why="fire", after=action.seat) for seat in burning]
    return "ignited" if burning else "nothing_burns"


def custom(night: Tonight, action: Action) -> str:
    return "for_hosts"


def recruit(night: Tonight, action: Action) -> str:
    """It too waits for dawn."""
    return RECRUITING


def attack(night: Tonight, action: Action) -> str:
    """B13, C16"""
    target = action.target
    if target in night.hiding or action.seat in night.empowered:
        return strongman(night, action)
    if night.guards[target]:
        action.by = night.guards[target].pop(0)
        night.marked.add(action.by)
        return "hit_guard"
    if target in night.jailed and night.protects(Effect.JAIL, target):
        return "hit_jail"
    if night.shields[target]:
        night.shields[target] -= 1
        return "hit_shield"
    for vest in night.now.working(target, Passive.BULLETPROOF)[:1]:
        if night.village.uses_left(target, vest) != night.vests_used[target]:
            night.vests_used[target] += 1
            return "hit_vest"
    return strongman(night, action)


retaliate = attack


def strongman(night: Tonight, action: Action) -> str:
    """B10, B14"""
    target = action.target
    if target in night.hiding:
        return "target_hiding"
    for hider, cover in night.hiding.items():
        if cover == target and hider not in night.marked:
            night.marked.add(hider)
            night.followers.append(Follower(seat=hider, why="hider", after=target))
    night.marked.add(target)
    if night.now.working(target, Passive.EXPLODES):
        night.marked.add(action.seat)
        return "hit_bomb"
    return "landed"


def investigate(night: Tonight, action: Action) -> str:
    """C15: under the name that the investigator chose, wherever the visit went."""
    action.result = questions.answer(night, action).model_copy(update={"about": action.named[0]})
    night.told[action.seat].append(action.result)
    return "learned"


def behold(night: Tonight, action: Action) -> str:
    own = (one for one in night.settled if one.seat == action.target)
    copies = [one.result for one in own if one.result and one.effect is Effect.INVESTIGATE]
    copies = copies or [no_result(night, action)]
    action.result = copies[0]
    night.told[action.seat] += copies
    return "learned"


def no_result(night: Tonight, action: Action) -> Fact:
    """It names the verb where it may also stand for a block or a failure (C12)."""
    verb = () if night.village.book.tells_why else (action.ability.verb,)
    return Fact(kind="no-result", words=verb)
