"""`/in` and `/out` in the sign-up topic. The live list is their receipt."""

from forum_host.hosting import events as e
from forum_host.hosting.desk import Desk
from forum_host.reading.reader import read_message
from forum_host.store.inbox import Change, Item

_VERBS = ("in", "out")


def read(desk: Desk, item: Item) -> None:
    game, user = desk.game, item.user_id
    before = _wish(item.old_raw, item.old_cooked)
    if item.kind in (Change.DELETED, Change.DELETED_UNREAD):
        wish = "out" if before == "in" else None
    else:
        wish = _wish(item.raw, item.cooked)
        if item.kind == Change.EDITED and wish == before:
            return
    if wish == "out" and user in game.seats:
        desk.alert("wants_out", who=item.username)
    elif wish == "out" and user in game.signups:
        desk.record(e.SignedOut(user=user))
    elif wish == "in" and user not in (*game.signups, *game.seats, *game.spectators, *game.former):
        desk.record(e.Joined(person=e.Person(user=user, name=item.username), part="signup"))
        if not game.seats and len(desk.game.signups) == game.seat_count:
            desk.alert("full", seats=game.seat_count)


def _wish(raw: str, cooked: str) -> str | None:
    orders = read_message(raw, cooked, _VERBS).orders
    return orders[-1].verb if orders else None
