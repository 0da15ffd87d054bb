"""Scores as forms and spreadsheets write them: `7`, `7,5`, `7.00 / 10`, `85%`, `1 250`."""

import re
from collections.abc import Sequence
from pathlib import Path

from forum_host.files.errors import line_error, quoted

_SCORE = re.compile(
    r"(?P<number>[-+−]?[.,]?\d[\d.,'’ ]{0,30}?)(?P<power>e[-+]?\d\d?)?"
    r" ?(?:(?P<percent>%)|(?:/|of|out of) ?(?P<most>\d{1,9})(?:[.,]0+)?|points?|pts?)?",
    re.IGNORECASE,
)
# A number's digits, by its decimal mark.
_NUMBERS = {
    ".": re.compile(r"[-+]?(?:\d*|[1-9]\d{0,2}(?:[,'’ ]\d{3})+)(?:\.\d*)?"),
    ",": re.compile(r"[-+]?(?:\d*|[1-9]\d{0,2}(?:[.'’ ]\d{3})+)(?:,\d*)?"),
}


def is_score(cell: str) -> bool:
    return bool(_readings(cell))


def parse_scores(cells: Sequence[tuple[int, str]], separator: str, path: Path) -> list[float]:
    """The values of a column, given as lines and cells. `7 / 10` is 7 and `85%` is 85."""
    for line, cell in cells:
        if not is_score(cell):
            problem = f"{quoted(cell)} is not a score" if cell else "the score is missing"
            raise line_error(path, line, f"{problem}. Write a number, such as 7 or 7.5.")
    _check_one_scale(cells, path)
    readings = [_readings(cell) for _, cell in cells]
    # 1,250 may be more than a thousand or less than two. A 7,5 or 7.5 elsewhere settles it.
    marks = {mark for reading in readings if len(reading) == 1 for mark in reading}
    values = []
    for (line, cell), reading in zip(cells, readings, strict=True):
        possible = set(reading.values())
        if len(possible) > 1 and len(marks) == 1:
            possible = {reading[mark] for mark in marks}
        elif len(possible) > 1 and not marks and separator == "," and "." in cell:
            # Spreadsheets separate with commas only where the decimal mark is a point.
            possible = {reading["."]}
        if len(possible) > 1:
            low, high = sorted(possible)
            raise line_error(
                path,
                line,
                f"{quoted(cell)} could be {low:g} or {high:g}. Write {low:.4f} or {high:g}.",
            )
        values.append(possible.pop())
    return values


def _readings(cell: str) -> dict[str, float]:
    """The value under each decimal mark that fits."""
    score = _SCORE.fullmatch(cell)
    if score is None:
        return {}
    number = score["number"].replace("−", "-").strip()
    return {
        mark: float(re.sub(rf"[^-\d{mark}]", "", number).replace(",", ".") + (score["power"] or ""))
        for mark, pattern in _NUMBERS.items()
        if pattern.fullmatch(number)
    }


def _check_one_scale(cells: Sequence[tuple[int, str]], path: Path) -> None:
    """Nobody can say whether 7 / 10 or 8 was meant to beat 75%. A bare 8 beside 7 / 10 is clear."""
    first_of_scale: dict[str, tuple[int, str]] = {}
    for line, cell in cells:
        score = _SCORE.fullmatch(cell)
        assert score is not None
        first_of_scale.setdefault(score["percent"] or score["most"] or "", (line, cell))
    if "%" not in first_of_scale:
        first_of_scale.pop("", None)
    if len(first_of_scale) > 1:
        (first_line, first), (line, cell), *_ = first_of_scale.values()
        raise line_error(
            path,
            line,
            f"{quoted(cell)} is on another scale than {quoted(first)} on line {first_line}. "
            "Write all the scores in the same way.",
        )
