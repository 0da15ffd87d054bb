"""Telling the hosts of a game that cannot go on: a damaged one, or one that a backup lacks.

Such a game has no journal or outbox to rely on, so its last words wait in a note.
"""

from enum import StrEnum, auto

from forum_host.hosting.game.references import marked, seedless_reference
from forum_host.render.renderer import built_in
from forum_host.rules.protocol import HOSTS
from forum_host.store.store import Store
from forum_host.store.threads import Threads

LAST_WORDS = "last words"  # the note's key; in it, each post is under its reference


class Stop(StrEnum):
    DAMAGED = auto()
    ABANDONED = auto()


def tell_hosts(store: Store, threads: Threads, game: str, why: Stop) -> None:
    """Once for each time that the game stops. `threads` may be those of an earlier database."""
    if (control := threads.current(game, HOSTS)) is None:
        return
    cause = f"{why}:{control.topic_id}:{control.last_number}"
    reference = seedless_reference(cause)
    if reference not in store.note(LAST_WORDS):
        text = marked(built_in("hosting/stopped", why=why, name=game), [reference])
        with store.transaction():
            store.take_note(LAST_WORDS, **{reference: {"topic_id": control.topic_id, "text": text}})
