"""C21: an order that acts at once, by day, and its answers.

What it tells is told now. A death only stops the day, and waits for the draft like any flip.
"""

import re
from dataclasses import replace
from enum import StrEnum, auto

from forum_host.reading.message import Order
from forum_host.rules.classic import day_reports
from forum_host.rules.classic.events import Acted
from forum_host.rules.classic.state import Day, State, apply, refunding
from forum_host.rules.night import chats, effects, legality, orders, phrases, questions, targets
from forum_host.rules.night.book import ATTACKS, Effect
from forum_host.rules.night.cards import Option
from forum_host.rules.night.events import ChatJoined, Fact
from forum_host.rules.night.refusals import Refused
from forum_host.rules.night.resolving import deed_of, settle
from forum_host.rules.night.settlement import Settlement
from forum_host.rules.night.tonight import Action, Tonight
from forum_host.rules.night.village import Village
from forum_host.rules.protocol import EVERYONE, HOSTS, Decision, Place, Scene, Sent, role_pm
from forum_host.rules.roster import Roster, Seat
from forum_host.rules.words import Words, words

_STEP = "day"
_HEDGE = re.compile(r"\?|\b(?:if|unless|when|maybe|or|later|tonight|tomorrow)\b", re.IGNORECASE)


class DayRefusal(StrEnum):
    ACTED_TODAY = auto()
    DAY_STOPPED = auto()
    NOBODY = auto()
    HEDGED = auto()
    FINAL = auto()


def verbs(state: State, seat: Seat, *, in_topic: bool) -> frozenset[str]:
    cards = state.village.cards
    own = (one for one in cards[seat].options if one.by_day) if cards else ()
    return frozenset(one.verb for one in own if not in_topic or one.has(*ATTACKS))


def answer(state: State, order: Order, sent: Sent, scene: Scene) -> Decision | None:
    """None if the order is not a day role's, and so is the night's to answer."""
    village, day, seat = state.village, state.today, sent.seat
    if order.verb == "cancel" and village.is_playing(seat) and _cancels_one(village, seat, order):
        return _refuse(order, seat, Refused(DayRefusal.FINAL))
    options = [x for x in village.cards[seat].options if x.by_day and x.verb == order.verb]
    if not options:
        return None
    # A card may have one verb for the day and for the night, which the topic never means.
    is_nightly = village.option(seat, order.verb) is not None and sent.place is not Place.CHAT
    if day:  # of two shots, the forum may have shown the later one first
        village = refunding(village, [x for x in day.shots if x.seat == seat and x.at > scene.now])
    option = next((one for one in options if not _obstacle(village, seat, one)), options[0])
    try:
        orders.check_playing(village, seat)
        if why := _obstacle(village, seat, option) if day else Refused("day_only"):
            if is_nightly and why.why is not DayRefusal.ACTED_TODAY:
                return None
            raise why
        assert day
        actions = _actions(village, option, order, sent, scene)
        acted, joined = _settle(village, actions, sent, scene)
        _check_in_time(day, acted)
    except Refused as refused:
        return _refuse(order, seat, refused, form=phrases.form(option.ability), is_kill=False)
    decision = _announce(Settlement(state, apply, scene), option, acted, joined)
    # The actor is not told that a visit has failed, and only its target would hear of it.
    visited = {one.target for one in actions if one.effect is Effect.VISIT}
    opens = tuple(chat.key for chat in joined if chat.key not in village.chats)
    return replace(decision, untold=len(visited - acted.told.keys()), opens=opens)


def _cancels_one(village: Village, seat: Seat, order: Order) -> bool:
    what, options = orders.cancelled_part(order.words), village.cards[seat].options
    kill = legality.own_kill(village, seat)
    if what in ("action", "actions") and kill and legality.kit_parts(village, seat, kill.using):
        return False
    meant = [one for one in options if what in (one.verb, "action", "actions")]
    return bool(meant) and all(one.by_day for one in meant)


def _refuse(order: Order, seat: Seat, refused: Refused, **facts: object) -> Decision:
    why = words(f"night.order_refused.{refused.why}", **facts | refused.facts)
    if isinstance(refused.why, DayRefusal):
        why = words(f"classic.by_day.refused.{refused.why}")
    return orders.refuse(order, seat, why, earlier_stands=False)


def _obstacle(village: Village, seat: Seat, option: Option) -> Refused | None:
    if not legality.usable(village, seat, option):
        return legality.obstacle(village, seat, *option.acts[0])
    roles = {power.name for power, _ in option.acts}
    if any(x.role in roles and x.number == village.number for x in village.used.get(seat, ())):
        return Refused(DayRefusal.ACTED_TODAY)
    return None


