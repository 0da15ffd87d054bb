"""The forum's memory: its records, its clock and its jobs.

Nothing here checks rights or takes the lock; `Forum` does both.
"""

import itertools
import unicodedata
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta

from forum_host.reading.cooking import cook
from forum_host.sandbox.bus import Bus
from forum_host.sandbox.rates import Rates, Recent
from forum_host.sandbox.records import (
    CATEGORY_ID,
    CATEGORY_NAME,
    RELEASES,
    Category,
    QueuedPost,
    SiteSettings,
    StoredPost,
    Topic,
    Upload,
    User,
)

FEED_SIZE = 50
AUTOMATIC_GROUPS = ("admins", "moderators", "staff", *(f"trust_level_{n}" for n in range(5)))


def name_key(name: str) -> str:
    return unicodedata.normalize("NFC", name).lower()


class Tables:
    def __init__(
        self,
        clock: Callable[[], datetime],
        release: str,
        *,
        rate_limits: bool,
        vote_plugin: bool,
    ) -> None:
        self.is_2026 = release == "2026"
        self._clock = clock
        self._vote_plugin = vote_plugin
        self.system = User(-1, "system", trust_level=4, moderator=True, admin=True)
        self.users: dict[str, User] = {"system": self.system}  # by `name_key`
        self.groups = dict(enumerate(AUTOMATIC_GROUPS, 1))
        self.categories = {CATEGORY_ID: Category(CATEGORY_ID, CATEGORY_NAME)}
        self.settings = SiteSettings(RELEASES[release], quotes_check_access=self.is_2026)
        self.bus = Bus()
        self.topics: dict[int, Topic] = {}
        self.external_ids: dict[str, Topic] = {}  # by lower-case id
        self.posts: dict[int, StoredPost] = {}
        self.uploads: dict[str, Upload] = {}  # by token
        self.review_queue: dict[int, QueuedPost] = {}
        self.queue_ids = itertools.count(1)
        self.blocked_words: set[str] = set()
        self.rates = Rates(self.now, enabled=rate_limits)
        self.recent_texts: Recent[StoredPost] = Recent(self.now, seconds=5 * 60)
        self._jobs: list[tuple[datetime, Callable[[], None]]] = []

    def now(self) -> datetime:
        """The time in whole milliseconds, so that a record and its JSON agree."""
        now = self._clock().astimezone(UTC)
        return now.replace(microsecond=now.microsecond // 1000 * 1000)

    def run_later(self, seconds: float, job: Callable[[], None]) -> None:
        self._jobs.append((self.now() + timedelta(seconds=seconds), job))

    def run_due_jobs(self) -> None:
        """There is no worker, so whoever next uses the forum runs them first."""
        while self._jobs and self._jobs[0][0] <= self.now():
            self._jobs.pop(0)[1]()

    def cook(self, raw: str, topic_id: int | None) -> str:
        return cook(
            raw,
            topic_id=topic_id,
            is_user=lambda name: name_key(name) in self.users,
            upload_url=lambda url: upload.path if (upload := self.find_upload(url)) else None,
            vote_plugin=self._vote_plugin,
        )

    def find_upload(self, address: str) -> Upload | None:
        """By its long path, its short path or its `upload://` address."""
        stem = address.rpartition("/")[2].partition(".")[0]
        return next((one for one in self.uploads.values() if stem in (one.sha1, one.token)), None)

    def find_user(self, name: str) -> User | None:
        return self.users.get(name_key(name))

    def find_group(self, name: str) -> str | None:
        return next((one for one in self.groups.values() if name_key(one) == name_key(name)), None)

    def is_silenced(self, user: User) -> bool:
        return user.silenced_till is not None and self.now() < user.silenced_till

    def is_suspended(self, user: User) -> bool:
        return user.suspended_till is not None and self.now() < user.suspended_till

    def is_committed(self, post: StoredPost) -> bool:
        return post.visible_at is None or post.visible_at <= self.now()

    def is_trashed(self, post: StoredPost) -> bool:
        return post.trashed_at is not None and post.trashed_at <= self.now()

    def is_shown(self, post: StoredPost) -> bool:
        return self.is_committed(post) and not self.is_trashed(post)

    def shown_posts(self, topic: Topic, username_filters: str = "") -> list[StoredPost]:
        """A filter is names with commas between them. The first post passes any filter."""
        posts = [post for post in topic.posts if self.is_shown(post)]
        if not username_filters:
            return posts
        names = username_filters.lower().split(",")
        return [post for post in posts if post.post_number == 1 or post.username.lower() in names]

    def newest_posts(self, topic: Topic) -> Iterator[StoredPost]:
        """The newest first, without small actions."""
        return (p for p in reversed(topic.posts) if not p.action_code and self.is_shown(p))

    def last_post(self, topic: Topic) -> StoredPost:
        """The post that last bumped the topic. Edits and small actions bump nothing."""
        return next(self.newest_posts(topic), topic.posts[0])

    def new_topic(self, title: str, author: User, category: Category | None) -> Topic:
        """It is not on the forum until it has a post."""
        return Topic(len(self.topics) + 1, title, author, category, self.now())

    def add_post(self, topic: Topic, author: User, raw: str, cooked: str = "") -> StoredPost:
        """A first post puts its topic on the forum."""
        self.topics[topic.id] = topic
        post = self._append(topic, author, raw, cooked or self.cook(raw, topic.id))
        topic.posts_count += 1
        author.first_posted_at = author.first_posted_at or post.created_at
        if not topic.is_pm:
            author.last_posted_at = post.created_at
        self.bus.announce_message(post)
        return post

    def add_small_action(
        self, topic: Topic, author: User, code: str, *, who: str | None = None, raw: str = ""
    ) -> StoredPost:
        post = self._append(topic, author, raw, self.cook(raw, topic.id) if raw else "")
        post.action_code = code
        post.action_code_who = who
        return post

    def _append(self, topic: Topic, author: User, raw: str, cooked: str) -> StoredPost:
        now = self.now()
        topic.highest_post_number += 1
        post = StoredPost(
            id=len(self.posts) + 1,
            topic=topic,
            post_number=topic.highest_post_number,
            author=author,
            raw=raw,
            cooked=cooked,
            created_at=now,
            updated_at=now,
            version_at=now,
            version_raw=raw,
        )
        self.posts[post.id] = post
        topic.posts.append(post)
        self.bus.announce_post(post, "created")
        return post

    def feed(self, reader: User | None, before: int | None, *, private: bool) -> list[StoredPost]:
        newest = len(self.posts) if before is None else min(before - 1, len(self.posts))
        posts = (self.posts[post_id] for post_id in range(newest, 0, -1))
        own = (post for post in posts if post.topic.is_pm == private and post.topic.reaches(reader))
        # A topic comes and goes with its first post.
        shown = (post for post in own if self.is_shown(post) and self.is_shown(post.topic.posts[0]))
        return list(itertools.islice(shown, FEED_SIZE))
