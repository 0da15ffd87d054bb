"""Charts of prices or votes, as PNG.

matplotlib would stay in the daemon's memory for good, so a short-lived process does the drawing.
"""

import json
import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

from forum_host.rules.protocol import Chart

Spec = dict[str, Any]

# Generous, because matplotlib's first run on a machine indexes every font.
TIMEOUT_SECONDS = 60

_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_PACKAGE_FOLDER = Path(__file__).parents[2]
_PICTURES_KEPT = 20


class ChartError(Exception):
    """The chart could not be drawn. The message holds nothing from the game."""


def chart_spec(chart: Chart, names: Sequence[str], title: str) -> Spec:
    """All that `draw` needs, as plain JSON, so that it can wait in a draft or the outbox.

    Each highlighted line has a mark. The picture's own key leaves out a name that its
    font cannot draw, so a page with names beyond ASCII repeats the key as text.
    """

    def points(seat: int) -> list[list[float]]:
        return [[moment.timestamp(), value] for moment, value in chart.lines[seat]]

    return {
        "title": title,
        "counts": chart.counts,
        "highlighted": [{"name": names[seat], "points": points(seat)} for seat in chart.highlight],
        "others": [points(seat) for seat in chart.lines if seat not in chart.highlight],
    }


def draw(spec: Spec) -> bytes:
    try:
        done = subprocess.run(
            [sys.executable, "-m", "forum_host.render.draw_chart"],
            input=json.dumps(spec).encode(),
            capture_output=True,
            timeout=TIMEOUT_SECONDS,
            cwd=_PACKAGE_FOLDER,  # `-m` imports from here first, so never from a host's files
        )
    except subprocess.TimeoutExpired:
        raise ChartError(f"drawing took more than {TIMEOUT_SECONDS} seconds") from None
    except OSError as error:
        raise ChartError(f"could not start Python: {error}") from error
    if done.returncode or not done.stdout.startswith(_PNG_SIGNATURE):
        last_line = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise ChartError(f"drawing exited with {done.returncode}: {last_line.partition(':')[0]}")
    return done.stdout


class Pictures:
    """Draws a draft's charts while the hosts read it, so that publishing need not wait for them."""

    def __init__(self, draw: Callable[[Spec], bytes]) -> None:
        self._draw = draw
        self._worker = ThreadPoolExecutor(max_workers=1)  # it only waits for another process
        self._pictures: dict[str, Future[bytes]] = {}

    def prepare(self, spec: Spec) -> Future[bytes]:
        key = json.dumps(spec, sort_keys=True)
        if key not in self._pictures:
            self._pictures[key] = self._worker.submit(self._draw, spec)
            if len(self._pictures) > _PICTURES_KEPT:
                del self._pictures[next(iter(self._pictures))]
        return self._pictures[key]

    def picture(self, spec: Spec) -> bytes:
        """Raises `ChartError`."""
        return self.prepare(spec).result()
