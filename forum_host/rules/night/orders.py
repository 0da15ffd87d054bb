"""Role actions and the mafia's kill (B3, B4, B19, C13, C15, C17, C18).

Each order sets or clears a slot and spends nothing until the night ends, so it is safe to repeat.
"""

from collections import defaultdict

from forum_host.reading.message import Order
from forum_host.rules.night import phrases
from forum_host.rules.night.chats import MAFIA_CHAT
from forum_host.rules.night.events import ActionCleared, ActionSet, KillCleared, KillSet
from forum_host.rules.night.refusals import ActionRefusal, PlayerRefusal, Refused, refusal
from forum_host.rules.night.roles import MAFIA, Ability, Effect
from forum_host.rules.night.village import Village
from forum_host.rules.protocol import Decision, Notice, Place, Sent, role_pm
from forum_host.rules.roster import Roster, Seat
from forum_host.rules.words import Words

_COMMUTING = {"", "tonight", "please", "tonight please"}
_ONESELF = {"me", "myself", "self"}
_THEMSELF = {"themself", "themselves", "himself", "herself"}
_NO_EARLIER_ORDER = {"dead", "game_over", "not_your_role", "wrong_night"}  # could stand after these


def answer(
    village: Village, order: Order, sent: Sent, roster: Roster, cancel_note: Words | None = None
) -> Decision:
    """The game may add a note for those who try to cancel something else."""
    is_kill = _is_mafia_kill(village, sent.seat, order.verb)
    try:
        check_playing(village, sent.seat)
        if order.verb == "cancel":
            return _cancel(village, cancelled_part(order.words), sent)
        if is_kill:
            return _kill(village, order.words, sent, roster)
        return _act(village, order, sent, roster)
    except Refused as refused:
        facts = {"form": phrases.form(order.verb), "is_kill": is_kill, "note": cancel_note}
        why = Words(f"night.order_refused.{refused.why}", facts | refused.facts)
        return refuse(order, sent.seat, why, earlier_stands=refused.why not in _NO_EARLIER_ORDER)


def refuse(order: Order, seat: Seat, why: Words, *, earlier_stands: bool) -> Decision:
    facts = {"typed": phrases.typed(order), "why": why, "earlier_stands": earlier_stands}
    return refusal("night.not_accepted", role_pm(seat), **facts)


def _act(village: Village, order: Order, sent: Sent, roster: Roster) -> Decision:
    seat, role = sent.seat, village.role(sent.seat)
    ability = role.ability(order.verb)
    if ability is None:
        raise _not_yours(village, seat)
    if village.uses_left(seat, ability) == 0:
        raise Refused(ActionRefusal.SPENT)
    if roster.means_nobody(order.words):
        return _clear_action(village, seat, passed=True)
    if role.acts and not role.acts_on(village.number):
        raise Refused(ActionRefusal.WRONG_NIGHT, nights=role.nights, night=village.number)

    named = _targets(village, ability, order.words, seat, roster)
    if named[:1] == (seat,) and ability.effect is not Effect.CUSTOM:  # its card's text decides
        raise Refused(ActionRefusal.SELF_TARGET)
    if ability.effect is Effect.COMMUTE and village.kill and village.kill.performer == seat:
        raise Refused(ActionRefusal.PERFORMING)

    target, others = next(iter(named), None), named[1:]
    action = ActionSet(
        seat=seat, verb=order.verb, target=target, others=others, message=sent.message
    )
    uses = village.uses_left(seat, ability)
    facts = {"action": action, "order": phrases.order(action), "night": village.number}
    facts |= {"is_last_use": uses == 1, "uses": None if uses == 1 else uses}
    what = "vengeance" if ability.effect is Effect.AVENGE else "action"
    return Decision([action], [Notice(f"night.order_receipt.{what}", role_pm(seat), facts)])


