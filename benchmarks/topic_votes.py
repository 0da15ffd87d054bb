"""Three Classic games on a forum without the message bus, which is polled every ten seconds."""

import random
import re
from functools import partial
from itertools import cycle, islice
from statistics import median

from benchmarks import scripts
from benchmarks.figures import at_most
from benchmarks.stage import GAMES, NO_BUDGET, set_stage

GAME_COUNT = 3
HAMMERS = 2  # in each game
QUIET_DAY, LONG_DAY = 20, 2000  # posts
POLLS = 120
_TALK = "I have been over the day again, and I am no wiser than I was this morning."


def measure():
    what = f"{GAME_COUNT} games, polling"
    yield at_most(f"Hammer to closed topic, {what}", slowest_hammer(bus=False), 20, "{:.1f} s")
    yield at_most(f"Age of the opening post's count, {what}", _oldest_count(), 30, "{:.1f} s")
    (requests, time), (many_requests, long_time) = _costs_of_a_poll()
    what = f"a poll on a {LONG_DAY:,}-post day, to a {QUIET_DAY}-post one"
    detail = f"{many_requests:.2f} to {requests:.2f}"
    yield at_most(f"Requests in {what}", many_requests / requests, 1.05, "{:.2f}×", detail)
    detail = f"{long_time:.1f} ms to {time:.1f} ms"
    yield at_most("The same in processor time", long_time / time, 1.3, "{:.2f}×", detail)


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


def _costs_of_a_poll():
    """Requests and milliseconds for a poll that finds one new post, on each kind of day."""
    with set_stage(**NO_BUDGET) as quiet, set_stage(**NO_BUDGET) as long:
        games = [_day_of(quiet, QUIET_DAY), _day_of(long, LONG_DAY)]
        befores, times = [len(game.rig.wire.requests) for game in games], ([], [])
        # In turns, so that a change in the machine's load falls on both alike.
        for name in islice(cycle(GAMES["Classic"]["players"]), POLLS):
            for game, taken in zip(games, times, strict=True):
                _say(game, name, "Nothing new.")
                taken.append(game.rig.daemon_milliseconds(partial(game.rig.run, 10.001, 10.001)))
        return [
            ((len(game.rig.wire.requests) - before) / POLLS, median(taken))
            for game, before, taken in zip(games, befores, times, strict=True)
        ]


def _day_of(stage, posts):
    game = stage.start(GAMES["Classic"])
    names = GAMES["Classic"]["players"]
    for number in range(posts):
        vote = f"[vote]{names[(number + 1) % len(names)]}[/vote]" if number % 4 == 0 else "Hm."
        _say(game, names[number % len(names)], vote)
        if number % 20 == 19:
            stage.drain()
    stage.configure()
    stage.run(600)
    return game
