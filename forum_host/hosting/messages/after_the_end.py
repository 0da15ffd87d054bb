"""People go on writing to the bot when their game is over, and are answered."""

from forum_host.hosting.game import threads
from forum_host.hosting.game.transaction import Transaction
from forum_host.play import messages
from forum_host.store.inbox import Change, Item
from forum_host.store.outbox import Priority
from forum_host.store.threads import ThreadRecord


def answer(tx: Transaction, item: Item, thread: ThreadRecord) -> None:
    """Chat is just chat, and so is talk with a host who has joined in since the ending."""
    game, key = tx.game, thread.key
    if item.kind != Change.NEW or threads.owner_of(key) is None:
        return
    since = game.closed_at or game.registered_at
    posts = tx.store.snapshots.in_topic(item.topic_id)
    is_talk = any(post.user_id in game.hosts and post.created_at > since for post in posts)
    message = messages.read(game.table, item.raw, item.cooked, threads.place_of(key))
    if message.orders or not is_talk:
        ending = [post for post in game.posted if post.batch == game.batch][-1:]
        link = tx.site.link(ending[0].topic_id, ending[0].post_number) if ending else None
        tx.say(key, "receipts.game_over", Priority.RECEIPT, link=link)
