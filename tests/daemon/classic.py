"""A day of Classic on the forum."""

from tests.rig import CASE

CLASSIC = {
    "rules": "classic",
    "setup": ["town vengeful", "5 townie", "goon"],
    "deal": {"ann": "town vengeful", "otto": "goon"},
    "day": "2h",
    "night": "1h",
}
WAGON = ["boris", "cyril", "dina", "edgar"]


def say(game, name, text, topic_id=None):
    return game.write(name, topic_id or game.status["topic_id"], f"{text}\n\n{name} says: {CASE}")


def vote(game, voters, target, topic_id=None):
    return [say(game, name, f"**Vote: {target}**", topic_id) for name in voters]


def dead(game):
    return game.named(alive=False)


def come_back(game, after=600):
    """The daemon was down for all that has just been done."""
    game.rig.clock.sleep(after)
    game.rig.restart()
    game.rig.run(120)
