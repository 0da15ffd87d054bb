"""Reads the PMs of all games, from one feed.

A poll reads what is new. A sweep also reads again each message that could still change a phase,
so its cost does not grow with the trades, which are final. Now and then a poll reads one older
page as well, so that any other edit gets its answer in the end.
"""

from collections.abc import Mapping
from datetime import datetime, timedelta
from functools import cache

from forum_host.discourse.feed import FEED_MARGIN, Walk
from forum_host.discourse.forum import Forum
from forum_host.hosting.course.deadlines import last_stretch
from forum_host.hosting.course.timekeeper import Heard
from forum_host.hosting.game.failures import Postponed
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.state import Game
from forum_host.hosting.inbound.changes import ChangeFinder
from forum_host.hosting.inbound.old_pages import old_pages
from forum_host.hosting.inbound.thread_checks import ThreadChecks
from forum_host.store.snapshots import Snapshot


class PrivateFeed:
    def __init__(
        self,
        games: Games,
        forum: Forum,
        changes: ChangeFinder,
        checks: ThreadChecks,
        settle: timedelta,
    ) -> None:
        self._games, self._store, self._forum = games, games.store, forum
        self._changes, self._checks, self._settle = changes, checks, settle
        self.heard_at: datetime | None = None  # when the last complete walk began
        self.pages_a_poll = 1
        self._polls = 0
        self._approvals: dict[tuple[str, int, int], int] = {}  # the number of polls before each
        self._swept_at: dict[str, datetime] = {}
        self._walk: Walk | None = None
        self._sweeping: list[str] = []
        self._look_at = cache(checks.look_at)  # for one walk
        self._poll_due = True
        self._changed: set[int] = set()
        self._left_out: dict[int, int] = {}  # posts that could not be dealt with, and their topics
        self._old_pages = old_pages(games)

    def poll_soon(self, also: int | None = None) -> None:
        """`also` is an older post that is said to have changed."""
        self._poll_due = True
        self._changed |= {also} if also else set()

    def heard(self, game: Game) -> Heard | None:
        """None until this process has swept the game."""
        if not self.heard_at or game.name not in self._swept_at:
            return None
        return Heard(self.heard_at - self._settle, self._swept_at[game.name] - self._settle)

    def has_left_out(self, game: Game) -> bool:
        return any(game.name in self._store.threads.games_at(at) for at in self._left_out.values())

    def has_heard_last_orders(self, game: Game) -> bool:
        """They count until the result is published, so one more poll follows its approval."""
        if not (game.unsettled and game.table.last_orders):
            return True
        approval = game.name, game.batch, game.current.drafts_made
        if approval not in self._approvals:
            self._approvals[approval] = self._polls
            self.poll_soon()
        return self._polls > self._approvals[approval]

    def read(self) -> bool:
        """Go on with a walk if one is due. True when one has been stored."""
        walk = self._walk = self._walk or self._next_walk()
        if walk is None:
            return False
        walk.finish(self._forum)
        assert walk.began
        snapshots = self._store.snapshots
        known = {post.id: post for ids in walk.covered for post in snapshots.private_among(ids)}
        missing, left_out = self._missing(walk, known)
        left_out |= self._changes.take(walk.posts.values(), known, missing, private=True)
        self._left_out = {one: (walk.posts.get(one) or known[one]).topic_id for one in left_out}
        newest = walk.covered[walk.new_pages - 1].start
        topics = {post.topic_id for post in walk.posts.values() if post.id >= newest}
        self._checks.note_private(topics, walk.began)

        # A sweep can come just after a poll, so a short one does not mean that a rush is over.
        self.pages_a_poll = max(walk.new_pages, self.pages_a_poll if self._sweeping else 1)
        self.heard_at = walk.began
        self._polls += 1
        self._swept_at.update(dict.fromkeys(self._sweeping, walk.began))
        self._walk = None
        self._look_at.cache_clear()
        return True

    def _next_walk(self) -> Walk | None:
        now, games = self._forum.now(), list(self._games)
        urgent = [game for game in games if self._needs_sweep(game, now)]
        if not urgent and not self._poll_due:
            return None
        also, self._changed = {*self._changed, *self._left_out}, set()
        also.update(*(self._could_change(game) for game in urgent))
        also.update(*(self._could_change(game) for game in games if _awaits_last_orders(game)))
        # A host's edit to a draft must be seen before their approval of it.
        waiting = (game.name for game in games if game.round and game.round.delivered_at)
        also.update(filter(None, map(self._store.outbox.last_draft_post, waiting)))
        if not (urgent or self._forum.budget.is_tight) and (page := next(self._old_pages)):
            also.add(page)
        self._poll_due, self._sweeping = False, [game.name for game in urgent]
        last = self._store.snapshots.last_private()
        # With no game running, people still write: to start one, or about one that has ended.
        starts = [game.registered_at for game in games] + ([last.created_at] if last else [])
        earliest = min(starts, default=now) - FEED_MARGIN
        # Even a poll goes back over the posts that the last one may have been too early for.
        floor = (self.heard_at or now - FEED_MARGIN) - self._settle
        return Walk(last.id if last else 0, earliest, floor, also)

    def _could_change(self, game: Game) -> set[int]:
        """The messages to which an edit could matter: for this phase, or any after a restart."""
        table, inbox = game.shown, self._store.inbox
        if game.round is None or table.phase is None:
            return set()
        decided_by = table.phase.decided_by
        # A day's draft need not wait for night orders, but its approval must: it may void them.
        can_wait = game.file.wait != "auto" and not game.round.draft
        verbs = decided_by if can_wait and game.name in self._swept_at else None
        found = {
            message
            for seat in range(len(game.seats))
            for message, parts in table.rules.standing(table.state, seat).items()
            if verbs is None or parts & verbs
        }
        if decided_by is None:
            began = game.round.closed_before or game.registered_at
            return found.union(inbox.post_ids(game.name, began))
        # A refused message matters only until its sender writes another.
        refused = {one.message for one in table.refusals.values() if one.parts}
        # But an edit that mends a day order acts today, whatever they have said in the topic since.
        found |= {
            one.message
            for seat, one in table.refusals.items()
            if table.day_verbs(seat).intersection(part.partition(" ")[0] for part in one.parts)
        }
        return found | refused.intersection(map(inbox.last_from, game.seats))

    def _needs_sweep(self, game: Game, now: datetime) -> bool:
        if game.name not in self._swept_at:
            return True
        if not game.is_on_the_clock:
            return False
        # The sweep before the deadline keeps each text, in case an edit just after overwrites it.
        # It comes early enough to have left the budget's minute when the second one needs that.
        deadline = game.current.deadline
        moments = [deadline - last_stretch(game.clock) * 1.5, deadline + self._settle]
        draft, phase = game.current.draft, game.table.phase
        if draft and phase and phase.decided_by is not None:
            moments.append(draft.at + timedelta.resolution)
        return any(self._swept_at[game.name] < moment <= now for moment in moments)

    def _missing(
        self, walk: Walk, known: Mapping[int, Snapshot]
    ) -> tuple[dict[int, datetime | None], set[int]]:
        """A post that has dropped out of the feed was trashed or moved, or its PM has gone.

        Also gives those about whose PM the forum could not be asked.
        """
        missing, unexplained = {}, set()
        for old in known.values():
            is_relevant = old.raw is not None or self._store.threads.at(old.topic_id)
            if old.id not in walk.posts and not old.gone and is_relevant:
                try:
                    topic = self._look_at(old.topic_id)
                    missing[old.id] = walk.began if topic and topic.is_pm else None
                except Postponed as failure:
                    if not failure.is_lasting:
                        raise  # a moment's wait keeps the messages in their order
                    unexplained.add(old.id)
        return missing, unexplained


def _awaits_last_orders(game: Game) -> bool:
    """A day is over and its result is not out, so an edit to an older message can change that."""
    phase, has_closed = game.shown.phase, game.round is not None and game.round.deadline_passed
    return has_closed and game.shown.last_orders is not None and phase is not None and phase.votes
