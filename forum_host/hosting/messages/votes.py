"""A player's post in the game topic, in a game that votes there. The count is its receipt."""

from forum_host.hosting.game.alerts import Alert
from forum_host.hosting.game.transaction import Transaction
from forum_host.play import lateness
from forum_host.play.lateness import Fate, Reading
from forum_host.rules.protocol import Place, Sent, role_pm
from forum_host.rules.roster import Seat
from forum_host.store.inbox import Change, Item, Status

_AT_ONCE = 5  # posts whose timestamps may be in another order than their numbers


def read(tx: Transaction, item: Item, seat: Seat) -> None:
    if item.kind != Change.NEW:
        return  # edits and deletions move no vote, and the conduct report has them
    game, number = tx.game, item.post_number
    reading = Reading.FIRST if item.status == Status.UNREAD else Reading[item.status.upper()]
    next_posts = tx.store.snapshots.in_topic(item.topic_id, number, number + _AT_ONCE)
    at = min([item.at, *(post.created_at for post in next_posts)])
    sent = Sent(seat, item.post_id, Place.CHAT, where=(item.topic_id, number))
    ruling = lateness.rule_on_talk(game.table, game.clock, item.cooked, sent, at, reading)
    tx.carry_out(ruling.decision, role_pm(seat))
    if ruling.fate is Fate.LATE:
        tx.store.inbox.mark(item, Status.LATE, game.name, seat)
    elif ruling.fate is Fate.MISSED:
        tx.alert(Alert.MISSED, seat=seat, link=tx.site.link(item.topic_id, number))
