"""Reads the public topics, for sign-ups, stray orders and the conduct reports.

No deadline depends on these, so they get a small, fixed share of the requests.
"""

from collections import deque

from forum_host.discourse.errors import NotNow
from forum_host.discourse.forum import TOPIC_PAGE, Forum
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.references import external_id
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.game.threads import SIGNUPS, closed_wanted
from forum_host.hosting.inbound.changes import ChangeFinder
from forum_host.rules.protocol import EVERYONE

_OVERLAP = 10  # posts read again with the new ones, as those are the ones that people edit
_TURNS_PER_PATROL = 4
_QUIET_TURNS_PER_PATROL = 25


class PublicTopics:
    """Each turn reads the end of one topic in use; now and then a patrol reads an older page."""

    def __init__(self, games: Games, forum: Forum, changes: ChangeFinder) -> None:
        self._games, self._store, self._forum, self._changes = games, games.store, forum, changes
        self._turns = self._patrols = 0
        self._read_whole: set[tuple[str, str]] = set()
        self._was_busy: set[int] = set()
        self._patrolled_to: dict[int, int] = {}
        self._to_read: deque[tuple[int, int | None]] = deque()  # a topic, and where to patrol it

    def take_turn(self) -> None:
        if self._to_read:
            return
        self._turns += 1
        topics = [topic for game in self._games for topic in self._topics_of(game)]
        busy = [topic_id for topic_id, _, is_busy in topics if is_busy]
        # A topic that has just closed gets one last reading.
        self._to_read += [(topic_id, None) for topic_id in sorted(self._was_busy - set(busy))]
        self._was_busy = set(busy)
        if busy:
            self._to_read.append((busy[self._turns % len(busy)], None))
        if topics and self._turns % (_TURNS_PER_PATROL if busy else _QUIET_TURNS_PER_PATROL) == 0:
            self._patrols += 1
            topic_id, start, _ = topics[self._patrols % len(topics)]
            self._to_read.append((topic_id, self._patrolled_to.pop(topic_id, start)))

    def watch(self) -> bool:
        """Read one page, if one is due."""
        if not self._to_read:
            return False
        # A topic that fails loses its turn, so that it cannot keep the others waiting.
        topic_id, after = turn = self._to_read.popleft()
        try:
            if after is None:
                if self._read_new_posts(topic_id):
                    self._to_read.appendleft(turn)
            elif (reached := self._read_page(topic_id, after)) is not None:
                self._patrolled_to[topic_id] = reached
        except NotNow:
            self._to_read.appendleft(turn)
            raise
        return True

    def read_to_end(self, topic_id: int) -> None:
        """Each page is stored, so a reading that is cut short goes on from there."""
        while self._read_new_posts(topic_id):
            pass

    def read_restored_games(self) -> None:
        """A restored game must know all of its posts, and the feed has only the private ones."""
        store = self._store
        for game in self._games:
            for key in (SIGNUPS, EVERYONE) if game.restored_at else ():
                if (game.name, key) in self._read_whole:
                    continue
                known = store.threads.current(game.name, key)
                find = self._forum.topic_id
                if topic_id := known.topic_id if known else find(external_id(game, key, 0)):
                    self.read_to_end(topic_id)
                self._read_whole.add((game.name, key))

    def _read_new_posts(self, topic_id: int) -> bool:
        """Read one page of them. True if there may be more."""
        last = self._store.snapshots.last_number(topic_id)
        return self._read_page(topic_id, max(0, last - _OVERLAP)) is not None

    def _read_page(self, topic_id: int, after: int) -> int | None:
        """Gives the last post's number if the page was full."""
        posts = self._forum.posts_after(topic_id, after)
        if not posts:
            return None
        last = posts[-1].post_number
        is_full = len(posts) >= TOPIC_PAGE
        snapshots = self._store.snapshots
        stored = (
            snapshots.in_topic(topic_id, after, last)
            if is_full
            else snapshots.in_topic(topic_id, after)
        )
        known, seen = {post.id: post for post in stored}, {post.id for post in posts}
        now = self._forum.now()
        trashed = {post.id: now for post in stored if post.id not in seen and not post.gone}
        self._changes.take(posts, known, trashed, private=False)
        return last if is_full else None

    def _topics_of(self, game: Game) -> list[tuple[int, int, bool]]:
        """Each public topic, where its patrol starts, and whether people can post there now."""
        threads, found = self._store.threads, []
        if signups := threads.current(game.name, SIGNUPS):
            found.append((signups.topic_id, 0, game.step is Step.SIGNUPS))
        if topic := threads.current(game.name, EVERYONE):
            # Older posts than the last two days and nights are past editing for most people.
            recent = [post for post in game.posted if post.batch == game.batch - 4]
            start = recent[0].post_number if recent and recent[0].topic_id == topic.topic_id else 0
            is_open = not topic.closed or not closed_wanted(game, EVERYONE)
            found.append((topic.topic_id, start, is_open and game.step is not Step.OVER))
        return found
