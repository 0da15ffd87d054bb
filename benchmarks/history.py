"""The daemon's time for one post and for one idle poll, and whether a long game slows them."""

from collections import defaultdict
from statistics import median

from benchmarks import scripts
from benchmarks.figures import at_most
from benchmarks.stage import GAMES, NO_BUDGET, set_stage
from forum_host.hosting.game.failures import Failures
from forum_host.hosting.inbound.changes import ChangeFinder
from forum_host.hosting.inbound.public_topics import PublicTopics
from forum_host.hosting.inbound.thread_checks import ThreadChecks
from forum_host.hosting.messages.routing import Router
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
    what = "Reading, settling and storing a 3,000-character post"
    yield at_most(what, median(posts[SHORT]), 5, "{:.1f} ms")
    for what, times in (("The same", posts), ("An idle poll", polls)):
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
    """From the parsed post to the commit of its event and its receipt, and the state after it."""
    stage, bot, bot_id = game.rig, game.rig.bot, game.forum.bot.id
    stage.clock.sleep(60)
    post = bot.forum.post(game.post(name, scripts.long_post(vote=game.named(alive=True)[0])).id)

    parts = bot.games, bot.forum, Failures(bot.forum)
    changes = ChangeFinder(*parts, bot_id)
    topics = PublicTopics(*parts, changes, bot.config.settle)
    checks = ThreadChecks(*parts, topics, bot_id)
    reader = Router(*parts, topics.read_before, checks.look_at, bot_id)

    def take():
        changes.take([post], {}, {}, private=True)
        reader.read_all(set())
        bot.games.get(game.name)

    milliseconds = stage.daemon_milliseconds(take)
    table = bot.games.get(game.name).table
    assert post.id in table.rules.standing(table.state, PLAYERS.index(name)), "it was refused"
    stage.drain()
    return milliseconds
