"""When each person's name was last known to be theirs.

The forum addresses people by name, and a name that was given up can be taken by someone else.
"""

from datetime import datetime, timedelta

from forum_host.store.store import Store

_KEEPS = timedelta(minutes=10)


def note_name_checked(store: Store, game: str, user: int, at: datetime | None) -> None:
    """With no time, the name is in doubt again."""
    store.take_note(f"user:{user}:{game}", checked_at=at and at.isoformat())


def is_name_fresh(store: Store, game: str, user: int, now: datetime) -> bool:
    checked_at = store.note(f"user:{user}:{game}").get("checked_at")
    return checked_at is not None and now - datetime.fromisoformat(checked_at) < _KEEPS
