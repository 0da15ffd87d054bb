"""A host who sends one command after another, before and after a restart."""

from functools import partial
from itertools import cycle

from benchmarks import scripts
from benchmarks.figures import at_most
from benchmarks.stage import GAMES, NO_BUDGET, set_stage
from forum_host.hosting.game.references import reference, references_in
from forum_host.rules.protocol import HOSTS

EVERY = 5.1  # seconds; the forum takes one post in five
QUESTIONS = ("/status", "/help")
ORDERS = ("/status", "/extend 1h", "/help", "/prod ann")  # these bring posts and edits as well


def measure():
    for what, lines, every, target in [
        ("A host's question every 5 s", QUESTIONS, EVERY, 3),
        ("Questions and orders every 10 s", ORDERS, 10, 3),
        ("Questions and orders every 5 s", ORDERS, EVERY, 15),
    ]:
        worst = max(_slowest(kind, lines, every) for kind in ("Correspondence", "Classic"))
        yield at_most(f"{what}, to the answer, at worst", worst, target, "{:.1f} s")


def _slowest(kind, lines, every):
    with set_stage(**NO_BUDGET) as stage:
        game = stage.start(GAMES[kind])
        stage.go_live(bus=True)
        waits = answer_times(game, lines, 24, every)
        stage.restart()
        return max(waits + answer_times(game, lines, 24, every))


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
