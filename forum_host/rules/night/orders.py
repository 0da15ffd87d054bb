"""Role actions and the teams' kills: what each order sets, and its answer (B3, B4, B19, C12).

Each order sets or clears a slot and spends nothing until the night ends, so it is safe to repeat.
"""

from collections import defaultdict

from forum_host.reading.message import Order
from forum_host.reading.orders.styles import meanings_of
from forum_host.rules.night import legality, phrases, targets
from forum_host.rules.night.book import Ability
from forum_host.rules.night.cards import Option
from forum_host.rules.night.events import ActionCleared, ActionSet, KillCleared, KillSet
from forum_host.rules.night.refusals import Refused, refusal
from forum_host.rules.night.village import Village
from forum_host.rules.protocol import Decision, Notice, Place, Sent, role_pm
from forum_host.rules.roster import Roster, Seat
from forum_host.rules.words import Words

# No earlier order could stand after these.
_NO_EARLIER_ORDER = {"dead", "game_over", "not_your_role", "no_nights", "no_kills", "day_only"}
_NO_EARLIER_ORDER |= {"wrong_night", "one_night", "novice", "resting", "asleep"}


def answer(
    village: Village, order: Order, sent: Sent, roster: Roster, cancel_note: Words | None = None
) -> Decision:
    """The game may add a note for those who try to cancel something else."""
    kill, option = _team_kill(village, sent.seat, order.verb), village.option(sent.seat, order.verb)
    try:
        check_playing(village, sent.seat)
        if order.verb == "cancel":
            return _cancel(village, cancelled_part(order.words), sent)
        if kill:
            return _kill(village, kill, order.words, sent, roster)
        if option:
            return _act(village, option, order.words, sent, roster)
        if any(one.verb == order.verb for one in village.cards[sent.seat].options):
            raise Refused("day_only")
        raise _not_yours(village, sent.seat)
    except Refused as refused:
        ability = option.ability if option else kill
        form = ability and phrases.form(ability)
        facts = {"note": cancel_note, "form": form, "is_kill": bool(kill)}
        why = Words(f"night.order_refused.{refused.why}", facts | refused.facts)
        return refuse(order, sent.seat, why, earlier_stands=refused.why not in _NO_EARLIER_ORDER)


def refuse(order: Order, seat: Seat, why: Words, *, earlier_stands: bool) -> Decision:
    facts = {"typed": f"/{order.verb} {order.words}", "why": why, "earlier_stands": earlier_stands}
    return refusal("night.not_accepted", role_pm(seat), **facts)


def _act(village: Village, option: Option, words: str, sent: Sent, roster: Roster) -> Decision:
    seat, verb = sent.seat, option.verb
    if village.uses_left(seat, *option.acts[0]) != 0 and roster.means_nobody(words):
        return _clear_action(village, seat, verb, passed=True)
    legality.check_usable(village, seat, option)
    words, using = targets.without_boosts(village, words, option.ability, roster)
    named = targets.named_in(village, option.ability, words, seat, roster)
    first, others = next(iter(named), None), named[1:]
    action = ActionSet(
        seat=seat, verb=verb, target=first, others=others, using=using, message=sent.message
    )
    legality.check_action(village, action, option)

    uses = village.uses_left(seat, *legality.usable(village, seat, option)[0])
    facts = {"action": action, "order": phrases.order(village, action), "night": village.number}
    facts |= {"is_last_use": uses == 1, "uses": None if uses == 1 else uses}
    what = "vengeance" if option.is_vengeance else "action"
    taken = Decision([action], [Notice(f"night.order_receipt.{what}", role_pm(seat), facts)])
    if (earlier := village.actions.get(village.slot(seat, verb))) and earlier.verb != verb:
        taken += _replaced(village, earlier)
    if option.by_night and not village.cards[seat].multitasks:
        taken += _withdraw_kit(village, sent)
    return taken


def _withdraw_kit(village: Village, sent: Sent) -> Decision:
    """C17: a JOAT's part that the team's kill asks for is a role action. The kill itself stays."""
    kill = legality.own_kill(village, sent.seat)
    if kill and (plain := legality.without_kit(village, kill)) != kill:
        return Decision([plain]) + _echo(village, sent, plain)
    return Decision()


def _replaced(village: Village, earlier: ActionSet) -> Decision:
    """One with two roles might think that both orders stand."""
    facts = {"order": phrases.order(village, earlier)}
    return Decision(notices=[Notice("night.order_replaced", role_pm(earlier.seat), facts)])


def _kill(village: Village, ability: Ability, words: str, sent: Sent, roster: Roster) -> Decision:
    if roster.means_nobody(words):
        return _clear_kill(village, sent, passed=True)
    words, using = targets.without_boosts(village, words, ability, roster)
    victim, by = targets.split_at({"by"}, words, roster)
    target = targets.target(village, victim, sent.seat, roster)
    performer = sent.seat if by is None else targets.target(village, by, sent.seat, roster)
    kill = KillSet(
        sender=sent.seat, performer=performer, target=target, using=using, message=sent.message
    )
    legality.check_kill(village, kill)
    taken = Decision([kill]) + _echo(village, sent, kill)
    for action in village.role_actions(performer):
        if legality.takes_the_action(village, performer, using):
            taken += Decision([ActionCleared(seat=performer)]) + _replaced(village, action)
    return taken


def cancelled_part(words: str) -> str:
    typed = [word.strip("/.!") for word in words.casefold().split()]
    return " ".join(word for word in typed if word not in ("my", "the", "night", "please"))


