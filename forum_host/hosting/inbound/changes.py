"""Compares posts with their snapshots, and queues what changed and who changed it."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from functools import partial

from forum_host.discourse.errors import Refused
from forum_host.discourse.forum import Forum
from forum_host.discourse.records import REGULAR, SMALL_ACTION, Post, User
from forum_host.hosting.game import events as e
from forum_host.hosting.game import own_posts
from forum_host.hosting.game.failures import Failures, Postponed
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.profiles import note_avatar
from forum_host.hosting.game.references import references_in
from forum_host.hosting.inbound.editors import History, Text, remover_of, texts_since
from forum_host.hosting.inbound.items import as_first_posted, item_of, without_tampering, writings
from forum_host.reading.cooking import cook
from forum_host.rules.protocol import EVERYONE
from forum_host.store.inbox import Change, Item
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
_TOPIC_LINK = re.compile(r"/t/[^/\s]+/(\d+)")

_Found = tuple[Snapshot, list[Item]]


class ChangeFinder:
    """All that must be asked of the forum is asked first, so that a batch is stored whole.

    The answers are kept until then, as the budget may run out between two questions.
    """

    def __init__(
        self,
        games: Games,
        forum: Forum,
        failures: Failures,
        bot_id: int,
        is_request: Callable[[Post], bool] = lambda _: False,
    ) -> None:
        self._is_request, self._failures = is_request, failures
        self._games, self._store, self._forum, self._bot_id = games, games.store, forum, bot_id
        self._is_addressed: dict[int, bool] = {}
        self._history = History(forum)
        self._left_out: set[int] = set()
        self._elsewhere: dict[int, Post | None] = {}
        self._authors: dict[int, User | None] = {}

    def take(
        self,
        posts: Iterable[Post],
        known: Mapping[int, Snapshot],
        missing: Mapping[int, datetime | None],
        *,
        private: bool,
    ) -> set[int]:
        """`missing` has when each vanished post was missed; None if its topic has gone with it.

        The feed serves every game, so a post of it that keeps failing is left out. Gives their ids.
        """
        posts = list(posts)
        self._follow_people(posts)
        changed = [post for post in posts if _differs(post, known.get(post.id))]
        work: list[tuple[Post | Snapshot, Callable[[], _Found]]] = [
            *((post, partial(self._compare, post, private)) for post in changed),
            *((known[one], partial(self._miss, known[one], at)) for one, at in missing.items()),
        ]
        found, left_out = list[_Found](), set[int]()
        for post, find in sorted(work, key=lambda one: one[0].id):
            if one := self._in_feed(post, find) if private else find():
                found.append(one)
            else:
                left_out.add(post.id)
        if private:  # the feed reads them again, so one that has not come up is no longer there
            for post_id in self._left_out - left_out:
                self._failures.forget(("post", post_id))
            self._left_out = left_out
        if found:
            self._keep(found, [post for post in changed if post.user_id == self._bot_id])
        return set(left_out)

    def _in_feed(self, post: Post | Snapshot, find: Callable[[], _Found]) -> _Found | None:
        games = [thread.game for thread in self._store.threads.at(post.topic_id)]
        games = games or [game.name for game in self._games if post.user_id in game.seats]
        try:
            with self._failures.trying(("post", post.id), games, post.topic_id):
                return find()
        except Postponed as failure:
            if not failure.is_lasting:
                raise  # a moment's wait keeps the messages in their order
        return None

    def _keep(self, found: list[_Found], own: list[Post]) -> None:
        with self._store.transaction():
            for snapshot, _ in found:
                self._store.snapshots.put(snapshot)
            for snapshot, items in found:
                for item in items:
                    if item.kind == Change.EDITED and snapshot.private:
                        item = without_tampering(item, self._store.inbox.writings(item.post_id))
                    self._store.inbox.put(item)
            for post in own:
                self._store.snapshots.sight(references_in(post.raw or ""), post.id)
        self._history.forget()
        self._elsewhere, self._authors = {}, {}

    def _compare(self, post: Post, private: bool) -> _Found:
        old = self._store.snapshots.get(post.id)  # perhaps in the topic that it was moved from
        # Of an e-mail that has since been edited, only its own date says that it may be in time.
        sent_at = post.created_at if private and post.version > 1 else post.received_at
        post = post.model_copy(update={"created_at": old.created_at if old else sent_at})
        new = self._snapshot(post, private)
        return new, list(self._changes(post, old, new))

    def _miss(self, old: Snapshot, missed_at: datetime | None) -> _Found:
        items = list(self._vanished(old, missed_at))
        is_deleted = old.deleted or any(item.kind == Change.DELETED for item in items)
        return replace(old, gone=True, deleted=is_deleted), items

    def _follow_people(self, posts: list[Post]) -> None:
        latest = {post.user_id: post for post in posts if post.user_id and post.username}
        for game in self._games:
            for user in latest.keys() & game.names.keys():
                name = latest[user].username or ""
                note_avatar(self._store, game, user, latest[user].avatar_template)
                if name != game.names[user] or user in game.vanished:
                    with self._games.change(game.name, f"renamed:{user}") as tx:
                        tx.record(e.Renamed(person=e.Person(user=user, name=name)))

    def _snapshot(self, post: Post, private: bool) -> Snapshot:
        """Of what is no game's business only the ids and times are kept, to page the feed by."""
        user = post.user_id or 0
        is_ours = user == self._bot_id
        is_business = is_ours or not private or bool(self._store.threads.at(post.topic_id))
        is_known = not is_business and any(user in game.names for game in self._games)
        if not is_business and (is_known or self._is_request(post)):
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
            cooked=(post.cooked or cook(post.raw or "")) if has_text else None,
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
        elif post.post_type == SMALL_ACTION:
            yield from self._small_action(post, new, is_new=old is None)
        elif old and old.raw is not None and old.topic_id != new.topic_id:
            yield from () if old.gone else [item_of(Change.MOVED, post.updated_at, old, old)]
        elif new.raw is None or (old and old.raw is None):
            return
        elif old is None:
            yield from self._first_sight(post, new)
        elif bool(old.deleted) != new.deleted:
            yield _removal(post, new, old)
        # A rename rewrites mentions and leaves `updated_at`; unhiding does the opposite.
        elif not (new.deleted or old.raw == new.raw or old.updated_at == new.updated_at):
            yield from writings(self._history, post, old, new)

    def _first_sight(self, post: Post, new: Snapshot) -> Iterator[Item]:
        may_vote = not new.private and self._has_votes(post.topic_id)
        if may_vote and (found := as_first_posted(self._history, post, new)):
            yield found[0]
            yield from self._changes(post, found[1], new)
        elif new.deleted and remover_of(post) is None:
            yield item_of(Change.DELETED_UNREAD, post.removed_at or post.updated_at, new)
        else:
            yield from writings(self._history, post, None, new)
            yield from [_removal(post, new, new)] if new.deleted else ()

    def _has_votes(self, topic_id: int) -> bool:
        names = {one.game for one in self._store.threads.at(topic_id) if one.key == EVERYONE}
        return any(game.name in names and game.table.topic_votes for game in self._games)

    def _changes_to_ours(self, post: Post, old: Snapshot | None, new: Snapshot) -> Iterator[Item]:
        was_edited = post.version > 1 and (old is None or old.updated_at != new.updated_at)
        if was_edited and not own_posts.is_as_written(self._store, post.id, post.raw or ""):
            text: Text = texts_since(self._history, post, post.version)[-1]
            if text.editor is not None and not text.is_tidying:
                item = item_of(Change.ALTERED, text.at, replace(new, raw=text.raw))
                was = own_posts.written(self._store, post.id) or ""
                yield replace(item, old_raw=was, actor=text.editor)

    def _small_action(self, post: Post, new: Snapshot, *, is_new: bool) -> Iterator[Item]:
        code, by, snapshots = post.action_code or "", post.username or "", self._store.snapshots
        is_game_thread = bool(self._store.threads.at(post.topic_id))
        if is_new and code in _DOORS and (is_game_thread or self._is_to_the_bot(post.topic_id)):
            who = replace(new, username=by, raw=post.action_code_who or by)
            yield item_of(_DOORS[code], post.created_at, who)
        if not is_game_thread:
            return
        if is_new and code.startswith(_TOPIC_CHANGES):
            yield item_of(Change.TOPIC_CHANGED, post.created_at, replace(new, raw=code))
        is_by_the_forum = code == "closed.enabled" and (post.user_id or 0) < 0
        if is_by_the_forum and (link := _TOPIC_LINK.search(post.raw or "")):
            yield item_of(Change.CONTINUED, post.updated_at, replace(new, raw=link[1]))
        # The note of a move takes the number of the first post that was moved.
        number = post.post_number
        if code == "split_topic" and not snapshots.in_topic(post.topic_id, number - 1, number):
            since = snapshots.around(post.topic_id, number)[0] or post.created_at
            yield item_of(Change.MISSING, post.created_at, replace(new, created_at=since))

    def _vanished(self, old: Snapshot, missed_at: datetime | None) -> Iterator[Item]:
        if not missed_at or old.raw is None or old.user_id == self._bot_id or old.deleted:
            return
        if old.id not in self._elsewhere:
            try:
                self._elsewhere[old.id] = self._forum.post(old.id)
            except Refused:
                self._elsewhere[old.id] = None
        if (post := self._elsewhere[old.id]) is None:  # only staff are shown a trashed post
            change = Change.DELETED if self._may_trash(old) else Change.TAKEN_DOWN
            yield item_of(change, missed_at, old, old)
        elif post.removed_at:
            yield _removal(post, old, old)
        elif post.topic_id != old.topic_id:
            yield item_of(Change.MOVED, missed_at, old, old)

    def _may_trash(self, old: Snapshot) -> bool:
        """An ordinary member's own deletion would have left a stub."""
        if old.user_id not in self._authors:
            names = (game.names.get(old.user_id) for game in self._games)
            self._authors[old.user_id] = self._forum.user(next(filter(None, names), old.username))
        author = self._authors[old.user_id]
        return author is not None and (author.can_close_topics or author.admin)


def _removal(post: Post, new: Snapshot, old: Snapshot) -> Item:
    if post.removed_at is None:
        return item_of(Change.RESTORED, post.updated_at, new, old)
    remover = remover_of(post)
    change = Change.DELETED if remover is None else Change.TAKEN_DOWN
    return replace(item_of(change, post.removed_at, new, old), actor=remover or "")


def _differs(post: Post, old: Snapshot | None) -> bool:
    if old is None or (old.updated_at, old.topic_id) != (post.updated_at, post.topic_id):
        return True
    deleted = post.removed_at is not None
    if (old.deleted, old.gone) != (deleted, post.hidden and not old.private):
        return True
    return old.raw is not None and old.raw != (post.raw or "")
