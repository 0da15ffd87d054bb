"""Reads a chart's spec as JSON on stdin and writes a PNG to stdout. Only `charts.draw` runs it."""

import io
import json
import sys
from collections.abc import Sequence
from datetime import UTC
from itertools import cycle
from typing import Any

from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.dates import AutoDateLocator, ConciseDateFormatter
from matplotlib.figure import Figure
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.ticker import MaxNLocator, PercentFormatter
from PIL import Image

Points = Sequence[Sequence[float]]

# Okabe and Ito's colours, which colour-blind readers can tell apart.
COLOURS = ("#d55e00", "#0072b2", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
GREY, GRID, INK = "#b9bec4", "#ebedef", "#33383d"

LABEL_GAP = 0.062  # of the plot's height
LONGEST_NAME = 20
LONGEST_TITLE = 70
SECONDS_A_DAY = 86_400  # matplotlib counts days since 1970


def figure_of(spec: dict[str, Any]) -> Figure:
    layout = ConstrainedLayoutEngine(w_pad=0.15, h_pad=0.12)
    figure = Figure(figsize=(8.6, 4.8), dpi=120, layout=layout)
    axes = figure.subplots()
    highlighted = list(zip(spec["highlighted"], cycle(COLOURS)))
    for points in spec["others"]:
        _plot(axes, points, GREY, width=0.9)
    for line, colour in reversed(highlighted):  # so that the most important lies on top
        _plot(axes, line["points"], colour, width=2.6 if line is highlighted[0][0] else 1.7)
    lines = [*spec["others"], *(line["points"] for line, _ in highlighted)]
    _frame(axes, [point for points in lines for point in points], spec["title"])
    _label_ends(axes, highlighted)
    return figure


def spread(heights: Sequence[float]) -> list[float]:
    """Move heights between 0 and 1 at least `LABEL_GAP` apart, keeping their order."""
    order = sorted(range(len(heights)), key=lambda index: (heights[index], -index))
    placed = list(heights)
    floor = LABEL_GAP / 2
    for index in order:
        placed[index] = max(placed[index], floor)
        floor = placed[index] + LABEL_GAP
    ceiling = 1 - LABEL_GAP / 2
    for index in reversed(order):
        placed[index] = min(placed[index], ceiling)
        ceiling = placed[index] - LABEL_GAP
    return placed


def _plot(axes: Axes, points: Points, colour: str, width: float) -> None:
    days = [seconds / SECONDS_A_DAY for seconds, _ in points]
    prices = [price for _, price in points]
    # A price stands until the next trade. Unclipped, or a trade at the close would be cut in half.
    axes.plot(days, prices, color=colour, linewidth=width, drawstyle="steps-post", clip_on=False)


def _frame(axes: Axes, points: Points, title: str) -> None:
    first, last = min(point[0] for point in points), max(point[0] for point in points)
    lowest, highest = min(point[1] for point in points), max(point[1] for point in points)
    axes.set_xlim(min(first, last - 5) / SECONDS_A_DAY, last / SECONDS_A_DAY)
    axes.set_ylim(max(0, lowest - 6), min(100, highest + 6))
    locator = AutoDateLocator(tz=UTC, minticks=4, maxticks=9)  # type: ignore[no-untyped-call]
    axes.xaxis.set_major_locator(locator)
    times = ConciseDateFormatter(locator, tz=UTC, show_offset=False)  # type: ignore[no-untyped-call]
    axes.xaxis.set_major_formatter(times)
    axes.yaxis.set_major_locator(MaxNLocator(steps=[1, 2, 5, 10], integer=True))
    axes.yaxis.set_major_formatter(PercentFormatter(decimals=0))
    axes.set_xlabel("Price of YES; times in UTC", color=INK, loc="left")
    axes.tick_params(colors=INK, length=0, labelsize=11, pad=6)
    axes.grid(axis="y", color=GRID)
    axes.spines[:].set_visible(False)
    title = _shortened(title, LONGEST_TITLE)
    axes.set_title(title, loc="left", color=INK, weight="bold", size=13, pad=12, parse_math=False)


def _label_ends(axes: Axes, highlighted: Sequence[tuple[dict[str, Any], str]]) -> None:
    bottom, top = axes.get_ylim()
    prices = [line["points"][-1][1] for line, _ in highlighted]
    ends = [(price - bottom) / (top - bottom) for price in prices]
    for (line, colour), price, end, height in zip(
        highlighted, prices, ends, spread(ends), strict=True
    ):
        axes.annotate(
            f"{price:.1f}%  {_shortened(line['name'], LONGEST_NAME)}",
            xy=(1, end),
            xytext=(1.04, height),
            xycoords="axes fraction",
            arrowprops={"arrowstyle": "-", "color": colour, "relpos": (0, 0.5), "patchA": None},
            color=colour,
            size=11.5,
            weight="bold",
            verticalalignment="center",
            parse_math=False,
        )


def _shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


def png_of(figure: Figure) -> bytes:
    """With a palette, which takes a third of the bytes and looks the same."""
    full, small = io.BytesIO(), io.BytesIO()
    FigureCanvasAgg(figure).print_png(full)  # type: ignore[no-untyped-call]
    picture = Image.open(full).convert("RGB").quantize(128, Image.Quantize.MAXCOVERAGE)
    picture.save(small, "PNG", optimize=True)
    return small.getvalue()


if __name__ == "__main__":
    sys.stdout.buffer.write(png_of(figure_of(json.load(sys.stdin.buffer))))
