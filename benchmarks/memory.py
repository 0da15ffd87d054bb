"""Resident memory of the daemon with ten games."""

import time

from benchmarks import scripts
from benchmarks.figures import at_most
from benchmarks.process import run_daemon
from benchmarks.stage import GAMES, NO_BUDGET, set_stage

_IDLE_SECONDS = 3


def measure():
    with set_stage(**NO_BUDGET) as stage:
        charted = start_ten_games(stage)[-1]
        # Quick polls, so that a few real seconds hold many of them.
        with run_daemon(stage, poll_seconds=0.1, **NO_BUDGET) as daemon:
            daemon.wait_for_log(f"{charted.name}: D1, open")
            time.sleep(_IDLE_SECONDS)
            idle = daemon.resident_megabytes()
            charted.skip_to(stage.config.settle_seconds)
            daemon.wait_for_log(f"{charted.name}: D1, draft waiting")
            assert charted.command("approve", charted.status["draft"]).done
            daemon.wait_for_log(f"{charted.name}: N1, open")
            assert stage.forum.tables.uploads, "no chart was drawn"
            after_chart = daemon.resident_megabytes()
    yield at_most("Memory with 10 games", max(idle, after_chart), 80, "{:.0f} MB")


def start_ten_games(stage):
    """Five of each kind, with a post or a trade by everyone. The last one's day ends first."""
    markets = [stage.start(GAMES["Market"], day=day) for day in ["36h"] * 4 + ["12h"]]
    markets[-1].skip_to(0)
    for game in markets:
        game.finish_phase()
    letters = [stage.start(GAMES["Correspondence"]) for _ in range(5)]
    for game in markets:
        scripts.everyone_trades(game)
    for game in letters:
        scripts.everyone_posts(game)
    stage.drain()
    return [*letters, *markets]
