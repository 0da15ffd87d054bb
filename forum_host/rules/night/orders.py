"""Role actions and the mafia's kill (B3, B4, B19, C13, C15, C17, C18).

Each order sets or clears a slot and spends nothing until the night ends, so it is safe to repeat.
"""

from collections import defaultdict

from forum_host.reading.message import Order
from forum_host.rules.night.chats import MAFIA_CHAT
from forum_host.rules.night.events import ActionCleared, ActionSet, KillCleared, KillSet
from forum_host.rules.night.refusals import ActionFault, BadOrder, FormFault, PlayerFault
from forum_host.rules.night.roles import MAFIA, Ability, Effect, verbs_of
from forum_host.rules.night.village import Village
from forum_host.rules.protocol import Decision, Place, Sent, role_pm
from forum_host.rules.roster import Roster, Seat

_COMMUTING = {"", "tonight", "please", "tonight please"}
_ONESELF = {"me", "myself", "self"}
_THEMSELF = {"themself", "themselves", "himself", "herself"}


def answer(village: Village, order: Order, sent: Sent, roster: Roster) -> Decision:
    try:
        return take(village, order, sent, roster)
    except BadOrder as refusal:
        return refusal.answer(f"{village.wording}/order_refused", order, sent.seat)


def take(village: Village, order: Order, sent: Sent, roster: Roster) -> Decision:
    """Raises `BadOrder`."""
    check_playing(village, sent.seat)
    if order.verb == "cancel":
        return _cancel(village, cancelled_part(order.words), sent)
    if _is_mafia_kill(village, sent.seat, order.verb):
        return _kill(village, order.words, sent, roster)
    return _act(village, order, sent, roster)


def _act(village: Village, order: Order, sent: Sent, roster: Roster) -> Decision:
    seat = sent.seat
    _check_begun(village)
    role = village.role(seat)
    ability = role.ability(order.verb)
    if ability is None:
        raise _not_yours(village, seat)
    if village.uses_left(seat, ability) == 0:
        raise BadOrder(ActionFault.SPENT)
    if roster.means_nobody(order.words):
        return _clear_action(village, seat, passed=True)
    if role.acts and not role.acts_on(village.number):
        raise BadOrder(FormFault.WRONG_NIGHT, nights=role.nights, night=village.number)

    named = _targets(village, ability, order.words, seat, roster)
    if named[:1] == (seat,) and ability.effect is not Effect.CUSTOM:  # its card's text decides
        raise BadOrder(ActionFault.SELF_TARGET)
    if ability.effect is Effect.COMMUTE and village.kill and village.kill.performer == seat:
        raise BadOrder(ActionFault.PERFORMING)

    target, others = next(iter(named), None), named[1:]
    action = ActionSet(
        seat=seat, verb=order.verb, target=target, others=others, message=sent.message
    )
    receipt = village.notice(
        "order_receipt",
        role_pm(seat),
        what="vengeance" if ability.effect is Effect.AVENGE else "action",
        action=action,
        night=village.number,
        uses_left=village.uses_left(seat, ability),
    )
    return Decision([action], [receipt])


def _kill(village: Village, words: str, sent: Sent, roster: Roster) -> Decision:
    _check_may_kill(village, sent.seat)
    if roster.means_nobody(words):
        return _clear_kill(village, sent, passed=True)
    victim, by = _split_at({"by"}, words, roster)
    target = _target(village, victim, sent.seat, roster)
    performer = sent.seat if by is None else _target(village, by, sent.seat, roster)
    if village.sides[target] == MAFIA:
        raise BadOrder(ActionFault.MAFIA_TARGET, target=target)
    if village.sides[performer] != MAFIA:
        raise BadOrder(ActionFault.TOWN_PERFORMER, performer=performer)
    if village.has_ordered(performer, Effect.COMMUTE):
        why = ActionFault.COMMUTING if performer == sent.seat else ActionFault.UNAVAILABLE
        raise BadOrder(why, performer=performer)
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
        mafia = village.sides[sent.seat] == MAFIA
        raise BadOrder(ActionFault.CANCEL_FORM, stage=village.stage, mafia=mafia)
    _check_begun(village)
    if not role.abilities:
        raise _not_yours(village, sent.seat)
    return _clear_action(village, sent.seat, passed=True)


def _clear_action(village: Village, seat: Seat, *, passed: bool) -> Decision:
    what = "no_vengeance" if village.role(seat).has(Effect.AVENGE) else "no_action"
    receipt = village.notice("order_receipt", role_pm(seat), what=what, night=village.number)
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
        raise BadOrder(PlayerFault.GAME_OVER if village.over else PlayerFault.DEAD)


def living_target(village: Village, typed: str, found: tuple[Seat, ...]) -> Seat:
    """`found` is what the roster made of `typed`."""
    if not found:
        raise BadOrder(PlayerFault.UNKNOWN_NAME, typed=typed)
    if len(found) > 1:
        raise BadOrder(PlayerFault.AMBIGUOUS_NAME, typed=typed, candidates=found)
    if found[0] in village.deaths:
        raise BadOrder(PlayerFault.DEAD_TARGET, target=found[0])
    return found[0]


def _is_mafia_kill(village: Village, seat: Seat, verb: str) -> bool:
    """A serial killer's `/kill` is a role action."""
    return verb == "kill" and village.role(seat).ability(verb) is None


def _not_yours(village: Village, seat: Seat) -> BadOrder:
    return BadOrder(ActionFault.NOT_YOUR_ROLE, verbs=verbs_of([village.role(seat)]))


def _check_begun(village: Village) -> None:
    if village.stage not in ("day", "night"):
        raise BadOrder(ActionFault.TOO_EARLY)


def _check_may_kill(village: Village, seat: Seat) -> None:
    if village.sides[seat] != MAFIA:
        raise _not_yours(village, seat)
    _check_begun(village)


def _targets(
    village: Village, ability: Ability, words: str, sender: Seat, roster: Roster
) -> tuple[Seat, ...]:
    if ability.targets == 1:
        return (_target(village, words, sender, roster),)
    if ability.targets == 0 and _plain(words) in _COMMUTING:
        return ()
    if ability.effect is Effect.COMMUTE:
        raise BadOrder(ActionFault.COMMUTE_FORM)
    first, rest = _split_at({"to", "onto", "at"}, words.removeprefix("from "), roster)
    names = roster.split(first) + roster.split(rest or "")
    if len(names) == 1:  # `Ann Ann`, or `Ann me`, which the roster does not take for a list
        names = names[0].split()
    if not names or len(names) != ability.targets:
        raise BadOrder(FormFault.TARGET_COUNT, targets=ability.targets)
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
        raise BadOrder(ActionFault.NO_TARGET)
    if roster.exactly(typed) is None:
        if _plain(typed) in _ONESELF:
            return sender
        if sum(bool(roster.find(name, near=False)) for name in roster.split(typed)[:4]) > 1:
            raise BadOrder(ActionFault.ONE_TARGET)
    return living_target(village, typed, roster.find(typed))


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
    facts = {"kill": order, "sender": sent.seat, "by_host": sent.place is Place.CONTROL_PM}
    return Decision(
        notices=[village.notice("kill_order", to, night=village.number, **facts) for to in threads]
    )
