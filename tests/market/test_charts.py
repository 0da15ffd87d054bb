"""The day's chart, from a notice to a PNG."""

import json
import random
import subprocess
import sys
from itertools import combinations

import pytest
from matplotlib.text import Text

from forum_host.render import charts, draw_chart
from tests.market.playing import TWENTY_FOUR, Game, random_phase


def spec_of(trades, names=TWENTY_FOUR):
    game = Game(TWENTY_FOUR)
    game.close()
    random_phase(game, random.Random(1), trades)
    spec = charts.chart_spec(game.close().notices[0].chart, names, "Day 1: $5 or $\\oops")
    return json.loads(json.dumps(spec))


def test_a_busy_day_makes_a_small_png():
    png = charts.draw(spec_of(trades=300))
    assert png.startswith(b"\x89PNG") and 5_000 < len(png) < 75_000


def test_labels_are_text_and_neither_overlap_nor_leave_the_picture():
    spec = spec_of(trades=60, names=[f"$\\{name}$ and a long tail" for name in TWENTY_FOUR])
    for line in spec["highlighted"]:
        line["points"][-1][1] = 100
    figure = draw_chart.figure_of(spec)
    draw_chart.png_of(figure)
    # An annotation's own extent would take in its leader line.
    boxes = [Text.get_window_extent(label) for label in figure.axes[0].texts]
    assert len(boxes) == len(spec["highlighted"]) > 3
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
    assert all(figure.bbox.contains(box.x1, box.y1) for box in boxes)


def test_a_day_without_trades_labels_only_the_executed():
    spec = spec_of(trades=0)
    figure = draw_chart.figure_of(spec)
    assert draw_chart.png_of(figure).startswith(b"\x89PNG")
    assert (len(figure.axes[0].texts), len(spec["others"])) == (1, 23)


def test_a_failed_drawing_raises():
    with pytest.raises(charts.ChartError, match="KeyError"):
        charts.draw({})


def test_a_drawing_that_hangs_is_stopped(monkeypatch):
    monkeypatch.setattr(charts, "TIMEOUT_SECONDS", 0)
    with pytest.raises(charts.ChartError, match="more than 0 seconds"):
        charts.draw({})


def test_the_daemons_side_leaves_matplotlib_unloaded():
    code = "import sys, forum_host.render.charts; sys.exit('matplotlib' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
