"""The mafia's orders. Every answer goes to the sender's role PM."""

from typing import Any

from forum_host.reading.message import Order
from forum_host.rules.correspondence.events import (
    OrderSet,
    OrderWithdrawn,
    SwitchAsked,
    SwitchCancelled,
)
from forum_host.rules.correspondence.notices import notice, refusal, say, victims
from forum_host.rules.correspondence.state import State
from forum_host.rules.protocol import Decision, Event, Sent, role_pm
from forum_host.rules.roster import Roster, Seat
from forum_host.rules.words import Words

_ASKING = {"", "roles", "role", "please", "roles please", "yes"}
_CANCELLING = {"cancel", "no", "withdraw", "cancel please"}


def submit(state: State, order: Order, sent: Sent, roster: Roster) -> Decision:
    allowed = state.mafia if order.verb == "switch" else (state.godfather,)
    if sent.seat in state.deaths:
        return _refuse(order, sent, "dead")
    if sent.seat not in allowed:
        return _refuse(order, sent, "not_your_role")
    if order.verb == "switch":
        return _switch(state, order, sent)
    return (_kill if order.verb == "kill" else _tiebreak)(state, order, sent, roster)


def withdraw(verb: str, sent: Sent) -> Decision:
    event = SwitchCancelled(seat=sent.seat) if verb == "switch" else OrderWithdrawn(verb=verb)
    return _confirm(event, sent, f"withdrawn.{verb}")


def _kill(state: State, order: Order, sent: Sent, roster: Roster) -> Decision:
    """R11, A7: one bad name refuses the whole order."""
    targets: list[Seat] = []
    if not roster.means_nobody(order.words):
        names = roster.split(order.words)
        if len(names) not in (1, 2):
            return _refuse(order, sent, "kill_form")
        targets, bad = _targets(state, names, roster)
        if bad:
            return _refuse(order, sent, "bad_names", names=bad[:1])
    event = OrderSet(verb="kill", seat=sent.seat, message=sent.message, targets=tuple(targets))
    return _confirm(event, sent, "kill", targets=targets, victims=victims(targets))


def _tiebreak(state: State, order: Order, sent: Sent, roster: Roster) -> Decision:
    """R13, A4: bad names are dropped with a warning."""
    targets, dropped = _targets(state, roster.split(order.words)[: 4 * len(state.roles)], roster)
    if not targets:
        return _refuse(order, sent, "bad_names" if dropped else "tiebreak_form", names=dropped)
    event = OrderSet(verb="tiebreak", seat=sent.seat, message=sent.message, targets=tuple(targets))
    unranked = [seat for seat in state.living_townies if seat not in targets]
    left_out = [say("name_left_out", why=why) for why in dropped]
    return _confirm(event, sent, "tiebreak", targets=targets, left_out=left_out, unranked=unranked)


def _targets(state: State, names: list[str], roster: Roster) -> tuple[list[Seat], list[Words]]:
    """The townies who are named, and what is wrong with each other name."""
    targets, bad = [], []
    for typed in names:
        if not (seats := roster.find(typed)):
            host, seats = roster.doubt(typed)
            why = "unsure" if seats else "host" if host else "unknown"
        elif len(seats) > 1:
            why = "ambiguous"
        elif seats[0] in state.deaths:
            why = "dead"
        elif seats[0] in state.mafia:
            why = "mafia"
        elif seats[0] in targets:
            why = "repeated"
        else:
            targets.append(seats[0])
            continue
        bad.append(say(f"bad_name.{why}", typed=typed, seats=seats))
    return targets, bad


def _switch(state: State, order: Order, sent: Sent) -> Decision:
    """R4, A8. The answer never says whether the partner has asked."""
    words = order.words.casefold().strip(" .!")
    if words not in _ASKING | _CANCELLING:
        return _refuse(order, sent, "switch_form")
    if not state.can_switch:
        return _refuse(order, sent, "switch_used" if state.switched else "partner_dead")
    if words in _CANCELLING:
        return withdraw("switch", sent)
    return _confirm(SwitchAsked(seat=sent.seat, message=sent.message), sent, "switch")


def _confirm(event: Event, sent: Sent, what: str, **data: Any) -> Decision:
    return Decision([event], [notice(f"order_receipt.{what}", role_pm(sent.seat), **data)])


def _refuse(order: Order, sent: Sent, why: str, **data: Any) -> Decision:
    return refusal(f"order_refused.{why}", role_pm(sent.seat), order=order, **data)
