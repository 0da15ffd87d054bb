"""A sheet's text split into rows and cells, whatever separates them."""

import csv
import io
import re
from dataclasses import dataclass
from pathlib import Path

from forum_host.hosting.files.errors import FileError, line_error
from forum_host.hosting.files.sheet_scores import is_score

# On a tie the earlier one wins, so that `Ann;7,5` is not cut at its comma.
SEPARATORS = "\t;|,: "

_DECLARED_SEPARATOR = re.compile(r'"?sep=(.)"?[,;\t]*(?=\n)', re.IGNORECASE)
# Excel's ways to keep 007 from turning into 7.
_KEPT_AS_TEXT = re.compile(r"=\"(.*)\"|'(.*?)'?")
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
    if declared := _DECLARED_SEPARATOR.match(text):
        return _split(text[declared.end() :], declared[1], path), declared[1]
    splits: dict[str, list[Row]] = {}
    errors: list[FileError] = []
    for separator in SEPARATORS:
        # Times and sentences are full of colons and spaces, so these are a last resort.
        if separator == ":" and (errors or any(map(_scored, splits.values()))):
            break
        if separator in text or separator == ",":
            try:
                splits[separator] = _split(text, separator, path)
            except FileError as error:
                errors.append(error)
    if errors and not any(map(_scored, splits.values())):
        raise errors[-1]
    best = max(splits, key=lambda separator: _scored(splits[separator]))
    return splits[best], best


def _scored(rows: list[Row]) -> int:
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
            if not _RULE.fullmatch("".join(cells)):
                rows.append(Row(line, tuple(cells)))
            line = reader.line_num + 1
    except csv.Error:
        raise line_error(
            path, line, "a quote is not closed, or a cell is far too long. Mend or remove it."
        ) from None
    return rows


def _clean(cell: str) -> str:
    cell = " ".join(cell.split())
    kept = _KEPT_AS_TEXT.fullmatch(cell)
    return (kept[1] or kept[2] or "") if kept else cell
