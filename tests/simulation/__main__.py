"""`make simulate`: many seeds, on every core. It prints the reliability page's tables."""

import argparse
import gc
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from tests.simulation.running import attempt

_PLAYED = ("games", "seats", "phases", "messages", "actions", "3.5", "2026", "moderator", "level 4")


def print_table(heading, counts):
    print(f"\n| {heading} | Number |\n|---|--:|")
    for name, number in sorted(counts, key=lambda row: row[0].casefold()):
        print(f"| {name[0].upper()}{name[1:]} | {number:,} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--jobs", type=int, help="processes (default: one a core)")
    parser.add_argument("--keep", type=Path, help="a new folder for each seed's database and forum")
    options = parser.parse_args()
    if options.keep:
        options.keep.mkdir(parents=True)
    began, total, failed = time.monotonic(), Counter(), 0
    seeds = range(options.first, options.first + options.runs)
    collect_seldom = partial(gc.set_threshold, 50_000)  # it takes a twentieth of the time
    with ProcessPoolExecutor(options.jobs, initializer=collect_seldom) as pool:
        for done, (count, failure) in enumerate(pool.map(partial(attempt, options.keep), seeds), 1):
            if done % 50 == 0:
                print(f"{done} of {len(seeds)} played", file=sys.stderr)
            total += count
            if failure:
                failed += 1
                print(failure, flush=True)
    print_table("Played", [row for row in total.items() if row[0].endswith(_PLAYED)])
    print_table("Fault", [row for row in total.items() if not row[0].endswith(_PLAYED)])
    minutes = (time.monotonic() - began) / 60
    print(f"\n{len(seeds) - failed:,} runs passed and {failed} failed, in {minutes:.1f} minutes.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
