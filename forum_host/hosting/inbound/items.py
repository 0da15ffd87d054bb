"""The inbox items for what has been done to a post, each in the name of whoever did it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from forum_host.discourse.records import Post
from forum_host.hosting.inbound.edit_history import UNKNOWN, History, Text
from forum_host.reading.cooking import cook
from forum_host.reading.emails import without_history
from forum_host.reading.merging import own_edit
from forum_host.store.inbox import Change, Item, Status
from forum_host.store.snapshots import Snapshot


def item_of(change: Change, at: datetime, new: Snapshot, old: Snapshot | None = None) -> Item:
    raw, cooked = without_history(new.raw or "", new.cooked or "")
    old_raw, old_cooked = without_history(old.raw or "", old.cooked or "") if old else ("", "")
    return Item(
        id=None,
        kind=change,
        status=Status.UNREAD,
        at=at,
        post_id=new.id,
        topic_id=new.topic_id,
        post_number=new.post_number,
        user_id=new.user_id,
        username=new.username,
        actor="",
        created_at=new.created_at,
        edited_at=None,
        raw=raw,
        cooked=cooked,
        old_raw=old_raw,
        old_cooked=old_cooked,
    )


def as_first_posted(history: History, post: Post, new: Snapshot) -> tuple[Item, Snapshot] | None:
    """A vote counts as first posted. Gives that item and snapshot, if the forum has the text."""
    if (text := history.first_text(post)) is None:
        return None
    first = replace(
        new, raw=text.raw, cooked=text.cooked, updated_at=post.created_at, deleted=False, version=1
    )
    is_undated = post.via_email and post.version > 1
    is_lost = text.at > post.created_at or is_undated or not text.raw  # flags may have hidden it
    item = item_of(Change.NEW, post.created_at, first)
    return replace(item, edited_at=text.at if is_lost else None, actor=text.editor or ""), first


def writings(history: History, post: Post, old: Snapshot | None, new: Snapshot) -> Iterator[Item]:
    version = 0 if old is None else old.version or post.version - 1 or 1
    texts = [*_quick_edit(history, post, old), *history.texts_since(post, version)]
    for text in texts:
        now = replace(new, raw=text.raw, cooked=text.cooked)
        if old is None and (text.editor is None or text.is_tidying):
            at = post.created_at
            edited_at = text.at if text.at > at and not text.is_tidying else None
            if post.via_email and post.version > 1:  # it had arrived by its first edit
                at = edited_at = edited_at or next((one.at for one in texts[1:]), post.updated_at)
            yield replace(item_of(Change.NEW, at, now), edited_at=edited_at)
        elif not text.is_tidying:
            change = Change.EDITED if text.editor is None else Change.ALTERED
            yield replace(item_of(change, text.at, now, old), actor=text.editor or "")
        old = now


def _quick_edit(history: History, post: Post, old: Snapshot | None) -> Iterator[Text]:
    """An author's edit that made no version shows, on newer forums, in the next editor's."""
    if old and old.updated_at == old.created_at and post.version > 1:
        first = history.first_text(post)
        if first and first.editor and first.raw != old.raw:
            yield replace(first, editor=None, at=first.at - timedelta.resolution)


def remover_of(post: Post) -> str | None:
    """None if the author deleted it, or may have."""
    if post.user_deleted or not post.deleted_at:
        return None
    if post.deleted_by:
        return None if post.deleted_by == post.username else post.deleted_by
    # An ordinary member's own deletion leaves a stub, and trashes nothing.
    return None if post.staff or post.trust_level in (4, None) else UNKNOWN


def removal(post: Post, new: Snapshot, old: Snapshot) -> Item:
    """Of a post that has been deleted, or restored."""
    if post.removed_at is None:
        return item_of(Change.RESTORED, post.updated_at, new, old)
    remover = remover_of(post)
    change = Change.DELETED if remover is None else Change.TAKEN_DOWN
    return replace(item_of(change, post.removed_at, new, old), actor=remover or "")


def without_tampering(item: Item, earlier: Sequence[Item]) -> Item:
    """An author who edits a message does not adopt what someone else has written into it."""
    others = [one for one in earlier if one.kind == Change.ALTERED]
    own = next((one for one in reversed(earlier) if one.kind != Change.ALTERED), None)
    if item.kind != Change.EDITED or not others or own is None or own.raw == item.old_raw:
        return item
    raw = own_edit(own.raw, item.old_raw, item.raw) or own.raw
    item = replace(item, old_raw=own.raw, old_cooked=own.cooked)
    if raw == item.raw:
        return item
    cooked = own.cooked if raw == own.raw else cook(raw)
    return replace(item, raw=raw, cooked=cooked, actor=others[-1].actor)
