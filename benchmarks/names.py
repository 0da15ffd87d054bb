"""How well and how fast typed names are matched.

The cases are a JSON list of objects with `players`, `typed` and `expected` (null where nobody
is meant). Without them only the speed is measured, on made-up names.
"""

import json
import random
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.figures import Figure, at_most
from forum_host.reading.names import match_player
from forum_host.reading.names.spelling import spelling_of

PLAYERS = 24
TARGET_MS = 0.1


class Vote(NamedTuple):
    typed: str
    players: list[str]
    expected: str | None


def read_votes(path: Path) -> list[Vote]:
    cases = json.loads(path.read_text(encoding="utf-8"))
    return [Vote(case["typed"], case["players"], case["expected"]) for case in cases]


def made_up_votes(chance: random.Random) -> list[Vote]:
    """Equal shares of whole names, prefixes, initials, misspellings and strangers."""

    def word() -> str:
        syllables = (chance.choice("bdfgklmnprstv") + chance.choice("aeiou") for _ in range(3))
        return "".join(syllables).title()

    votes = []
    for _ in range(200):
        name = word() + word()
        for typed in (name.lower(), name[:5], name[0] + name[6], name[:3] + name[4:]):
            votes.append(Vote(typed, [name], name))
        votes.append(Vote(word(), [name], None))
    return votes


def with_full_rosters(votes: list[Vote], chance: random.Random) -> list[Vote]:
    """Fill each roster with players of other games, as the target is for a large game."""
    everyone = sorted({player for vote in votes for player in vote.players})
    filled = []
    for vote in votes:
        others = chance.sample(everyone, min(PLAYERS, len(everyone)))
        filled.append(vote._replace(players=list(dict.fromkeys(vote.players + others))[:PLAYERS]))
    return filled


def accuracy(votes: list[Vote]) -> list[Figure]:
    results = [(match_player(vote.typed, vote.players), vote.expected) for vote in votes]
    answerable = [(found, expected) for found, expected in results if expected is not None]
    right, detail = share([found == expected for found, expected in answerable])
    figures = [Figure("Names matched", f"{right:.1%} ({detail})", "at least 98.5%", right >= 0.985)]
    wrong, detail = share([found not in (expected, None) for found, expected in answerable])
    figures.append(at_most("Names matched to the wrong player", wrong, 0.003, "{:.2%}", detail))
    named, detail = share([found is not None for found, expected in results if expected is None])
    return [*figures, at_most("Names matched where nobody is meant", named, 0.03, "{:.1%}", detail)]


def share(hits: list[bool]) -> tuple[float, str]:
    return sum(hits) / max(len(hits), 1), f"{sum(hits):,} of {len(hits):,}"


def milliseconds_a_vote(votes: list[Vote], *, cold: bool) -> float:
    runs = []
    for _ in range(5):
        start = time.thread_time()
        for vote in votes:
            if cold:
                spelling_of.cache_clear()
            match_player(vote.typed, vote.players)
        runs.append((time.thread_time() - start) * 1000 / len(votes))
    return median(runs)


def measure(cases: Path | None) -> list[Figure]:
    chance = random.Random(1)
    votes = read_votes(cases) if cases else made_up_votes(chance)
    full = with_full_rosters(votes, chance)
    cold, warm = (milliseconds_a_vote(full, cold=cold) for cold in (True, False))
    what = f"`match_player`, {PLAYERS} players, set-up included"
    speed = at_most(what, cold, TARGET_MS, "{:.3f} ms", f"{warm:.3f} ms for a known roster")
    return [speed, *(accuracy(votes) if cases else ())]