def _cancel(village: Village, what: str, sent: Sent) -> Decision:
    seat, verb = sent.seat, meanings_of(village.book.verbs).get(what, what)
    if _team_kill(village, seat, verb):
        return _clear_kill(village, sent, passed=True)
    if option := village.option(seat, what) or village.option(seat, verb):
        other = village.actions.get(village.slot(seat, option.verb))
        if other and other.verb != option.verb:  # it shares the slot, and was not meant
            facts = {"night": village.number, "orders": [phrases.order(village, other)]}
            notice = Notice("night.order_receipt.others_stand", role_pm(seat), facts)
            return Decision(notices=[notice])
        return _clear_action(village, seat, option.verb, passed=True)
    if what not in ("action", "actions", "kill"):
        raise Refused("cancel_form", is_mafia=bool(village.team_kill(seat)))
    taken = _withdraw_kit(village, sent)
    if not all(one.by_day for one in village.cards[seat].options):
        taken = _clear_action(village, seat, None, passed=True) + taken
    if what == "kill" or not taken.events:
        raise _not_yours(village, seat)
    return taken


def _clear_action(village: Village, seat: Seat, verb: str | None, *, passed: bool) -> Decision:
    event = ActionCleared(seat=seat, passed=passed, verb=verb)
    options = [one for one in village.cards[seat].options if verb in (None, one.verb)]
    nightly = [one for one in options if one.by_night]
    if left := village.after(event).role_actions(seat) if nightly else []:
        what = "others_stand"
    elif any(x.power.limits.compulsive and legality.usable(village, seat, x) for x in nightly):
        what = "by_lot"
    else:
        what = "no_action" if nightly else "no_vengeance"
    facts = {"night": village.number, "orders": [phrases.order(village, one) for one in left]}
    return Decision([event], [Notice(f"night.order_receipt.{what}", role_pm(seat), facts)])


def _clear_kill(village: Village, sent: Sent, *, passed: bool) -> Decision:
    cleared = KillCleared(passed=passed, team=village.sides[sent.seat])
    return Decision([cleared]) + _echo(village, sent, None)


def standing(village: Village, seat: Seat) -> dict[int, frozenset[str]]:
    if seat in village.deaths:
        return {}  # a kill outlives its sender, who can no longer take it back
    parts: dict[int, frozenset[str]] = defaultdict(frozenset)
    for action in (one for one in village.actions.values() if one.seat == seat):
        parts[action.message] |= {action.verb}
    kill, ability = village.kills.get(village.sides[seat]), village.side(seat).kill
    if kill and ability and kill.sender == seat:
        parts[kill.message] |= {ability.verb}
    return dict(parts)


def withdraw(village: Village, part: str, sent: Sent) -> Decision:
    if part not in standing(village, sent.seat).get(sent.message, ()):
        return Decision()  # an earlier part of the same edit has replaced it
    if _team_kill(village, sent.seat, part):
        return _clear_kill(village, sent, passed=False)
    return _clear_action(village, sent.seat, part, passed=False)


def put_back(village: Village, before: Village) -> Decision:
    """One whose verb its card also has by day stays, since it cannot always be read again."""
    kept = {
        slot: one
        for slot, one in village.actions.items()
        if any(x.by_day and x.verb == one.verb for x in village.cards[one.seat].options)
    }
    wanted = {**before.actions, **kept}
    gone = (one for slot, one in village.actions.items() if slot not in wanted)
    return Decision(
        [
            *(ActionCleared(seat=one.seat, verb=one.verb) for one in gone),
            *(KillCleared(team=team) for team in village.kills if team not in before.kills),
            *(one for slot, one in wanted.items() if village.actions.get(slot) != one),
            *(one for team, one in before.kills.items() if village.kills.get(team) != one),
        ]
    )


def waiting_on(village: Village) -> dict[Seat, list[str]]:
    seats = village.living if village.stage == "night" and not village.over else ()
    return {seat: parts for seat in seats if (parts := _owed(village, seat))}


def _owed(village: Village, seat: Seat) -> list[str]:
    options = (one for one in village.cards[seat].options if one.by_night)
    slots = {village.slot(seat, x.verb) for x in options if legality.usable(village, seat, x)}
    team = village.sides[seat]
    has_kill = village.team_kill(seat) and legality.kills_tonight(village)
    is_busy = village.house.act_or_kill and legality.own_kill(village, seat)
    owed = {
        "action": not is_busy and slots - village.actions.keys() - village.passing,
        "kill": has_kill and team not in village.kills and team not in village.passing,
    }
    return [part for part, is_owed in owed.items() if is_owed]


def check_playing(village: Village, seat: Seat) -> None:
    if village.over or seat in village.deaths:
        raise Refused("game_over" if village.over else "dead")


def _team_kill(village: Village, seat: Seat, verb: str) -> Ability | None:
    kill = village.team_kill(seat)
    return kill if kill and kill.verb == verb else None


def _not_yours(village: Village, seat: Seat) -> Refused:
    forms = phrases.forms(village.cards[seat])
    return Refused("not_your_role", forms=forms, has_none=not forms)


def _echo(village: Village, sent: Sent, order: KillSet | None) -> Decision:
    chat = village.sides[sent.seat]
    threads = [chat] if sent.place is Place.CHAT else [role_pm(sent.seat), chat]
    by_host = sent.place is Place.CONTROL_PM
    who = Words("night.sender.host" if by_host else "night.sender.player", {"seat": sent.seat})
    is_own = order and not by_host and order.performer == sent.seat
    facts = {"kill": order, "night": village.number, "who": None if is_own else who}
    what = "set" if order else "by_lot" if village.house.team_kill == "compulsory" else "none"
    return Decision(notices=[Notice(f"night.kill_order.{what}", to, facts) for to in threads])
