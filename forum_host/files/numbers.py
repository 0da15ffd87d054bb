"""Scores as forms and spreadsheets write them: `7`, `7,5`, `7.00 / 10`, `85%`, `1 250`."""

import re
from collections.abc import Sequence
from pathlib import Path
from unicodedata import normalize

from forum_host.files.errors import LineError, quoted

_SCORE = re.compile(
    r"(?P<number>[-+]?[.,]?\d[\d.,'’ ]{0,30}?)(?P<power>e[-+]?\d\d?)?"
    r" ?(?:(?P<percent>%)|(?:/|of|out of) ?(?P<most>\d{1,9})(?:[.,]0+)?|points?|pts?)?"
)
# A number's digits, by its decimal mark.
_NUMBERS = {
    ".": re.compile(r"[-+]?(?:\d*|[1-9]\d{0,2}(?:[,'’ ]\d{3})+)(?:\.\d*)?"),
    ",": re.compile(r"[-+]?(?:\d*|[1-9]\d{0,2}(?:[.'’ ]\d{3})+)(?:,\d*)?"),
}


def is_number(cell: str) -> bool:
    return bool(_read(cell)[0])


def read_numbers(cells: Sequence[tuple[int, str]], separator: str, path: Path) -> list[float]:
    """The values of a column, given as lines and cells. `7 / 10` is 7 and `85%` is 85."""
    read = [_read(cell) for _, cell in cells]
    usual = next((scale for _, scale in read if scale), "")
    # 1,250 may be over a thousand or under two. A 7,5 or 7.5 elsewhere settles it, and so does a
    # comma as the separator, which spreadsheets use only where the decimal mark is a point.
    marks = {mark for readings, _ in read if len(readings) == 1 for mark in readings}
    values = []
    for (line, cell), (readings, scale) in zip(cells, read, strict=True):
        if not readings:
            problem = f"{quoted(cell)} is not a score" if cell else "the score is missing"
            raise LineError(path, line, f"{problem}. Write a number, such as 7 or 7.5.")
        if scale != usual and (scale or usual == "%"):
            raise LineError(path, line, f"{quoted(cell)} is on another scale than the others.")
        likely = marks or ({"."} if separator == "," and "." in cell else set(readings))
        possible = sorted({readings[mark] for mark in likely & set(readings) or readings})
        if possible[1:]:
            problem = "could be {0:g} or {1:g}. Write {0:.4f} or {1:g}.".format(*possible)
            raise LineError(path, line, f"{quoted(cell)} {problem}")
        values += possible
    return values


def _read(cell: str) -> tuple[dict[str, float], str]:
    """The value under each decimal mark that fits, and the scale."""
    score = _SCORE.fullmatch(normalize("NFKC", cell).replace("−", "-").lower())
    if score is None:
        return {}, ""
    number, power = score["number"].strip(), score["power"] or ""
    return {
        mark: float(re.sub(rf"[^-\d{mark}]", "", number).replace(",", ".") + power)
        for mark, pattern in _NUMBERS.items()
        if pattern.fullmatch(number)
    }, score["percent"] or score["most"] or ""
