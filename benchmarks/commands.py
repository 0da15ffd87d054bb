"""A host who sends one command after another, whatever else the daemon is doing."""

from functools import partial
from itertools import cycle

from benchmarks import scripts
from benchmarks.figures import at_most
from benchmarks.stage import GAMES, NO_BUDGET, set_stage
from forum_host.hosting.game.references import reference, references_in
from forum_host.rules.protocol import HOSTS
from tests.rig import PLAYERS

EVERY = 5.1  # seconds; the forum takes one post in five
QUESTIONS = ("/status", "/help")
ORDERS = ("/status", "/extend 1h", "/help", "/prod ann")  # these bring posts and edits as well
SMALL = {
    "Correspondence": GAMES["Correspondence"],
    "Classic": GAMES["Classic"] | {"players": PLAYERS, "setup": ["town cop", "4 townie", "2 goon"]},
}


def measure():
    scenes = {
        "across a restart": [across_a_restart],
        "during the deal": [partial(during_the_deal, after=after) for after in (0, 5, 10, 20)],
        "in a rush of PMs": [partial(in_a_rush, every=every) for every in (10, 30)],
    }
    for when, plays in scenes.items():
        waits = []
        for play in plays:
            for game in SMALL.values():
                with set_stage(**NO_BUDGET) as stage:
                    waits += play(stage, game)
        yield at_most(f"A host's command to its answer {when}, at worst", max(waits), 3, "{:.1f} s")


def across_a_restart(stage, kind, number=24):
    game = stage.start(kind)
    stage.go_live(bus=True)
    waits = answer_times(game, ORDERS, number)
    stage.restart()
    return waits + answer_times(game, ORDERS, number)


def during_the_deal(stage, kind, after, number=16):
    stage.go_live(bus=True)
    game = stage.start(kind, wait=False)
    stage.loop(until=lambda: game.status["control_pm"])
    stage.loop(until=stage.clock.seconds + after)
    waits = answer_times(game, QUESTIONS, number)
    stage.loop(until=lambda: game.status["phase"])
    return waits


def in_a_rush(stage, kind, every, number=16):
    """A player writes every two seconds, from a minute before the first command."""
    game = stage.start(kind)
    stage.go_live(bus=True)
    start, pms = stage.clock.seconds, {name: game.role_pm(name) for name in PLAYERS}
    for second, name in zip(range(0, int(60 + number * every), 2), cycle(PLAYERS)):
        write = partial(stage.forum.reply, name, pms[name], scripts.order("/status"))
        stage.clock.at(start + second, write)
    stage.loop(until=start + 60)
    return answer_times(game, QUESTIONS, number, every)


def answer_times(game, lines, number, every=EVERY):
    """The seconds for which each command waits. The first is sent at once."""
    stage, control, sent = game.rig, game.status["control_pm"], []
    posts = stage.forum.topic("hana", control).posts
    hosted = stage.bot.games.get(game.name)
    before, start = len(posts), stage.clock.seconds

    def send(line):
        sent.append(stage.forum.reply("hana", control, scripts.order(line)))

    def answers():
        found = {mark: post for post in posts[before:] for mark in references_in(post.raw)}
        marks = (reference(hosted, f"answer:{command.id}:{HOSTS}:0") for command in sent)
        return [found.get(mark) for mark in marks]

    for place, line in zip(range(number), cycle(lines)):
        stage.clock.at(start + place * every, partial(send, line))
    stage.loop(until=lambda: len(sent) == number and all(answers()))
    pairs = zip(sent, answers(), strict=True)
    return [(answer.created_at - command.created_at).total_seconds() for command, answer in pairs]
