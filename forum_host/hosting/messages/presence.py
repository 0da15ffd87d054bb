"""What a player's message says of their being there. No phase or deadline bears on that."""

import re

from forum_host.hosting.course import absences
from forum_host.hosting.game.transaction import Transaction
from forum_host.play.submission import Act, Submission
from forum_host.reading.message import Message, Order
from forum_host.reading.page import read_page
from forum_host.rules.activity import AWAY, BACK, Spoke
from forum_host.rules.protocol import HOSTS, Timing
from forum_host.rules.words import Words, words
from forum_host.store.outbox import Priority

_IN_MID_LINE = re.compile(rf"(?<![\w/])/{AWAY}\b", re.IGNORECASE)


def orders_in(tx: Transaction, message: Message) -> list[Order]:
    """A custom role may have either verb for its own order."""
    verbs = tx.game.rules.verbs
    ours = [verb for verb in (AWAY, BACK) if verbs.get(verb) is Timing.QUESTION]
    return [order for order in message.orders if order.verb in ours]


def without_orders(tx: Transaction, one: Submission) -> Submission:
    return one.changed(lambda message: message.without(orders_in(tx, message)))


def answer(tx: Transaction, one: Submission, cooked: str) -> bool:
    """True if it had a new `/away` or `/back`. Of several, the last counts."""
    orders = orders_in(tx, one.new)
    if new := [order for order in orders if order not in one.old.orders]:
        tx.say(one.reply_to, _take(tx, one, new[-1]), Priority.RECEIPT)
    elif not orders and one.act is Act.NEW and _has_stray(tx, cooked):
        tx.say(one.reply_to, "hosting.activity.in_mid_line", Priority.RECEIPT)
    return bool(new)


def was_all(rest: Submission) -> bool:
    """Whether the rest of the message needs no answer."""
    new = rest.new
    has_more = new.orders or new.problems or new.near_orders or new.unknown_verbs or rest.old.orders
    return not (rest.talk or has_more or new.has_vote)


def note_post(tx: Transaction, one: Submission) -> None:
    """For one in the game topic that the day's count has not taken."""
    activity, seat = tx.game.table.activity, one.sent.seat
    if activity and seat in activity.living:
        tx.record(Spoke(seat=seat, at=one.at, where=one.sent.where))


def _has_stray(tx: Transaction, cooked: str) -> bool:
    if not _IN_MID_LINE.search(cooked) or tx.game.rules.verbs.get(AWAY) is not Timing.QUESTION:
        return False
    return bool(_IN_MID_LINE.search(read_page(cooked).own_text()))


def _take(tx: Transaction, one: Submission, order: Order) -> Words:
    activity, seat = tx.game.table.activity, one.sent.seat
    if not activity or seat not in activity.living:
        return words("hosting.activity.dead")
    try:
        until = absences.read_until(tx, order.words) if order.verb == AWAY else None
    except ValueError:
        return words("hosting.activity.how_long", days=absences.LONGEST.days)
    to_player, to_hosts = absences.set_away(tx, seat, until)
    if to_hosts:
        tx.say(HOSTS, to_hosts, Priority.RECEIPT)
    return to_player
