"""The sign-up form's sheet: who scored what. Its columns are known by their headings."""

import csv
import io
import re
from pathlib import Path
from typing import NamedTuple

from forum_host.files.errors import FileError, line_error, quoted
from forum_host.files.numbers import is_number, read_numbers
from forum_host.files.text import read_text, without_paste_marks

MOST_LINES = 5_000

# What a column's heading may say, the surest first.
_NAME = (
    r"\bforum (user ?name|name|handle|account)",
    r"^user ?names?$",
    r"\buser ?names?\b",
    r"^(player ?)?names?$|^players?$",
    r"\b(names?|handle|nick|nickname)\b",
    r"\b(players?|users?|who)\b",
)
_RANK = r"\b(rank|ranking|place|position|order)\b"
_SCORE = (r"^(total |draft |final )?scores?$", r"\bscores?\b", r"\b(points|total|result)\b", _RANK)
_KEPT_AS_TEXT = re.compile(r"""^="(.*)"$|^'(.*?)'?$""")  # Excel's ways to keep 007 from being 7


class _Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def is_answer(self) -> bool:
        return sum(map(bool, self.cells)) > 1 and any(map(is_number, self.cells))


def read_scores(path: Path, score_column: str | None = None) -> dict[str, float]:
    """Each name and its score, the highest being best. Of two answers the later counts."""
    text = re.sub(r'\A"?sep=."?[,;\t]*', "", without_paste_marks(read_text(path)))
    if text.count("\n") > MOST_LINES:
        raise FileError(f"{path}: this has over {MOST_LINES:,} lines. Keep only the players' rows.")
    # On a tie the earlier separator wins, so that `Ann;7,5` is not cut at its comma.
    try:
        splits = {mark: _split(text, mark) for mark in "\t;|,: " if mark in text or mark == ","}
    except csv.Error:
        raise FileError(f"{path}: a quote is not closed, or a cell is far too long.") from None
    separator = max(splits, key=lambda mark: _count_answers(splits[mark], mark))
    header, answers = _find_header(splits[separator], score_column)
    if not answers:
        raise FileError(f"{path}: there are no scores. Each row needs a name and a score.")
    names, scores = _find_columns(header, answers, score_column, path)
    latest: dict[str, tuple[str, int, str]] = {}
    for row in answers:
        name, label = row.cell(names).lstrip("@ "), next(filter(None, row.cells))
        if row is answers[-1] and re.fullmatch(r"(?i)((grand )?totals?|sum|average):?", label):
            continue  # a player of that name is then reported as missing, and can be written @name
        if not name:
            raise line_error(path, row.line, "the name is missing. Add it or remove the row.")
        if header and len(row.cells) > len(header.cells):  # `ann,7,5` would be read as 7
            problem = "is in a column with no heading. Add one, or write a score like 7,5 as 7.5."
            raise line_error(path, row.line, f"{quoted(row.cells[-1])} {problem}")
        latest[name.casefold()] = name, row.line, row.cell(scores)
    values = read_numbers([(line, cell) for _, line, cell in latest.values()], separator, path)
    is_rank = header and _fit(header.cell(scores), _SCORE) == _SCORE.index(_RANK)
    scored = zip(latest.values(), values, strict=True)
    return {name: -value if is_rank else value for (name, *_), value in scored}


def _split(text: str, separator: str) -> list[_Row]:
    reader, rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True), []
    for record in reader:
        cells = [_KEPT_AS_TEXT.sub(r"\1\2", " ".join(cell.split())) for cell in record]
        while cells and not cells[-1]:
            cells.pop()
        if "".join(cells).strip("-=:+|_ ") and not cells[0].startswith("# "):
            rows.append(_Row(reader.line_num, cells))
    return rows


def _count_answers(rows: list[_Row], separator: str) -> int:
    # Times and sentences are full of colons and spaces, so these only separate a plain list.
    widths = [len(row.cells) for row in rows if row.is_answer]
    return 0 if separator in ": " and max(widths, default=0) > 2 else len(widths)


def _fit(heading: str, wanted: tuple[str, ...]) -> int:
    """The place of the first pattern that the heading has; past the end for none."""
    if re.search(r"(?i)\[(score|feedback)\]$", heading):  # a Google Forms quiz's, for one question
        return len(wanted)
    words = re.sub(r"[\W_]+|(?<=[a-z])(?=[A-Z])", " ", heading).strip().casefold()
    return next((place for place, one in enumerate(wanted) if re.search(one, words)), len(wanted))


def _find_header(rows: list[_Row], score_column: str | None) -> tuple[_Row | None, list[_Row]]:
    """The header, if there is one, and the answers. Titles come before either."""

    def signs(row: _Row) -> int:
        unsure = (min(_fit(cell, one) for cell in row.cells) - len(one) for one in (_NAME, _SCORE))
        return 99 * (score_column in row.cells) - sum(unsure)

    wordy = [row for row in rows[:20] if sum(map(bool, row.cells)) > 1 and not row.is_answer]
    header = max(wordy, key=signs, default=None)
    if header and (signs(header) or not any(row.is_answer for row in rows[: rows.index(header)])):
        # Sheets that were pasted together repeat their header.
        return header, [row for row in rows[rows.index(header) :] if row.cells != header.cells]
    # A lone word may be a player whose score was forgotten, so only a phrase passes for a title.
    return None, [row for row in rows if row.cells[1:] or " " not in row.cells[0]]


def _find_columns(
    header: _Row | None, answers: list[_Row], score_column: str | None, path: Path
) -> tuple[int, int]:
    top = header or answers[0]
    columns = range(max(len(row.cells) for row in (top, *answers)))
    sample = next((row for row in answers if row.is_answer), answers[0])

    def only(among: list[int], wanted: tuple[str, ...], advice: str) -> int:
        best = min((_fit(top.cell(column), wanted) for column in among), default=0)
        found = [column for column in among if not header or _fit(top.cell(column), wanted) == best]
        if len(found) != 1:
            choice = " or ".join(quoted(top.cell(column)) for column in found[:3])
            raise line_error(
                path, top.line, f"{choice} could be meant. {advice}" if found else advice
            )
        return found[0]

    ask = 'Head the scores "Score" or "Rank", or give their heading as `score_column`.'
    if score_column:
        among = [c for c in columns if top.cell(c).casefold() == score_column.casefold()]
        ask = f"`score_column` says {quoted(score_column)}, which must head just one column."
    elif header:
        among = [column for column in columns if _fit(top.cell(column), _SCORE) < len(_SCORE)]
    else:
        among = [column for column in columns if is_number(sample.cell(column))]
    scores = only(among, _SCORE, ask)
    # Google Forms heads its column of e-mail addresses "Username", and adds one of times.
    unnamed = re.compile(r"^$|\S@\S+\.|\d:\d\d|\d[-/.]\d\d?[-/.]\d")
    among = [c for c in columns if c != scores and not unnamed.search(sample.cell(c))]
    return only(among, _NAME, 'Head the usernames "Name".'), scores
