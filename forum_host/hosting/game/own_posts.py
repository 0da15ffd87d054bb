"""What the bot last wrote in each of its posts, so that it can tell when someone else has."""

from forum_host.store.store import Store
from forum_host.store.writes import Edit


def note_edit(store: Store, post_id: int, text: str, version: int) -> None:
    store.take_note(f"written:{post_id}", text=text, version=version)


def last_version(store: Store, post_id: int) -> int:
    """After the bot's last edit; 0 before its first."""
    return int(store.note(f"written:{post_id}").get("version", 0))


def written(store: Store, post_id: int) -> str | None:
    row = store.outbox.of_post(post_id)
    text: str | None = store.note(f"written:{post_id}").get("text", row and row.text)
    return text


def is_as_written(store: Store, post_id: int, raw: str) -> bool:
    """The forum tidies white space, and may have taken an edit whose answer was lost."""
    if (text := written(store, post_id)) is None or text.split() == raw.split():
        return True
    edits = (row for row in store.outbox.unsent() if isinstance(row.write, Edit))
    return any(row.text.split() == raw.split() for row in edits)
