"""A player's message, edit or deletion: `play` rules on it, and here the ruling is carried out."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from forum_host.discourse.records import User
from forum_host.hosting.course import padding
from forum_host.hosting.game import events as e
from forum_host.hosting.game import threads
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.game.submissions import submission_of
from forum_host.hosting.game.transaction import Transaction
from forum_host.hosting.messages import conduct, presence, renames, stragglers
from forum_host.play import lateness, messages
from forum_host.play.doubts import Doubt
from forum_host.play.lateness import Fate, Reading, Ruling
from forum_host.play.submission import Act, Submission
from forum_host.rules.protocol import HOSTS, SENDER, Decision, Place, role_pm
from forum_host.rules.roster import Seat
from forum_host.store.inbox import Change, Item, Status
from forum_host.store.outbox import Priority
from forum_host.store.store import Store
from forum_host.store.writes import Padding

# Ten times what the forum itself lets a person send.
MESSAGES_A_MINUTE = 120

_READINGS: dict[str, Reading] = {Status.CARRIED: Reading.CARRIED, Status.REOPENED: Reading.REOPENED}


def read(tx: Transaction, item: Item, key: str, find_user: Callable[[str], User | None]) -> bool:
    """True if the item was put back, to be read at a later place in the order."""
    reading = _READINGS.get(item.status, Reading.FIRST)
    if (seat := conduct.speaker(tx, item, key)) is None:
        return False
    if reading is not Reading.FIRST:
        tx.cause += f":{item.status}:{tx.game.current.deadline.isoformat()}"
    elif _is_flood(tx, item, seat) or _is_mixed_up(tx, item, key, seat):
        return False
    roster, one = tx.game.table.roster, submission_of(tx.store, tx.game, item, key, seat)
    renames.follow(tx, one, find_user)
    if tx.game.table.roster is not roster:
        one = submission_of(tx.store, tx.game, item, key, seat)
    is_answered = reading is Reading.FIRST and presence.answer(tx, one, item.cooked)
    one = presence.without_orders(tx, one)
    if is_answered and presence.was_all(one):
        _pass_on_question(tx, one)
        return False
    placed = one.in_its_place(tx.game.table, tx.game.clock)
    went_back = None if one.talk else stragglers.go_back_to(tx, placed)
    game, table = tx.game, tx.game.table
    if one.act is Act.EDITED:
        later = {other.post_id for other in tx.store.inbox.taken_after(game.name, one.at)}
        table = table.without_refusals_of(later - {item.post_id})
    accepted = item.id in game.current.accepted
    ruling = lateness.rule_on(table, game.clock, one, reading, accepted=accepted)
    # A draft follows a sweep after the deadline, which proves that no earlier edit went unseen.
    if ruling.doubt and not (ruling.doubt is Doubt.CHANGED_LATE and game.current.draft):
        where = one.sent.where if ruling.doubt is Doubt.VOTE_OVERWRITTEN else None
        tx.record(e.Doubted(seat=seat, why=ruling.doubt, where=where))
    _answer(tx, ruling.decision, one)
    if reading is Reading.FIRST and ruling.fate is not Fate.AT_ITS_EDIT:
        _pass_on_question(tx, one)
    if one.talk and reading is Reading.FIRST and ruling.fate is not Fate.COUNTED:
        presence.note_post(tx, one)
    _file_away(tx, item, one, ruling)
    if went_back or (ruling.fate is Fate.TAKEN and ruling.decision.events):
        stragglers.keep_the_order(tx, placed, went_back)
    return ruling.fate is Fate.AT_ITS_EDIT


def _file_away(tx: Transaction, item: Item, one: Submission, ruling: Ruling) -> None:
    inbox, name, seat = tx.store.inbox, tx.game.name, one.sent.seat
    link = tx.site.link(item.topic_id, item.post_number)
    match ruling.fate:
        case Fate.AT_ITS_EDIT:
            inbox.put(replace(item, at=item.edited_at or item.at, edited_at=None, game=name))
        case Fate.MISSED:
            tx.alert("missed", seat=seat, link=link)
        case Fate.LATE:
            inbox.mark(item, Status.LATE, name, seat)
            if ruling.can_be_accepted:
                tx.alert("late_post", seat=seat, link=link)
        case Fate.TAKEN:
            inbox.mark(item, Status.TAKEN, name, seat)


def _is_mixed_up(tx: Transaction, item: Item, key: str, seat: Seat) -> bool:
    """After someone else's edit, an author's own counts only if it can be told apart."""
    if item.kind != Change.EDITED or not item.actor:
        return False
    is_lost, link = item.raw == item.old_raw, tx.site.link(item.topic_id, item.post_number)
    told_in = key if threads.owner_of(key) == seat else role_pm(seat)
    message = "receipts.edit_ignored.mixed_up" if is_lost else "receipts.own_changes_only"
    tx.say(told_in, message, Priority.RECEIPT, by=item.actor, link=link)
    return is_lost


def changes_the_result(store: Store, game: Game, item: Item, key: str) -> bool:
    """Whether it has a last order that would alter who dies in the result being published."""
    table, seat = game.shown, game.seat_of(item.user_id, item.at)
    is_own = seat is not None and threads.owner_of(key) == seat and item.kind in tuple(Act)
    if seat is None or not (is_own and game.unsettled and table.last_orders):
        return False
    last, _ = submission_of(store, game, item, key, seat).split_at_last_orders(table)
    if last.is_empty:
        return False
    table = table.after(last.decide(table, game.clock).events)
    return table.after(table.close(game.current.deadline).events).players != game.table.players


def _answer(tx: Transaction, decision: Decision, one: Submission) -> None:
    """A PM that a player started may serve several games, so each receipt there names its game."""
    named = [x for x in decision.notices if x.to == SENDER and one.sent.place is Place.OWN_PM]
    others = [notice for notice in decision.notices if notice not in named]
    tx.carry_out(replace(decision, notices=others), one.reply_to)
    for notice in named:
        tx.say(one.reply_to, "receipts.for_game", Priority.RECEIPT, receipt=tx.render(notice))
    padding.queue(tx, [Padding()] * decision.untold, Priority.RECEIPT)


def _pass_on_question(tx: Transaction, one: Submission) -> None:
    note = None if one.sent.place is Place.CHAT else messages.note_in(one.new)
    text = note or messages.question_in(tx.game.table, one.new, one.sent.place)
    if text and one.act is Act.NEW and not tx.game.file.hosts_in_pms:
        key = "receipts.note" if note else "receipts.question"
        tx.say(HOSTS, key, Priority.RECEIPT, seat=one.sent.seat, text=text)


def _is_flood(tx: Transaction, item: Item, seat: Seat) -> bool:
    sent = tx.store.inbox.count_from(item.user_id, item.at - timedelta(minutes=1), item.at)
    if sent <= MESSAGES_A_MINUTE:
        return False
    text = tx.render("receipts.flood", limit=MESSAGES_A_MINUTE)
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
        tx.say(key, "receipts.unreadable", Priority.RECEIPT)


def answer_after_the_end(tx: Transaction, item: Item, key: str) -> None:
    """Chat is just chat, and so is talk with a host who has joined in since the ending."""
    game = tx.game
    if item.kind != Change.NEW or threads.owner_of(key) is None:
        return
    since = game.closed_at or game.registered_at
    posts = tx.store.snapshots.in_topic(item.topic_id)
    is_talk = any(post.user_id in game.hosts and post.created_at > since for post in posts)
    message = messages.read(game.table, item.raw, item.cooked, threads.place_of(key))
    if message.orders or not is_talk:
        ending = [post for post in game.posted if post.batch == game.batch][-1:]
        link = tx.site.link(ending[0].topic_id, ending[0].post_number) if ending else None
        tx.say(key, "receipts.game_over", Priority.RECEIPT, link=link)
