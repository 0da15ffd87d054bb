"""`/in` and `/out` in the sign-up topic. The live list is their receipt."""

from forum_host.hosting import events as e
from forum_host.hosting.desk import Desk
from forum_host.reading.reader import read_message
from forum_host.store.inbox import Change, Item

_VERBS = ("in", "out")


def read(desk: Desk, item: Item) -> None:
    game, user = desk.game, item.user_id
    before = _wish(item.old_raw, item.old_cooked)
    is_gone = item.kind in (Change.DELETED, Change.DELETED_UNREAD)
    wish = None if is_gone else _wish(item.raw, item.cooked)
    if wish == before:
        return
    if wish is None and before == "in" and not _is_in_elsewhere(desk, item):
        wish = "out"  # deleted, or edited out
    if wish == "out" and user in game.seats:
        desk.alert("wants_out", who=item.username)
    elif wish == "out" and user in game.signups:
        desk.record(e.SignedOut(user=user))
    elif wish == "in" and user not in (*game.signups, *game.seats, *game.spectators, *game.former):
        desk.record(e.Joined(person=e.Person(user=user, name=item.username), part="signup"))
        if not game.seats and len(desk.game.signups) == game.seat_count:
            desk.alert("full", seats=game.seat_count)


def _is_in_elsewhere(desk: Desk, item: Item) -> bool:
    """Whoever tidies away a double post keeps their place."""
    wishes = (
        _wish(post.raw or "", post.cooked or "")
        for post in reversed(desk.store.snapshots.in_topic(item.topic_id))
        if post.user_id == item.user_id and not post.deleted
    )
    return next(filter(None, wishes), None) == "in"


def _wish(raw: str, cooked: str) -> str | None:
    orders = read_message(raw, cooked, _VERBS).orders
    return orders[-1].verb if orders else None
