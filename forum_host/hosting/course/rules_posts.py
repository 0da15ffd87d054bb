"""Rules that are too long for a first post stand in posts of their own, and it links to them.

The forum refuses any edit that makes a post too long, which would freeze the board.
"""

import hashlib
from dataclasses import dataclass, field

from forum_host.discourse.records import Post
from forum_host.hosting.course import openings
from forum_host.hosting.game.references import marked
from forum_host.hosting.game.transaction import Transaction, parts_of
from forum_host.store.notes import Note
from forum_host.store.outbox import Priority, Row
from forum_host.store.snapshots import Snapshot
from forum_host.store.writes import Edit, RulesPost


@dataclass
class _Apart:
    digest: str = ""  # of the rules as last queued; empty while the first post has them
    link: str = ""
    posts: list[tuple[int, str]] = field(default_factory=list)  # the id and reference of each


_APART = Note("rules_apart", _Apart)  # by game and thread


def are_apart(tx: Transaction, key: str) -> bool:
    return bool(_APART.get(tx.store, tx.game.name, key).digest)


def for_first_post(tx: Transaction, key: str) -> str:
    """The rules, or else where they are."""
    note = _APART.get(tx.store, tx.game.name, key)
    if not note.digest:
        return openings.rules_text(tx)
    return pointer(tx, note.link)


def pointer(tx: Transaction, link: str = "") -> str:
    return tx.render(f"hosting.rules_apart.{'linked' if link else 'below'}", link=link)


def write(tx: Transaction, key: str) -> None:
    """Post them, or edit their posts if a host has changed them since."""
    text = openings.rules_text(tx)
    digest, parts = hashlib.sha256(text.encode()).hexdigest(), list(parts_of(text))
    with _APART.change(tx.store, tx.game.name, key) as note:
        if digest == note.digest:
            return
        if len(parts) == len(note.posts):
            for part, (post_id, reference) in zip(parts, note.posts, strict=True):
                edit = Edit(post_id=post_id, restores=True)  # like those, it may fail unsaid
                tx.queue(key, marked(part, [reference]), Priority.BOARD, write=edit)
        else:
            tx.queue(key, text, write=RulesPost(), cause=f"rules:{note.digest}:{digest}")
            note.posts = []
        note.digest = digest


def posted(tx: Transaction, row: Row, post: Post | Snapshot) -> None:
    with _APART.change(tx.store, tx.game.name, row.thread) as note:
        if not note.posts:
            note.link = tx.site.link(post.topic_id, post.post_number)
        note.posts.append((post.id, row.reference))
