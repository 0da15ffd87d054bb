"""How well typed names are matched.

The cases are a JSON list of objects with `players`, `typed` and `expected` (null where nobody
is meant). Without them nothing is measured. They are measured in two halves, so that rules can be
tuned on the first and checked on the second.
"""

import json

from benchmarks.figures import Figure, at_most
from forum_host import match_player


def measure(path):
    if path is None:
        return []
    first, second = halves(json.loads(path.read_text(encoding="utf-8")))
    return [*figures(first, "tuning half"), *figures(second, "checking half")]


def halves(cases):
    """Games go to each half in turn, whole, since a game's players copy each other's nicknames."""
    games, split = [], ([], [])
    for case in cases:
        roster = set(case["players"])
        game = next((n for n, seen in enumerate(games) if is_same_game(roster, seen)), len(games))
        if game == len(games):
            games.append(set())
        games[game] |= roster
        split[game % 2].append(case)
    return split


def is_same_game(roster, seen):
    """Replacements change a roster, but leave most of it."""
    return len(roster & seen) * 2 > len(roster)


def figures(cases, half):
    results = [(match_player(case["typed"], case["players"]), case["expected"]) for case in cases]
    answerable = [(found, expected) for found, expected in results if expected is not None]
    right, detail = share([found == expected for found, expected in answerable])
    yield Figure(
        f"Names matched, {half}", f"{right:.1%} ({detail})", "at least 98.5%", right >= 0.985
    )
    wrong, detail = share([found not in (expected, None) for found, expected in answerable])
    yield at_most(f"Matched to the wrong player, {half}", wrong, 0.003, "{:.2%}", detail)
    named, detail = share([found is not None for found, expected in results if expected is None])
    yield at_most(f"Matched where nobody is meant, {half}", named, 0.03, "{:.1%}", detail)


def share(hits):
    return sum(hits) / max(len(hits), 1), f"{sum(hits):,} of {len(hits):,}"
