"""Whether a long game slows the daemon's work on one post, or on one idle poll."""

from collections import defaultdict
from statistics import median

from benchmarks import scripts
from benchmarks.figures import at_most
from benchmarks.stage import GAMES, NO_BUDGET, set_stage
from tests.rig import PLAYERS

SHORT, LONG = 2, 20  # phases
POSTS_A_PHASE = 3  # by each player, each replacing the last
SAMPLES = 42


def measure():
    with set_stage(**NO_BUDGET) as first, set_stage(**NO_BUDGET) as second:
        games = {SHORT: _game_after(first, SHORT), LONG: _game_after(second, LONG)}
        posts, polls = defaultdict(list), defaultdict(list)
        # In turns, so that a change in the machine's load falls on both alike.
        for sample in range(SAMPLES):
            for phases, game in games.items():
                living = game.named(alive=True)
                posts[phases].append(_time_post(game, living[sample % len(living)]))
        for _ in range(5 * SAMPLES):
            for phases, game in games.items():
                polls[phases].append(game.rig.daemon_milliseconds(game.rig.poll))
    for what, times in (("A post and its receipt", posts), ("An idle poll", polls)):
        short, long = median(times[SHORT]), median(times[LONG])
        detail = f"{long:.1f} ms to {short:.1f} ms"
        yield at_most(f"{what}, with ten times the history", long / short, 1.3, "{:.2f}×", detail)


def _game_after(stage, phases):
    game = stage.start(GAMES["Correspondence"], phases_per_day=LONG // 2 + 1)
    for _ in range(phases):
        for _ in range(POSTS_A_PHASE):
            scripts.everyone_posts(game)
            stage.drain()
        game.finish_phase()
    return game


def _time_post(game, name):
    stage, bot = game.rig, game.rig.bot
    stage.clock.sleep(60)
    post = game.post(name, scripts.long_post(vote=game.named(alive=True)[0]))
    milliseconds = stage.daemon_milliseconds(stage.drain)
    table = bot.games.get(game.name).table
    assert post.id in table.rules.standing(table.state, PLAYERS.index(name)), "it was refused"
    return milliseconds
