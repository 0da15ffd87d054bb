"""A quiet forum that has the message bus: how soon the bot answers, and what waiting costs."""

import random
from functools import partial

from benchmarks import scripts, topic_votes
from benchmarks.figures import at_most
from benchmarks.stage import GAMES, NO_BUDGET, set_stage
from tests.rig import PLAYERS

MESSAGES = 20
IDLE_MINUTES = 60


def measure():
    with set_stage(**NO_BUDGET) as stage:
        games = {kind: stage.start(keys) for kind, keys in GAMES.items()}
        scripts.everyone_posts(games["Correspondence"])
        stage.go_live(bus=True)
        stage.loop(until=stage.clock.seconds + 300)

        before = stage.wire.requests
        stage.loop(until=stage.clock.seconds + 60 * IDLE_MINUTES)
        idle = (stage.wire.requests - before) / IDLE_MINUTES
        yield at_most(f"Requests a minute when idle, {len(games)} games", idle, 4, "{:.2f}")

        rng = random.Random(1)
        waits = [_receipt(games["Correspondence"], rng) for _ in range(MESSAGES)]
        yield at_most("Lone message to its receipt, at worst", max(waits), 2, "{:.1f} s")
    hammer = topic_votes.slowest_hammer(bus=True)
    yield at_most("Hammer to closed topic, at worst", hammer, 3, "{:.1f} s")


def _receipt(game, rng):
    stage, name = game.rig, rng.choice(PLAYERS)
    posts = stage.forum.topic(name, game.posting_pm(name)).posts
    before, at = len(posts), stage.clock.seconds + rng.uniform(60, 120)
    stage.clock.at(at, partial(game.post, name, scripts.long_post()))
    stage.loop(until=lambda: len(posts) >= before + 2)
    message, receipt = posts[before : before + 2]
    return (receipt.created_at - message.created_at).total_seconds()
