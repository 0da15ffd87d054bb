"""Forum requests while nothing happens."""

from statistics import median

from benchmarks import scripts
from benchmarks.figures import at_most
from benchmarks.stage import GAMES, NO_BUDGET, set_stage

HOURS = 2


def measure():
    for games in (1, 20):
        counts = _requests_in_each_poll(games)
        what = f"idle poll, {games} Correspondence game{'s' * (games > 1)}"
        yield at_most(f"Requests in the median {what}", median(counts), 1, "{:g}")
        yield at_most("The same, averaged with sweeps", sum(counts) / len(counts), 1.2, "{:.2f}")


def _requests_in_each_poll(games):
    with set_stage(**NO_BUDGET) as stage:
        for game in [stage.start(GAMES["Correspondence"]) for _ in range(games)]:
            scripts.everyone_posts(game)
        stage.drain()
        stage.configure()
        stage.drain()
        counts = []
        for _ in range(round(HOURS * 3600 / stage.config.poll_seconds)):
            before = len(stage.wire.requests)
            # A hair over the interval, so that rounding never lets a round pass without its poll.
            stage.clock.sleep(stage.config.poll_seconds + 0.001)
            stage.work()
            counts.append(len(stage.wire.requests) - before)
        assert min(counts) >= 1, "a poll was skipped"
        return counts
