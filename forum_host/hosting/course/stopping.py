"""Telling the hosts of a game that cannot go on: a damaged one, or one that a backup lacks.

Such a game has no journal or seed to rely on, so the notice is sent as a row of no game.
"""

from typing import Literal

from forum_host.hosting.game.references import seedless_reference
from forum_host.render.renderer import Renderer
from forum_host.rules.protocol import HOSTS
from forum_host.store.outbox import Priority
from forum_host.store.store import Store
from forum_host.store.threads import Threads
from forum_host.store.writes import NewPost

Stop = Literal["damaged", "abandoned"]


def tell_hosts(store: Store, threads: Threads, game: str, why: Stop) -> None:
    """Once for each time that the game stops. `threads` may be those of an earlier database."""
    if control := threads.current(game, HOSTS):
        mark = seedless_reference(f"{why}:{control.topic_id}:{control.last_number}")
        text = Renderer().say(f"organising.stopped.{why}", name=game)
        store.outbox.add_reply(control.topic_id, NewPost(), Priority.PHASE, mark, text)
