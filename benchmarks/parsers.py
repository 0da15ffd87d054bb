"""Time the message parsers on usual and on hostile input: `python benchmarks/parsers.py`.

Each hostile input is timed at two sizes. Linear work grows 8 times, square work 64 times.
"""

import time
from collections.abc import Callable

from rich.console import Console
from rich.table import Table

from forum_host.reading.cooking import cook
from forum_host.reading.orders import split_list
from forum_host.reading.reader import read_message

VERBS = ("kill", "tiebreak", "switch", "withdraw", "status", "help", "buy", "sell")
SMALL = 7_900  # eight times this is just under the limit on a message

PARAGRAPH = (
    "I have read **all of day one** again, and @Otto's story doesn't hold: he said he was "
    '"asleep", yet he voted within minutes. Either Mira is right about him, or she wants us '
    "to think so. I would rather hear from the quiet ones before we settle on a wagon.\n\n"
)
POST = '[quote="Otto, post:2, topic:7"]\nI was asleep.\n[/quote]\n\n' + PARAGRAPH * 12
USUAL = {
    "a one-line trade": "/buy $15 no Ann max 80",
    "a 3,000-character post": POST + "[vote]Otto[/vote]",
    "the same with two orders": POST + "[vote]Otto[/vote]\n/kill Ann\n/tiebreak 1. Ann 2. Bo",
}

# Each is repeated between an order and a word, so that the cutting runs too.
HOSTILE = {
    "spaces": " ",
    "blank lines": "\n",
    "short lines": "a\n",
    "open brackets": "[",
    "unclosed orders": "[kill]",
    "unclosed votes": "[vote]a ",
    "votes": "[v]a[/v] ",
    "post tags": "[post]",
    "unclosed quotes": "[quote]\n",
    "quote headers": '[quote="a, topic:1 ',
    "unclosed comments": "<!--",
    "comments": "a <!-- b --> ",
    "unclosed HTML": "<a ",
    "emphasis": "*a _",
    "unclosed links": "[a](",
    "slashes": "/a ",
    "unknown verbs": "/abc\n",
    "dashes": " -- ",
    "entities": "&#91;",
    "list items": "1. a\n",
    "ranks on a line": "1. a ",
    "lookalikes": "kill:\n",
    "invisible characters": "\u200b",
}


def milliseconds(work: Callable[[], object], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times) * 1000


def time_reading(raw: str, repeats: int) -> float:
    cooked = cook(raw)

    def read() -> None:
        message = read_message(raw, cooked, VERBS, game_topics=[7], max_characters=3000)
        for order in message.orders:
            split_list(order.words)

    return milliseconds(read, repeats)


def main() -> None:
    usual = Table("Usual input", "read_message, ms", box=None)
    for name, raw in USUAL.items():
        usual.add_row(name, f"{time_reading(raw, 300):.2f}")

    hostile = Table("Hostile input", "read 1x", "8x", "growth", "cook 1x", "8x", "growth", box=None)
    for name, piece in HOSTILE.items():
        raws = [f"/kill Ann\n\nHm\n{piece * (n * SMALL // len(piece))}end" for n in (1, 8)]
        reading = [time_reading(raw, 3) for raw in raws]
        cooking = [milliseconds(lambda raw=raw: cook(raw), 1) for raw in raws]
        cells = [(f"{a:.1f}", f"{b:.1f}", f"{b / a:.0f}") for a, b in (reading, cooking)]
        hostile.add_row(name, *cells[0], *cells[1])
    Console().print(usual, "", hostile)


if __name__ == "__main__":
    main()
