"""Paging back through the account's private posts."""

from datetime import datetime

from forum_host.discourse.forum import Forum
from forum_host.discourse.records import Post

FEED_PAGE = 50


class Walk:
    """One pass from the newest post back past both `known_id` and the time `floor`.

    Edits never move a post up the feed, so only a sweep, whose floor is low, sees them all. A walk
    that fails or runs out of budget keeps its pages and goes on where it stopped.
    """

    def __init__(self, known_id: int, earliest: datetime, floor: datetime) -> None:
        """Nothing before `earliest` matters, however long the daemon has been away."""
        self._known_id, self._earliest, self._floor = known_id, earliest, floor
        self.posts: dict[int, Post] = {}
        self.began: datetime | None = None  # by the forum's clock
        self.pages = 0
        self.lowest_id = 0  # from here up, a post that is not in `posts` is gone
        self._done = False

    def finish(self, forum: Forum) -> None:
        while not self._done:
            before = self.lowest_id or None
            asked_at = forum.now()
            page = forum.private_posts(before)
            # The reply may have shown that the forum's clock is behind our idea of it.
            self.began = self.began or min(asked_at, forum.now())
            self.pages += 1
            self.posts.update({post.id: post for post in page})
            if len(page) < FEED_PAGE:
                self.lowest_id, self._done = 0, True
                return
            oldest = min(page, key=lambda post: post.id)
            self.lowest_id = oldest.id
            self._done = self._is_far_enough(oldest) or oldest.id == before

    def _is_far_enough(self, oldest: Post) -> bool:
        if oldest.created_at < self._earliest:
            return True
        return oldest.created_at < self._floor and oldest.id <= self._known_id
