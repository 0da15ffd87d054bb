"""Each player's picture, as the forum last showed it."""

import re

from forum_host.hosting.game.state import Game
from forum_host.store.store import Store

_ADDRESS = re.compile(r"(?:https?:)?/[\w/.:%~{}=?&-]+")


def avatars_of(store: Store, game: Game) -> list[str | None]:
    known = store.note(f"avatars:{game.name}")
    return [known.get(str(user)) for user in game.seats]


def note_avatar(store: Store, game: Game, user: int, template: str | None) -> None:
    """A new picture waits for the next phase's posts, so that it voids no draft."""
    if template and _ADDRESS.fullmatch(template) and not (game.round and game.round.draft):
        address = template.replace("{size}", "48")
        if store.note(f"avatars:{game.name}").get(str(user)) != address:
            with store.transaction():
                store.take_note(f"avatars:{game.name}", **{str(user): address})
