"""A seat's PMs when someone else takes it. What the last holder wrote there stays theirs."""

from dataclasses import replace

from forum_host.hosting.course import padding
from forum_host.hosting.course.threads import lockouts, membership
from forum_host.hosting.game import threads
from forum_host.hosting.game.transaction import Transaction
from forum_host.play.doubts import Doubt
from forum_host.rules.features import Replacements
from forum_host.rules.protocol import role_pm
from forum_host.rules.roster import Seat
from forum_host.store.outbox import Priority, Progress


def hand_over(tx: Transaction, seat: Seat, old_name: str) -> None:
    """Once the journal has the new holder."""
    game, store = tx.game, tx.store
    for thread in store.threads.of_game(game.name):
        if threads.owner_of(thread.key) == seat and not thread.left_at:
            store.threads.put(replace(thread, left_at=tx.at))
    for row in store.outbox.unsent(game.name):
        if threads.owner_of(row.thread) == seat and row.priority == Priority.RECEIPT:
            store.outbox.save(replace(row, status=Progress.DROPPED))
    for why in (Doubt.SUSPENDED, Doubt.DELETED_USER):
        lockouts.end(tx, why, seat)
    welcome = tx.render("hosting.replacing", old=old_name, **membership.card_and_status(tx, seat))
    membership.open_anew(tx, role_pm(seat), welcome)
    if isinstance(rules := game.rules, Replacements):
        decision = rules.replaced(game.table.state, seat, game.scene(tx.at))
        tx.carry_out(decision, role_pm(seat), Priority.RESULT)
    padding.queue(tx, padding.for_changes(tx))
