"""Compares posts with their snapshots, and queues what changed."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import datetime

from forum_host.discourse.records import REGULAR, SMALL_ACTION, Post
from forum_host.hosting.game import events as e
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.references import references_in
from forum_host.store.inbox import Change, Item, Status
from forum_host.store.snapshots import Snapshot

_DOORS = {
    "invited_user": Change.INVITED,
    "invited_group": Change.INVITED,
    "removed_user": Change.REMOVED,
    "user_left": Change.REMOVED,
}


class ChangeFinder:
    def __init__(self, games: Games, bot_id: int) -> None:
        self._games, self._store, self._bot_id = games, games.store, bot_id

    def take(
        self,
        posts: Iterable[Post],
        known: Mapping[int, Snapshot],
        missing: Mapping[int, datetime | None],
        *,
        private: bool,
    ) -> None:
        """Store a batch whole. `missing` has when each vanished post was trashed, if it was."""
        posts = list(posts)
        self._follow_renames(posts)
        changed = [post for post in posts if _differs(post, known.get(post.id))]
        if not changed and not missing:
            return
        people = {user for game in self._games for user in game.names}
        with self._store.transaction():
            for post in sorted(changed, key=lambda post: post.id):
                self._take_post(post, known.get(post.id), people, private)
            for post_id, trashed_at in missing.items():
                old = known[post_id]
                self._store.snapshots.put(
                    replace(old, gone=True, deleted=old.deleted or bool(trashed_at))
                )
                is_persons = old.raw is not None and old.user_id != self._bot_id
                if trashed_at and is_persons and not old.deleted:
                    self._queue(Change.DELETED, trashed_at, old, old)

    def _follow_renames(self, posts: list[Post]) -> None:
        names = {post.user_id: post.username for post in posts}
        for game in self._games:
            for user in names.keys() & game.names.keys():
                name = names[user]
                if user and name and (name != game.names[user] or user in game.vanished):
                    with self._games.change(game.name, f"renamed:{user}") as tx:
                        tx.record(e.Renamed(person=e.Person(user=user, name=name)))

    def _take_post(self, post: Post, old: Snapshot | None, people: set[int], private: bool) -> None:
        user = post.user_id or 0
        is_ours = user == self._bot_id
        # Other people's PMs to the account are none of our business, so their text is not kept.
        matters = post.post_type == REGULAR and user > 0 and not (is_ours and private)
        if matters and private and user not in people:
            matters = bool(self._store.threads.at(post.topic_id))
        new = Snapshot(
            id=post.id,
            private=private,
            topic_id=post.topic_id,
            post_number=post.post_number,
            user_id=user,
            username=post.username or "",
            created_at=post.created_at,
            updated_at=post.updated_at,
            deleted=post.removed_at is not None,
            gone=post.hidden and not private,
            raw=(post.raw or "") if matters else None,
            cooked=(post.cooked or "") if matters else None,
        )
        self._store.snapshots.put(new)
        title = post.topic_title or ""
        if is_ours:
            self._store.snapshots.sight(references_in(post.raw or ""), post.id)
        elif post.post_type == SMALL_ACTION and old is None and post.action_code in _DOORS:
            who = replace(new, raw=post.action_code_who or post.username or "")
            self._queue(_DOORS[post.action_code], post.created_at, who)
        elif matters and old is None:
            if new.deleted:
                self._queue(
                    Change.DELETED_UNREAD, post.removed_at or post.updated_at, new, None, title
                )
            else:
                edited = post.updated_at > post.created_at and not _is_tidied(post)
                edited_at = post.updated_at if edited else None
                self._queue(Change.NEW, post.created_at, new, None, title, edited_at)
        elif matters and old and old.raw is not None and (change := _change(old, new, post)):
            self._queue(change, post.removed_at or post.updated_at, new, old, title)

    def _queue(
        self,
        change: Change,
        at: datetime,
        new: Snapshot,
        old: Snapshot | None = None,
        title: str = "",
        edited_at: datetime | None = None,
    ) -> None:
        item = Item(
            id=None,
            kind=change,
            status=Status.UNREAD,
            at=at,
            post_id=new.id,
            topic_id=new.topic_id,
            post_number=new.post_number,
            user_id=new.user_id,
            username=new.username,
            title=title,
            created_at=new.created_at,
            edited_at=edited_at,
            raw=new.raw or "",
            cooked=new.cooked or "",
            old_raw=(old and old.raw) or "",
            old_cooked=(old and old.cooked) or "",
        )
        self._store.inbox.put(item)


def _differs(post: Post, old: Snapshot | None) -> bool:
    if old is None or old.updated_at != post.updated_at:
        return True
    deleted = post.removed_at is not None
    if (old.deleted, old.gone) != (deleted, post.hidden and not old.private):
        return True
    return old.raw is not None and old.raw != (post.raw or "")


def _change(old: Snapshot, new: Snapshot, post: Post) -> Change | None:
    if bool(old.deleted) != new.deleted:
        return Change.DELETED if new.deleted else Change.RESTORED
    # A rename rewrites mentions and leaves `updated_at`; unhiding does the opposite.
    if new.deleted or old.raw == new.raw or old.updated_at == new.updated_at:
        return None
    is_forums_own = _is_tidied(post) and (old.raw or "").endswith(new.raw or "")
    return None if is_forums_own else Change.EDITED


def _is_tidied(post: Post) -> bool:
    """Whether the last edit was the forum's, cutting a full quote of the post above.

    It does that as it first cooks the post, and gives a reason in the site's language.
    """
    at_once = (post.updated_at - post.created_at).total_seconds() < 30
    return post.version == 2 and bool(post.edit_reason) and at_once
