"""Role actions and the mafia's kill (B3, B4, B19).

Each order sets or clears a slot and spends nothing until the night ends, so it is safe to repeat.
"""

from collections import defaultdict

from forum_host.reading.message import Order
from forum_host.rules.market import draft
from forum_host.rules.market.chats import MAFIA_CHAT
from forum_host.rules.market.events import ActionCleared, ActionSet, KillCleared, KillSet
from forum_host.rules.market.notices import Refused, notice
from forum_host.rules.market.roles import Effect
from forum_host.rules.market.state import MAFIA, Village
from forum_host.rules.market.targets import living_target
from forum_host.rules.protocol import Decision, Place, Sent, role_pm
from forum_host.rules.roster import Roster, Seat

_COMMUTING = {"", "tonight", "please", "tonight please"}
_ONESELF = {"me", "myself", "self"}


def act(village: Village, order: Order, sent: Sent, roster: Roster) -> Decision:
    seat = sent.seat
    _check_drafted(village)
    role = village.role(seat)
    ability = role.ability(order.verb)
    if ability is None:
        raise Refused("not_your_role", verbs=[each.verb for each in role.abilities])
    if village.uses_left(seat, ability) == 0:
        raise Refused("spent")
    if roster.means_nobody(order.words):
        return clear_action(village, seat, passed=True)

    target = None
    if ability.effect is not Effect.COMMUTE:
        target = _target(village, order.words, seat, roster)
        if target == seat:
            raise Refused("self_target")
    elif order.words.casefold().strip(" .!") not in _COMMUTING:
        raise Refused("commute_form")
    elif village.kill and village.kill.performer == seat:
        raise Refused("performing")

    action = ActionSet(seat=seat, verb=order.verb, target=target, message=sent.message)
    receipt = notice(
        "order_receipt",
        role_pm(seat),
        what="vengeance" if ability.effect is Effect.AVENGE else "action",
        action=action,
        night=village.number,
        uses_left=village.uses_left(seat, ability),
    )
    return Decision([action], [receipt])


def kill(village: Village, words: str, sent: Sent, roster: Roster) -> Decision:
    _check_may_kill(village, sent.seat)
    if roster.means_nobody(words):
        return clear_kill(village, sent, passed=True)
    victim, by = _split_at_by(words, roster)
    target = _target(village, victim, sent.seat, roster)
    performer = sent.seat if by is None else _target(village, by, sent.seat, roster)
    if village.sides[target] == MAFIA:
        raise Refused("mafia_target", target=target)
    if village.sides[performer] != MAFIA:
        raise Refused("town_performer", performer=performer)
    if village.has_ordered(performer, Effect.COMMUTE):
        raise Refused("commuting" if performer == sent.seat else "unavailable", performer=performer)
    event = KillSet(sender=sent.seat, performer=performer, target=target, message=sent.message)
    return Decision([event]) + _echo(village, sent, event)


def cancel(village: Village, words: str, sent: Sent) -> Decision:
    typed = [word.strip("/.!") for word in words.casefold().split()]
    what = " ".join(word for word in typed if word not in ("my", "the", "night", "please"))
    if what == "kill":
        _check_may_kill(village, sent.seat)
        return clear_kill(village, sent, passed=True)
    if what == "pick":
        return draft.pick(village, "nothing", sent)
    role = village.role(sent.seat)
    if what != "action" and role.ability(what) is None:
        raise Refused("cancel_form", stage=village.stage, mafia=village.sides[sent.seat] == MAFIA)
    _check_drafted(village)
    if not role.abilities:
        raise Refused("not_your_role", verbs=[])
    return clear_action(village, sent.seat, passed=True)


def clear_action(village: Village, seat: Seat, *, passed: bool) -> Decision:
    vengeful = any(each.effect is Effect.AVENGE for each in village.role(seat).abilities)
    what = "no_vengeance" if vengeful else "no_action"
    receipt = notice("order_receipt", role_pm(seat), what=what, night=village.number)
    return Decision([ActionCleared(seat=seat, passed=passed)], [receipt])


def clear_kill(village: Village, sent: Sent, *, passed: bool) -> Decision:
    return Decision([KillCleared(passed=passed)]) + _echo(village, sent, None)


def standing(village: Village, seat: Seat) -> dict[int, frozenset[str]]:
    if seat in village.deaths:
        return {}  # a kill outlives its sender, who can no longer take it back
    parts: dict[int, frozenset[str]] = defaultdict(frozenset)
    if village.stage == "draft" and seat in village.picks:
        parts[village.picks[seat].message] |= {"pick"}
    if action := village.actions.get(seat):
        parts[action.message] |= {action.verb}
    if village.kill and village.kill.sender == seat:
        parts[village.kill.message] |= {"kill"}
    return dict(parts)


def owed(village: Village, seat: Seat) -> list[str]:
    if village.stage == "draft":
        return [] if seat in village.picks else ["pick"]
    if village.stage == "day":
        return []
    can_act = any(
        ability.effect is not Effect.AVENGE and village.uses_left(seat, ability) != 0
        for ability in village.role(seat).abilities
    )
    parts = []
    if can_act and seat not in village.actions and seat not in village.passing:
        parts.append("action")
    if village.sides[seat] == MAFIA and not village.kill and not village.mafia_passing:
        parts.append("kill")
    return parts


def _check_drafted(village: Village) -> None:
    if village.stage == "draft":
        raise Refused("too_early")


def _check_may_kill(village: Village, seat: Seat) -> None:
    if village.sides[seat] != MAFIA:
        raise Refused("not_your_role", verbs=[each.verb for each in village.role(seat).abilities])
    _check_drafted(village)


def _target(village: Village, typed: str, sender: Seat, roster: Roster) -> Seat:
    if not typed.strip():
        raise Refused("no_target")
    if roster.exactly(typed) is None:
        if typed.casefold().strip(" .!") in _ONESELF:
            return sender
        if sum(bool(roster.find(name, near=False)) for name in roster.split(typed)[:4]) > 1:
            raise Refused("one_target")
    return living_target(village, typed, roster.find(typed))


def _split_at_by(text: str, roster: Roster) -> tuple[str, str | None]:
    """`X by Y`. The first word never splits it, since a player may be called `by`."""
    words = text.split()
    if roster.exactly(text) is None:
        for index, word in enumerate(words[1:], 1):
            if word.casefold() == "by":
                return " ".join(words[:index]).rstrip(","), " ".join(words[index + 1 :])
    return text, None


def _echo(village: Village, sent: Sent, order: KillSet | None) -> Decision:
    threads = [MAFIA_CHAT] if sent.place is Place.CHAT else [role_pm(sent.seat), MAFIA_CHAT]
    facts = {"kill": order, "sender": sent.seat, "by_host": sent.place is Place.CONTROL_PM}
    return Decision(
        notices=[notice("kill_order", to, night=village.number, **facts) for to in threads]
    )
