"""A message that the forum showed only after later ones, which must still count in its turn."""

from dataclasses import dataclass, replace

from forum_host.hosting.game import events as e
from forum_host.hosting.game.games import parsers_for
from forum_host.hosting.game.submissions import as_read_before
from forum_host.hosting.game.transaction import Transaction
from forum_host.play import lateness
from forum_host.play.clock import When
from forum_host.play.doubts import Doubt
from forum_host.play.submission import Submission
from forum_host.play.table import Table
from forum_host.rules.features import ExclusiveOrders
from forum_host.rules.protocol import Sent, Timing
from forum_host.store.outbox import Priority


@dataclass(frozen=True)
class WentBack:
    found: Table  # as the later messages had left it
    before: Table  # as it would be without them


def go_back_to(tx: Transaction, one: Submission) -> WentBack | None:
    """Put the orders back as they stood when it was sent, since a later one may rule it out.

    If that changes anything, `keep_the_order` must follow.
    """
    game, table, rules = tx.game, tx.game.table, tx.game.rules
    is_in_phase = game.clock.when(one.at) in (When.BETWEEN, When.IN_TIME)
    if not is_in_phase or one.only(table, Timing.HELD).is_empty:
        return None
    if not (tx.store.inbox.taken_after(game.name, one.at) and isinstance(rules, ExclusiveOrders)):
        return None
    if any(at > max(one.at, game.current.opened_at) for at in game.died_at.values()):
        return None  # after a modkill, not every later order would be taken again
    parsers, ours = parsers_for(type(game.rules)), {one.kind for one in e.EVENT_TYPES}
    rows = tx.store.journal.without_messages_after(game.name, one.at, e.Published.kind)
    events = (parsers[kind](data) for kind, data in rows if kind not in ours)
    before = replace(table, state=game.rules.before_deal(), refused=(), rulings=()).after(events)
    tx.record(*(undoing := rules.put_back(table.state, before.state).events))
    return WentBack(table, before) if undoing else None


def keep_the_order(tx: Transaction, one: Submission, back: WentBack | None) -> None:
    """Read again what was sent after it, and tell the hosts if they have corrected any since."""
    game, seat, corrected_at = tx.game, one.sent.seat, tx.game.current.corrected_at
    can_be_overruled = lateness.can_be_overruled(game.table, one)
    later = tx.store.inbox.taken_after(game.name, one.at) if can_be_overruled else []
    corrections = corrected_at.values() if later else [corrected_at.get(seat, one.at)]
    if any(at > one.at for at in corrections):
        tx.record(e.Doubted(seat=seat, why=Doubt.STRAGGLER))
    table, again = game.table, [as_read_before(tx.store, game, item) for item in later]
    if back:  # an edit that mended a refused order must find it refused again
        own = table.refused[len(back.found.refused) :]
        table = replace(table, refused=(*back.before.refused, *own))
    tx.record(*lateness.read_again(table, game.clock, one, again))
    if any(item.seat == seat for item in later):
        tx.say(one.reply_to, "receipts.out_of_order", Priority.RECEIPT)
    for other in {x.sent.message: x for x in again}.values() if back else ():
        is_refused = tx.game.table.refused_parts(other.sent)
        was_taken = back and _stands(back.found, other.sent)
        if is_refused and was_taken and not _stands(tx.game.table, other.sent):
            tx.say(other.reply_to, "receipts.ruled_out", Priority.RECEIPT)


def _stands(table: Table, sent: Sent) -> bool:
    return sent.message in table.rules.standing(table.state, sent.seat)
