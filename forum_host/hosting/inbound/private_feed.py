"""Reads the PMs: decides when to poll, and how far back to sweep."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from forum_host.discourse.errors import Refused
from forum_host.discourse.feed import Walk
from forum_host.discourse.forum import Forum
from forum_host.hosting.course import membership
from forum_host.hosting.course.deadlines import last_stretch
from forum_host.hosting.course.timekeeper import Heard
from forum_host.hosting.game import threads
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.inbound.changes import ChangeFinder
from forum_host.store.snapshots import Snapshot

# Routine sweeps may add this many requests to each poll, however many games there are.
SWEEP_SHARE = 0.14
POLLS_BETWEEN_SWEEPS = 18
_MARGIN = timedelta(seconds=30)  # ids and timestamps are only nearly in the same order


class PrivateFeed:
    def __init__(
        self, games: Games, forum: Forum, changes: ChangeFinder, settle: timedelta
    ) -> None:
        self._games, self._store, self._forum = games, games.store, forum
        self._changes, self._settle = changes, settle
        self.heard_at: datetime | None = None  # when the last complete walk began
        self._swept_at: dict[str, datetime] = {}
        self._walk: Walk | None = None
        self._sweeping: list[str] = []
        self._trashed: dict[int, datetime | None] = {}
        self._readable: dict[int, bool] = {}
        self._poll_due = True
        self._polls_until_sweep = 0.0

    def poll_soon(self) -> None:
        self._poll_due = True

    def heard(self, game: Game) -> Heard | None:
        """None until this process has swept the game."""
        if not self.heard_at or game.name not in self._swept_at:
            return None
        return Heard(self.heard_at - self._settle, self._swept_at[game.name] - self._settle)

    def listen(self) -> bool:
        """Go on with a walk if one is due. True when one has been stored."""
        walk = self._walk = self._walk or self._next_walk()
        if walk is None:
            return False
        walk.finish(self._forum)
        assert walk.began
        known = {post.id: post for post in self._store.snapshots.private_from(walk.lowest_id)}
        self._ask_after_missing(walk, known)
        self._changes.take(walk.posts.values(), known, self._trashed, private=True)

        self.heard_at = walk.began
        self._swept_at.update(dict.fromkeys(self._sweeping, walk.began))
        if self._polls_until_sweep <= 0 and self._sweeping:
            self._polls_until_sweep = max(POLLS_BETWEEN_SWEEPS, (walk.pages - 1) / SWEEP_SHARE)
        self._polls_until_sweep -= 1
        self._walk, self._trashed, self._readable = None, {}, {}
        return True

    def _next_walk(self) -> Walk | None:
        now, games = self._forum.now(), list(self._games)
        urgent = [game for game in games if self._needs_sweep(game, now)]
        if not urgent and not self._poll_due:
            return None
        swept = games if self._polls_until_sweep <= 0 else urgent
        self._poll_due, self._sweeping = False, [game.name for game in swept]
        earliest = min((game.registered_at for game in games), default=now) - _MARGIN
        # Even a poll goes back over the posts that the last one may have been too early for.
        floors = [(self.heard_at or now) - self._settle]
        floors += [self._floor(game, now) - _MARGIN for game in swept]
        return Walk(self._store.snapshots.last_private_id(), earliest, min(floors))

    def _needs_sweep(self, game: Game, now: datetime) -> bool:
        if game.name not in self._swept_at:
            return True
        if game.step is not Step.PLAYING or not game.clock.runs:
            return False
        # The sweep before the deadline keeps each text, in case an edit just after overwrites it.
        # It comes early enough to have left the budget's minute when the second one needs that.
        deadline = game.current.deadline
        moments = (deadline - last_stretch(game.clock) * 1.5, deadline + self._settle)
        return any(self._swept_at[game.name] < moment <= now for moment in moments)

    def _floor(self, game: Game, now: datetime) -> datetime:
        """When the oldest message that still counts was sent."""
        if game.round is None:
            return game.salted.at if game.salted and game.step is not Step.OVER else now
        table, snapshots = game.shown, self._store.snapshots
        standing = (
            snapshots.get(message)
            for seat in range(len(game.seats))
            for message in table.rules.standing(table.state, seat)
        )
        began = game.round.closed_before or game.registered_at
        return min([began, *(post.created_at for post in standing if post)])

    def _ask_after_missing(self, walk: Walk, known: Mapping[int, Snapshot]) -> None:
        """A post that has dropped out of the feed was trashed, or its PM is no longer ours."""
        forum, store = self._forum, self._store
        for old in known.values():
            if old.id in walk.posts or old.id in self._trashed or old.gone:
                continue
            if old.raw is None and not store.threads.at(old.topic_id):
                continue
            if old.topic_id not in self._readable:
                self._readable[old.topic_id] = forum.topic(old.topic_id) is not None
            if not self._readable[old.topic_id]:
                self._leave(old.topic_id)
            try:
                post = None if old.raw is None else forum.post(old.id)
            except Refused:
                post = None
            if post:
                self._trashed[old.id] = post.removed_at
            else:  # only staff are shown a trashed post
                self._trashed[old.id] = walk.began if self._readable[old.topic_id] else None

    def _leave(self, topic_id: int) -> None:
        running = {game.name for game in self._games}
        for thread in self._store.threads.at(topic_id):
            if thread.game in running and not (thread.left_at or threads.is_borrowed(thread.key)):
                with self._games.change(thread.game, f"shut out:{topic_id}") as tx:
                    membership.shut_out(tx, thread)
