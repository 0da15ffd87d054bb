"""Commands that change what a seat has sent, or what becomes of it."""

import re

from forum_host.files.game_file import USERNAME
from forum_host.hosting.commands.command import (
    Command,
    did,
    done,
    find_seat,
    need_no_words,
    need_phase,
    only_seat,
)
from forum_host.hosting.commands.mistakes import Hitch, Mistake, Why
from forum_host.hosting.game import events as e
from forum_host.hosting.game.submissions import as_read_before
from forum_host.hosting.game.transaction import Transaction
from forum_host.play.messages import known_roster, post_in, verbs_known_to, verbs_of
from forum_host.reading.commands import without_remark
from forum_host.reading.cooking import cook
from forum_host.reading.message import Order
from forum_host.reading.reader import read_message
from forum_host.rules.protocol import Decision, Place, Sent, Timing, role_pm
from forum_host.rules.roster import Seat
from forum_host.store.inbox import Change, Status
from forum_host.store.outbox import Priority

_OF_NIGHTS = ("slay", "spare", "tell")
_NAME_ONLY = ("strike", "restore", "slay", "spare")
_IN_DONE = ("strike", "redact", "vote")


def accept(tx: Transaction, command: Command) -> str:
    need_phase(tx)
    if not tx.game.table.sealed_posts:
        raise Mistake(Why.NOT_IN_THIS_GAME)
    seat = only_seat(tx, command)
    accepted = _accept_late(tx, seat)
    if not accepted:
        raise Mistake(Why.NO_LATE_POST if accepted is None else Why.LATE_POST_REFUSED, seat=seat)
    return done(tx, "accept", seat=seat)


def _accept_late(tx: Transaction, seat: Seat) -> bool | None:
    """Take the seat's late posts as if sent at the deadline. None if there are none."""
    late = [item for item in tx.store.inbox.late(tx.game.name) if item.seat == seat]
    deleted = {item.post_id for item in late if item.kind == Change.DELETED}
    accepted = None
    for item in late:
        game, one = tx.game, as_read_before(tx.store, tx.game, item)
        is_open = item.post_id not in deleted and item.id not in game.current.accepted
        if is_open and (decision := one.post_as_if_in_time(game.table, game.clock)):
            accepted = accepted or not decision.refused
            tx.carry_out(decision, one.reply_to)
            if not decision.refused:
                tx.record(e.LatePostAccepted(item=item.id or 0))
    return accepted


def correct(tx: Transaction, command: Command) -> str:
    """Change a post or overrule a night, in a game that has such things."""
    need_phase(tx)
    game = tx.game
    rules = game.table.corrections
    if not rules or command.verb not in rules.corrections:
        raise Mistake(Hitch.NO_NIGHTS if command.verb in _OF_NIGHTS else Why.NOT_IN_THIS_GAME)
    name, words = command.first_and_rest()
    seat = find_seat(tx, name)
    if command.verb in _NAME_ONLY:
        need_no_words(words)
    elif not words:
        raise Mistake
    # A dash or quotation marks may be among the words to redact, or only around them.
    texts = (words, without_remark(words))
    readings = [one for text in texts for one in (text, text.strip("\"'“”‘’"))]
    if command.verb in ("post", "tell"):
        readings = [words]
    decisions = [
        rules.correct(game.table.state, seat, Order(command.verb, one), game.scene(tx.at))
        for one in dict.fromkeys(readings)
    ]
    _carry_out(tx, seat, next((one for one in decisions if not one.refused), decisions[0]))
    return (done if command.verb in _IN_DONE else did)(tx, command.verb, seat=seat)


def order(tx: Transaction, command: Command) -> str:
    """Give an order for a seat, as if it had come from their role PM in time."""
    need_phase(tx)
    game = tx.game
    name, line = command.first_and_rest()
    seat = find_seat(tx, name)
    verbs = {verb for verb, timing in game.rules.verbs.items() if timing is not Timing.QUESTION}
    line = line if line.startswith(("/", "[")) else f"/{line}"
    # The seat's own reading comes first, as another's custom verb may be a synonym to them.
    readings = (
        read_message(line, cook(line), known, players=game.table.roster).orders
        for known in (verbs_known_to(game.table, seat), verbs_of(game.rules))
    )
    orders = next(filter(None, readings), ())
    if len(orders) != 1 or orders[0].verb not in verbs:
        raise Mistake(Why.NO_ORDER, verbs=sorted(verbs))
    orders = (_in_known_names(tx, orders[0]),)
    sent = Sent(seat, 0, Place.CONTROL_PM)
    decision = game.rules.order(game.table.state, orders[0], sent, game.scene(tx.at))
    if decision.refused:
        raise Mistake(Why.ORDER_REFUSED, seat=seat, answer=tx.word(decision.notices[0]))
    tx.say(role_pm(seat), "receipts/host_order", Priority.RECEIPT, order=orders[0])
    _carry_out(tx, seat, decision)
    _release_held(tx, seat, orders[0])
    return done(tx, "order", seat=seat, receipts=[tx.word(one) for one in decision.notices[:1]])


def _in_known_names(tx: Transaction, order: Order) -> Order:
    """Under pen names the rules know no usernames, and a host may write either."""
    roster, known = tx.game.table.roster, known_roster(tx.game.table)

    def known_name(word: re.Match[str]) -> str:
        seat = roster.exactly(word[0])
        return word[0] if seat is None else known.names[seat]

    if known.names == roster.names:
        return order
    return Order(order.verb, USERNAME.sub(known_name, order.words))


def _release_held(tx: Transaction, seat: Seat, entered: Order) -> None:
    """A late order that a host has entered must not count again in the next phase."""
    game = tx.game
    for item in tx.store.inbox.late(game.name):
        if item.seat == seat:
            late = as_read_before(tx.store, game, item)
            sent = [(one.verb, one.words.casefold()) for one in late.new.orders]
            is_only_that = sent == [(entered.verb, entered.words.casefold())]
            if is_only_that and not post_in(game.table, late.new, late.sent.place):
                tx.store.inbox.mark(item, Status.DONE, game.name, seat)


def _carry_out(tx: Transaction, seat: Seat, decision: Decision) -> None:
    if decision.refused:
        raise Mistake(Why.REFUSED, answer=tx.word(decision.notices[0]))
    tx.record(e.Corrected(seat=seat, at=tx.at))
    tx.carry_out(decision, role_pm(seat))
