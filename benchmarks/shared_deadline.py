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
_HOSTS_READ = 600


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
        stage.loop(until=deadline + _HOSTS_READ)
        drafts = [_written_at(stage, game.status["control_pm"], "hosts/draft") for game in games]

        for game in games:
            game.write("hana", game.status["control_pm"], f"/approve {game.status['draft']}")
        approved = stage.clock.seconds
        stage.loop(until=lambda: all(game.current.label == "D1P2" for game in stage.bot.games))
        counts = [_written_at(stage, game.status["topic_id"], "vote_count") for game in games]
    what = f"{GAME_COUNT} games on one deadline"
    yield at_most(f"{what}: deadline to the last draft", max(drafts) - deadline, 75, "{:.1f} s")
    yield at_most(f"{what}: approval to the last post", max(counts) - approved, 108, "{:.1f} s")


def _written_at(stage, topic_id, template):
    posts = stage.forum.posts("hostbot", topic_id)
    post = next(post for post in posts if notice(template) in stage.recorder.said(post.raw))
    return stage.clock.seconds_of(post.created_at)
