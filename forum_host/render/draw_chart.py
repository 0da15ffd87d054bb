"""Reads a chart's spec as JSON on stdin and writes a PNG to stdout. Only `charts.draw` runs it.

The picture is sized for a phone, where a point of type comes to about 1.2 pixels. It has no
background, and every colour is a middle tone, so it reads on a light page and on a dark one.
"""

import io
import json
import sys
import unicodedata
from collections.abc import Sequence
from datetime import UTC
from itertools import cycle
from typing import Any

from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.dates import AutoDateLocator, ConciseDateFormatter
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont, get_font
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.textpath import text_to_path
from matplotlib.ticker import MaxNLocator, PercentFormatter
from PIL import Image

Points = Sequence[Sequence[float]]

# Lines have marks too, so nobody has to tell them apart by colour. Numbers would read as a
# ranking, and triangles as a rise or a fall. Pages that repeat the key as text use the same marks.
MARKS = "●■◆○□◇"
COLOURS = ("#dd5a1e", "#2f86d6", "#16996f", "#c95fa8", "#a88400", "#8b72dd")
INK, GREY, GRID = "#7d838a", "#8a909780", "#8a909740"

INCHES = (4.2, 3.9)
FONT = FontProperties(size=11, weight="bold")
KEY_WIDTH, TITLE_WIDTH = 280, 180  # points
LABEL_GAP = 0.075  # of the plot's height
SECONDS_A_DAY = 86_400  # matplotlib counts days since 1970


def figure_of(spec: dict[str, Any]) -> Figure:
    layout = ConstrainedLayoutEngine(w_pad=0.04, h_pad=0.04)
    figure = Figure(figsize=INCHES, dpi=170, layout=layout, facecolor="none")
    axes = figure.subplots()
    highlighted = list(zip(spec["highlighted"], cycle(COLOURS)))
    for points in spec["others"]:
        _plot(axes, points, GREY, width=0.7)
    for line, colour in reversed(highlighted):  # so that the most important lies on top
        _plot(axes, line["points"], colour, width=2.2 if line is highlighted[0][0] else 1.4)
    lines = [*spec["others"], *(line["points"] for line, _ in highlighted)]
    counts = spec.get("counts", False)
    _frame(axes, [point for points in lines for point in points], spec["title"], counts)
    _mark_ends(axes, highlighted)
    _key(figure, highlighted, counts)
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


def drawable(text: str) -> str:
    """The text, or nothing if it would come out as boxes, or unjoined and backwards."""
    glyphs = get_font(findfont(FONT)).get_charmap()
    right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)
    return "" if right_to_left or any(ord(letter) not in glyphs for letter in text) else text


def _plot(axes: Axes, points: Points, colour: str, width: float) -> None:
    days = [seconds / SECONDS_A_DAY for seconds, _ in points]
    values = [value for _, value in points]
    # A value stands until the next one. Unclipped, or a move at the close would be cut in half.
    axes.plot(days, values, color=colour, linewidth=width, drawstyle="steps-post", clip_on=False)


def _frame(axes: Axes, points: Points, title: str, counts: bool) -> None:
    first, last = min(point[0] for point in points), max(point[0] for point in points)
    lowest, highest = min(point[1] for point in points), max(point[1] for point in points)
    axes.set_xlim(min(first, last - 5) / SECONDS_A_DAY, last / SECONDS_A_DAY)
    if counts:
        axes.set_ylim(0, max(1, highest) + 0.5)
    else:
        axes.set_ylim(max(0, lowest - 6), min(100, highest + 6))
        axes.yaxis.set_major_formatter(PercentFormatter(decimals=0))
    locator = AutoDateLocator(tz=UTC, minticks=2, maxticks=5)  # type: ignore[no-untyped-call]
    axes.xaxis.set_major_locator(locator)
    times = ConciseDateFormatter(locator, tz=UTC, show_offset=False)  # type: ignore[no-untyped-call]
    axes.xaxis.set_major_formatter(times)
    axes.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10], integer=True))
    axes.set_title("times in UTC", loc="right", color=INK, size=10)
    axes.tick_params(colors=INK, length=0, labelsize=10, pad=4)
    axes.grid(axis="y", color=GRID)
    axes.set_frame_on(False)
    title = _fitted("", drawable(title), "", TITLE_WIDTH)
    axes.set_title(title, loc="left", color=INK, font=FONT, size=11, parse_math=False)


def _mark_ends(axes: Axes, highlighted: Sequence[tuple[dict[str, Any], str]]) -> None:
    bottom, top = axes.get_ylim()
    ends = [(line["points"][-1][1] - bottom) / (top - bottom) for line, _ in highlighted]
    for index, height in enumerate(spread(ends)):
        colour = highlighted[index][1]
        axes.annotate(
            MARKS[index % len(MARKS)],
            xy=(1, ends[index]),
            xytext=(1.05, height),
            xycoords="axes fraction",
            arrowprops={"arrowstyle": "-", "color": colour, "relpos": (0, 0.5), "patchA": None},
            color=colour,
            font=FONT,
            verticalalignment="center",
        )


def _key(figure: Figure, highlighted: Sequence[tuple[dict[str, Any], str]], counts: bool) -> None:
    """Under the plot, since names beside it would take half of a phone's width."""
    labels = []
    for (line, _), mark in zip(highlighted, cycle(MARKS)):
        last = line["points"][-1][1]
        value = f" ({last:.0f})" if counts else f" {last:.1f}%"
        labels.append(_fitted(f"{mark} ", drawable(line["name"]), value, KEY_WIDTH))
    key = figure.legend(
        figure.axes[0].lines[: len(labels)],
        labels,
        loc="outside lower left",
        ncols=2 if max(map(_width, labels), default=0) < KEY_WIDTH / 2 - 6 else 1,
        prop=FONT,
        labelcolor=[colour for _, colour in highlighted],
        frameon=False,
        handlelength=0,
        handletextpad=0,
        columnspacing=1,
        borderpad=0.25,
        labelspacing=0.3,
    )
    for label, handle in zip(key.get_texts(), key.get_lines(), strict=True):
        label.set_parse_math(False)
        handle.set_visible(False)


def _fitted(before: str, text: str, after: str, points: float) -> str:
    while len(text) > 1 and _width(before + text + after) > points:
        text = f"{text.removesuffix('…')[:-1]}…"
    return before + text + after


def _width(label: str) -> float:
    return text_to_path.get_text_width_height_descent(label, FONT, ismath=False)[0]


def png_of(figure: Figure) -> bytes:
    """With a palette, which takes a third of the bytes and looks the same."""
    full, small = io.BytesIO(), io.BytesIO()
    FigureCanvasAgg(figure).print_png(full)  # type: ignore[no-untyped-call]
    Image.open(full).quantize(256, Image.Quantize.FASTOCTREE).save(small, "PNG", optimize=True)
    return small.getvalue()


if __name__ == "__main__":
    sys.stdout.buffer.write(png_of(figure_of(json.load(sys.stdin.buffer))))
