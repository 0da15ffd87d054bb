"""Twenty games whose phases end at the same moment."""

import random
from functools import partial

from benchmarks import scripts
from benchmarks.figures import at_most
from benchmarks.stage import GAMES, NO_BUDGET, set_stage
from tests.notices import notice
from tests.rig import PLAYERS

GAME_COUNT = 20
POSTS = 2  # in each game; one of them comes in the last two minutes


def measure():
    with set_stage(**NO_BUDGET) as stage:
        kind, rng = GAMES["Correspondence"], random.Random(1)
        games = [stage.start(kind, deadline="17:00 UTC") for _ in range(GAME_COUNT)]
        for game in games:
            for name in PLAYERS[1:POSTS]:
                game.post(name, scripts.long_post())
        games[0].skip_to(-1800)
        stage.go_live(bus=True)
        deadline = stage.clock.seconds_of(games[0].deadline)
        for game in games:
            post = partial(game.post, PLAYERS[0], scripts.long_post())
            stage.clock.at(deadline - rng.uniform(1, 120), post)
        stage.loop(until=deadline + 600)
        wait = max(map(_drafted_at, games)) - deadline
    yield at_most(f"Deadline to the last draft, {GAME_COUNT} games at once", wait, 75, "{:.1f} s")


def _drafted_at(game):
    stage = game.rig
    posts = stage.forum.posts("hostbot", game.status["control_pm"])
    post = next(post for post in posts if notice("hosts/draft") in stage.recorder.said(post.raw))
    return stage.clock.seconds_of(post.created_at)
