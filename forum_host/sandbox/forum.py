"""The forum as a Python object. The API and the pages act through these same methods."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar

from forum_host.sandbox import refusals, rights, uploads
from forum_host.sandbox.actions import editing, members, moderation, posting
from forum_host.sandbox.banner import Banner
from forum_host.sandbox.bus import LONG_POLL_SECONDS
from forum_host.sandbox.controls import Controls
from forum_host.sandbox.rates import Recent
from forum_host.sandbox.records import QueuedPost, StoredPost, Topic, User
from forum_host.sandbox.refusals import Denied
from forum_host.sandbox.tables import Tables

BOT_NAME = "hostbot"

P = ParamSpec("P")
R = TypeVar("R")
T = TypeVar("T")


def _by_user(
    action: Callable[Concatenate[Tables, User, P], R],
) -> Callable[Concatenate["Forum", str, P], R]:
    def method(forum: "Forum", username: str, /, *args: P.args, **kwargs: P.kwargs) -> R:
        with forum._writing_as(username) as user:
            return action(forum.tables, user, *args, **kwargs)

    return method


def _on(
    find: Callable[["Forum", str, int], T], action: Callable[Concatenate[Tables, User, T, P], R]
) -> Callable[Concatenate["Forum", str, int, P], R]:
    """An action on a post or a topic, which is given by its id and must be visible to the user."""

    def method(forum: "Forum", name: str, number: int, /, *args: P.args, **kwargs: P.kwargs) -> R:
        with forum._writing_as(name) as user:
            return action(forum.tables, user, find(forum, name, number), *args, **kwargs)

    return method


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
        release: str = "3.5",
        rate_limits: bool = True,
        now: Callable[[], datetime] | None = None,
        vote_plugin: bool = False,
    ) -> None:
        clock = now or partial(datetime.now, UTC)
        tables = Tables(clock, release, rate_limits=rate_limits, vote_plugin=vote_plugin)
        super().__init__(tables)
        self.api_key = api_key
        self.recent_answers: Recent[tuple[Any, int]] = Recent(tables.now, seconds=120)
        self.banner: Banner | None = None
        # By user and topic. Only the pages keep this: the API's reads are the bot's.
        self.read_to: dict[tuple[int, int], int] = {}
        # A server cannot wait on a test's clock; there `hold_poll` does the waiting.
        self.long_poll_seconds: float = 0 if now else LONG_POLL_SECONDS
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
                and (not topic.is_pm or (user and topic.includes(user)))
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
                raise refusals.not_found() if self.tables.is_2026 else refusals.forbidden()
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
            refusals.require(self.log_in(reader).staff)
            return list(self.tables.review_queue.values())

    # Writing. Each takes the acting user's name, and then what its action takes.

    create_topic = _by_user(posting.create_topic)
    create_pm = _by_user(posting.create_pm)
    reply = _by_user(posting.reply)
    reply_by_email = _by_user(posting.reply_by_email)
    review = _by_user(posting.review)
    upload = _by_user(uploads.add)
    delete = _on(post, editing.delete)
    recover = _on(post, editing.recover)
    set_locked = _on(post, editing.set_locked)
    retitle = _on(topic, editing.retitle)
    set_status = _on(topic, moderation.set_status)
    set_slow_mode = _on(topic, moderation.set_slow_mode)
    set_deleted = _on(topic, moderation.set_deleted)
    move_topic = _on(topic, moderation.move_topic)
    make_public = _on(topic, moderation.convert)
    make_private = _on(topic, partial(moderation.convert, category_id=None))
    invite = _on(topic, members.invite)
    invite_group = _on(topic, members.invite_group)
    remove = _on(topic, members.remove)
    remove_group = _on(topic, members.remove_group)

    def edit(self, username: str, post_id: int, raw: str, reason: str | None = None) -> StoredPost:
        with self._writing_as(username) as user:
            # On the recorded release a leader can edit even in a PM that they cannot read.
            unseen = self.tables.posts.get(post_id) if user.trust_level == 4 else None
            is_there = unseen is not None and self.tables.is_shown(unseen)
            post = unseen if unseen and is_there else self.post(username, post_id)
            editing.edit(self.tables, user, post, raw, reason)
            return post

    def move_posts(
        self, username: str, topic_id: int, post_ids: Sequence[int], to: int | str
    ) -> Topic:
        """`to` is a topic's id, or the title of a new one."""
        with self._writing_as(username) as user:
            topic = self.topic(username, topic_id)
            target = self.topic(username, to) if isinstance(to, int) else to
            return moderation.move_posts(self.tables, user, topic, post_ids, target)

    def _reader(self, name: str | None) -> User | None:
        self.tables.run_due_jobs()
        return None if name is None else self.log_in(name)

    def log_in(self, name: str) -> User:
        """The user of that name, if they may use the forum."""
        user = self.tables.find_user(name)
        if user is None or self.tables.is_suspended(user):
            raise refusals.forbidden()
        return user

    def check_writable(self) -> None:
        if self.read_only:
            message = "The site is in read only mode. Interactions are disabled."
            raise Denied(503, message, error_type="read_only")
        if self.settings.site_archived:
            # Discourse's `error_type` for this is not known, so a client is given none to lean on.
            raise Denied(503, "This site has been archived.")

    @contextmanager
    def _writing_as(self, name: str) -> Iterator[User]:
        with self.lock:
            self.check_writable()
            self.tables.run_due_jobs()
            yield self.log_in(name)
