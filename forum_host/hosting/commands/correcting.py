"""Commands that change what a seat has sent, or what becomes of it."""

import re

from forum_host.files.game_file import USERNAME
from forum_host.hosting.commands.declaration import Refusal, Request
from forum_host.hosting.game import events as e
from forum_host.hosting.game.submissions import as_read_before
from forum_host.hosting.game.transaction import Transaction
from forum_host.play.messages import post_in
from forum_host.play.table import verbs_of
from forum_host.reading.cooking import cook
from forum_host.reading.message import Order
from forum_host.reading.reader import read_message
from forum_host.rules.protocol import Place, Sent, Timing, role_pm
from forum_host.rules.roster import Seat
from forum_host.rules.words import Words, words
from forum_host.store.inbox import Change, Status
from forum_host.store.outbox import Priority


def accept(tx: Transaction, request: Request, seat: Seat) -> Words:
    """Take the seat's late posts as if sent at the deadline."""
    late = [item for item in tx.store.inbox.late(tx.game.name) if item.seat == seat]
    deleted = {item.post_id for item in late if item.kind == Change.DELETED}
    taken = []
    for item in late:
        game, one = tx.game, as_read_before(tx.store, tx.game, item)
        is_open = item.post_id not in deleted and item.id not in game.current.accepted
        if is_open and (decision := one.post_as_if_in_time(game.table, game.clock)):
            taken.append(not decision.refused)
            tx.carry_out(decision, one.reply_to)
            if not decision.refused:
                tx.record(e.LatePostAccepted(item=item.id or 0))
    if not any(taken):
        why = "late_post_refused" if taken else "no_late_post"
        raise Refusal(f"commands.refused.{why}", seat=seat)
    return words("commands.accept.done", seat=seat)


def order(tx: Transaction, request: Request, seat: Seat, line: str) -> Words:
    """Give an order for a seat, as if it had come from their role PM in time."""
    game = tx.game
    verbs = {verb for verb, timing in game.rules.verbs.items() if timing is not Timing.QUESTION}
    line = line if line.startswith(("/", "[")) else f"/{line}"
    # The seat's own reading comes first, as another's custom verb may be a synonym to them.
    readings = (
        read_message(line, cook(line), known, players=game.table.roster).orders
        for known in (game.table.verbs_known_to(seat), verbs_of(game.rules))
    )
    orders = next(filter(None, readings), ())
    if len(orders) != 1 or orders[0].verb not in verbs:
        raise Refusal("commands.refused.no_order", orders=[f"/{verb}" for verb in sorted(verbs)])
    entered, sent = _in_known_names(tx, orders[0]), Sent(seat, 0, Place.CONTROL_PM)
    scene = game.scene(game.clock.shows(tx.at))
    decision = game.rules.order(game.table.state, entered, sent, scene)
    if decision.refused:
        answer = tx.render(decision.notices[0])
        raise Refusal("commands.refused.order_refused", seat=seat, answer=answer)
    tx.say(role_pm(seat), "commands.order.to_player", Priority.RECEIPT, order=entered)
    tx.record(e.Corrected(seat=seat, at=tx.at))
    tx.carry_out(decision, role_pm(seat))
    _release_held(tx, seat, entered)
    receipt = tx.render(decision.notices[0]) if decision.notices else None
    return words("commands.order.done", seat=seat, receipt=receipt)


def _in_known_names(tx: Transaction, order: Order) -> Order:
    """Under pen names the rules know no usernames, and a host may write either."""
    roster, known = tx.game.table.roster, tx.game.table.known_roster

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
