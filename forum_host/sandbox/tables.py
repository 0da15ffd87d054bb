"""The forum's memory: its records, and the indexes that keep the feeds fast.

Nothing here checks rights or takes the lock; `Forum` does both.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable
from datetime import UTC, datetime

from forum_host.reading.cooking import cook
from forum_host.sandbox.rates import Rates, Recent
from forum_host.sandbox.records import StoredPost, Topic, Upload, User

FEED_SIZE = 50


class Tables:
    def __init__(
        self, clock: Callable[[], datetime], *, rate_limits: bool, vote_plugin: bool
    ) -> None:
        self._clock = clock
        self._vote_plugin = vote_plugin
        self.system = User(-1, "system", trust_level=4, moderator=True, admin=True)
        self.users: dict[str, User] = {"system": self.system}  # by lower-case name
        self.topics: dict[int, Topic] = {}
        self.external_ids: dict[str, Topic] = {}  # by lower-case id
        self.posts: dict[int, StoredPost] = {}
        self.uploads: dict[str, Upload] = {}  # by token
        self.review_queue: dict[User, list[str]] = defaultdict(list)
        self.blocked_words: set[str] = set()
        self.rates = Rates(self.now, enabled=rate_limits)
        self.recent_texts: Recent[StoredPost] = Recent(self.now, seconds=5 * 60)
        # Post ids in ascending order, so that a page of a feed is a binary search and a slice.
        self._public_feed: list[int] = []
        self._admin_feed: list[int] = []
        self._member_feeds: dict[User, list[int]] = defaultdict(list)

    def now(self) -> datetime:
        """The time in whole milliseconds, so that a record and its JSON agree."""
        now = self._clock().astimezone(UTC)
        return now.replace(microsecond=now.microsecond // 1000 * 1000)

    def cook(self, raw: str, topic_id: int | None) -> str:
        return cook(
            raw,
            topic_id=topic_id,
            is_user=lambda name: name.lower() in self.users,
            upload_url=self._upload_path,
            vote_plugin=self._vote_plugin,
        )

    def _upload_path(self, short_url: str) -> str | None:
        upload = self.uploads.get(short_url.removeprefix("upload://").partition(".")[0])
        return upload.path if upload else None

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

    def last_post(self, topic: Topic) -> StoredPost:
        """The post that last bumped the topic. Edits and small actions bump nothing."""
        newest = (p for p in reversed(topic.posts) if not p.action_code and self.is_shown(p))
        return next(newest, topic.posts[0])

    def add_post(self, topic: Topic, author: User, raw: str, cooked: str) -> StoredPost:
        post = self._append(topic, author, raw, cooked)
        topic.posts_count += 1
        return post

    def add_small_action(
        self, topic: Topic, author: User, code: str, *, who: User | None = None, raw: str = ""
    ) -> None:
        post = self._append(topic, author, raw, self.cook(raw, topic.id) if raw else "")
        post.action_code = code
        post.action_code_who = who.username if who else None

    def _append(self, topic: Topic, author: User, raw: str, cooked: str) -> StoredPost:
        now = self.now()
        post = StoredPost(
            id=len(self.posts) + 1,
            topic=topic,
            post_number=len(topic.posts) + 1,
            author=author,
            raw=raw,
            cooked=cooked,
            created_at=now,
            updated_at=now,
            version_at=now,
            version_raw=raw,
            last_editor=author,
        )
        self.posts[post.id] = post
        topic.posts.append(post)
        (self._admin_feed if topic.is_pm else self._public_feed).append(post.id)
        for member in topic.members:
            self._member_feeds[member].append(post.id)
        return post

    def add_member(self, topic: Topic, user: User) -> None:
        topic.members.append(user)
        feed = self._member_feeds[user]
        feed.extend(post.id for post in topic.posts)
        feed.sort()

    def remove_member(self, topic: Topic, user: User) -> None:
        topic.members.remove(user)
        feed = self._member_feeds[user]
        feed[:] = [post_id for post_id in feed if self.posts[post_id].topic is not topic]

    def public_feed(self, before: int | None) -> list[StoredPost]:
        return self._page(self._public_feed, before)

    def private_feed(self, user: User, before: int | None) -> list[StoredPost]:
        return self._page(self._admin_feed if user.admin else self._member_feeds[user], before)

    def _page(self, feed: list[int], before: int | None) -> list[StoredPost]:
        page: list[StoredPost] = []
        end = len(feed) if before is None else bisect_left(feed, before)
        for index in reversed(range(end)):
            post = self.posts[feed[index]]
            # A topic comes and goes with its first post.
            if self.is_shown(post) and self.is_shown(post.topic.posts[0]):
                page.append(post)
                if len(page) == FEED_SIZE:
                    break
        return page
