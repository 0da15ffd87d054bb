"""A measured figure beside its target, and the table of them."""

import sys
import time
from typing import NamedTuple

from rich import box
from rich.console import Console
from rich.table import Table


class Figure(NamedTuple):
    what: str
    measured: str
    target: str
    met: bool


def at_most(what, value, limit, form, detail=""):
    """`form` writes both the value and the limit, as in "{:.1f} ms"."""
    measured = form.format(value) + (f" ({detail})" if detail else "")
    return Figure(what, measured, f"at most {form.format(limit)}", value <= limit)


def print_table(figures):
    """As Markdown, and never wrapped, so that it can be pasted into the docs."""
    table = Table("What", "Figure", "Target", "Result", box=box.MARKDOWN)
    for figure in figures:
        result = "met" if figure.met else "[bold red]MISSED"
        table.add_row(figure.what, figure.measured, figure.target, result)
    Console(width=240).print(table)


def run(name, measure):
    start = time.perf_counter()
    figures = list(measure())
    print(f"{name}: done in {time.perf_counter() - start:.0f} s", file=sys.stderr)
    return figures
