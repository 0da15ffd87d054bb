"""What kind of thing an inbox item is, and the one function that handles that kind."""

from collections.abc import Callable
from functools import partial

from forum_host.discourse.records import User
from forum_host.hosting.commands import read_commands
from forum_host.hosting.course.threads import own_edits, private_threads
from forum_host.hosting.game import threads
from forum_host.hosting.game.state import Step
from forum_host.hosting.game.transaction import Transaction
from forum_host.hosting.messages import after_the_end, interference, players, signups
from forum_host.rules.protocol import HOSTS
from forum_host.store.inbox import BY_OTHERS, OF_MEMBERS, OF_TOPICS, Change, Item
from forum_host.store.threads import ThreadRecord

FindUser = Callable[[str], User | None]
# It answers True if the rest of the inbox may now be in another order.
Handler = Callable[[Transaction, Item, ThreadRecord], bool | None]


def handler_for(tx: Transaction, item: Item, key: str, find_user: FindUser) -> Handler | None:
    is_over = tx.game.step is Step.OVER
    if item.kind in OF_MEMBERS:
        return private_threads.members_changed
    if item.kind in OF_TOPICS:
        return interference.topic_changed
    if item.kind == Change.ALTERED and item.username.lower() == tx.site.bot.lower():
        return own_edits.put_back
    if key == threads.SPECTATORS:
        return None
    if item.kind in BY_OTHERS:
        return None if is_over else interference.report
    if item.user_id in tx.game.hosts:  # outside the control PM, their words are for people
        return partial(_commands, find_user) if key == HOSTS else None
    if is_over and key != HOSTS:
        return after_the_end.answer
    if key == threads.SIGNUPS or threads.kind_of(key) == "guest":
        return signups.read
    return partial(players.read, find_user)


def _commands(find_user: FindUser, tx: Transaction, item: Item, _: ThreadRecord) -> bool:
    read_commands(tx, item, find_user)
    return True
