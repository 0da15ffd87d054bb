"""A player's message, edit or deletion: `play` rules on it, and here the ruling is carried out."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from forum_host.discourse.records import User
from forum_host.hosting.game import events as e
from forum_host.hosting.game import threads
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.game.submissions import as_read_before, submission_of
from forum_host.hosting.game.transaction import Transaction
from forum_host.hosting.messages import renames
from forum_host.play import lateness, messages
from forum_host.play.lateness import Doubt, Fate, Reading
from forum_host.play.submission import Act, Submission
from forum_host.rules.protocol import HOSTS, SENDER, Decision, Place, role_pm
from forum_host.rules.roster import Seat
from forum_host.store.inbox import Change, Item, Status
from forum_host.store.outbox import Priority

# Ten times what the forum itself lets a person send.
MESSAGES_A_MINUTE = 120

_READINGS: dict[str, Reading] = {Status.CARRIED: Reading.CARRIED, Status.REOPENED: Reading.REOPENED}


def read(
    tx: Transaction, item: Item, key: str, seat: Seat, find_user: Callable[[str], User | None]
) -> bool:
    """True if the item was put back, to be read at a later place in the order."""
    reading = _READINGS.get(item.status, Reading.FIRST)
    if reading is Reading.FIRST and _is_flood(tx, item, seat):
        return False
    if reading is Reading.FIRST and item.kind == Change.EDITED and item.actor:
        is_taken, link = item.raw != item.old_raw, tx.site.link(item.topic_id, item.post_number)
        told_in = key if threads.owner_of(key) == seat else role_pm(seat)
        facts = {"by": item.actor, "link": link, "is_taken": is_taken}
        tx.say(told_in, "threads/left_out", Priority.RECEIPT, **facts)
        if not is_taken:
            return False
    roster, whole = tx.game.table.roster, submission_of(tx.game, item, key, seat)
    renames.follow(tx, whole.new, find_user)
    game, current, inbox = tx.game, tx.game.current, tx.store.inbox
    if game.table.roster is not roster:
        whole = submission_of(game, item, key, seat)
    one, misplaced = whole.sifted(game.shown, game.clock)
    if reading is Reading.FIRST:
        tx.carry_out(misplaced, role_pm(seat))
    else:
        tx.cause += f":{item.status}:{current.deadline.isoformat()}"
    if one is None:
        _doubt_if_overwritten(tx, whole)
        return False

    accepted, table = item.id in current.accepted, game.table
    if one.act is Act.EDITED:
        later = {other.post_id for other in inbox.taken_after(game.name, one.at)}
        table = table.without_refusals_of(later - {item.post_id})
    ruling = lateness.rule_on(table, game.clock, one, reading, accepted=accepted)
    # A draft follows a sweep after the deadline, which proves that no earlier edit went unseen.
    if ruling.doubt and not (ruling.doubt is Doubt.CHANGED_LATE and current.draft):
        tx.record(e.Doubted(seat=seat, why=ruling.doubt))
    _answer(tx, ruling.decision, one)
    if reading is Reading.FIRST and ruling.fate is not Fate.AT_ITS_EDIT:
        _pass_on_question(tx, one)
    link = tx.site.link(item.topic_id, item.post_number)
    match ruling.fate:
        case Fate.AT_ITS_EDIT:
            inbox.put(replace(item, at=item.edited_at or item.at, edited_at=None))
        case Fate.MISSED:
            tx.alert("missed", seat=seat, link=link)
        case Fate.LATE:
            inbox.mark(item, Status.LATE, game.name, seat)
            if ruling.can_be_accepted:
                tx.alert("late_post", seat=seat, link=link)
        case Fate.TAKEN:
            inbox.mark(item, Status.TAKEN, game.name, seat)
            if ruling.decision.events:
                _keep_the_order(tx, one)
    return ruling.fate is Fate.AT_ITS_EDIT


def changes_the_result(game: Game, item: Item, key: str) -> bool:
    """Whether it has a last order that would alter who dies in the result being published."""
    table, seat = game.shown, game.seat_of(item.user_id, item.at)
    is_own = seat is not None and threads.owner_of(key) == seat and item.kind in tuple(Act)
    if seat is None or not (is_own and game.unsettled and table.last_orders):
        return False
    last, _ = submission_of(game, item, key, seat).split_at_last_orders(table)
    if last.is_empty:
        return False
    table = table.after(last.decide(table, game.clock).events)
    return table.after(table.close(game.current.deadline).events).players != game.table.players


def _doubt_if_overwritten(tx: Transaction, one: Submission) -> None:
    """It is only chat now, but may have held an order at the deadline."""
    chat, is_deleted = tx.game.table.thread(one.thread), one.act is Act.DELETED_UNREAD
    changed_at = one.at if is_deleted else one.edited_at
    takes_orders = chat.verbs and chat.open and one.sent.seat in chat.seats
    if takes_orders and changed_at and tx.game.clock.overwrites(one.created_at, changed_at):
        why = Doubt.DELETED_UNREAD if is_deleted else Doubt.OVERWRITTEN
        tx.record(e.Doubted(seat=one.sent.seat, why=why))


def _answer(tx: Transaction, decision: Decision, one: Submission) -> None:
    """A PM that a player started may serve several games, so each receipt there names its game."""
    named = [x for x in decision.notices if x.to == SENDER and one.sent.place is Place.OWN_PM]
    others = [notice for notice in decision.notices if notice not in named]
    tx.carry_out(replace(decision, notices=others), one.reply_to)
    for notice in named:
        tx.say(one.reply_to, "receipts/for_game", Priority.RECEIPT, receipt=tx.word(notice))


def _pass_on_question(tx: Transaction, one: Submission) -> None:
    text = messages.question_in(tx.game.table, one.new, one.sent.place)
    if text and one.act is Act.NEW and not tx.game.file.hosts_in_pms:
        tx.say(HOSTS, "receipts/question", Priority.RECEIPT, seat=one.sent.seat, text=text)


def _keep_the_order(tx: Transaction, one: Submission) -> None:
    """The forum may have shown it only after later messages, or after a host's correction."""
    game, seat, corrected_at = tx.game, one.sent.seat, tx.game.current.corrected_at
    can_be_overruled = lateness.can_be_overruled(game.table, one)
    later = tx.store.inbox.taken_after(game.name, one.at) if can_be_overruled else []
    corrections = corrected_at.values() if later else [corrected_at.get(seat, one.at)]
    if any(at > one.at for at in corrections):
        tx.record(e.Doubted(seat=seat, why=Doubt.STRAGGLER))
    again = (as_read_before(tx.store, game, item) for item in later)
    tx.record(*lateness.read_again(game.table, game.clock, one, again))
    if any(item.seat == seat for item in later):
        tx.say(one.reply_to, "receipts/out_of_order", Priority.RECEIPT)


def _is_flood(tx: Transaction, item: Item, seat: Seat) -> bool:
    sent = tx.store.inbox.count_from(item.user_id, item.at - timedelta(minutes=1), item.at)
    if sent <= MESSAGES_A_MINUTE:
        return False
    text = tx.render("receipts/flood", limit=MESSAGES_A_MINUTE)
    tx.queue(role_pm(seat), text, Priority.RECEIPT, cause=f"flood:{item.at:%F %R}")
    tx.alert("flood", once=f"flood:{seat}:{tx.game.batch}", seat=seat)
    return True


def report_unreadable(tx: Transaction, item: Item, key: str) -> None:
    """A bug here, not the sender's mistake. The message may have counted, so a host must look."""
    game = tx.game
    tx.alert("unreadable", who=item.username, link=tx.site.link(item.topic_id, item.post_number))
    seat = game.seat_of(item.user_id, item.at)
    if seat is not None and threads.owner_of(key) == seat and game.step is Step.PLAYING:
        tx.record(e.Doubted(seat=seat, why=Doubt.UNREADABLE))
        tx.say(key, "receipts/unreadable", Priority.RECEIPT)
