"""What becomes of a message, by when the forum says that it was made. Nothing else judges that."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum, StrEnum, auto

from forum_host.play import messages
from forum_host.play.clock import PhaseClock
from forum_host.play.messages import EditIgnored
from forum_host.play.submission import Act, Submission
from forum_host.play.table import Table
from forum_host.reading.message import Message
from forum_host.reading.votes import read_ballot
from forum_host.rules.protocol import SENDER, Decision, Event, Notice, Sent, Timing


class Reading(Enum):
    FIRST = auto()
    CARRIED = auto()  # it was late, and the next phase has opened
    REOPENED = auto()  # it was late, and the deadline has moved


class Fate(Enum):
    TAKEN = auto()  # it went to the rules
    LATE = auto()  # it will be read again when a phase opens or the deadline moves
    MISSED = auto()
    IGNORED = auto()
    AT_ITS_EDIT = auto()  # it must be read at the time of its edit instead


class Doubt(StrEnum):
    """Why the hosts must look at a phase before it is published."""

    OVERWRITTEN = auto()
    DELETED_UNREAD = auto()
    CHANGED_LATE = auto()
    STRAGGLER = auto()
    UNPLAYABLE = auto()
    SHUT_OUT = auto()
    UNPLACED = auto()
    UNREADABLE = auto()
    PUBLISHED_OTHERWISE = auto()
    VOTE_OVERWRITTEN = auto()
    CHANGED_AFTER_HAMMER = auto()
    REMOVED_UNREAD = auto()


@dataclass(frozen=True)
class Ruling:
    fate: Fate
    decision: Decision = Decision()  # noqa: RUF009 (it is frozen)
    doubt: Doubt | None = None
    can_be_accepted: bool = False  # it has a late post that would have been taken in time


def rule_on(
    table: Table, clock: PhaseClock, one: Submission, reading: Reading, *, accepted: bool = False
) -> Ruling:
    """`accepted` says that a host has already taken its post into this phase."""
    if one.edited_at:  # it keeps its place in the order, where that is fair
        if clock.overwrites(one.created_at, one.edited_at):
            return Ruling(Fate.AT_ITS_EDIT, doubt=Doubt.OVERWRITTEN)
        has_final = messages.keeping(table, one.new, Timing.FINAL).orders
        if has_final or one.created_at < clock.opened_at <= one.edited_at:
            return Ruling(Fate.AT_ITS_EDIT)
    if one.act in (Act.DELETED_UNREAD, Act.RESTORED):
        is_lost = one.act is Act.DELETED_UNREAD and clock.overwrites(one.created_at, one.at)
        return Ruling(
            Fate.IGNORED, _ignored(EditIgnored(one.act)), Doubt.DELETED_UNREAD if is_lost else None
        )
    last, rest = one.split_at_last_orders(table)
    if not last.is_empty and (clock.is_late(one.at) or reading is not Reading.FIRST):
        return _with_last_orders(table, clock, last, rest, reading)
    if clock.is_from_before(one.at):
        return _from_before(table, clock, one, reading)
    if clock.is_late(one.at):
        return _late(table, clock, one, reading)
    if reading is Reading.REOPENED:  # its trades were refused, and may have been sent again
        one = one.only(table, Timing.HELD, Timing.THIS_PHASE, post=not accepted)
        if one.is_empty:
            return Ruling(Fate.IGNORED)
    return Ruling(Fate.TAKEN, one.decide(table, clock))


def _with_last_orders(
    table: Table, clock: PhaseClock, last: Submission, rest: Submission, reading: Reading
) -> Ruling:
    """Those are never late while a draft waits, so they are taken at the first reading alone."""
    taken = last.decide(table, clock) if reading is Reading.FIRST else Decision()
    if not (rest.new.orders or rest.old.orders):
        return Ruling(Fate.TAKEN, taken)
    ruling = rule_on(table.after(taken.events), clock, rest, reading)
    return replace(ruling, decision=taken + ruling.decision)


def _late(table: Table, clock: PhaseClock, one: Submission, reading: Reading) -> Ruling:
    if reading is Reading.REOPENED:
        return Ruling(Fate.LATE)  # still late, and already told so
    answer, doubt = _ignored(EditIgnored.LATE), None
    if one.act is Act.NEW:
        answer = messages.answer_late(table, one.new, one.sent, one.scene(table, clock))
    elif one.is_live(table) and clock.overwrites(one.created_at, one.at):
        doubt = Doubt.CHANGED_LATE
    in_time = one.post_as_if_in_time(table, clock)
    return Ruling(Fate.LATE, answer, doubt, in_time is not None and not in_time.refused)


def _from_before(table: Table, clock: PhaseClock, one: Submission, reading: Reading) -> Ruling:
    """Sent before this phase opened: after the last one closed, or too late to be seen."""
    held, scene, answer = one.only(table, Timing.HELD), one.scene(table, clock), Decision()
    if clock.was_missed(one.at):
        # A deadline's sweep leaves out trades, and orders that are for a later phase.
        if one.act is not Act.NEW and not table.sealed_posts:
            if one.is_live(table) and held.new != held.old:
                return Ruling(Fate.TAKEN, held.decide(table, clock))
            if one.old.orders and one.old.orders == one.only(table, Timing.FINAL).old.orders:
                return Ruling(Fate.IGNORED, _ignored(EditIgnored.FINAL))
        return Ruling(Fate.MISSED, Decision(notices=[Notice("receipts/missed", SENDER)]))
    if one.act is not Act.NEW:
        answer = _ignored(EditIgnored.LATE) if reading is Reading.FIRST else answer
        if one.is_live(table) and held.new != held.old:
            return Ruling(Fate.TAKEN, answer + held.decide(table, clock))
        return Ruling(Fate.IGNORED, answer)
    # The phase is open by now, so held orders get their real receipts and no promise of one.
    rest = replace(one.new, orders=tuple(o for o in one.new.orders if o not in held.new.orders))
    if reading is Reading.FIRST and not (held.new.orders and rest == Message()):
        answer = messages.answer_late(table, rest, one.sent, scene)
    return Ruling(Fate.TAKEN, answer + messages.carry_over(table, one.new, one.sent, scene))


def rule_on_talk(
    table: Table, clock: PhaseClock, cooked: str, sent: Sent, at: datetime, reading: Reading
) -> Ruling:
    """A post in the game topic, in a game that votes there. No vote waits for the next phase."""
    rules, phase = table.topic_votes, table.phase
    assert rules and phase
    if reading is Reading.CARRIED:
        return Ruling(Fate.IGNORED)
    is_paused = clock.was_paused(at)
    if phase.votes and not (clock.is_from_before(at) or clock.is_late(at) or is_paused):
        scene = table.scene(clock.within(at), clock.deadline)
        return Ruling(Fate.TAKEN, rules.topic_post(table.state, cooked, sent, scene))
    ballot = read_ballot(cooked, table.roster, voter=sent.seat)
    if ballot.target is None and not ballot.unvote:
        return Ruling(Fate.IGNORED)
    if clock.was_missed(at):
        return Ruling(Fate.MISSED, Decision(notices=[Notice("receipts/missed", SENDER)]))
    answer = Notice("hosting/vote_out_of_time", SENDER, {"paused": is_paused, "where": sent.where})
    fate = Fate.LATE if phase.votes and clock.is_late(at) else Fate.IGNORED
    return Ruling(fate, Decision(notices=[answer] if reading is Reading.FIRST else []))


def _ignored(why: EditIgnored) -> Decision:
    return Decision(notices=[Notice("receipts/edit_ignored", SENDER, {"why": why})])


def can_be_overruled(table: Table, straggler: Submission) -> bool:
    """Whether a later message could have replaced what this one sets. Trades fill on arrival."""
    parts = straggler.only(table, Timing.HELD, Timing.THIS_PHASE, post=bool(table.sealed_posts))
    return not parts.is_empty


def read_again(
    table: Table, clock: PhaseClock, straggler: Submission, later: Iterable[Submission]
) -> list[Event]:
    """The forum showed one message late. Those sent after it must still win."""
    own = straggler.only(table, Timing.THIS_PHASE, post=bool(table.sealed_posts))
    events: list[Event] = []
    for one in later:
        is_own = one.sent.seat == straggler.sent.seat and not clock.is_from_before(one.at)
        if is_own and not own.is_empty:
            one = one.only(table, Timing.HELD, Timing.THIS_PHASE, post=True)
        elif not straggler.only(table, Timing.HELD).is_empty:  # partners share some orders
            one = one.only(table, Timing.HELD)
        else:
            continue
        if one.act is Act.DELETED or one.new != one.old:
            events += (again := one.decide(table, clock).events)
            table = table.after(again)
    return events
