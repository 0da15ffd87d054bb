"""A sheet's text split into rows and cells, whatever separates them."""

import csv
import io
import re
from dataclasses import dataclass
from pathlib import Path

from forum_host.files.errors import FileError, line_error
from forum_host.files.sheet_scores import is_score

# On a tie the earlier one wins, so that `Ann;7,5` is not cut at its comma.
SEPARATORS = "\t;|,: "
MOST_LINES = 5_000
MOST_COLUMNS = 500

_DECLARED_SEPARATOR = re.compile(r'"?sep=(.)"?[,;\t]*(?=\n)', re.IGNORECASE)
# Excel's ways to keep 007 from turning into 7.
_KEPT_AS_TEXT = re.compile(r"=\"(.*)\"|'(.*?)'?")
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_RULE = re.compile(r"[-=:+|_ ]*")


@dataclass(frozen=True)
class Row:
    line: int
    cells: tuple[str, ...]  # without the empty ones at the end

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def has_score(self) -> bool:
        return len(self.filled) > 1 and any(map(is_score, self.cells))


def split_sheet(text: str, path: Path) -> tuple[list[Row], str]:
    """The rows that hold anything, and the separator that puts a score in the most of them."""
    if text.count("\n") > MOST_LINES:
        raise FileError(f"{path}: this has over {MOST_LINES:,} lines. Keep only the players' rows.")
    if declared := _DECLARED_SEPARATOR.match(text):
        return _split(text[declared.end() :], declared[1], path), declared[1]
    splits: dict[str, list[Row]] = {}
    errors: list[FileError] = []
    for separator in [mark for mark in SEPARATORS if mark in text] or [","]:
        try:
            splits[separator] = _split(text, separator, path)
        except FileError as error:
            errors.append(error)
    scored = {separator: _count_scored(rows, separator) for separator, rows in splits.items()}
    if errors and not any(scored.values()):
        raise errors[0]
    best = max(scored, key=scored.__getitem__)
    return splits[best], best


def _count_scored(rows: list[Row], separator: str) -> int:
    # Times and sentences are full of colons and spaces, so these only separate a plain list.
    if separator in ": " and any(len(row.filled) > 2 and row.has_score for row in rows):
        return 0
    return sum(row.has_score for row in rows)


def _split(text: str, separator: str, path: Path) -> list[Row]:
    # The csv module would refuse a space after a closing quote.
    text = re.sub(rf'" +(?={re.escape(separator)}|$)', '"', text, flags=re.MULTILINE)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows = []
    line = 1
    try:
        for record in reader:
            cells = [_clean(cell) for cell in record]
            while cells and not cells[-1]:
                cells.pop()
            if len(cells) > MOST_COLUMNS:
                raise line_error(path, line, f"there are over {MOST_COLUMNS} columns. Remove some.")
            if not _RULE.fullmatch("".join(cells)):
                rows.append(Row(line, tuple(cells)))
            line = reader.line_num + 1
    except csv.Error:
        raise line_error(
            path, line, "a quote is not closed, or a cell is far too long. Mend or remove it."
        ) from None
    return rows


def _clean(cell: str) -> str:
    cell = " ".join(cell.translate(_FULL_WIDTH).split())
    kept = _KEPT_AS_TEXT.fullmatch(cell)
    return (kept[1] or kept[2] or "") if kept else cell
