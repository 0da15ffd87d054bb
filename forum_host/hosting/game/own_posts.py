"""What the bot last wrote in each of its posts, so that it can tell when someone else has."""

from dataclasses import dataclass

from forum_host.store.notes import Note
from forum_host.store.store import Store
from forum_host.store.writes import Edit


@dataclass
class _Written:
    text: str | None = None
    version: int = 0


_WRITTEN = Note("written", _Written)  # by post


def note_edit(store: Store, post_id: int, text: str, version: int) -> None:
    _WRITTEN.put(store, _Written(text, version), post_id)


def last_version(store: Store, post_id: int) -> int:
    """After the bot's last edit; 0 before its first."""
    return _WRITTEN.get(store, post_id).version


def written(store: Store, post_id: int) -> str | None:
    row = store.outbox.of_post(post_id)
    return _WRITTEN.get(store, post_id).text or (row.text if row else None)


def is_as_written(store: Store, post_id: int, raw: str) -> bool:
    """The forum tidies white space, and may have taken an edit whose answer was lost."""
    if (text := written(store, post_id)) is None or text.split() == raw.split():
        return True
    edits = (row for row in store.outbox.unsent() if isinstance(row.write, Edit))
    return any(row.text.split() == raw.split() for row in edits)
