"""A player's post in the game topic, in a game that votes there. The count is its receipt."""

from forum_host.hosting.game import events as e
from forum_host.hosting.game import threads
from forum_host.hosting.game.transaction import Transaction
from forum_host.play import lateness
from forum_host.play.lateness import Doubt, Fate, Reading
from forum_host.rules.protocol import Place, Sent, role_pm
from forum_host.rules.roster import Seat
from forum_host.store.inbox import Change, Item, Status

_AT_ONCE = 5  # posts whose timestamps may be in another order than their numbers


def read(tx: Transaction, item: Item, seat: Seat) -> None:
    if item.kind not in (Change.NEW, Change.DELETED_UNREAD):
        return  # edits and deletions move no vote, and the conduct report has them
    game, number = tx.game, item.post_number
    reading = Reading.FIRST if item.status == Status.UNREAD else Reading[item.status.upper()]
    next_posts = tx.store.snapshots.in_topic(item.topic_id, number, number + _AT_ONCE)
    at = min([item.created_at, *(post.created_at for post in next_posts)])
    sent = Sent(seat, item.post_id, Place.CHAT, where=(item.topic_id, number))
    ruling = lateness.rule_on_talk(game.table, game.clock, item.cooked, sent, at, reading)
    tx.carry_out(ruling.decision, role_pm(seat))
    is_overwritten = item.edited_at is not None or item.kind == Change.DELETED_UNREAD
    if ruling.fate is Fate.TAKEN and is_overwritten and game.table.players[seat].alive:
        tx.record(e.Doubted(seat=seat, why=Doubt.VOTE_OVERWRITTEN, where=sent.where))  # C6
    if tx.game.current.deadline < game.current.deadline:
        _doubt_what_changed_since(tx)
    if ruling.fate is Fate.LATE:
        tx.store.inbox.mark(item, Status.LATE, game.name, seat)
    elif ruling.fate is Fate.MISSED:
        tx.alert("missed", seat=seat, link=tx.site.link(item.topic_id, number))


def _doubt_what_changed_since(tx: Transaction) -> None:
    """These were read before the hammer was, when nobody knew that their change came after it."""
    game, store = tx.game, tx.store
    for item in store.inbox.overwritten_across(game.name, game.current.deadline):
        seat = game.seat_of(item.user_id, item.at)
        keys = (one.key for one in store.threads.at(item.topic_id) if one.game == game.name)
        if seat is not None and any(threads.takes_orders(game, key) for key in keys):
            tx.record(e.Doubted(seat=seat, why=Doubt.CHANGED_AFTER_HAMMER))
