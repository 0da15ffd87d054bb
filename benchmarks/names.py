"""How well and how fast typed names are matched.

    python benchmarks/names.py [CASES.json]

The cases are a JSON list of objects with `players`, `typed` and `expected` (null where nobody
is meant). Without them only the speed is measured, on made-up names. Exits 1 on a missed target.
"""

import json
import random
import sys
import time
from pathlib import Path
from typing import NamedTuple

from forum_host.reading.name_spelling import spelling_of
from forum_host.reading.names import match_player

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


def report_accuracy(votes: list[Vote]) -> bool:
    results = [(match_player(vote.typed, vote.players), vote.expected) for vote in votes]
    answerable = [(found, expected) for found, expected in results if expected is not None]
    right = [found == expected for found, expected in answerable]
    wrong = [found not in (expected, None) for found, expected in answerable]
    named = [found is not None for found, expected in results if expected is None]
    met = [
        report_share("right", right, "at least 98%") >= 0.98,
        report_share("wrong", wrong, "at most 0.3%") <= 0.003,
        report_share("named with no right answer", named, "at most 3%") <= 0.03,
    ]
    return all(met)


def report_share(label: str, hits: list[bool], target: str) -> float:
    share = sum(hits) / max(len(hits), 1)
    print(f"{label:28}{share:8.2%}  {sum(hits)} of {len(hits)}; target {target}")
    return share


def report_speed(votes: list[Vote], *, cold: bool) -> bool:
    """Processor time, best of five, so that a busy machine matters less."""
    runs = []
    for _ in range(5):
        start = time.process_time()
        for vote in votes:
            if cold:
                spelling_of.cache_clear()
            match_player(vote.typed, vote.players)
        runs.append((time.process_time() - start) * 1000 / len(votes))
    label = "ms a vote, cold cache" if cold else "ms a vote, warm cache"
    print(f"{label:28}{min(runs):8.3f}  {PLAYERS} players; target at most {TARGET_MS}")
    return min(runs) <= TARGET_MS


def main(arguments: list[str]) -> int:
    chance = random.Random(1)
    votes = read_votes(Path(arguments[0])) if arguments else made_up_votes(chance)
    accurate = report_accuracy(votes) if arguments else True
    votes = with_full_rosters(votes, chance)
    fast = [report_speed(votes, cold=cold) for cold in (False, True)]
    return 0 if accurate and all(fast) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
