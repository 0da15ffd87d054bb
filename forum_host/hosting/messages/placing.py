"""Which thread of which game an inbox item belongs to."""

from collections.abc import Mapping

from forum_host.hosting.game import threads
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.messages import own_pms
from forum_host.rules.protocol import HOSTS
from forum_host.store.inbox import Change, Item
from forum_host.store.store import Store
from forum_host.store.threads import ThreadRecord


def thread_of(store: Store, games: Mapping[str, Game], item: Item) -> ThreadRecord | None:
    found = [
        thread
        for thread in store.threads.at(item.topic_id)
        if thread.game in games and threads.kind_of(thread.key) != "ask"
    ]
    # An own PM outlives its game, and stops counting when an outsider comes in.
    for thread in found:
        if not threads.is_borrowed(thread.key):
            return thread
        is_private = thread.left_at is None or item.created_at <= thread.left_at
        if is_private and games[thread.game].step is not Step.OVER:
            return thread
    is_playing = bool(found and own_pms.games_of_sender(games.values(), item))
    return next((one for one in found if not (is_playing or one.left_at)), None)


def finished_game_of(store: Store, item: Item, *, is_playing: bool) -> str | None:
    """The shelved game that a message is for. One by a player of another may be for that."""
    for thread in store.threads.at(item.topic_id) if item.kind == Change.NEW else ():
        is_own = threads.owner_of(thread.key) is not None and not is_playing
        if (thread.key == HOSTS or is_own) and thread.game not in store.journal.games():
            return thread.game
    return None
