"""Paging back through the account's private posts."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from forum_host.discourse.forum import Forum
from forum_host.discourse.records import Post

FEED_PAGE = 50
FEED_MARGIN = timedelta(seconds=30)  # ids and timestamps are only nearly in the same order


class Walk:
    """One pass from the newest post back past both `known_id` and the time `floor`.

    Edits never move a post up the feed, so it then jumps to the pages that hold the ids in `also`.
    A walk that fails or runs out of budget keeps its pages and goes on where it stopped.
    """

    def __init__(
        self, known_id: int, earliest: datetime, floor: datetime, also: Iterable[int] = ()
    ) -> None:
        """Nothing before `earliest` matters, however long the daemon has been away."""
        self._known_id, self._earliest, self._floor = known_id, earliest, floor
        self._also = set(also)
        self.posts: dict[int, Post] = {}
        self.began: datetime | None = None  # by the forum's clock
        self.covered: list[range] = []  # among these ids, a post that is not in `posts` is gone
        self.new_pages = 0  # those that it took to catch up
        self._before: int | None = None
        self._has_caught_up = self._done = False

    def finish(self, forum: Forum) -> None:
        while not self._done:
            asked_at = forum.now()
            page = forum.private_posts(self._before)
            # The reply may have shown that the forum's clock is behind our idea of it.
            self.began = self.began or min(asked_at, forum.now())
            self.new_pages += not self._has_caught_up
            self.posts.update({post.id: post for post in page})
            oldest = min(page, key=lambda post: post.id) if len(page) >= FEED_PAGE else None
            self.covered.append(range(oldest.id if oldest else 0, self._before or 2**62))
            if oldest is None or oldest.id == self._before:
                self._done = True
                return
            self._has_caught_up |= self._is_far_enough(oldest)
            older = max((post_id for post_id in self._also if post_id < oldest.id), default=0)
            self._before = older + 1 if self._has_caught_up else oldest.id
            self._done = self._has_caught_up and not older

    def _is_far_enough(self, oldest: Post) -> bool:
        if oldest.received_at < self._earliest:
            return True
        return oldest.received_at < self._floor and oldest.id <= self._known_id