def _kill(village: Village, words: str, sent: Sent, roster: Roster) -> Decision:
    _check_may_kill(village, sent.seat)
    if roster.means_nobody(words):
        return _clear_kill(village, sent, passed=True)
    victim, by = _split_at({"by"}, words, roster)
    target = _target(village, victim, sent.seat, roster)
    performer = sent.seat if by is None else _target(village, by, sent.seat, roster)
    if village.sides[target] == MAFIA:
        raise Refused(ActionRefusal.MAFIA_TARGET, target=target)
    if village.sides[performer] != MAFIA:
        raise Refused(ActionRefusal.TOWN_PERFORMER, performer=performer)
    if village.has_ordered(performer, Effect.COMMUTE):
        why = ActionRefusal.COMMUTING if performer == sent.seat else ActionRefusal.UNAVAILABLE
        raise Refused(why, performer=performer)
    event = KillSet(sender=sent.seat, performer=performer, target=target, message=sent.message)
    return Decision([event]) + _echo(village, sent, event)


def cancelled_part(words: str) -> str:
    typed = [word.strip("/.!") for word in words.casefold().split()]
    return " ".join(word for word in typed if word not in ("my", "the", "night", "please"))


def _cancel(village: Village, what: str, sent: Sent) -> Decision:
    if _is_mafia_kill(village, sent.seat, what):
        _check_may_kill(village, sent.seat)
        return _clear_kill(village, sent, passed=True)
    role = village.role(sent.seat)
    if what != "action" and role.ability(what) is None:
        raise Refused(ActionRefusal.CANCEL_FORM, is_mafia=village.sides[sent.seat] == MAFIA)
    if not role.abilities:
        raise _not_yours(village, sent.seat)
    return _clear_action(village, sent.seat, passed=True)


def _clear_action(village: Village, seat: Seat, *, passed: bool) -> Decision:
    what = "no_vengeance" if village.role(seat).has(Effect.AVENGE) else "no_action"
    receipt = Notice(f"night.order_receipt.{what}", role_pm(seat), {"night": village.number})
    return Decision([ActionCleared(seat=seat, passed=passed)], [receipt])


def _clear_kill(village: Village, sent: Sent, *, passed: bool) -> Decision:
    return Decision([KillCleared(passed=passed)]) + _echo(village, sent, None)


def standing(village: Village, seat: Seat) -> dict[int, frozenset[str]]:
    if seat in village.deaths:
        return {}  # a kill outlives its sender, who can no longer take it back
    parts: dict[int, frozenset[str]] = defaultdict(frozenset)
    if action := village.actions.get(seat):
        parts[action.message] |= {action.verb}
    if village.kill and village.kill.sender == seat:
        parts[village.kill.message] |= {"kill"}
    return dict(parts)


def withdraw(village: Village, part: str, sent: Sent) -> Decision:
    if part not in standing(village, sent.seat).get(sent.message, ()):
        return Decision()  # an earlier part of the same edit has replaced it
    if _is_mafia_kill(village, sent.seat, part):
        return _clear_kill(village, sent, passed=False)
    return _clear_action(village, sent.seat, passed=False)


def waiting_on(village: Village) -> dict[Seat, list[str]]:
    seats = village.living if village.stage == "night" and not village.over else ()
    return {seat: parts for seat in seats if (parts := _owed(village, seat))}


def _owed(village: Village, seat: Seat) -> list[str]:
    role = village.role(seat)
    can_act = role.acts_on(village.number) and any(
        village.uses_left(seat, ability) != 0 for ability in role.abilities
    )
    parts = []
    if can_act and seat not in village.actions and seat not in village.passing:
        parts.append("action")
    if village.sides[seat] == MAFIA and not village.kill and not village.mafia_passing:
        parts.append("kill")
    return parts


def check_playing(village: Village, seat: Seat) -> None:
    if village.over or seat in village.deaths:
        raise Refused(PlayerRefusal.GAME_OVER if village.over else PlayerRefusal.DEAD)


def living_target(village: Village, typed: str, found: tuple[Seat, ...]) -> Seat:
    """`found` is what the roster made of `typed`."""
    if not found:
        raise Refused(PlayerRefusal.UNKNOWN_NAME, typed=typed)
    if len(found) > 1:
        raise Refused(PlayerRefusal.AMBIGUOUS_NAME, typed=typed, candidates=found)
    if found[0] in village.deaths:
        raise Refused(PlayerRefusal.DEAD_TARGET, target=found[0])
    return found[0]


