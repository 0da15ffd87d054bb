"""Compares posts with their snapshots, and queues what changed and who changed it."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import cache, partial

from forum_host.discourse.errors import Refused
from forum_host.discourse.forum import Forum
from forum_host.discourse.records import REGULAR, SMALL_ACTION, Post
from forum_host.hosting.game import events as e
from forum_host.hosting.game import own_posts
from forum_host.hosting.game.failures import Failures, Postponed
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.profiles import note_avatar
from forum_host.hosting.game.references import references_in
from forum_host.hosting.inbound import items
from forum_host.hosting.inbound.edit_history import History
from forum_host.hosting.inbound.items import item_of
from forum_host.hosting.organising.requests import is_request
from forum_host.reading.cooking import cook
from forum_host.rules.protocol import EVERYONE
from forum_host.store.inbox import Change, Item
from forum_host.store.snapshots import Snapshot

_MEMBERSHIP = {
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

    def __init__(self, games: Games, forum: Forum, failures: Failures, bot_id: int) -> None:
        self._games, self._store, self._forum = games, games.store, forum
        self._failures, self._bot_id = failures, bot_id
        self._history, self._user = History(forum), cache(forum.user)
        self._post, self._is_to_the_bot = cache(self._find_post), cache(self._has_the_bot)
        self._left_out: set[int] = set()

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
        self._note_names(posts)
        changed = [post for post in posts if _differs(post, known.get(post.id))]
        work: list[tuple[Post | Snapshot, Callable[[], _Found]]] = [
            *((post, partial(self._compare, post, private)) for post in changed),
            *(
                (known[one], partial(self._mark_gone, known[one], at))
                for one, at in missing.items()
            ),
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
        games = self._store.threads.games_at(post.topic_id)
        games = games or [game.name for game in self._games if post.user_id in game.seats]
        try:
            with self._failures.trying(("post", post.id), games, post.topic_id):
                return find()
        except Postponed as failure:
            if not failure.is_lasting:
                raise  # a moment's wait keeps the messages in their order
        return None

    def _keep(self, found: list[_Found], own: list[Post]) -> None:
        snapshots, inbox = self._store.snapshots, self._store.inbox
        with self._store.transaction():
            for snapshot, changes in found:
                snapshots.put(snapshot)
                for item in changes:
                    if item.kind == Change.EDITED and snapshot.private:
                        item = items.without_tampering(item, inbox.writings(item.post_id))
                    inbox.put(item)
            for post in own:
                snapshots.sight(references_in(post.raw or ""), post.id)
        self._history.forget()
        self._post.cache_clear()
        self._user.cache_clear()

    def _compare(self, post: Post, private: bool) -> _Found:
        old = self._store.snapshots.get(post.id)  # perhaps in the topic that it was moved from
        # An edit hides when an e-mail arrived, so fall back on the e-mail's own date.
        sent_at = post.created_at if private and post.version > 1 else post.received_at
        post = post.model_copy(update={"created_at": old.created_at if old else sent_at})
        new = self._snapshot(post, private)
        return new, list(self._changes(post, old, new))

    def _mark_gone(self, old: Snapshot, missed_at: datetime | None) -> _Found:
        changes = list(self._vanished(old, missed_at))
        is_deleted = old.deleted or any(item.kind == Change.DELETED for item in changes)
        return replace(old, gone=True, deleted=is_deleted), changes

    def _note_names(self, posts: list[Post]) -> None:
        latest = {post.user_id: post for post in posts if post.user_id and post.username}
        for game in self._games:
            for user in latest.keys() & game.names.keys():
                name = latest[user].username or ""
                note_avatar(self._store, game, user, latest[user].avatar_template)
                if name != game.names[user] or user in game.vanished:
                    with self._games.change(game.name, f"renamed:{user}") as tx:
                        tx.record(e.Renamed(person=e.Person(user=user, name=name)))

    def _snapshot(self, post: Post, private: bool) -> Snapshot:
        """Of a PM that concerns no game only the ids and times are kept, to page the feed by."""
        user = post.user_id or 0
        is_ours = user == self._bot_id
        is_relevant = is_ours or not private or bool(self._store.threads.at(post.topic_id))
        is_known = not is_relevant and any(user in game.names for game in self._games)
        if not is_relevant and (is_known or is_request(self._games, post)):
            is_relevant = self._is_to_the_bot(post.topic_id)
        has_text = is_relevant and post.post_type == REGULAR and user > 0
        has_text = has_text and not (is_ours and private)
        return Snapshot(
            id=post.id,
            private=private,
            topic_id=post.topic_id,
            post_number=post.post_number,
            user_id=user if is_relevant else 0,
            username=(post.username or "") if is_relevant else "",
            created_at=post.created_at,
            updated_at=post.updated_at,
            deleted=post.removed_at is not None,
            gone=post.hidden and not private,
            raw=(post.raw or "") if has_text else None,
            cooked=(post.cooked or cook(post.raw or "")) if has_text else None,
            version=post.version,
        )

    def _has_the_bot(self, topic_id: int) -> bool:
        """A moderator's feed also has the PMs to its groups, such as the moderators' inbox."""
        topic = self._forum.topic(topic_id)
        members = topic.details.allowed_users if topic else []
        return any(user.id == self._bot_id for user in members)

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
            yield items.removal(post, new, old)
        # A rename rewrites mentions and leaves `updated_at`; unhiding does the opposite.
        elif not (new.deleted or old.raw == new.raw or old.updated_at == new.updated_at):
            yield from items.writings(self._history, post, old, new)

    def _first_sight(self, post: Post, new: Snapshot) -> Iterator[Item]:
        may_vote = not new.private and self._has_votes(post.topic_id)
        if may_vote and (found := items.as_first_posted(self._history, post, new)):
            yield found[0]
            yield from self._changes(post, found[1], new)
        elif new.deleted and items.remover_of(post) is None:
            yield item_of(Change.DELETED_UNREAD, post.removed_at or post.updated_at, new)
        else:
            yield from items.writings(self._history, post, None, new)
            yield from [items.removal(post, new, new)] if new.deleted else ()

    def _has_votes(self, topic_id: int) -> bool:
        names = {one.game for one in self._store.threads.at(topic_id) if one.key == EVERYONE}
        return any(game.name in names and game.table.topic_votes for game in self._games)

    def _changes_to_ours(self, post: Post, old: Snapshot | None, new: Snapshot) -> Iterator[Item]:
        was_edited = post.version > 1 and (old is None or old.updated_at != new.updated_at)
        if was_edited and not own_posts.is_as_written(self._store, post.id, post.raw or ""):
            text = self._history.texts_since(post, post.version)[-1]
            if text.editor is not None and not text.is_tidying:
                item = item_of(Change.ALTERED, text.at, replace(new, raw=text.raw))
                was = own_posts.written(self._store, post.id) or ""
                yield replace(item, old_raw=was, actor=text.editor)

    def _small_action(self, post: Post, new: Snapshot, *, is_new: bool) -> Iterator[Item]:
        code, by, topic_id = post.action_code or "", post.username or "", post.topic_id
        is_game_thread = bool(self._store.threads.at(topic_id))
        if is_new and code in _MEMBERSHIP and (is_game_thread or self._is_to_the_bot(topic_id)):
            who = replace(new, username=by, raw=post.action_code_who or by)
            yield item_of(_MEMBERSHIP[code], post.created_at, who)
        if not is_game_thread:
            return
        if is_new and code.startswith(_TOPIC_CHANGES):
            yield item_of(Change.TOPIC_CHANGED, post.created_at, replace(new, raw=code))
        is_by_the_forum = code == "closed.enabled" and (post.user_id or 0) < 0
        if is_by_the_forum and (link := _TOPIC_LINK.search(post.raw or "")):
            yield item_of(Change.CONTINUED, post.updated_at, replace(new, raw=link[1]))
        # The note of a move takes the number of the first post that was moved.
        number, snapshots = post.post_number, self._store.snapshots
        if code == "split_topic" and not snapshots.in_topic(topic_id, number - 1, number):
            since = snapshots.around(topic_id, number)[0] or post.created_at
            yield item_of(Change.MISSING, post.created_at, replace(new, created_at=since))

    def _vanished(self, old: Snapshot, missed_at: datetime | None) -> Iterator[Item]:
        if not missed_at or old.raw is None or old.user_id == self._bot_id or old.deleted:
            return
        if (post := self._post(old.id)) is None:  # only staff are shown a trashed post
            change = Change.DELETED if self._may_trash(old) else Change.TAKEN_DOWN
            yield item_of(change, missed_at, old, old)
        elif post.removed_at:
            yield items.removal(post, old, old)
        elif post.topic_id != old.topic_id:
            yield item_of(Change.MOVED, missed_at, old, old)

    def _find_post(self, post_id: int) -> Post | None:
        with suppress(Refused):
            return self._forum.post(post_id)
        return None

    def _may_trash(self, old: Snapshot) -> bool:
        """Only some authors can. An ordinary member's own deletion leaves a stub."""
        names = (game.names.get(old.user_id) for game in self._games)
        author = self._user(next(filter(None, names), old.username))
        return author is not None and (author.can_close_topics or author.admin)


def _differs(post: Post, old: Snapshot | None) -> bool:
    if old is None or (old.updated_at, old.topic_id) != (post.updated_at, post.topic_id):
        return True
    deleted = post.removed_at is not None
    if (old.deleted, old.gone) != (deleted, post.hidden and not old.private):
        return True
    return old.raw is not None and old.raw != (post.raw or "")
