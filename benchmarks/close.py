"""The last ten minutes of a 24-player Market day, and its close."""

import random
from collections import defaultdict
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from benchmarks import scripts
from benchmarks.figures import at_most
from benchmarks.stage import GAMES, NO_BUDGET, TRADERS, set_stage
from forum_host.rules.market.events import Traded
from tests.notices import notice

_LAST_STRETCH, _RUSH = 600, 120  # seconds before the deadline
_WARM_UP = 1800  # a daemon that has just started sweeps the whole day, which is no part of a close
_SECONDS = "{:.1f} s"


class Day(NamedTuple):
    earlier: int  # trades before the last ten minutes
    stretch: int  # in the next eight
    rush: int  # in the last two
    at_once: int  # earlier trades between two polls


USUAL = Day(1000, 245, 240, at_once=len(TRADERS))  # one each, so that no receipts merge
# The forum takes one post in five seconds from a player, so the last minutes cannot grow tenfold.
TENFOLD = Day(13_170, 1200, 480, at_once=480)


def measure_usual():
    return _measure(USUAL)


def measure_tenfold():
    return _measure(TENFOLD)


def _measure(day):
    with set_stage(**NO_BUDGET) as stage:
        game = stage.start(GAMES["Market"])
        game.finish_phase()
        market = _Traders(game)
        for _ in range(0, day.earlier, day.at_once):
            for _ in range(min(day.at_once, day.earlier - market.count)):
                market.trade()
            stage.clock.sleep(60)
            stage.drain()
        game.skip_to(-_WARM_UP)
        stage.go_live(bus=True)
        deadline = stage.clock.seconds_of(game.deadline)
        stage.loop(until=deadline - _LAST_STRETCH)

        market.sent.clear()
        market.plan(deadline - _LAST_STRETCH, deadline - _RUSH, day.stretch)
        market.plan(deadline - _RUSH, deadline - 0.1, day.rush)
        topic = stage.forum.topic("hostbot", game.status["topic_id"])
        boards = stage.watch(lambda: topic.posts[0].raw)  # only trades change it by day
        stage.loop(
            until=lambda: topic.closed and stage.bot.games.get(game.name).current.delivered_at
        )
        stage.loop(until=lambda: not stage.bot.store.outbox.unsent())

        trades = sum(
            kind == Traded.kind for _, kind, _ in stage.bot.store.journal.after(game.name, 0)
        )
        assert trades == day.earlier + day.stretch + day.rush, "trades were lost or refused"
        size = f"{trades:,} trades"
        shown = [at for at, _ in boards[1:] if at < deadline]
        times = [deadline - _LAST_STRETCH, *shown, deadline]
        gap = max(later - earlier for earlier, later in pairwise(times))
        yield at_most(f"Longest time with no fresh prices in public, {size}", gap, 15, _SECONDS)

        # At ten times the trades each poll takes two pages, and the budget cannot hold this pace.
        if day is USUAL:
            receipts = [wait for at, wait in market.waits() if at >= deadline - _RUSH]
            what = f"Receipt in the last two minutes, median, {size}"
            yield at_most(what, median(receipts), 30, _SECONDS, f"{max(receipts):.0f} s at worst")

        drafts = game.forum.posts("hostbot", game.status["control_pm"])
        draft = next(
            post for post in drafts if notice("hosts/draft", label="D1") in _said(stage, post)
        )
        wait = stage.clock.seconds_of(draft.created_at) - deadline
        yield at_most(f"Deadline to draft, {size}", wait, 20, _SECONDS)


class _Traders:
    """They take turns. Each buys into one of three wagons, and sells that on their next turn."""

    def __init__(self, game):
        self._game, self._stage, self._rng = game, game.rig, random.Random(1)
        self._holding = {}
        self.count, self.sent = 0, defaultdict(list)

    def plan(self, start, end, trades):
        for number in range(trades):
            at = start + (end - start) * (number + self._rng.random()) / trades
            self._stage.clock.at(at, self.trade)

    def trade(self):
        seat, rng, stage = self.count % len(TRADERS), self._rng, self._stage
        if seat in self._holding:
            line = f"/sell {self._holding.pop(seat)}"
        else:
            self._holding[seat] = f"{rng.randint(10, 99) / 100} yes {rng.choice(TRADERS[:3])}"
            line = f"/buy {self._holding[seat]}"
        # A full PM goes on in a new one.
        role_pm = stage.bot.store.threads.current(self._game.name, f"role:{seat}").topic_id
        stage.clock.seconds += 0.002
        stage.forum.reply(TRADERS[seat], role_pm, scripts.order(line))
        self.sent[seat].append(stage.clock.seconds)
        self.count += 1

    def waits(self):
        """When each trade was sent, and how long its receipt took."""
        stage = self._stage
        for seat, sent in self.sent.items():
            answered = sorted(
                at
                for thread in stage.bot.store.threads.history(self._game.name, f"role:{seat}")
                for post in stage.forum.posts("hostbot", thread.topic_id)
                if (at := stage.clock.seconds_of(post.created_at)) > sent[0]
                for _ in _said(stage, post).all("trade_receipt")
            )
            for asked, at in zip(sent, answered, strict=True):
                yield asked, at - asked


def _said(stage, post):
    return stage.recorder.said(post.raw if post.author is stage.forum.bot else "")
