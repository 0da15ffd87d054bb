"""Three Classic games on a forum without the message bus, which is polled every ten seconds."""

import random
import re
from functools import partial

from benchmarks import scripts
from benchmarks.figures import at_most
from benchmarks.stage import GAMES, NO_BUDGET, set_stage

GAME_COUNT = 3
HAMMERS = 2  # in each game
_TALK = "I have been over the day again, and I am no wiser than I was this morning."


def measure():
    what = f"{GAME_COUNT} games, polling"
    yield at_most(f"Hammer to closed topic, {what}", slowest_hammer(bus=False), 20, "{:.1f} s")
    yield at_most(f"Age of the opening post's count, {what}", _oldest_count(), 30, "{:.1f} s")


def _say(game, name, text):
    return game.write(name, game.status["topic_id"], scripts.order(f"{_TALK}\n\n{text}\n\nThanks"))


def slowest_hammer(*, bus):
    rng, waits = random.Random(1), []
    with set_stage(**NO_BUDGET) as stage:
        games = [stage.start(GAMES["Classic"], night="10m") for _ in range(GAME_COUNT)]
        stage.go_live(bus=bus)
        for _ in range(HAMMERS):
            waits += [_hammer(stage, game, rng) for game in games]
            for _ in ("day", "night"):
                _publish(stage, games)
    return max(waits)


def _hammer(stage, game, rng):
    living, at = game.named(alive=True), stage.clock.seconds + 60
    vote = f"[vote]{game.named(side='town', alive=True)[0]}[/vote]"
    for name in living[: len(living) // 2 + 1]:
        at += rng.uniform(5, 40)
        stage.clock.at(at, partial(_say, game, name, vote))
    topic = stage.forum.topic("hostbot", game.status["topic_id"])
    stage.loop(until=at)
    stage.loop(until=lambda: topic.closed)
    closing = next(post for post in reversed(topic.posts) if post.action_code)
    return stage.clock.seconds_of(closing.created_at) - at


def _publish(stage, games):
    for game in games:
        current = partial(stage.bot.games.get, game.name)
        stage.loop(until=lambda current=current: current().current.delivered_at)
        game.write("hana", game.status["control_pm"], f"/approve {game.status['draft']}")
    stage.loop(until=stage.clock.seconds + 120)


def _oldest_count():
    """Everyone votes for the next player, twice over, so that there is never a majority."""
    rng, votes = random.Random(1), []
    with set_stage(**NO_BUDGET) as stage:
        games = [stage.start(GAMES["Classic"]) for _ in range(GAME_COUNT)]
        stage.go_live(bus=False)
        names, end = GAMES["Classic"]["players"], 0
        for game in games:
            at = stage.clock.seconds + 60
            for turn, name in enumerate(names * 2):
                at += rng.uniform(5, 25)
                vote = f"[vote]{names[(turn + 1 + turn // len(names)) % len(names)]}[/vote]"
                say = partial(_say, game, name, vote)
                stage.clock.at(at, lambda say=say: votes.append(say()))
            end = max(end, at)
        openings = [stage.forum.posts(None, game.status["topic_id"])[0] for game in games]
        shown = stage.watch(lambda: "\n".join(post.raw for post in openings))
        stage.loop(until=end + 120)

        def age(vote):
            link = re.compile(rf"/{vote.topic_id}/{vote.post_number}\b")
            at = next(at for at, text in shown if link.search(text))
            return at - stage.clock.seconds_of(vote.created_at)

        return max(map(age, votes))
