"""The sign-up form's sheet: which column has the names, which the scores, and who scored what."""

import re
from collections.abc import Callable
from pathlib import Path

from forum_host.files.errors import FileError, line_error, quoted
from forum_host.files.sheet_rows import Row, split_sheet
from forum_host.files.sheet_scores import is_score, parse_scores
from forum_host.files.text import read_text, without_paste_marks

MOST_TITLE_ROWS = 20

# What a column's heading may say, the surest first.
_NAME_HEADINGS = (
    r"\bforum (user ?name|name|handle|account)",
    r"^user ?names?$",
    r"\buser ?names?\b",
    r"^(player ?)?names?$|^players?$",
    r"\b(names?|handle|nick|nickname)\b",
    r"\b(players?|users?|who)\b",
)
_SCORE_HEADINGS = (
    r"^(total |draft |final )?scores?$",
    r"\bscores?\b",
    r"\b(points|total|rating|result|grade)\b",
)
# A Google Forms quiz adds two such columns for every question.
_PER_QUESTION = re.compile(r"\[(score|feedback)\]$", re.IGNORECASE)
_EMAIL_OR_TIME = re.compile(r"[^@\s]@[^@\s.]+\.|\d:\d\d|\d[-/.]\d\d?[-/.]\d")
_SUMMARY = re.compile(r"(grand )?totals?:?|sum:?|average:?", re.IGNORECASE)
_ADD_HEADINGS = 'Head the two columns "Name" and "Score".'


def read_scores(path: Path) -> dict[str, float]:
    """Each name, without its `@`, and its score. Of two answers by one player the later counts."""
    rows, separator = split_sheet(without_paste_marks(read_text(path)), path)
    header, answers = _find_header(rows)
    if not answers:
        raise FileError(f"{path}: there are no scores. Each row needs a name and a score.")
    if header:
        _check_widths(header, answers, path)
    name_column, score_column = _find_columns(header, answers, path)
    latest: dict[str, tuple[str, Row]] = {}
    for row in answers:
        name = row.cell(name_column).lstrip("@ ")
        if row is answers[-1] and _SUMMARY.fullmatch(row.filled[0]):
            if not name:
                continue
            if name == row.filled[0]:
                advice = f"Remove the row, or write @{name} if that is a player."
                raise line_error(path, row.line, f"{quoted(name)} looks like a summary. {advice}")
        if not name:
            raise line_error(path, row.line, "the name is missing. Add it or remove the row.")
        latest.pop(name.casefold(), None)
        latest[name.casefold()] = (name, row)
    cells = [(row.line, row.cell(score_column)) for _, row in latest.values()]
    scores = parse_scores(cells, separator, path)
    return {name: score for (name, _), score in zip(latest.values(), scores, strict=True)}


def _find_header(rows: list[Row]) -> tuple[Row | None, list[Row]]:
    """The header, if there is one, and the answers. Titles come before either."""
    rows = [row for row in rows if not row.cells[0].startswith("# ")]
    header = max(rows[:MOST_TITLE_ROWS], key=_header_signs, default=None)
    if header is not None:
        position = rows.index(header)
        # Below a row of scores, one telling word is more likely part of somebody's answer.
        needed = 2 if any(row.has_score for row in rows[:position]) else 1
        if _header_signs(header)[0] >= needed:
            # Sheets that were pasted together repeat their header.
            return header, [row for row in rows[position:] if row.cells != header.cells]
    # A lone word may be a player whose score was forgotten, so only a phrase passes for a title.
    for position, row in enumerate(rows):
        if len(row.filled) > 1 or " " not in row.filled[0]:
            return None, rows[position:]
    return None, []


def _header_signs(row: Row) -> tuple[int, int]:
    """How many of the two columns a row seems to head, and how surely."""
    if len(row.filled) < 2 or row.has_score:
        return 0, 0
    ranks = []
    for headings in (_NAME_HEADINGS, _SCORE_HEADINGS):
        said = [any(_says(cell, heading) for cell in row.filled) for heading in headings]
        if any(said):
            ranks.append(said.index(True))
    return len(ranks), -sum(ranks)


def _says(cell: str, heading: str) -> bool:
    words = re.sub(r"[\W_]+", " ", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell)).strip()
    return re.search(heading, words, re.IGNORECASE) is not None


def _check_widths(header: Row, answers: list[Row], path: Path) -> None:
    for row in answers:
        # An unquoted 7,5 between commas would otherwise be read as 7.
        if len(row.cells) > len(header.cells):
            raise line_error(
                path,
                row.line,
                f"{quoted(row.cells[-1])} is in a column with no heading. "
                "Give the column one, or write a score such as 7,5 as 7.5.",
            )


def _find_columns(header: Row | None, answers: list[Row], path: Path) -> tuple[int, int]:
    """By their headings where those tell, and otherwise by what is in them."""
    width = len(header.cells) if header else max(len(row.cells) for row in answers)

    def mostly(column: int, test: Callable[[str], object]) -> bool:
        cells = [cell for row in answers if (cell := row.cell(column))]
        return bool(cells) and 2 * sum(bool(test(cell)) for cell in cells) >= len(cells)

    def headed(columns: list[int], wanted: tuple[str, ...]) -> list[int]:
        for heading in wanted:
            if found := [c for c in columns if header and _says(header.cell(c), heading)]:
                return found
        return []

    def only(columns: list[int], what: str) -> int:
        if len(columns) == 1:
            return columns[0]
        row = header or answers[0]
        if columns:
            choice = " or ".join(quoted(row.cell(column)) for column in columns[:3])
            problem = f"the {what} could be in the column of {choice}"
        else:
            problem = f"no column holds {what}"
        raise line_error(path, row.line, f"{problem}. {_ADD_HEADINGS}")

    columns = [
        column
        for column in range(width)
        if not (header and _PER_QUESTION.search(header.cell(column)))
    ]
    # Google Forms heads its column of e-mail addresses "Username".
    worded = [column for column in columns if not mostly(column, _EMAIL_OR_TIME.search)]
    names = headed(worded, _NAME_HEADINGS) or [
        column for column in worded if mostly(column, lambda cell: not is_score(cell))
    ]
    others = [column for column in columns if [column] != names]
    score_column = only(
        headed(others, _SCORE_HEADINGS) or [c for c in others if mostly(c, is_score)], "scores"
    )
    return only([column for column in names if column != score_column], "names"), score_column
