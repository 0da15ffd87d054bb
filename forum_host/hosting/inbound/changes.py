"""Compares posts with their snapshots, and queues what changed and who changed it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import datetime

from forum_host.discourse.errors import Refused
from forum_host.discourse.forum import Forum
from forum_host.discourse.records import REGULAR, SMALL_ACTION, Post
from forum_host.hosting.game import events as e
from forum_host.hosting.game import own_posts
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.profiles import note_avatar
from forum_host.hosting.game.references import references_in
from forum_host.hosting.inbound.editors import History, Text, remover_of, texts_since
from forum_host.store.inbox import Change, Item, Status
from forum_host.store.snapshots import Snapshot

_DOORS = {
    "invited_user": Change.INVITED,
    "invited_group": Change.GROUP_INVITED,
    "removed_user": Change.REMOVED,
    "user_left": Change.REMOVED,
}
_TOPIC_CHANGES = (
    "closed.",
    "autoclosed.",
    "archived.",
    "visible.",
    "public_topic",
    "private_topic",
)


class ChangeFinder:
    """All that must be asked of the forum is asked first, so that a batch is stored whole.

    The answers are kept until then, as the budget may run out between two questions.
    """

    def __init__(
        self,
        games: Games,
        forum: Forum,
        bot_id: int,
        is_request: Callable[[Post], bool] = lambda _: False,
    ) -> None:
        self._is_request = is_request
        self._games, self._store, self._forum, self._bot_id = games, games.store, forum, bot_id
        self._is_addressed: dict[int, bool] = {}
        self._history = History(forum)
        self._elsewhere: dict[int, Post | None] = {}

    def take(
        self,
        posts: Iterable[Post],
        known: Mapping[int, Snapshot],
        missing: Mapping[int, datetime | None],
        *,
        private: bool,
    ) -> None:
        """`missing` has when each vanished post was missed; None if its topic has gone with it."""
        posts = list(posts)
        self._follow_people(posts)
        changed = [post for post in posts if _differs(post, known.get(post.id))]
        if not changed and not missing:
            return
        people = {user for game in self._games for user in game.names}
        snapshots, items = list[Snapshot](), list[Item]()
        for post in sorted(changed, key=lambda post: post.id):
            # A post that was moved here is known, though not in this topic.
            old = known.get(post.id) or self._store.snapshots.get(post.id)
            snapshots.append(new := self._snapshot(post, people, private))
            items += self._changes(post, old, new)
        for post_id, missed_at in missing.items():
            found = list(self._vanished(known[post_id], missed_at))
            is_deleted = known[post_id].deleted or any(x.kind == Change.DELETED for x in found)
            snapshots.append(replace(known[post_id], gone=True, deleted=is_deleted))
            items += found
        with self._store.transaction():
            for snapshot in snapshots:
                self._store.snapshots.put(snapshot)
            for item in items:
                self._store.inbox.put(item)
            for post in (post for post in changed if post.user_id == self._bot_id):
                self._store.snapshots.sight(references_in(post.raw or ""), post.id)
        self._history, self._elsewhere = History(self._forum), {}

    def _follow_people(self, posts: list[Post]) -> None:
        latest = {post.user_id: post for post in posts if post.user_id and post.username}
        for game in self._games:
            for user in latest.keys() & game.names.keys():
                name = latest[user].username or ""
                note_avatar(self._store, game, user, latest[user].avatar_template)
                if name != game.names[user] or user in game.vanished:
                    with self._games.change(game.name, f"renamed:{user}") as tx:
                        tx.record(e.Renamed(person=e.Person(user=user, name=name)))

    def _snapshot(self, post: Post, people: set[int], private: bool) -> Snapshot:
        """Of what is no game's business only the ids and times are kept, to page the feed by."""
        user = post.user_id or 0
        is_ours = user == self._bot_id
        is_business = is_ours or not private or bool(self._store.threads.at(post.topic_id))
        if not is_business and (user in people or self._is_request(post)):
            is_business = self._is_to_the_bot(post.topic_id)
        has_text = is_business and post.post_type == REGULAR and user > 0
        has_text = has_text and not (is_ours and private)
        return Snapshot(
            id=post.id,
            private=private,
            topic_id=post.topic_id,
            post_number=post.post_number,
            user_id=user if is_business else 0,
            username=(post.username or "") if is_business else "",
            created_at=post.created_at,
            updated_at=post.updated_at,
            deleted=post.removed_at is not None,
            gone=post.hidden and not private,
            raw=(post.raw or "") if has_text else None,
            cooked=(post.cooked or "") if has_text else None,
            version=post.version,
        )

    def _is_to_the_bot(self, topic_id: int) -> bool:
        """A moderator's feed also has the PMs to its groups, such as the moderators' inbox."""
        if topic_id not in self._is_addressed:
            topic = self._forum.topic(topic_id)
            members = topic.details.allowed_users if topic else []
            self._is_addressed[topic_id] = any(user.id == self._bot_id for user in members)
        return self._is_addressed[topic_id]

    def _changes(self, post: Post, old: Snapshot | None, new: Snapshot) -> Iterator[Item]:
        if new.user_id == self._bot_id:
            yield from self._changes_to_ours(post, old, new)
        elif post.post_type == SMALL_ACTION and old is None:
            yield from self._small_action(post, new)
        elif old and old.raw is not None and old.topic_id != new.topic_id:
            yield from () if old.gone else [_item(Change.MOVED, post.updated_at, old, old)]
        elif new.raw is None or (old and old.raw is None):
            return
        elif old is None and new.deleted:
            yield _item(Change.DELETED_UNREAD, post.removed_at or post.updated_at, new)
        elif old and bool(old.deleted) != new.deleted:
            change = Change.DELETED if new.deleted else Change.RESTORED
            yield _item(change, post.removed_at or post.updated_at, new, old)
        # A rename rewrites mentions and leaves `updated_at`; unhiding does the opposite.
        elif old is None or not (
            new.deleted or old.raw == new.raw or old.updated_at == new.updated_at
        ):
            yield from self._writings(post, old, new)

    def _writings(self, post: Post, old: Snapshot | None, new: Snapshot) -> Iterator[Item]:
        """An author's edit is compared with the text that they found, so it adopts nobody's."""
        version = 0 if old is None else old.version or post.version - 1 or 1
        for text in texts_since(self._history, post, version):
            now = replace(new, raw=text.raw, cooked=text.cooked)
            if old is None and (text.editor is None or text.is_tidying):
                edited_at = text.at if text.at > post.created_at and not text.is_tidying else None
                yield replace(_item(Change.NEW, post.created_at, now), edited_at=edited_at)
            elif not text.is_tidying:
                change = Change.EDITED if text.editor is None else Change.ALTERED
                yield replace(_item(change, text.at, now, old), actor=text.editor or "")
            old = now

    def _changes_to_ours(self, post: Post, old: Snapshot | None, new: Snapshot) -> Iterator[Item]:
        was_edited = post.version > 1 and (old is None or old.updated_at != new.updated_at)
        if was_edited and not own_posts.is_as_written(self._store, post.id, post.raw or ""):
            text: Text = texts_since(self._history, post, post.version)[-1]
            if text.editor is not None and not text.is_tidying:
                item = _item(Change.ALTERED, text.at, replace(new, raw=text.raw))
                was = own_posts.written(self._store, post.id) or ""
                yield replace(item, old_raw=was, actor=text.editor)

    def _small_action(self, post: Post, new: Snapshot) -> Iterator[Item]:
        code, by = post.action_code or "", post.username or ""
        is_game_thread = bool(self._store.threads.at(post.topic_id))
        if code in _DOORS and (is_game_thread or self._is_to_the_bot(post.topic_id)):
            who = replace(new, username=by, raw=post.action_code_who or by)
            yield _item(_DOORS[code], post.created_at, who)
        elif code.startswith(_TOPIC_CHANGES) and is_game_thread:
            yield _item(Change.TOPIC_CHANGED, post.created_at, replace(new, raw=code))

    def _vanished(self, old: Snapshot, missed_at: datetime | None) -> Iterator[Item]:
        if not missed_at or old.raw is None or old.user_id == self._bot_id or old.deleted:
            return
        if old.id not in self._elsewhere:
            try:
                self._elsewhere[old.id] = self._forum.post(old.id)
            except Refused:
                self._elsewhere[old.id] = None
        if (post := self._elsewhere[old.id]) is None:  # only staff are shown a trashed post
            yield _item(Change.DELETED, missed_at, old, old)
        elif post.removed_at:
            remover = remover_of(post)
            change = Change.DELETED if remover is None else Change.TAKEN_DOWN
            yield replace(_item(change, post.removed_at, old, old), actor=remover or "")
        elif post.topic_id != old.topic_id:
            yield _item(Change.MOVED, missed_at, old, old)


def _item(change: Change, at: datetime, new: Snapshot, old: Snapshot | None = None) -> Item:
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
        raw=new.raw or "",
        cooked=new.cooked or "",
        old_raw=(old and old.raw) or "",
        old_cooked=(old and old.cooked) or "",
    )


def _differs(post: Post, old: Snapshot | None) -> bool:
    if old is None or (old.updated_at, old.topic_id) != (post.updated_at, post.topic_id):
        return True
    deleted = post.removed_at is not None
    if (old.deleted, old.gone) != (deleted, post.hidden and not old.private):
        return True
    return old.raw is not None and old.raw != (post.raw or "")
