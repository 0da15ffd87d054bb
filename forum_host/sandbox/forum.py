"""The forum as a Python object. The API and the pages act through these same methods."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime

from forum_host.sandbox import refusals, rights, uploads
from forum_host.sandbox.actions import editing, members, moderation, posting
from forum_host.sandbox.banner import Banner
from forum_host.sandbox.bus import LONG_POLL_SECONDS
from forum_host.sandbox.controls import Controls
from forum_host.sandbox.records import CATEGORY_ID, QueuedPost, StoredPost, Topic, Upload, User
from forum_host.sandbox.tables import Tables

BOT_NAME = "hostbot"


def _real_time() -> datetime:
    return datetime.now(UTC)


class Forum(Controls):
    """An in-memory Discourse.

    Methods take the acting user's name first and raise `Denied`. They return the forum's live
    records, which are for reading only. Hold `lock` to make several calls one step.
    """

    def __init__(
        self,
        users: Iterable[str],
        api_key: str,
        *,
        rate_limits: bool = True,
        now: Callable[[], datetime] = _real_time,
        vote_plugin: bool = False,
    ) -> None:
        super().__init__(Tables(now, rate_limits=rate_limits, vote_plugin=vote_plugin))
        self.api_key = api_key
        self.banner: Banner | None = None
        # A server cannot wait on a test's clock; there `hold_poll` does the waiting.
        self.long_poll_seconds: float = LONG_POLL_SECONDS if now is _real_time else 0
        self.bot = self.add_user(BOT_NAME, moderator=True)
        for name in users:
            if name.lower() != BOT_NAME:
                self.add_user(name)

    # Reading. A reader of `None` has not logged in.

    def topics(self, reader: str | None) -> list[Topic]:
        """The public topics and the reader's own PMs, the one with the newest reply first."""
        with self.lock:
            user = self._reader(reader)
            topics = [
                topic
                for topic in self.tables.topics.values()
                if topic.reaches(user)
                and (not topic.is_pm or _is_in(user, topic))
                and self.tables.is_shown(topic.posts[0])
            ]
            return sorted(topics, key=lambda topic: -self.tables.last_post(topic).id)

    def topic(self, reader: str | None, topic_id: int) -> Topic:
        with self.lock:
            user = self._reader(reader)
            topic = self.tables.topics.get(topic_id)
            if topic is None or not self.tables.is_committed(topic.posts[0]):
                raise refusals.not_found()
            if not topic.reaches(user):
                raise refusals.forbidden()
            if self.tables.is_trashed(topic.posts[0]) and not rights.is_staff(user):
                raise refusals.not_found()
            return topic

    def posts(self, reader: str | None, topic_id: int) -> list[StoredPost]:
        """A topic's posts in order, small actions included."""
        with self.lock:
            return self.tables.shown_posts(self.topic(reader, topic_id))

    def post(self, reader: str | None, post_id: int) -> StoredPost:
        with self.lock:
            post = self.tables.posts.get(post_id)
            if post is None or not self.tables.is_committed(post):
                raise refusals.not_found()
            if self.tables.is_trashed(post) and not rights.is_staff(self._reader(reader)):
                raise refusals.not_found()
            self.topic(reader, post.topic_id)
            return post

    def queue(self, reader: str) -> list[QueuedPost]:
        """The posts that wait for approval."""
        with self.lock:
            if not self.log_in(reader).staff:
                raise refusals.forbidden()
            return list(self.tables.review_queue.values())

    # Writing

    def create_topic(
        self,
        username: str,
        title: str,
        raw: str,
        *,
        category: int | None = CATEGORY_ID,
        external_id: str | None = None,
        skip_validations: bool = False,
    ) -> StoredPost:
        with self._writing_as(username) as user:
            return posting.create_topic(
                self.tables, user, title, raw, category, external_id, skip=skip_validations
            )

    def create_pm(
        self,
        username: str,
        recipients: Sequence[str],
        title: str,
        raw: str,
        *,
        external_id: str | None = None,
        skip_validations: bool = False,
    ) -> StoredPost:
        with self._writing_as(username) as user:
            return posting.create_pm(
                self.tables, user, recipients, title, raw, external_id, skip=skip_validations
            )

    def reply(
        self,
        username: str,
        topic_id: int,
        raw: str,
        *,
        reply_to: int | None = None,
        typing_ms: int | None = None,
        skip_validations: bool = False,
    ) -> StoredPost:
        with self._writing_as(username) as user:
            return posting.reply(
                self.tables, user, topic_id, raw, reply_to, typing_ms, skip=skip_validations
            )

    def edit(
        self,
        username: str,
        post_id: int,
        raw: str,
        *,
        reason: str | None = None,
        original_text: str | None = None,
    ) -> StoredPost:
        with self._writing_as(username) as user:
            # On the recorded release a leader can edit even in a PM that they cannot read.
            unseen = self.tables.posts.get(post_id) if user.trust_level == 4 else None
            is_there = unseen is not None and self.tables.is_shown(unseen)
            post = unseen if unseen and is_there else self.post(username, post_id)
            editing.edit(self.tables, user, post, raw, reason, original_text)
            return post

    def delete(self, username: str, post_id: int) -> StoredPost:
        with self._writing_as(username) as user:
            post = self.post(username, post_id)
            editing.delete(self.tables, user, post)
            return post

    def recover(self, username: str, post_id: int) -> StoredPost:
        with self._writing_as(username) as user:
            post = self.post(username, post_id)
            editing.recover(self.tables, user, post)
            return post

    def set_locked(self, username: str, post_id: int, locked: bool = True) -> None:
        with self._writing_as(username) as user:
            editing.set_locked(user, self.post(username, post_id), locked)

    def review(self, username: str, queued_id: int, *, approve: bool = True) -> StoredPost | None:
        with self._writing_as(username) as user:
            return posting.review(self.tables, user, queued_id, approve=approve)

    def retitle(self, username: str, topic_id: int, title: str) -> Topic:
        with self._writing_as(username) as user:
            topic = self.topic(username, topic_id)
            editing.retitle(self.tables, user, topic, title)
            return topic

    def set_status(self, username: str, topic_id: int, status: str, enabled: bool) -> None:
        """Switch `closed`, `archived` or `visible` on or off."""
        with self._writing_as(username) as user:
            topic = self.topic(username, topic_id)
            moderation.set_status(self.tables, user, topic, status, enabled)

    def set_slow_mode(self, username: str, topic_id: int, seconds: int) -> None:
        with self._writing_as(username) as user:
            moderation.set_slow_mode(user, self.topic(username, topic_id), seconds)

    def set_deleted(self, username: str, topic_id: int, deleted: bool = True) -> None:
        with self._writing_as(username) as user:
            moderation.set_deleted(self.tables, user, self.topic(username, topic_id), deleted)

    def move_topic(self, username: str, topic_id: int, category: int) -> None:
        with self._writing_as(username) as user:
            moderation.move_topic(self.tables, user, self.topic(username, topic_id), category)

    def move_posts(
        self, username: str, topic_id: int, post_ids: Sequence[int], to: int | str
    ) -> Topic:
        """`to` is a topic's id, or the title of a new one."""
        with self._writing_as(username) as user:
            topic = self.topic(username, topic_id)
            target = self.topic(username, to) if isinstance(to, int) else to
            return moderation.move_posts(self.tables, user, topic, post_ids, target)

    def make_public(self, username: str, topic_id: int, category: int = CATEGORY_ID) -> None:
        with self._writing_as(username) as user:
            moderation.convert(self.tables, user, self.topic(username, topic_id), category)

    def make_private(self, username: str, topic_id: int) -> None:
        with self._writing_as(username) as user:
            moderation.convert(self.tables, user, self.topic(username, topic_id), None)

    def invite_group(self, username: str, topic_id: int, group: str) -> None:
        with self._writing_as(username) as user:
            members.invite_group(self.tables, user, self.topic(username, topic_id), group)

    def remove_group(self, username: str, topic_id: int, group: str) -> None:
        with self._writing_as(username) as user:
            members.remove_group(self.tables, user, self.topic(username, topic_id), group)

    def invite(self, username: str, topic_id: int, invitee: str) -> User:
        with self._writing_as(username) as user:
            return members.invite(self.tables, user, self.topic(username, topic_id), invitee)

    def remove(self, username: str, topic_id: int, member: str) -> None:
        """Take a member out of a PM. Removing oneself is leaving."""
        with self._writing_as(username) as user:
            members.remove(self.tables, user, self.topic(username, topic_id), member)

    def upload(self, username: str, filename: str, content: bytes) -> Upload:
        with self._writing_as(username) as user:
            return uploads.add(self.tables, user, filename, content)

    def _reader(self, name: str | None) -> User | None:
        return None if name is None else self.log_in(name)

    def log_in(self, name: str) -> User:
        """The user of that name, if they may use the forum."""
        with self.lock:
            user = self.tables.find_user(name)
            if user is None or self.tables.is_suspended(user):
                raise refusals.forbidden()
            return user

    @contextmanager
    def _writing_as(self, name: str) -> Iterator[User]:
        with self.lock:
            if self.read_only:
                raise refusals.read_only()
            yield self.log_in(name)


def _is_in(user: User | None, pm: Topic) -> bool:
    """An admin can read every PM, but is not in them all."""
    return user is not None and (user in pm.members or not user.groups.isdisjoint(pm.groups))
