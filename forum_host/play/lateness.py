"""What becomes of a message, by when the forum says that it was made. Nothing else judges that."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto

from forum_host.play.clock import PhaseClock, When
from forum_host.play.doubts import Doubt
from forum_host.play.submission import Act, Submission
from forum_host.play.table import MessageRefused, Table
from forum_host.play.turn import Turn
from forum_host.reading.message import Message
from forum_host.reading.topic_posts import Talk
from forum_host.rules.protocol import SENDER, Decision, Event, Notice, Place, Timing


class Reading(Enum):
    FIRST = auto()
    CARRIED = auto()  # it was late, and the next phase has opened
    REOPENED = auto()  # it was late, and the deadline has moved


class Fate(Enum):
    TAKEN = auto()  # it went to the rules
    COUNTED = auto()  # it went to the vote count
    LATE = auto()  # it will be read again when a phase opens or the deadline moves
    MISSED = auto()
    IGNORED = auto()
    AT_ITS_EDIT = auto()  # it must be read at the time of its edit instead


@dataclass(frozen=True)
class Ruling:
    fate: Fate
    decision: Decision = Decision()  # noqa: RUF009 (it is frozen)
    doubt: Doubt | None = None
    can_be_accepted: bool = False  # it has a late post that would have been taken in time


def rule_on(
    table: Table, clock: PhaseClock, whole: Submission, reading: Reading, *, accepted: bool = False
) -> Ruling:
    """`accepted` says that a host has already taken its post into this phase."""
    one, when = whole.in_its_place(table, clock), clock.when(whole.at)
    if one.talk:
        ruling = _talk(table, clock, one, one.talk, reading, when)
    elif one.is_empty and one.sent.place is Place.CHAT:
        ruling = Ruling(Fate.IGNORED, doubt=_doubt_about_chat(table, clock, one))
    else:
        ruling = _message(table, clock, one, reading, when, accepted)
    if reading is not Reading.FIRST:
        return ruling
    return replace(ruling, decision=whole.misplaced(table, clock) + ruling.decision)


def _message(
    table: Table, clock: PhaseClock, one: Submission, reading: Reading, when: When, accepted: bool
) -> Ruling:
    if one.edited_at:  # it keeps its place in the order, where that is fair
        if clock.overwrites(one.created_at, one.edited_at):
            return Ruling(Fate.AT_ITS_EDIT, doubt=Doubt.OVERWRITTEN)
        has_final = one.only(table, Timing.FINAL).new.orders
        if has_final or one.created_at < clock.opened_at <= one.edited_at:
            return Ruling(Fate.AT_ITS_EDIT)
    if one.act in (Act.DELETED_UNREAD, Act.RESTORED):
        is_lost = one.act is Act.DELETED_UNREAD and clock.overwrites(one.created_at, one.at)
        return Ruling(
            Fate.IGNORED,
            _answer(f"edit_ignored.{one.act}"),
            Doubt.DELETED_UNREAD if is_lost else None,
        )
    last, rest = one.split_at_last_orders(table)
    if not last.is_empty and (when is When.LATE or reading is not Reading.FIRST):
        # Those are never late while a draft waits, so they are taken at the first reading alone.
        taken = last.decide(table, clock) if reading is Reading.FIRST else Decision()
        if not (rest.new.orders or rest.old.orders):
            return Ruling(Fate.TAKEN, taken)
        ruling = _message(table.after(taken.events), clock, rest, reading, when, accepted)
        return replace(ruling, decision=taken + ruling.decision)
    if when is When.MISSED:
        return _missed(table, clock, one)
    if when is When.BETWEEN:
        return _between(table, clock, one, reading)
    if when is When.LATE:
        return _late(table, clock, one, reading)
    if reading is Reading.REOPENED:  # its trades were refused, and may have been sent again
        one = one.only(table, Timing.HELD, Timing.THIS_PHASE, post=not accepted)
        if one.is_empty:
            return Ruling(Fate.IGNORED)
    return Ruling(Fate.TAKEN, one.decide(table, clock))


def _late(table: Table, clock: PhaseClock, one: Submission, reading: Reading) -> Ruling:
    if reading is Reading.REOPENED:
        return Ruling(Fate.LATE)  # still late, and already told so
    answer, doubt = _answer("edit_ignored.late"), None
    if one.act is Act.NEW:
        answer = Turn(table, one.sent, one.scene(table, clock)).answer_late(one.new)
    elif one.is_live(table) and clock.overwrites(one.created_at, one.at):
        doubt = Doubt.CHANGED_LATE
    in_time = one.post_as_if_in_time(table, clock)
    return Ruling(Fate.LATE, answer, doubt, in_time is not None and not in_time.refused)


def _missed(table: Table, clock: PhaseClock, one: Submission) -> Ruling:
    # A deadline's sweep leaves out trades, and orders that are for a later phase.
    if one.act is not Act.NEW and not table.sealed_posts:
        held = one.only(table, Timing.HELD)
        if one.is_live(table) and held.new != held.old:
            return Ruling(Fate.TAKEN, held.decide(table, clock))
        if one.old.orders and one.old.orders == one.only(table, Timing.FINAL).old.orders:
            return Ruling(Fate.IGNORED, _answer("edit_ignored.final"))
    return Ruling(Fate.MISSED, _answer("missed"))


def _between(table: Table, clock: PhaseClock, one: Submission, reading: Reading) -> Ruling:
    held, scene, answer = one.only(table, Timing.HELD), one.scene(table, clock), Decision()
    if one.act is not Act.NEW:
        answer = _answer("edit_ignored.late") if reading is Reading.FIRST else answer
        if one.is_live(table) and held.new != held.old:
            return Ruling(Fate.TAKEN, answer + held.decide(table, clock))
        return Ruling(Fate.IGNORED, answer)
    # The phase is open by now, so held orders get their real receipts and no promise of one.
    rest = one.new.without(held.new.orders)
    if reading is Reading.FIRST and not (held.new.orders and rest == Message()):
        answer = Turn(table, one.sent, scene).answer_late(rest)
    return Ruling(Fate.TAKEN, answer + Turn(table, one.sent, scene).carry_over(one.new))


def _talk(
    table: Table, clock: PhaseClock, one: Submission, talk: Talk, reading: Reading, when: When
) -> Ruling:
    """No vote waits for the next phase, and the count keeps votes in order by itself."""
    rules, phase, is_first = table.topic_votes, table.phase, reading is Reading.FIRST
    assert rules and phase
    if reading is Reading.CARRIED:
        return Ruling(Fate.IGNORED)
    said = _orders_in_topic(table, clock, one, when) if is_first else Decision()
    table, is_paused = table.after(said.events), clock.was_paused(one.at)
    if phase.votes and when is When.IN_TIME and not is_paused:
        counted = rules.topic_post(table.state, talk, one.sent, one.scene(table, clock))
        if reading is Reading.REOPENED and talk.has_vote and not counted.refused:
            said += _answer("vote_in_time", where=one.sent.where) if counted.events else Decision()
        is_changed = one.edited_at is not None or one.act is Act.DELETED_UNREAD  # C6
        is_lost = is_changed and table.players[one.sent.seat].alive
        return Ruling(Fate.COUNTED, said + counted, Doubt.VOTE_OVERWRITTEN if is_lost else None)
    # A vote with a wrong name is as late as any, and is asked about if the day reopens.
    has_vote = talk.has_vote or any(miss.has_bad_name for miss in talk.ballot.misses)
    if when is When.MISSED and (has_vote or one.only(table, Timing.FINAL).new.orders):
        return Ruling(Fate.MISSED, said + _answer("missed"))
    if not has_vote:
        return Ruling(Fate.IGNORED, said)
    if is_first:
        said += _answer("paused_vote" if is_paused else "late_vote", where=one.sent.where)
    # A recount must see these at once, to know whether it reopens the day.
    is_in_gap = when is When.LATE and one.at <= clock.due and not (is_paused or one.edited_at)
    if phase.votes and is_in_gap and table.day_rulings:
        kept = table.day_rulings.late_post(
            table.state, talk, one.sent, table.scene(one.at, clock.due)
        )
        if kept.events:
            return Ruling(Fate.COUNTED, said + kept)
    return Ruling(Fate.LATE if phase.votes and when is When.LATE else Fate.IGNORED, said)


def _orders_in_topic(table: Table, clock: PhaseClock, one: Submission, when: When) -> Decision:
    """An attack there is final, so it is taken at the first reading or never."""
    if when is When.MISSED:
        one = one.only(table, Timing.QUESTION)
    if not one.new.orders:
        return Decision()
    if when is When.IN_TIME:
        # No edit can mend it there, so it must not take the place of a refusal that one can.
        taken = one.decide(table, clock)
        return replace(taken, events=[x for x in taken.events if type(x) is not MessageRefused])
    return Turn(table, one.sent, one.scene(table, clock)).answer_late(one.new)


def _doubt_about_chat(table: Table, clock: PhaseClock, one: Submission) -> Doubt | None:
    """It is only chat now, but may have held an order at the deadline."""
    chat, is_deleted = table.thread(one.thread), one.act is Act.DELETED_UNREAD
    changed_at = one.at if is_deleted else one.edited_at
    takes_orders = chat.verbs and chat.open and one.sent.seat in chat.seats
    if takes_orders and changed_at and clock.overwrites(one.created_at, changed_at):
        return Doubt.DELETED_UNREAD if is_deleted else Doubt.OVERWRITTEN
    return None


def _answer(key: str, **facts: object) -> Decision:
    return Decision(notices=[Notice(f"receipts.{key}", SENDER, facts)])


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
        is_in_phase = clock.when(one.at) in (When.IN_TIME, When.LATE)
        is_own = one.sent.seat == straggler.sent.seat and is_in_phase
        if is_own and not own.is_empty:
            one = one.only(table, Timing.HELD, Timing.THIS_PHASE, post=True)
        elif not straggler.only(table, Timing.HELD).is_empty:  # partners share some orders
            # By night, a day role's verb is as safe to repeat as any, and may be a night role's.
            is_night = table.phase and not table.phase.votes and clock.when(one.at) is When.IN_TIME
            final = [Timing.FINAL] if is_night and table.day_verbs(one.sent.seat) else []
            one = one.only(table, Timing.HELD, *final)
        else:
            continue
        if one.act is Act.DELETED or one.new != one.old:
            events += (again := one.decide(table, clock).events)
            table = table.after(again)
    return events
