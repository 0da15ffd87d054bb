"""Measures the daemon against its targets, and exits 1 if one is missed."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from benchmarks import (
    close,
    commands,
    history,
    memory,
    names,
    quiet,
    restart,
    setups,
    shared_deadline,
    topic_votes,
)
from benchmarks.figures import print_table, run

# These count requests or virtual seconds, so they can share the machine. The longest is first.
_UNTIMED = ("close-x10", "close", "quiet", "votes", "commands", "shared-deadline")


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help="run only these parts")
    parser.add_argument("--names", type=Path, metavar="CASES.json", help="labelled typed names")
    parser.add_argument("--setups", type=Path, metavar="LISTS.json", help="labelled role lists")
    arguments = parser.parse_args()
    parts = {
        "close": close.measure_usual,
        "close-x10": close.measure_tenfold,
        "shared-deadline": shared_deadline.measure,
        "quiet": quiet.measure,
        "votes": topic_votes.measure,
        "commands": commands.measure,
        "history": history.measure,
        "restart": restart.measure,
        "memory": memory.measure,
        "night": setups.measure_night,
        "setups": partial(setups.measure_lists, arguments.setups),
        "names": partial(names.measure, arguments.names),
    }
    if not parts.keys() >= set(arguments.parts):
        parser.error(f"the parts are {', '.join(parts)}")
    for path in (arguments.names, arguments.setups):
        if path and not path.is_file():
            parser.error(f"{path}: no such file")

    chosen = arguments.parts or list(parts)
    with ProcessPoolExecutor() as pool:
        started = {name: pool.submit(run, name, parts[name]) for name in _UNTIMED if name in chosen}
    figures = []
    for name in chosen:
        figures += started[name].result() if name in started else run(name, parts[name])
    print_table(figures)
    return int(not all(figure.met for figure in figures))


if __name__ == "__main__":
    sys.exit(main())
