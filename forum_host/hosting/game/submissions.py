"""From a stored inbox item to the submission that `play` rules on."""

from forum_host.hosting.game import threads
from forum_host.hosting.game.state import Game
from forum_host.play import messages
from forum_host.play.submission import Act, Submission
from forum_host.reading.message import Message
from forum_host.rules.protocol import EVERYONE, Place, Sent
from forum_host.rules.roster import Seat
from forum_host.store.inbox import Item
from forum_host.store.store import Store

_AT_ONCE = 5  # posts whose timestamps may be in another order than their numbers


def submission_of(store: Store, game: Game, item: Item, key: str, seat: Seat) -> Submission:
    act, place, number = Act(item.kind), threads.place_of(key), item.post_number
    sent = Sent(seat, item.post_id, place, where=(item.topic_id, number))
    if key == EVERYONE and game.table.topic_votes and act in (Act.NEW, Act.DELETED_UNREAD):
        next_posts = store.snapshots.in_topic(item.topic_id, number, number + _AT_ONCE)
        at = min([item.created_at, *(post.created_at for post in next_posts)])
        new, talk = messages.read_talk(game.table, item.cooked, seat, item.raw)
        return Submission(act, sent, key, at, at, new, Message(), item.edited_at, talk)
    has_text = act in (Act.NEW, Act.EDITED)
    new = _read(game, item.raw, item.cooked, place, seat) if has_text else Message()
    old = _read(game, item.old_raw, item.old_cooked, place, seat) if item.old_raw else Message()
    return Submission(act, sent, key, item.at, item.created_at, new, old, item.edited_at)


def as_read_before(store: Store, game: Game, item: Item) -> Submission:
    keys = [thread.key for thread in store.threads.at(item.topic_id) if thread.game == game.name]
    key = next(key for key in keys if threads.kind_of(key) != "ask")
    assert item.seat is not None
    return submission_of(store, game, item, key, item.seat).in_its_place(game.shown, game.clock)


def _read(game: Game, raw: str, cooked: str, place: Place, seat: Seat) -> Message:
    posted = game.posted if "quote" in raw.lower() else ()
    names = game.table.known_roster.names
    credits = {
        (post.topic_id, post.post_number): names[post.author]
        for post in posted
        if post.author is not None
    }
    return messages.read(
        game.table, raw, cooked, place, {one.topic_id for one in posted}, credits, seat
    )
