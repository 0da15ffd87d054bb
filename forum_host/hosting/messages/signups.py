"""`/in` and `/out` in the sign-up topic. The live list is their receipt."""

from forum_host.hosting.game import events as e
from forum_host.hosting.game.alerts import Alert
from forum_host.hosting.game.transaction import Transaction
from forum_host.reading.reader import read_message
from forum_host.store.inbox import Change, Item

_VERBS = ("in", "out")


def read(tx: Transaction, item: Item) -> None:
    game, user = tx.game, item.user_id
    before = _wish(item.old_raw, item.old_cooked)
    is_gone = item.kind in (Change.DELETED, Change.DELETED_UNREAD)
    wish = None if is_gone else _wish(item.raw, item.cooked)
    if wish == before:
        return
    if wish is None and before == "in" and not _is_in_elsewhere(tx, item):
        wish = "out"  # deleted, or edited out
    if wish == "out" and user in game.seats:
        tx.alert(Alert.WANTS_OUT, who=item.username)
    elif wish == "out" and user in game.signups:
        tx.record(e.SignedOut(user=user))
    elif wish == "in" and user not in (*game.signups, *game.seats, *game.spectators, *game.former):
        tx.record(e.Joined(person=e.Person(user=user, name=item.username), part="signup"))
        if not game.seats and len(tx.game.signups) == game.seat_count:
            tx.alert(Alert.FULL, seats=game.seat_count)


def _is_in_elsewhere(tx: Transaction, item: Item) -> bool:
    """Whoever tidies away a double post keeps their place."""
    wishes = (
        _wish(post.raw or "", post.cooked or "")
        for post in reversed(tx.store.snapshots.in_topic(item.topic_id))
        if post.user_id == item.user_id and not post.deleted
    )
    return next(filter(None, wishes), None) == "in"


def _wish(raw: str, cooked: str) -> str | None:
    orders = read_message(raw, cooked, _VERBS).orders
    return orders[-1].verb if orders else None
