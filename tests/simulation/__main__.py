"""`make simulate`: many seeds, on every core."""

import argparse
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from tests.simulation.running import simulate


def attempt(keep, seed):
    folder = keep and keep / str(seed)
    if folder:
        folder.mkdir()
    try:
        return simulate(seed, folder), None
    except AssertionError as failure:
        return Counter(), str(failure)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--jobs", type=int, help="processes (default: one a core)")
    parser.add_argument("--keep", type=Path, help="a new folder for the databases, by seed")
    options = parser.parse_args()
    if options.keep:
        options.keep.mkdir(parents=True)
    began, faults, failed = time.monotonic(), Counter(), 0
    seeds = range(options.first, options.first + options.games)
    with ProcessPoolExecutor(options.jobs) as pool:
        for count, failure in pool.map(partial(attempt, options.keep), seeds):
            faults += count
            if failure:
                failed += 1
                print(failure, flush=True)
    for name, times in sorted(faults.items()):
        print(f"{times:>9,}  {name}")
    print(f"{len(seeds) - failed} passed, {failed} failed")
    print(f"in {time.monotonic() - began:.0f} s")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
