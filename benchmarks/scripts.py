"""What the benchmarks' players write."""

from itertools import count

_PARAGRAPH = (
    "I have read **all of day one** again, and @Otto's story doesn't hold: he said he was "
    '"asleep", yet he voted within minutes. Either Mira is right about him, or she wants us '
    "to think so. I would rather hear from the quiet ones before we settle on a wagon.\n\n"
)
_QUOTE = '[quote="Otto"]\nI was asleep.\n[/quote]\n\n'
_serial = count(1)  # the forum refuses a text that it has just seen


def long_post(vote=None):
    """Just under the limit of 3,000 characters, with a quote, mentions and emphasis."""
    ending = f"[vote]{vote}[/vote]" if vote else "No vote yet."
    return f"{_QUOTE}{_PARAGRAPH * 11}{'Think on it. ' * 13}Text {next(_serial)}. {ending}"


def order(line):
    return f"{line} -- order {next(_serial)}"


def everyone_posts(game):
    for name in game.named(alive=True):
        game.post(name, long_post())


def everyone_trades(game):
    living = game.named(alive=True)
    for name, target in zip(living, reversed(living), strict=True):
        game.order(name, order(f"/buy $5 yes {target}"))
