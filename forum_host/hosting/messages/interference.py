"""Someone has changed another's message, which counts for nothing, or a whole thread."""

from forum_host.hosting.course.threads import lockouts
from forum_host.hosting.game import events as e
from forum_host.hosting.game import threads
from forum_host.hosting.game.state import Step
from forum_host.hosting.game.transaction import Transaction
from forum_host.hosting.messages import conduct
from forum_host.play.doubts import Doubt
from forum_host.rules.protocol import EVERYONE, role_pm
from forum_host.rules.words import words
from forum_host.store.inbox import Change, Item
from forum_host.store.outbox import Priority


def report(tx: Transaction, item: Item, key: str) -> None:
    game = tx.game
    seat, what = game.seat_of(item.user_id, item.at), item.kind
    is_unsigned = item.kind == Change.ALTERED and not item.actor
    if is_unsigned:
        what = "unknown_editor" if item.old_raw else "unknown_editor_unread"
    text = item.raw if item.kind == Change.ALTERED else ""
    facts = {"by": item.actor, "is_private": not threads.is_public(key)}
    conduct.tell_hosts(tx, item, key, f"interference.{what}", item.old_raw, text, **facts)
    if seat is None or game.step is not Step.PLAYING:
        return
    # Talk stays talk, whoever edits it, unless it was never seen as its author wrote it.
    is_unread_vote = key == EVERYONE and game.takes_votes and not item.old_raw
    if threads.owner_of(key) == seat or game.shown.thread(key).verbs or is_unread_vote:
        where = (item.topic_id, item.post_number)
        told = words(f"receipts.not_your_doing.{what}", by=item.actor, link=tx.site.link(*where))
        tx.say(role_pm(seat), told, Priority.RECEIPT)
        if is_unsigned and not game.clock.is_late(item.created_at):
            post = where if is_unread_vote else None
            tx.record(e.Doubted(seat=seat, why=Doubt.UNKNOWN_EDITOR, where=post))


def topic_changed(tx: Transaction, item: Item, key: str) -> None:
    """The forum's notes say what happened while the daemon was down, even if it has been undone."""
    game = tx.game
    if item.kind == Change.CONTINUED:
        link = tx.site.link(int(item.raw))
        tx.alert("continued", once=f"continued:{item.topic_id}", link=link)
    elif game.step is not Step.PLAYING:
        return
    elif item.kind == Change.MISSING:
        matters = game.takes_votes if key == EVERYONE else threads.takes_orders(game, key)
        if (
            matters
            and item.created_at <= game.current.deadline
            and item.at > game.current.opened_at
        ):
            where = (item.topic_id, item.post_number)
            doubt = e.Doubted(seat=threads.owner_of(key), why=Doubt.REMOVED_UNREAD, where=where)
            if doubt not in game.current.doubts:  # a restart finds the same gap again
                tx.record(doubt)
    elif item.raw.endswith(("closed.enabled", "archived.enabled")) and _was_in_use(tx, item, key):
        if key == EVERYONE:
            lockouts.note(tx, Doubt.TOPIC_SHUT, None, item.at)
        elif threads.takes_orders(game, key) and not threads.closed_wanted(game, key):
            for seat in threads.seats_in(game, key):
                lockouts.note(tx, Doubt.PM_SHUT, seat, item.at)


def _was_in_use(tx: Transaction, item: Item, key: str) -> bool:
    """Not once its thread had a later part. A player's own PM is never their only place."""
    parts = tx.store.threads.history(tx.game.name, key)
    later = (tx.store.outbox.of_post(x.first_post_id) for x in parts if x.topic_id > item.topic_id)
    has_later = any(row and row.sent_at and row.sent_at <= item.at for row in later)
    return not (has_later or threads.is_borrowed(key))
