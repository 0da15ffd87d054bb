"""The day's chart, from a notice to a PNG."""

import json
import random
import subprocess
import sys
from itertools import combinations

import pytest
from matplotlib.colors import to_rgb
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
    boxes += [label.get_window_extent() for label in figure.legends[0].get_texts()]
    assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))
    assert all(figure.bbox.contains(box.x1, box.y1) for box in boxes)


def test_a_day_without_trades_labels_only_the_executed():
    spec = spec_of(trades=0)
    figure = draw_chart.figure_of(spec)
    assert draw_chart.png_of(figure).startswith(b"\x89PNG")
    assert (len(figure.axes[0].texts), len(spec["others"])) == (1, 23)


def test_a_name_that_the_font_lacks_becomes_a_mark_which_the_post_explains():
    game = Game({"李雷": "town", "Борис": "town", "سلمى": "town"})
    dusk = game.play("Ann: /buy 30 yes 李雷", "Ann: /buy 20 yes Борис", "Ann: /buy 9 yes سلمى")
    figure = draw_chart.figure_of(charts.chart_spec(dusk.notices[0].chart, game.names, "第1天"))
    key = [label.get_text().split()[:-1] for label in figure.legends[0].get_texts()]
    assert key == [["●"], ["■", "Борис"], ["◆"]]
    assert "● 李雷, ■ Борис, ◆ سلمى." in game.read(dusk, "topic")


def test_counts_are_drawn_as_whole_numbers_from_zero():
    line = {"name": "ann", "points": [[0, 0], [600, 2], [900, 1]]}
    figure = draw_chart.figure_of(
        {"title": "", "counts": True, "highlighted": [line], "others": []}
    )
    ticks = [label.get_text() for label in figure.axes[0].get_yticklabels()]
    assert (ticks[:3], figure.legends[0].get_texts()[0].get_text()) == (
        ["0", "1", "2"],
        "● ann (1)",
    )


@pytest.mark.parametrize("page", ["#ffffff", "#222222"])
def test_every_colour_of_text_stands_out_from_a_light_page_and_a_dark_one(page):
    def light(colour):
        linear = [((part + 0.055) / 1.055) ** 2.4 for part in to_rgb(colour)]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    ratios = [light(colour) / light(page) for colour in (*draw_chart.COLOURS, draw_chart.INK)]
    assert min(max(ratio, 1 / ratio) for ratio in ratios) > 3.4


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