def _actions(
    village: Village, option: Option, order: Order, sent: Sent, scene: Scene
) -> list[Action]:
    seat = sent.seat
    typed = _meant(order.words, scene.roster) if option.ability.targets == 1 else order.words
    named = targets.named_in(village, option.ability, typed, seat, scene.roster)
    if seat in named and not option.has(Effect.CUSTOM):  # for which its card's text decides
        raise Refused("self_target")
    actions = []
    for power, ability in legality.usable(village, seat, option):
        own = named[: ability.targets]
        action = Action(seat, power.name, ability, own, ability.effect, power.limits, aimed=own)
        action.cancelled = None if village.works(seat, power) else "actor_disabled"
        actions += [action] if power.limits.by_day else []
    return actions


def _meant(typed: str, roster: Roster) -> str:
    """It is final, so a threat or a plan is asked about. A remark after the name does no harm."""
    if roster.means_nobody(typed):
        raise Refused(DayRefusal.NOBODY)
    sentence = re.split(r"[.!] ", typed)[0]
    hedges = (word for word in sentence.split() if _HEDGE.search(word))
    if roster.exactly(typed) is None and any(roster.exactly(word) is None for word in hedges):
        raise Refused(DayRefusal.HEDGED)
    name, _, remark = typed.partition(",")
    names_more = any(roster.exactly(word.strip(",.!")) is not None for word in remark.split())
    return name if roster.exactly(name) is not None and not names_more else typed


def _settle(
    village: Village, actions: list[Action], sent: Sent, scene: Scene
) -> tuple[Acted, list[ChatJoined]]:
    """As in a night in which nobody else acts, but that nothing protects or strikes back."""
    alone, joined = Tonight(village, actions), []
    settle(alone, _STEP, [one for one in actions if one.effect not in ATTACKS])
    for action in actions:
        if action.effect in ATTACKS:
            action.step = _STEP
            action.outcome = action.cancelled or _attack(alone, action)
        elif action.outcome == effects.INVITED:
            chat = chats.joining(village, action.effect, action.seat, action.target, ())
            action.outcome = action.outcome if chat else "already_in_chat"
            joined += [chat] if chat else []
    for chat in joined:
        for seat in chat.seats:
            alone.told[seat].append(Fact(kind="chat", words=(chats.kind_of(chat.key),)))
    acted = Acted(
        seat=sent.seat,
        at=scene.now,
        where=sent.where if sent.place is Place.CHAT else None,
        deadline=scene.deadline,
        deeds=tuple(deed_of(alone, action) for action in actions),
        told={seat: tuple(facts) for seat, facts in sorted(alone.told.items()) if facts},
        kills=tuple(sorted(alone.marked)),
    )
    return acted, joined


def _attack(alone: Tonight, action: Action) -> str:
    if why := alone.obstacle(action, action.target):
        return why
    if action.effect is Effect.DUEL and not questions.looks_a_threat(alone.now, action.target):
        alone.marked.add(action.seat)
        return "backfired"
    alone.marked.add(action.target)
    return "landed"


def _check_in_time(day: Day, acted: Acted) -> None:
    """For what shares its time with the day's end. Anything later never reaches the rules."""
    if not acted.kills:
        return
    due = day.due if day.is_stopped and day.due else acted.deadline
    ends_at = min(due, day.rulings.stopped_at or due)
    if acted.at >= ends_at or day.after(acted).shot is not acted:
        raise Refused(DayRefusal.DAY_STOPPED)


def _announce(
    made: Settlement[State], option: Option, acted: Acted, joined: list[ChatJoined]
) -> Decision:
    before, village = made.state.today, made.village
    assert before
    made.happen(acted)
    for seat in dict.fromkeys((acted.seat, *acted.told)):
        parts = day_reports.of_one(village, acted, seat)
        what = _what_follows(option, acted) if seat == acted.seat else None
        made.say("classic.by_day.report", role_pm(seat), day=before.number, parts=parts, then=what)
    for chat in joined:
        made.join(chat)
    for deed in acted.deeds if option.has(Effect.CUSTOM) else ():  # C18
        made.say("classic.by_day.for_hosts", HOSTS, line=phrases.deed(village, deed))
    if not acted.kills:
        return made.decision()
    if before.tally.hammer or not before.is_stopped:
        was_hammered = before.tally.hammer is not None
        made.say("classic.by_day.stopped", EVERYONE, day=before.number, was_hammered=was_hammered)
    return replace(made.decision(), closes_at=min(acted.at, made.scene.deadline))


def _what_follows(option: Option, acted: Acted) -> Words | None:
    """Who dies is for the hosts to publish, and why an action has failed stays secret."""
    if option.has(*ATTACKS):
        return words(f"classic.by_day.then.{'result_follows' if acted.kills else 'nobody_dies'}")
    return words("classic.by_day.then.hosts_rule") if option.has(Effect.CUSTOM) else None