def _is_mafia_kill(village: Village, seat: Seat, verb: str) -> bool:
    """A serial killer's `/kill` is a role action."""
    return verb == "kill" and village.role(seat).ability(verb) is None


def _not_yours(village: Village, seat: Seat) -> Refused:
    forms = phrases.forms(village.role(seat))
    return Refused(ActionRefusal.NOT_YOUR_ROLE, forms=forms, has_none=not forms)


def _check_may_kill(village: Village, seat: Seat) -> None:
    if village.sides[seat] != MAFIA:
        raise _not_yours(village, seat)


def _targets(
    village: Village, ability: Ability, words: str, sender: Seat, roster: Roster
) -> tuple[Seat, ...]:
    if ability.targets == 1:
        return (_target(village, words, sender, roster),)
    if ability.targets == 0 and _plain(words) in _COMMUTING:
        return ()
    if ability.effect is Effect.COMMUTE:
        raise Refused(ActionRefusal.COMMUTE_FORM)
    first, rest = _split_at({"to", "onto", "at"}, words.removeprefix("from "), roster)
    names = roster.split(first) + roster.split(rest or "")
    if len(names) == 1:  # `Ann Ann`, or `Ann me`, which the roster does not take for a list
        names = names[0].split()
    if not names or len(names) != ability.targets:
        many = {0: "none", 2: "two"}.get(ability.targets, "more")
        count = Words(f"night.targets.{many}", {"count": ability.targets})
        form = phrases.form(ability.verb, ability.targets)
        raise Refused(ActionRefusal.TARGET_COUNT, targets=count, form=form)
    return tuple(
        _target(village, names[0] if _means_first(name, roster) else name, sender, roster)
        for name in names
    )


def _means_first(typed: str, roster: Roster) -> bool:
    return _plain(typed) in _THEMSELF and roster.exactly(typed) is None


def _plain(typed: str) -> str:
    return typed.casefold().strip(" .!")


def _target(village: Village, typed: str, sender: Seat, roster: Roster) -> Seat:
    if not typed.strip():
        raise Refused(ActionRefusal.ONE_TARGET)
    if roster.exactly(typed) is None:
        if _plain(typed) in _ONESELF:
            return sender
        if sum(bool(roster.find(name, near=False)) for name in roster.split(typed)[:4]) > 1:
            raise Refused(ActionRefusal.ONE_TARGET)
    if not (found := roster.find(typed)):
        doubt = roster.doubt(typed)
        if doubt.seats:
            raise Refused(ActionRefusal.UNSURE_NAME, typed=typed, candidates=doubt.seats)
        if doubt.host:
            raise Refused(ActionRefusal.HOST_NAME, typed=typed)
    return living_target(village, typed, found)


def _split_at(joints: set[str], text: str, roster: Roster) -> tuple[str, str | None]:
    """`X by Y`. The first word never splits it, since a player may be called `by`."""
    words = text.split()
    if roster.exactly(text) is None:
        for index, word in enumerate(words[1:], 1):
            if word.casefold() in joints:
                return " ".join(words[:index]).rstrip(","), " ".join(words[index + 1 :])
    return text, None


def _echo(village: Village, sent: Sent, order: KillSet | None) -> Decision:
    threads = [MAFIA_CHAT] if sent.place is Place.CHAT else [role_pm(sent.seat), MAFIA_CHAT]
    by_host = sent.place is Place.CONTROL_PM
    who = Words("night.sender.host" if by_host else "night.sender.player", {"seat": sent.seat})
    is_own = order and not by_host and order.performer == sent.seat
    facts = {"kill": order, "night": village.number, "who": None if is_own else who}
    key = "night.kill_order.set" if order else "night.kill_order.none"
    return Decision(notices=[Notice(key, to, facts) for to in threads])
