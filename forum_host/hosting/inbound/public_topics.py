"""Reads the public topics: for votes, sign-ups, stray orders and the conduct reports.

A topic with votes is read at every poll, and swept at its deadline. No deadline depends on the
others, so they take turns within a small, fixed share of the requests.
"""

from datetime import datetime, timedelta

from forum_host.discourse.errors import NotNow
from forum_host.discourse.forum import TOPIC_PAGE, Forum
from forum_host.hosting.course.deadlines import takes_votes
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.references import external_id
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.game.threads import SIGNUPS, closed_wanted
from forum_host.hosting.inbound.changes import ChangeFinder
from forum_host.rules.protocol import EVERYONE

_OVERLAP = 10  # posts read again with the new ones, as those are the ones that people edit
_STRAGGLING = timedelta(minutes=3)
_TURNS_PER_PATROL = 4
_QUIET_TURNS_PER_PATROL = 25


class PublicTopics:
    def __init__(
        self, games: Games, forum: Forum, changes: ChangeFinder, settle: timedelta
    ) -> None:
        self._games, self._store, self._forum = games, games.store, forum
        self._changes, self._settle = changes, settle
        self._turns = self._patrols = 0
        self._read_whole: set[tuple[str, str]] = set()
        self._was_busy: set[int] = set()
        self._patrolled_to: dict[int, int] = {}
        self._to_read: dict[tuple[int, int | None], None] = {}  # a topic's end, or an older page
        self._read_at: dict[int, datetime] = {}  # when the last reading to its end began
        self._gaps_read: set[tuple[int, int, datetime]] = set()
        self._swept_at: dict[str, datetime] = {}

    def take_turn(self, *, patrol_only: bool = False) -> None:
        """Each turn reads the end of one topic in use, and now and then an older page."""
        if self._to_read or self._forum.budget.is_tight:
            return
        self._turns += 1
        topics = [topic for game in self._games for topic in self._topics_of(game)]
        busy = [] if patrol_only else [topic_id for topic_id, _, is_busy in topics if is_busy]
        # A topic that has just closed, or is left to the doorbell, gets one last reading.
        for topic_id in sorted(self._was_busy - set(busy)):
            self.read_soon(topic_id)
        self._was_busy = set(busy)
        if busy:
            self.read_soon(busy[self._turns % len(busy)])
        if topics and self._turns % (_TURNS_PER_PATROL if busy else _QUIET_TURNS_PER_PATROL) == 0:
            self._patrols += 1
            topic_id, start, _ = topics[self._patrols % len(topics)]
            self._to_read[topic_id, self._patrolled_to.pop(topic_id, start)] = None

    def with_votes(self) -> list[int]:
        """The topics in which a vote can be cast now, or may yet show up."""
        since = self._forum.now() - _STRAGGLING
        games = (one for one in self._games if takes_votes(one) and one.current.deadline > since)
        return [topic_id for game in games for topic_id in self._game_topic(game)]

    def read_soon(self, topic_id: int, changed: int | None = None) -> None:
        """Its new posts, or else the page of a post that is said to have changed."""
        post = self._store.snapshots.get(changed) if changed else None
        self._to_read[topic_id, post.post_number - 1 if post else None] = None

    def heard(self, game: Game) -> datetime:
        """The time before which every vote has been read."""
        return self._swept_at.get(game.name, game.registered_at) - self._settle

    def watch(self) -> bool:
        """Sweep, or read one topic or page, if that is due."""
        for game in self._games:
            due = game.current.deadline + self._settle if takes_votes(game) else None
            if due and self._swept_at.get(game.name, game.registered_at) < due <= self._forum.now():
                self._sweep(game, due)
                return True
        if not self._to_read:
            return False
        # A topic that fails loses its turn, so that it cannot keep the others waiting.
        topic_id, after = turn = next(iter(self._to_read))
        del self._to_read[turn]
        try:
            if after is None:
                self._read_to_end(topic_id)
            elif (reached := self._read_page(topic_id, after)) is not None:
                self._patrolled_to[topic_id] = reached
        except NotNow:
            self._to_read = {turn: None} | self._to_read
            raise
        return True

    def read_up_to(self, topic_id: int, at: datetime) -> bool:
        """Get all that was posted by then into the inbox. True if that took a reading."""
        if is_behind := topic_id not in self._read_at or self._read_at[topic_id] < at:
            self._read_to_end(topic_id)
            self._read_at[topic_id] = max(at, self._read_at[topic_id])
        return is_behind

    def read_restored_games(self) -> None:
        """A restored game must know all of its posts, and the feed has only the private ones."""
        for game in self._games:
            for key in (SIGNUPS, EVERYONE) if game.restored_at else ():
                if (game.name, key) in self._read_whole:
                    continue
                known = self._store.threads.current(game.name, key)
                find = self._forum.topic_id
                if topic_id := known.topic_id if known else find(external_id(game, key, 0)):
                    self._read_to_end(topic_id)
                self._read_whole.add((game.name, key))

    def _sweep(self, game: Game, due: datetime) -> None:
        """Edits move no vote, so besides the end only a gap in the post numbers can hide one."""
        began = game.posted[-1]
        for thread in self._store.threads.history(game.name, EVERYONE):
            if thread.left_at and thread.left_at < game.current.opened_at:
                continue
            topic_id, read_to = thread.topic_id, 0
            self.read_up_to(topic_id, due)
            start = began.post_number if began.topic_id == topic_id else 0
            for gap in self._store.snapshots.gaps(topic_id, start):
                if gap >= read_to and (topic_id, gap, due) not in self._gaps_read:
                    read_to = self._read_page(topic_id, gap) or 2**31
                self._gaps_read.add((topic_id, gap, due))  # if the budget cuts the sweep short
        self._gaps_read = {one for one in self._gaps_read if one[2] != due}
        self._swept_at[game.name] = due

    def _read_to_end(self, topic_id: int) -> None:
        """Each page is stored, so a reading that is cut short goes on from there."""
        began = self._forum.now()
        after: int | None = max(0, self._store.snapshots.last_number(topic_id) - _OVERLAP)
        while after is not None:
            after = self._read_page(topic_id, after)
        self._read_at[topic_id] = began
        self._to_read.pop((topic_id, None), None)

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
            found.append(
                (
                    topic.topic_id,
                    start,
                    is_open and game.step is not Step.OVER and not takes_votes(game),
                )
            )
        return found

    def _game_topic(self, game: Game) -> list[int]:
        topic = self._store.threads.current(game.name, EVERYONE)
        return [topic.topic_id] if topic else []
