"""Chooses the next outbox row, and deals with the ways in which it can fail."""

import logging
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta

from forum_host.discourse.errors import NoAnswer, NotNow, Refused, TooOften
from forum_host.discourse.records import User
from forum_host.hosting.course import board, phases
from forum_host.hosting.daemon.bot import Bot
from forum_host.hosting.faults import log_fault
from forum_host.hosting.game import events as e
from forum_host.hosting.game import threads
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.outbound import members
from forum_host.hosting.outbound.posting import Poster
from forum_host.rules.protocol import HOSTS
from forum_host.store.outbox import Priority, Progress, Row, Write

log = logging.getLogger(__name__)

_MOST_REQUESTS_A_STEP = 5
_AFTER_REFUSAL = 150.0  # the forum replays a refusal for 120 seconds
_LONGEST_RETRY = 300.0
_FAILURES_BEFORE_ALERT = 6


class Sender:
    def __init__(self, bot: Bot, account: User) -> None:
        self._bot, self._store, self._forum = bot, bot.store, bot.forum
        self.account = account
        self._needs = 1
        self._poster = Poster(bot, account.id)

    def step(self, reserve: int, may_send: Callable[[Row], bool]) -> str | None:
        """Work on the most urgent row, and give its game's name. Receipts leave `reserve` free."""
        free = self._forum.budget.free(writing=True)
        lane = self._next_lane(free > reserve, may_send) if free >= self._needs else None
        if lane is None:
            return None
        row, self._needs = lane[0], 1
        try:
            self._work_on(self._bot.games.get(row.game), row, lane[1:])
        except TooOften as limit:
            self._put_off(row, limit.wait, "too_often" if limit.wait > _LONGEST_RETRY else None)
        except NotNow:
            # A step that takes several requests would never end if it got them one at a time.
            self._needs = _MOST_REQUESTS_A_STEP
            return None
        except NoAnswer as error:
            log.warning("%s: row %s: no answer: %s", row.game, row.id, error)
            self._put_off(row)
        except Refused as refusal:
            log.warning("%s: row %s: refused: %s", row.game, row.id, refusal)
            if not (refusal.status == 422 and self._reword_for_hosts(row)):
                self._put_off(row, _AFTER_REFUSAL, "refused", refusal.reason)
        except (sqlite3.Error, OSError):
            raise
        except Exception as error:  # one row must never stop the others
            log_fault(log, error, f"{row.game}: row {row.id} failed")
            self._put_off(row, _LONGEST_RETRY, "fault")
        return row.game

    def _next_lane(self, receipts_too: bool, may_send: Callable[[Row], bool]) -> list[Row] | None:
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
            if is_due and may_send(head) and (receipts_too or priority < Priority.RECEIPT):
                ranked.append((priority, head.id or 0, rows))
        return min(ranked, key=lambda entry: entry[:2])[2] if ranked else None

    def _work_on(self, game: Game, row: Row, behind_it: list[Row]) -> None:
        if row.kind == Write.POST:
            self._poster.advance(game, row, behind_it)
        elif row.kind == Write.EDIT:
            self._edit(row)
        elif row.kind == Write.MATCH:
            self._match(game, row)
        else:
            thread = threads.record_of(self._store, game.name, row.thread)
            assert thread
            with suppress(Refused):  # a group, or more than the account may do; the hosts know
                self._forum.remove(thread.topic_id, row.text)
            self._done(row)

    def _match(self, game: Game, row: Row) -> None:
        thread = threads.record_of(self._store, game.name, row.thread)
        if thread and members.mend_members(self._bot, game, thread):
            return
        if not thread or not threads.needs_toggling(game, thread, self.account.can_close_topics):
            self._done(row)
            return
        refused = False
        try:
            self._forum.set_closed(thread.topic_id, not thread.closed)
        except Refused:
            refused = True
        with self._bot.games.change(game.name, f"closing:{row.reference}") as tx:
            tx.store.threads.put(replace(thread, closed=not thread.closed))
            if refused:
                link = self._bot.games.site.link(thread.topic_id)
                tx.alert("cannot_close", closing=not thread.closed, link=link)

    def _edit(self, row: Row) -> None:
        try:
            self._forum.edit(row.details["post_id"], row.text)
        except (TooOften, Refused) as error:
            wait = error.wait if isinstance(error, TooOften) else timedelta(days=1).total_seconds()
            if wait <= _LONGEST_RETRY:
                raise
            with self._bot.games.change(row.game, f"unedited:{row.reference}") as tx:
                tx.store.outbox.save(replace(row, status=Progress.DROPPED))
                if row.details.get("board"):
                    board.edits_ran_out(tx, row.thread, tx.at + timedelta(seconds=wait))
                elif tx.game.round:
                    phases.announce(tx, "deadline")
            return
        with self._bot.games.change(row.game, f"edited:{row.reference}") as tx:
            # The text is dropped: a live board has thousands of versions.
            tx.store.outbox.save(replace(row, status=Progress.SENT, text="", sent_at=tx.at))
            if row.details.get("board"):
                board.edited(tx, row.thread)

    def _done(self, row: Row) -> None:
        with self._store.transaction():
            self._store.outbox.save(replace(row, status=Progress.SENT, sent_at=self._forum.now()))

    def _reword_for_hosts(self, row: Row) -> bool:
        """The control PM must never be stuck, as that is where the hosts would hear of it."""
        row = self._store.outbox.get(row.id)
        is_refused_text = row.kind == Write.POST and row.status == Progress.READY
        if row.thread != HOSTS or not is_refused_text or row.details.get("reworded"):
            return False
        with self._bot.games.change(row.game, f"reworded:{row.reference}") as tx:
            stuck = any(other.is_stuck for other in tx.store.outbox.unsent(row.game))
            code = row.details.get("draft")
            if code:
                tx.record(e.HoldSet(held=True))  # nobody has been able to read it
            text = tx.render("hosts/unsayable", code=code, stuck=stuck)
            tx.store.outbox.save(replace(row, text=text, details={"reworded": True}))
        return True

    def _put_off(
        self, row: Row, seconds: float | None = None, why: str | None = None, reason: str = ""
    ) -> None:
        """The row holds up its own lane only. With a `why`, the hosts hear that it is stuck."""
        with self._bot.games.change(row.game, f"stuck:{row.reference}") as tx:
            row = tx.store.outbox.get(row.id)  # the attempt may have frozen it
            failures = row.details.get("failures", 0) + 1
            if seconds is None:
                seconds = min(0.25 * 2.0 ** min(failures, 12), _LONGEST_RETRY)
                why = "no_answer" if failures >= _FAILURES_BEFORE_ALERT else None
            if why and tx.game.step is Step.OVER and row.status == Progress.READY:
                # Nothing hangs on it, and nobody is left to skip it.
                tx.store.outbox.save(replace(row, status=Progress.DROPPED))
                return
            details = row.details | {"failures": failures} | ({"stuck": True} if why else {})
            not_before = tx.at + timedelta(seconds=seconds)
            tx.store.outbox.save(replace(row, details=details, not_before=not_before))
            if why:
                thread = threads.record_of(tx.store, row.game, row.thread)
                link = thread and self._bot.games.site.link(thread.topic_id)
                tx.alert("stuck", once=f"stuck:{row.id}", why=why, reason=reason, link=link)
