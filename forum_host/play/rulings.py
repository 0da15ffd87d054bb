"""What a host's ruling does, to the game and to its clock (C22)."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from forum_host.play.clock import PhaseClock, When
from forum_host.play.refusal import Refusal
from forum_host.play.table import Table
from forum_host.reading.message import Order
from forum_host.rules.protocol import SENDER, Decision, Notice, Scene
from forum_host.rules.rulings import Ruled, Undone
from forum_host.rules.words import Words

DAY_VERBS = frozenset({"count", "vote", "unvote", "execute"})


@dataclass(frozen=True)
class Bench:
    """The game as a host finds it. Notices to `SENDER` are that host's receipt."""

    table: Table
    clock: PhaseClock
    at: datetime

    def ruling(self, verb: str, **parts: Any) -> Ruled:
        made_at = parts.get("posted_at") or self.at
        is_late = self.clock.runs and made_at >= self.clock.due
        # A day that was stopped may get its time back, however long ago that would have run out.
        is_late = is_late and not self.clock.time_left
        return Ruled(verb=verb, at=self.at, due=self.clock.due, is_late=is_late, **parts)

    def give(self, ruled: Ruled) -> Decision:
        table, decision = self.table, Decision([ruled])
        if ruled.verb == "close" and self._has_ended() and not self._came_first(ruled):
            raise Refusal("commands.refused.has_ended")
        if self.is_correction(ruled):
            decision += self._correct(ruled)
        elif table.day_rulings and (why := table.day_rulings.refusal(table.state, ruled)):
            raise Refusal("commands.refused.because", why=why)
        return self._with_effects(decision, ruled, undone=False)

    def undo(self) -> Decision:
        table, decision = self.table, Decision([Undone(due=self.clock.due)])
        if not table.rulings:
            raise Refusal(
                "commands.refused.nothing_to_undo", has_votes=table.day_rulings is not None
            )
        ruled, before = table.rulings[-1]
        if table.corrections and self.is_correction(ruled):
            assert ruled.seat is not None
            order, scene = Order(ruled.verb, ruled.words), self.scene
            decision += table.corrections.uncorrect(table.state, before, ruled.seat, order, scene)
        return self._with_effects(decision, ruled, undone=True)

    @property
    def scene(self) -> Scene:
        scene = self.table.scene(self.clock.within(self.at), self.clock.deadline)
        return replace(scene, is_closed=self._is_closed)

    @property
    def _is_closed(self) -> bool:
        return bool(self.clock.time_left) or (self.clock.runs and self.at >= self.clock.deadline)

    def _came_first(self, ruled: Ruled) -> bool:
        """It stops the day, and was sent before a stop in the topic that was read sooner."""
        is_earlier = bool(self.clock.time_left) and self.at < self.clock.deadline
        return is_earlier and ruled.verb in ("close", "execute", "slay")

    def _has_ended(self) -> bool:
        rules = self.table.day_rulings
        return self._is_closed and not (rules and rules.is_interrupted(self.table.state))

    def is_correction(self, ruled: Ruled) -> bool:
        table = self.table
        is_by_day = bool(table.day_rulings and table.phase and table.phase.votes)
        if is_by_day and ruled.verb in ("slay", "spare"):
            return False
        return table.corrections is not None and ruled.verb in table.corrections.corrections

    def _correct(self, ruled: Ruled) -> Decision:
        rules, order = self.table.corrections, Order(ruled.verb, ruled.words)
        assert rules and ruled.seat is not None
        decision = rules.correct(self.table.state, ruled.seat, order, self.scene)
        if decision.refused:
            why = decision.notices[0]
            raise Refusal("commands.refused.by_the_rules", answer=Words(why.key, why.facts))
        done = Notice(f"commands.{ruled.verb}.done", SENDER, {"seat": ruled.seat})
        return decision + Decision(notices=[done])

    def _with_effects(self, decision: Decision, ruled: Ruled, *, undone: bool) -> Decision:
        before, after = self.table, self.table.after(decision.events)
        closes_at, is_closed = None, self._is_closed
        if is_stopped(after) and (not is_closed or (not undone and self._came_first(ruled))):
            closes_at, is_closed = self._stop(), True
        elif self.clock.time_left and not is_stopped(after):
            closes_at, is_closed = self._reopening(), False
        if (rules := before.day_rulings) and not self.is_correction(ruled):
            scene = replace(self.scene, is_closed=is_closed)
            decision += rules.news_of(before.state, after.state, ruled, scene, undone=undone)
        return replace(decision, closes_at=closes_at)

    def _stop(self) -> datetime:
        """Now, even for a hammer that a recount finds further up: play has gone on since."""
        if self.clock.when(self.at) in (When.MISSED, When.BETWEEN):
            raise Refusal("commands.refused.earlier_phase")
        return self.clock.shows(self.at)

    def _reopening(self) -> datetime:
        """The new deadline. In a pause, `/resume` counts from where that began."""
        return max(self.clock.paused_at or self.at, self.clock.deadline) + self.clock.time_left


def is_stopped(table: Table) -> bool:
    if any(ruled.verb == "close" for ruled, _ in table.rulings):
        return True
    return table.day_rulings is not None and table.day_rulings.is_stopped(table.state)
