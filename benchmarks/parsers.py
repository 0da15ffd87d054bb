"""The message parser on usual and on hostile input.

Each hostile input is timed at two sizes. Linear work grows 8 times, square work 64 times.
"""

import time
from collections.abc import Callable

from benchmarks.figures import Figure, at_most
from benchmarks.scripts import long_post
from forum_host.reading.cooking import cook
from forum_host.reading.orders import split_list
from forum_host.reading.reader import read_message

VERBS = ("kill", "tiebreak", "switch", "withdraw", "status", "help", "buy", "sell")
SMALL = 7_900  # eight times this is just under the limit on a message
MOST_GROWTH = 16  # twice linear, as the small inputs are quick enough for noise to show

TRADE = "/buy $15 no Ann max 80"
POST = long_post("Otto") + "\n/kill Ann\n/tiebreak 1. Ann 2. Bo"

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
    "lookalikes on a line": "kill: A. " * 30 + "\n",
    "invisible characters": "\u200b",
}


def milliseconds(work: Callable[[], object], repeats: int) -> float:
    times = []
    for _ in range(repeats):
        start = time.thread_time()
        work()
        times.append(time.thread_time() - start)
    return min(times) * 1000


def time_reading(raw: str, repeats: int) -> float:
    cooked = cook(raw)

    def read() -> None:
        message = read_message(raw, cooked, VERBS, game_topics=[7], max_characters=3000)
        for order in message.orders:
            split_list(order.words)

    return milliseconds(read, repeats)


def measure():
    trade, post = time_reading(TRADE, 300), time_reading(POST, 100)
    yield Figure("Parsing a trade; a full post with two orders", f"{trade:.2f} ms; {post:.2f} ms")

    largest, growth = {}, {}
    for name, piece in HOSTILE.items():
        raws = [f"/kill Ann\n\nHm\n{piece * (n * SMALL // len(piece))}end" for n in (1, 8)]
        small, largest[name] = (time_reading(raw, 3) for raw in raws)
        growth[name] = largest[name] / small
    slowest, steepest = max(largest, key=largest.get), max(growth, key=growth.get)
    what = f"Parsing the slowest of {len(HOSTILE)} hostile messages at the size limit"
    yield Figure(what, f"{largest[slowest]:.0f} ms ({slowest})")
    what = "Their steepest growth for 8 times the size"
    yield at_most(what, growth[steepest], MOST_GROWTH, "{:.0f}×", steepest)
