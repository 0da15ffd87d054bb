"""A day's votes in the topic, as a chart of the wagons over time."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from forum_host.render.charts import chart_spec
from forum_host.rules.protocol import Chart, View

NO_EXECUTION = "no execution"
_LINES_NAMED = 6


def wagon_chart(day: View, names: Sequence[str], title: str) -> dict[str, Any] | None:
    """The wagons that ended longest, and then those that ever were, get a name and a colour."""
    standing: dict[int, list[int]] = {}  # each seat's target, once for each vote that it has
    lines: dict[int, list[tuple[datetime, float]]] = {}
    at = day["opened_at"]
    for vote in day["votes"]:
        at = max(at, vote["at"])  # votes are in post order, which timestamps may not keep
        on = len(names) if vote["target"] == "nobody" else vote["target"]
        standing[vote["seat"]] = [] if on is None else [on] * vote["weight"]
        sizes = Counter(target for targets in standing.values() for target in targets)
        for target in sorted(sizes.keys() | lines.keys()):
            line = lines.setdefault(target, [(day["opened_at"], 0)])
            if line[-1][1] != sizes[target] or vote is day["votes"][-1]:
                line.append((at, sizes[target]))
    if not lines:
        return None
    ranked = sorted(lines, key=lambda key: (-lines[key][-1][1], -max(n for _, n in lines[key])))
    chart = Chart(lines, ranked[:_LINES_NAMED], counts=True)
    return chart_spec(chart, [*names, NO_EXECUTION], title)
