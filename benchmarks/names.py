"""How well typed names are matched.

The cases are a JSON list of objects with `players`, `typed` and `expected` (null where nobody
is meant). Without them nothing is measured.
"""

import json

from benchmarks.figures import Figure, at_most
from forum_host import match_player


def measure(path):
    if path is None:
        return []
    cases = json.loads(path.read_text(encoding="utf-8"))
    results = [(match_player(case["typed"], case["players"]), case["expected"]) for case in cases]
    answerable = [(found, expected) for found, expected in results if expected is not None]
    right, detail = share([found == expected for found, expected in answerable])
    figures = [Figure("Names matched", f"{right:.1%} ({detail})", "at least 98.5%", right >= 0.985)]
    wrong, detail = share([found not in (expected, None) for found, expected in answerable])
    figures.append(at_most("Names matched to the wrong player", wrong, 0.003, "{:.2%}", detail))
    named, detail = share([found is not None for found, expected in results if expected is None])
    return [*figures, at_most("Names matched where nobody is meant", named, 0.03, "{:.1%}", detail)]


def share(hits):
    return sum(hits) / max(len(hits), 1), f"{sum(hits):,} of {len(hits):,}"
