"""Reads the public topics: for votes, sign-ups, stray orders and the conduct reports.

A topic with votes is read at every poll, and the others take turns within a small, fixed share of
the requests. Any in which players talk is swept at its deadline, for its votes and for the forum's
notes of who has closed it. A PM that was made public has left the feed, so it is read here too.
"""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, timedelta

from forum_host.discourse.forum import TOPIC_PAGE, Forum
from forum_host.hosting.game.failures import Failures, Postponed
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.references import external_id
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.game.threads import MADE_PUBLIC, SIGNUPS, closed_wanted
from forum_host.hosting.inbound.changes import ChangeFinder
from forum_host.rules.protocol import EVERYONE

_OVERLAP = 10  # posts read again with the new ones, as those are the ones that people edit
_STRAGGLING = timedelta(minutes=3)
_TURNS_AN_OLD_PAGE = 4
_QUIET_TURNS_AN_OLD_PAGE = 25


class PublicTopics:
    def __init__(
        self,
        games: Games,
        forum: Forum,
        failures: Failures,
        changes: ChangeFinder,
        settle: timedelta,
    ) -> None:
        self._games, self._store, self._forum = games, games.store, forum
        self._failures, self._changes, self._settle = failures, changes, settle
        self._turns = self._old_pages = 0
        self._read_whole: set[tuple[str, str]] = set()
        self._was_busy: set[int] = set()
        self._reread_to: dict[int, int] = {}
        self._to_read: dict[tuple[int, int | None], None] = {}  # a topic's end, or an older page
        self._read_at: dict[int, datetime] = {}  # when the last reading to its end began
        self._pm_read_for: dict[int, datetime] = {}  # the time up to which a public PM is read
        self._pm_read_to: dict[tuple[int, datetime], int] = {}
        self._swept_at: dict[str, datetime] = {}

    def take_turn(self, *, old_pages_only: bool = False) -> None:
        """Each turn reads the end of one topic in use, and now and then an older page."""
        if self._next_page() or self._forum.budget.is_tight:
            return
        self._turns += 1
        topics = [topic for game in self._games for topic in self._topics_of(game)]
        busy = [] if old_pages_only else [topic_id for topic_id, _, is_busy in topics if is_busy]
        # A topic that has just closed, or is left to the message bus, gets one last reading.
        for topic_id in sorted(self._was_busy - set(busy)):
            self.read_soon(topic_id)
        self._was_busy = set(busy)
        if busy:
            self.read_soon(busy[self._turns % len(busy)])
        if topics and self._turns % (_TURNS_AN_OLD_PAGE if busy else _QUIET_TURNS_AN_OLD_PAGE) == 0:
            self._old_pages += 1
            topic_id, start, _ = topics[self._old_pages % len(topics)]
            self._to_read[topic_id, self._reread_to.pop(topic_id, start)] = None

    def with_votes(self) -> list[int]:
        """The topics in which a vote can be cast now, or may yet show up."""
        since = self._forum.now() - _STRAGGLING
        games = (one for one in self._games if one.takes_votes and one.current.deadline > since)
        return [topic_id for game in games for topic_id in self._parts_in_use(game)]

    def read_soon(self, topic_id: int, changed: int | None = None) -> None:
        """Its new posts, or else the page of a post that is said to have changed."""
        post = self._store.snapshots.get(changed) if changed else None
        self._to_read[topic_id, post.post_number - 1 if post else None] = None

    def _parts_in_use(self, game: Game) -> list[int]:
        """The game topic, and any earlier part of it that has been open in this phase."""
        began_in = game.posted[-1].topic_id if game.posted else 0
        parts = self._store.threads.history(game.name, EVERYONE)
        return [part.topic_id for part in parts if part.topic_id >= began_in or not part.closed]

    def read_at(self, game: Game) -> datetime | None:
        """The time before which every vote is read. None at the start, and while catching up."""
        parts = self._parts_in_use(game) if game.takes_votes else []
        times = [self._read_at[topic_id] for topic_id in parts if topic_id in self._read_at]
        return min(times) - self._settle if parts and len(times) == len(parts) else None

    def has_read_all(self, game: Game) -> bool:
        """All that was sent before the game's deadline, which has passed."""
        return not (self._needs_sweep(game) or any(self._unread_pms(game)))

    def read(self, *, can_close: bool) -> bool:
        """Sweep, or read one topic or page, if that is due."""
        for game in self._games:
            with suppress(Postponed):
                is_due = self._needs_sweep(game) and self._forum.now() >= self._sweep_time(game)
                if is_due and self._sweep(game, can_close):
                    return True
                for topic_id, due in self._unread_pms(game):
                    self._read_pm(topic_id, due)
                    return True
        if (turn := self._next_page()) is None:
            return False
        topic_id, after = turn
        with suppress(Postponed):
            if after is None:
                self._read_to_end(topic_id)
            elif (reached := self._read_page(topic_id, after)) is not None:
                self._reread_to[topic_id] = reached
            self._to_read.pop(turn, None)
        return True

    def read_up_to(self, topic_id: int, at: datetime) -> bool:
        """Get all that was posted by then into the inbox. True if that took a reading."""
        if is_behind := topic_id not in self._read_at or self._read_at[topic_id] < at:
            self._read_to_end(topic_id)
            self._read_at[topic_id] = max(at, self._read_at[topic_id])
        return is_behind

    def read_before(self, game: Game, key: str, at: datetime) -> bool:
        """Likewise for one of a game's public threads, unless its topic has long been failing."""
        parts = self._parts_in_use(game) if key == EVERYONE else []
        parts = parts or [one.topic_id for one in self._store.threads.history(game.name, key)]
        try:
            return any(self.read_up_to(topic_id, at) for topic_id in parts)
        except Postponed as failure:
            if not failure.is_lasting:
                raise
            return False  # what is found there later is counted as any straggler is

    def is_known(self, game: Game) -> bool:
        """A restored game must know all of its posts, and the feed has only the private ones."""
        try:
            for key in (SIGNUPS, EVERYONE) if game.restored_at else ():
                if (game.name, key) not in self._read_whole:
                    self._read_restored(game, key)
                    self._read_whole.add((game.name, key))
        except Postponed:
            return False
        return True

    def _read_restored(self, game: Game, key: str) -> None:
        known = self._store.threads.current(game.name, key)
        with self._failures.trying(("find", game.name), [game.name]):
            topic_id = known.topic_id if known else self._forum.topic_id(external_id(game, key, 0))
        if topic_id:
            self._read_to_end(topic_id)

    def _next_page(self) -> tuple[int, int | None] | None:
        resting = self._failures.is_resting
        return next((turn for turn in self._to_read if not resting(("read", turn[0]))), None)

    def _sweep_time(self, game: Game) -> datetime:
        return game.current.deadline + self._settle

    def _needs_sweep(self, game: Game) -> bool:
        swept_at = self._swept_at.get(game.name, game.registered_at)
        phase = game.table.phase
        has_talk = game.is_on_the_clock and phase is not None and phase.talk
        return has_talk and swept_at < self._sweep_time(game)

    def _sweep(self, game: Game, can_close: bool) -> bool:
        """Edits move no vote, so only the end is read. `DraftChecks` asks about any gaps.

        Only a later post shows that one is missing, so the last reading follows the closing's note.
        """
        topic, due = self._store.threads.current(game.name, EVERYONE), self._sweep_time(game)
        if can_close and game.takes_votes and topic and not topic.closed:
            rows = self._store.outbox.unsent(game.name)
            if not any(row.is_stuck and row.thread == EVERYONE for row in rows):
                return self.read_up_to(topic.topic_id, due)
        for part in self._store.threads.history(game.name, EVERYONE):  # staff may reopen any
            self._read_to_end(part.topic_id)
        self._swept_at[game.name] = due
        return True

    def _unread_pms(self, game: Game) -> Iterator[tuple[int, datetime]]:
        """Each is read when it is found to be public, and again for each deadline."""
        is_past = game.is_on_the_clock and self._forum.now() >= self._sweep_time(game)
        for topic_id, found_at in MADE_PUBLIC.get(self._store, game.name).items():
            due = max(found_at, self._sweep_time(game)) if is_past else found_at
            if self._pm_read_for.get(topic_id, game.registered_at) < due:
                yield topic_id, due

    def _read_pm(self, topic_id: int, due: datetime) -> None:
        """One page of it."""
        after = self._read_page(topic_id, self._pm_read_to.get((topic_id, due), 0))
        self._pm_read_to[topic_id, due] = after or 0
        if after is None:
            self._pm_read_for[topic_id] = due

    def _read_to_end(self, topic_id: int) -> None:
        """Each page is stored, so a reading that is cut short goes on from there."""
        began = self._forum.now()
        after: int | None = max(0, self._store.snapshots.last_number(topic_id) - _OVERLAP)
        while after is not None:
            after = self._read_page(topic_id, after)
            self._read_at.pop(topic_id, None)
        self._read_at[topic_id] = began
        self._to_read.pop((topic_id, None), None)

    def _read_page(self, topic_id: int, after: int) -> int | None:
        """Gives the last post's number if the page was full. May raise `Postponed`."""
        games = self._store.threads.games_at(topic_id)
        try:
            with self._failures.trying(("read", topic_id), games, topic_id):
                return self._take_page(topic_id, after)
        except Postponed:
            self.read_soon(topic_id)  # until it works, whoever wanted it
            raise

    def _take_page(self, topic_id: int, after: int) -> int | None:
        posts = self._forum.posts_after(topic_id, after)
        if not posts:
            return None
        last = posts[-1].post_number
        is_full = len(posts) >= TOPIC_PAGE
        stored = self._store.snapshots.in_topic(topic_id, after, last if is_full else None)
        known, seen = {post.id: post for post in stored}, {post.id for post in posts}
        now = self._forum.now()
        trashed = {post.id: now for post in stored if post.id not in seen and not post.gone}
        self._changes.take(posts, known, trashed, private=False)
        return last if is_full else None

    def _topics_of(self, game: Game) -> list[tuple[int, int, bool]]:
        """Each public topic, where its older pages start, and whether people can post there now."""
        threads, found = self._store.threads, []
        if signups := threads.current(game.name, SIGNUPS):
            found.append((signups.topic_id, 0, game.step is Step.SIGNUPS))
        if topic := threads.current(game.name, EVERYONE):
            # Older posts than the last two days and nights are past editing for most people.
            recent = [post for post in game.posted if post.batch == game.batch - 4]
            start = recent[0].post_number if recent and recent[0].topic_id == topic.topic_id else 0
            is_open = not topic.closed or not closed_wanted(game, EVERYONE)
            is_busy = is_open and game.step is not Step.OVER and not game.takes_votes
            found.append((topic.topic_id, start, is_busy))
        return found
