"""What the forum last showed of each person: their picture, and that their name is still theirs.

The forum addresses people by name, and a name that was given up can be taken by someone else.
"""

import re
from datetime import datetime, timedelta
from typing import Literal

from forum_host.hosting.game.state import Game
from forum_host.store.notes import Note
from forum_host.store.store import Store

_NAME_KEEPS = timedelta(minutes=10)
_ADDRESS = re.compile(r"(?:https?:)?/[\w/.:%~{}=?&-]+")
_AVATARS = Note("avatars", dict[int, str])  # by game; then by user
_NAME_CHECKED = Note("user", dict[Literal["checked_at"], datetime | None])  # by user and game


def avatars_of(store: Store, game: Game) -> list[str | None]:
    known = _AVATARS.get(store, game.name)
    return [known.get(user) for user in game.seats]


def note_avatar(store: Store, game: Game, user: int, template: str | None) -> None:
    """A new picture waits for the next phase's posts, so that it voids no draft."""
    if template and _ADDRESS.fullmatch(template) and not (game.round and game.round.draft):
        known, address = _AVATARS.get(store, game.name), template.replace("{size}", "48")
        if known.get(user) != address:
            with store.transaction():
                _AVATARS.put(store, known | {user: address}, game.name)


def note_name_checked(store: Store, game: str, user: int, at: datetime | None) -> None:
    """With no time, the name is in doubt again."""
    _NAME_CHECKED.put(store, {"checked_at": at}, user, game)


def is_name_fresh(store: Store, game: str, user: int, now: datetime) -> bool:
    checked_at = _NAME_CHECKED.get(store, user, game).get("checked_at")
    return checked_at is not None and now - checked_at < _NAME_KEEPS
