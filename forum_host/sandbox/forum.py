"""The forum as a Python object. The API and the pages act through these same methods."""

import itertools
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from forum_host.sandbox import accounts, editing, moderation, posting, refusals, rights, uploads
from forum_host.sandbox.banner import Banner
from forum_host.sandbox.records import CATEGORY_ID, StoredPost, Topic, Upload, User
from forum_host.sandbox.tables import Tables

BOT_NAME = "hostbot"


def _real_time() -> datetime:
    return datetime.now(UTC)


class Forum:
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
        self.api_key = api_key
        self.lock = threading.RLock()
        self.tables = Tables(now, rate_limits=rate_limits, vote_plugin=vote_plugin)
        self.read_only = False
        self.banner: Banner | None = None
        self.throttled_until: datetime | None = None
        self._user_ids = itertools.count(1)
        self.bot = self.add_user(BOT_NAME, moderator=True)
        for name in users:
            if name.lower() != BOT_NAME:
                self.add_user(name)

    # Reading. A reader of `None` has not logged in.

    def user(self, name: str) -> User:
        with self.lock:
            if name.lower() not in self.tables.users:
                raise refusals.not_found()
            return self.tables.users[name.lower()]

    def topics(self, reader: str | None) -> list[Topic]:
        """The public topics and the reader's own PMs, the one with the newest reply first."""
        with self.lock:
            user = self._reader(reader)
            topics = [
                topic
                for topic in self.tables.topics.values()
                if (not topic.is_pm or user in topic.members)
                and self.tables.is_shown(topic.posts[0])
            ]
            return sorted(topics, key=lambda topic: -self.tables.last_post(topic).id)

    def topic(self, reader: str | None, topic_id: int) -> Topic:
        with self.lock:
            user = self._reader(reader)
            topic = self.tables.topics.get(topic_id)
            if topic is None or not self.tables.is_committed(topic.posts[0]):
                raise refusals.not_found()
            if not rights.can_see(user, topic):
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
        skip_validations: bool = False,
    ) -> StoredPost:
        with self._writing_as(username) as user:
            return posting.reply(self.tables, user, topic_id, raw, reply_to, skip=skip_validations)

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
            post = self.post(username, post_id)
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

    def retitle(self, username: str, topic_id: int, title: str) -> Topic:
        with self._writing_as(username) as user:
            topic = self.topic(username, topic_id)
            editing.retitle(self.tables, user, topic, title)
            return topic

    def set_status(self, username: str, topic_id: int, status: str, enabled: bool) -> None:
        """Switch `closed` or `archived` on or off."""
        with self._writing_as(username) as user:
            topic = self.topic(username, topic_id)
            moderation.set_status(self.tables, user, topic, status, enabled)

    def invite(self, username: str, topic_id: int, invitee: str) -> User:
        with self._writing_as(username) as user:
            return moderation.invite(self.tables, user, self.topic(username, topic_id), invitee)

    def remove(self, username: str, topic_id: int, member: str) -> None:
        """Take a member out of a PM. Removing oneself is leaving."""
        with self._writing_as(username) as user:
            moderation.remove(self.tables, user, self.topic(username, topic_id), member)

    def upload(self, username: str, filename: str, content: bytes) -> Upload:
        with self._writing_as(username) as user:
            return uploads.add(self.tables, user, filename, content)

    # The operator's controls

    def add_user(
        self, name: str, trust_level: int = 1, moderator: bool = False, admin: bool = False
    ) -> User:
        with self.lock:
            user = User(next(self._user_ids), name, trust_level, moderator, admin)
            accounts.add(self.tables, user)
            return user

    def change_user(
        self,
        name: str,
        *,
        trust_level: int | None = None,
        moderator: bool | None = None,
        admin: bool | None = None,
        needs_approval: bool | None = None,
        accepts_pms: bool | None = None,
    ) -> None:
        """Change the settings that are given and keep the others."""
        changes = {
            "trust_level": trust_level,
            "moderator": moderator,
            "admin": admin,
            "needs_approval": needs_approval,
            "accepts_pms": accepts_pms,
        }
        with self.lock:
            user = self.user(name)
            for setting, value in changes.items():
                if value is not None:
                    setattr(user, setting, value)

    def rename(self, name: str, new_name: str) -> None:
        with self.lock:
            accounts.rename(self.tables, self.user(name), new_name)

    def suspend(self, name: str, until: datetime | None = None) -> None:
        """Suspend for a year unless told otherwise. A time in the past lifts a suspension."""
        with self.lock:
            self.user(name).suspended_till = until or self.tables.now() + timedelta(days=365)

    def delete_user(self, name: str) -> None:
        """Trash the user's posts, and with them the topics that the user started."""
        with self.lock:
            accounts.delete(self.tables, self.user(name))

    def block_words(self, *words: str) -> None:
        """Replace the list of words that no post may contain."""
        with self.lock:
            self.tables.blocked_words = set(words)

    def hide_until(self, post_id: int, when: datetime) -> None:
        """Keep a post from every read until then, like a transaction that commits late."""
        with self.lock:
            self.tables.posts[post_id].visible_at = when

    def throttle(self, seconds: float) -> None:
        """Answer every API request with the plain-text 429 of the per-address limit."""
        with self.lock:
            self.throttled_until = self.tables.now() + timedelta(seconds=seconds)

    def _reader(self, name: str | None) -> User | None:
        return None if name is None else self.log_in(name)

    def log_in(self, name: str) -> User:
        """The user of that name, if they may use the forum."""
        with self.lock:
            user = self.tables.users.get(name.lower())
            if user is None or self.tables.is_suspended(user):
                raise refusals.forbidden()
            return user

    @contextmanager
    def _writing_as(self, name: str) -> Iterator[User]:
        with self.lock:
            if self.read_only:
                raise refusals.read_only()
            yield self.log_in(name)
