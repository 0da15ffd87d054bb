"""A message that the forum showed only after later ones, which must still count in its turn."""

from dataclasses import replace

from forum_host.hosting.game import events as e
from forum_host.hosting.game.games import event_types
from forum_host.hosting.game.submissions import as_read_before
from forum_host.hosting.game.transaction import Transaction
from forum_host.play import lateness
from forum_host.play.clock import When
from forum_host.play.doubts import Doubt
from forum_host.play.submission import Submission
from forum_host.rules.protocol import ExclusiveOrders, Timing
from forum_host.store.outbox import Priority


def go_back_to(tx: Transaction, one: Submission) -> bool:
    """Put the orders back as they stood when it was sent, since a later one may rule it out.

    If this is true, `keep_the_order` must follow.
    """
    game, table = tx.game, tx.game.table
    is_in_phase = game.clock.when(one.at) in (When.BETWEEN, When.IN_TIME)
    if not is_in_phase or one.only(table, Timing.HELD).is_empty:
        return False
    is_overtaken = bool(tx.store.inbox.taken_after(game.name, one.at))
    if not (is_overtaken and isinstance(rules := game.rules, ExclusiveOrders)):
        return False
    types = event_types(type(game.rules))
    rows = tx.store.journal.without_messages_after(game.name, one.at)
    events = (types[k].model_validate_json(x) for k, x in rows if types[k] not in e.EVENT_TYPES)
    before = replace(table, state=game.rules.before_deal(), rulings=()).after(events)
    tx.record(*(undoing := rules.put_back(table.state, before.state).events))
    return bool(undoing)


def keep_the_order(tx: Transaction, one: Submission) -> None:
    """Read again what was sent after it, and tell the hosts if they have corrected any since."""
    game, seat, corrected_at = tx.game, one.sent.seat, tx.game.current.corrected_at
    can_be_overruled = lateness.can_be_overruled(game.table, one)
    later = tx.store.inbox.taken_after(game.name, one.at) if can_be_overruled else []
    corrections = corrected_at.values() if later else [corrected_at.get(seat, one.at)]
    if any(at > one.at for at in corrections):
        tx.record(e.Doubted(seat=seat, why=Doubt.STRAGGLER))
    again = [as_read_before(tx.store, game, item) for item in later]
    tx.record(*lateness.read_again(game.table, game.clock, one, again))
    if any(item.seat == seat for item in later):
        tx.say(one.reply_to, "receipts.out_of_order", Priority.RECEIPT)
    for other in again:
        refusal = tx.game.table.refusals.get(other.sent.seat)
        is_new = refusal is not None and refusal not in game.table.refused
        if refusal and is_new and refusal.parts and refusal.message == other.sent.message:
            tx.say(other.reply_to, "receipts.ruled_out", Priority.RECEIPT)
            game = replace(game, table=game.table.after([refusal]))  # so that it is said once
