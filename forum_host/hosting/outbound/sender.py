"""Chooses the next outbox row, and decides when a failed one is tried again."""

import logging
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import timedelta

from forum_host.discourse.errors import NoAnswer, NotNow, Refused, TooOften
from forum_host.discourse.forum import Forum
from forum_host.discourse.records import User
from forum_host.hosting.course import delivery, failed_writes
from forum_host.hosting.faults import log_fault
from forum_host.hosting.game.failures import Postponed
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.threads import is_public
from forum_host.hosting.organising import requests
from forum_host.hosting.outbound.other_writes import LONGEST_RETRY, OtherWrites
from forum_host.hosting.outbound.posting import Poster
from forum_host.rules.protocol import HOSTS
from forum_host.store.database import BadTransition
from forum_host.store.outbox import Priority, Progress, Row
from forum_host.store.writes import Answer, Conceal, Expel, NewPost

log = logging.getLogger(__name__)

_LOOK_AND_SEND, _MOST_REQUESTS_A_STEP = 2, 5
_AFTER_REFUSAL = 150.0  # the forum replays a refusal for 120 seconds
_FAILURES_BEFORE_ALERT = 6


@dataclass(frozen=True)
class Pace:
    """How many requests the rows that can wait must leave free."""

    for_deadlines: int  # left by receipts
    for_hosts: int  # left by all that goes to players' PMs
    a_host_waits: bool
    is_run_of_commands: bool  # then the boards and news leave them too

    def reserve(self, lane: list[Row], priority: int) -> int:
        head = lane[0]
        is_for_all = is_public(head.thread) and not (
            self.is_run_of_commands and all(map(_is_news, lane))
        )
        stops_a_leak = isinstance(head.write, Expel | Conceal)
        for_hosts = 0 if _is_to_a_host(head) or is_for_all or stops_a_leak else self.for_hosts
        if priority < Priority.RECEIPT or (self.a_host_waits and head.game is None):
            return for_hosts
        # What receipts leave anyway will do for a host's first command.
        return max(self.for_deadlines, for_hosts if self.a_host_waits else 0)


def _is_news(row: Row) -> bool:
    """No phase waits for it."""
    return row.priority == Priority.BOARD or (type(row.write) is NewPost and row.batch is None)


def _is_to_a_host(row: Row) -> bool:
    """A row of no game answers someone who is setting one up, or exporting one."""
    return row.thread == HOSTS or row.game is None


class Sender:
    def __init__(self, games: Games, forum: Forum, poster: Poster, account: User) -> None:
        self._games, self._store, self._forum, self._poster = games, games.store, forum, poster
        self._other_writes, self.account = OtherWrites(games, forum), account
        self._needs = _LOOK_AND_SEND

    def step(self, pace: Pace, may_send: Callable[[Row], bool]) -> Row | None:
        """Work on the most urgent row, and give it."""
        free = self._forum.budget.free(writing=True)
        lane = self._next_lane(pace, free, may_send) if free >= self._needs else None
        if lane is None:
            return None
        row, self._needs = lane[0], _LOOK_AND_SEND
        which = f"{row.game or 'no game'}: row {row.id}"
        try:
            if isinstance(row.write, NewPost):
                self._poster.advance(row, lane[1:])
            else:
                self._other_writes.send(row, self.account)
        except TooOften as limit:
            self._put_off(row, limit.wait, "too_often" if limit.wait > LONGEST_RETRY else None)
        except NotNow:
            # A step that takes several requests would never end if it got them one at a time.
            self._needs = _MOST_REQUESTS_A_STEP
            return None
        except (NoAnswer, Postponed) as error:
            log.warning("%s: no answer: %s", which, error)
            self._put_off(row)
        except Refused as refusal:
            log.warning("%s: refused: %s", which, refusal)
            with self._store.transaction():
                if not self._reword_or_drop(self._store.outbox.get(row.id), refusal):
                    self._put_off(row, _AFTER_REFUSAL, "refused", refusal.reason)
        except BadTransition:  # a command has just skipped it, or taken it back
            return None
        except (sqlite3.Error, OSError):
            raise
        except Exception as error:  # one row must never stop the others
            log_fault(log, error, f"{which} failed")
            self._put_off(row, LONGEST_RETRY, "fault")
        return row

    def _next_lane(
        self, pace: Pace, free: int, may_send: Callable[[Row], bool]
    ) -> list[Row] | None:
        lanes: dict[object, list[Row]] = {}
        for row in self._store.outbox.unsent():
            if row.status != Progress.WAITING:
                lanes.setdefault(row.lane, []).append(row)
        now = self._forum.now()
        ranked = []
        for rows in lanes.values():
            # Receipts in front of a draft go at the draft's pace, as it cannot pass them.
            priority, head = min(row.priority for row in rows), rows[0]
            is_due = head.not_before is None or head.not_before <= now
            if is_due and may_send(head) and free > pace.reserve(rows, priority):
                is_awaited = pace.a_host_waits and _is_to_a_host(head)
                ranked.append(((not is_awaited, priority, head.id or 0), rows))
        return min(ranked, key=lambda entry: entry[0])[1] if ranked else None

    def _reword_or_drop(self, row: Row, refusal: Refused) -> bool:
        """False if the row is to be tried again as it is."""
        if row.game:
            with delivery.change_for(self._games, row, "reworded") as tx:
                return refusal.status == 422 and failed_writes.reword_for_hosts(tx, row)
        if row.status != Progress.READY:  # it was the search for the post that was refused
            return False
        if isinstance(row.write, Answer) and not row.attempt.reworded:
            requests.reword_answer(self._store, row, row.write)
        else:  # no host can skip it, and `forum-host health` also tells of a stopped game
            self._store.outbox.drop(row)
        return True

    def _put_off(
        self, row: Row, seconds: float | None = None, why: str | None = None, reason: str = ""
    ) -> None:
        """Try it again later. With a `why`, its game's hosts are told that it is stuck."""
        with self._store.transaction():
            row = self._store.outbox.get(row.id)  # the attempt may have frozen it
            failures = row.attempt.failures + 1
            if seconds is None:
                seconds = min(0.25 * 2.0 ** min(failures, 12), LONGEST_RETRY)
                why = "no_answer" if failures >= _FAILURES_BEFORE_ALERT else None
            again = self._forum.now() + timedelta(seconds=seconds)
            row = replace(row.noting(failures=failures), not_before=again)
            self._store.outbox.save(row)
            if why and row.game:
                with delivery.change_for(self._games, row, "stuck") as tx:
                    failed_writes.stuck(tx, row, why, reason)
