"""What the forum last showed of each person: their picture, and that their name is still theirs.

The forum addresses people by name, and a name that was given up can be taken by someone else.
"""

import re
from datetime import datetime, timedelta

from forum_host.hosting.game.state import Game
from forum_host.store.store import Store

_NAME_KEEPS = timedelta(minutes=10)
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


def note_name_checked(store: Store, game: str, user: int, at: datetime | None) -> None:
    """With no time, the name is in doubt again."""
    store.take_note(f"user:{user}:{game}", checked_at=at and at.isoformat())


def is_name_fresh(store: Store, game: str, user: int, now: datetime) -> bool:
    checked_at = store.note(f"user:{user}:{game}").get("checked_at")
    return checked_at is not None and now - datetime.fromisoformat(checked_at) < _NAME_KEEPS
