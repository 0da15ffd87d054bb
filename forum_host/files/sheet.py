"""The sign-up form's sheet: who scored what. Its columns are known by their headings."""

import csv
import io
import re
from pathlib import Path

from forum_host.files.errors import FileError, LineError, quoted
from forum_host.files.numbers import is_number, read_numbers
from forum_host.files.text import read_text, without_paste_marks

MOST_LINES = 5_000

# What a column's heading may say, the surest first.
_NAME = (
    r"\bforum (user ?name|name|handle|account)",
    r"\buser ?names?\b",
    r"^(player ?)?names?$|^players?$",
    r"\b(names?|handle|nick|nickname|players?|users?|who)\b",
)
_RANK = r"\b(rank|ranking|place|position|order)\b"
_SCORE = (r"^(total |draft |final )?scores?$", r"\bscores?\b", r"\b(points|total|result)\b", _RANK)
_KEPT_AS_TEXT = re.compile(r"""^="(.*)"$|^'(.*?)'?$""")  # Excel's ways to keep 007 from being 7
_TOTAL = re.compile(r"(?i)((grand )?totals?|sum|average):?")

Rows = dict[int, list[str]]  # by line


def read_scores(path: Path, score_column: str | None = None) -> dict[str, float]:
    """Each name and its score, the highest being best. Of two answers the later counts."""
    rows, separator = _read_rows(path)
    top, header = _find_header(rows, score_column)
    # Titles stand above the header, and sheets that were pasted together repeat it. With no
    # header, a lone word may be a player whose score was forgotten, so only a phrase is a title.
    answers = {
        line: cells
        for line, cells in rows.items()
        if line > top and cells != header and (top or cells[1:] or " " not in cells[0])
    }
    if not any(cells[1:] or top for cells in answers.values()):
        raise FileError(f"{path}: there are no scores. Each row needs a name, a comma and a score.")
    try:
        names, scores = _find_columns(header, answers, score_column)
    except ValueError as error:
        raise LineError(path, top or 1, str(error)) from None
    latest: dict[str, tuple[str, int, str]] = {}
    for line, cells in answers.items():
        if cells[len(header) :]:  # `ann,7,5` would be read as 7
            problem = "is in a column with no heading. Add one, or write a score like 7,5 as 7.5."
            raise LineError(path, line, f"{quoted(cells[-1])} {problem}")
        if _TOTAL.fullmatch(next(filter(None, cells))) and line == max(answers):
            continue  # a player of that name is then reported as missing, and can be written @name
        cells = cells + [""] * len(header)
        if not (name := cells[names].lstrip("@ ")):
            raise LineError(path, line, "the name is missing. Add it or remove the row.")
        latest[name.casefold()] = name, line, cells[scores]
    values = read_numbers([(line, cell) for _, line, cell in latest.values()], separator, path)
    sign = -1 if _fit(header[scores], _SCORE) == _SCORE.index(_RANK) else 1
    return {name: sign * value for (name, *_), value in zip(latest.values(), values, strict=True)}


def _read_rows(path: Path) -> tuple[Rows, str]:
    text = re.sub(r'\A"?sep=."?[,;\t]*', "", without_paste_marks(read_text(path)))
    if text.count("\n") > MOST_LINES:
        raise FileError(f"{path}: this has over {MOST_LINES:,} lines. Keep only the players' rows.")
    used = [separator for separator in "\t;|," if separator in text]
    try:
        tables = [(_split(text, separator), separator) for separator in used or ","]
    except csv.Error:
        raise FileError(f"{path}: a quote is not closed, or a cell is far too long.") from None
    # `csv.Sniffer` would cut `Ann;7,5` at its comma. Here the earlier separator wins a tie.
    return max(tables, key=lambda table: sum(map(_is_answer, table[0].values())))


def _split(text: str, separator: str) -> Rows:
    reader, rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True), {}
    for record in reader:
        cells = [_KEPT_AS_TEXT.sub(r"\1\2", " ".join(cell.split())) for cell in record]
        while cells and not cells[-1]:
            cells.pop()
        if "".join(cells).strip("-=:+|_ ") and not cells[0].startswith("# "):
            rows[reader.line_num] = cells
    return rows


def _is_answer(cells: list[str]) -> bool:
    return len(cells) > 1 and any(map(is_number, cells))


def _fit(heading: str, wanted: tuple[str, ...]) -> int:
    """The place of the first pattern that the heading has; past the end for none."""
    if re.search(r"(?i)\[(score|feedback)\]$", heading):  # a Google Forms quiz's, for one question
        return len(wanted)
    words = re.sub(r"[\W_]+|(?<=[a-z])(?=[A-Z])", " ", heading).strip().casefold()
    return next((place for place, one in enumerate(wanted) if re.search(one, words)), len(wanted))


def _find_header(rows: Rows, score_column: str | None) -> tuple[int, list[str]]:
    """Its line and headings. A sheet without one has two columns, below line 0."""

    def fit(cells: list[str]) -> tuple[bool, int]:
        is_named = (score_column or "").casefold() in map(str.casefold, filter(None, cells))
        return not is_named, sum(min(_fit(cell, one) for cell in cells) for one in (_NAME, _SCORE))

    wide = [row for row in list(rows.items())[:20] if sum(map(bool, row[1])) > 1]
    wordy = [row for row in wide if not _is_answer(row[1])]
    if headers := [row for row in wordy if row == wide[0] or fit(row[1]) < fit([""])]:
        return min(headers, key=lambda row: fit(row[1]))
    return 0, ["name", "score"] if not wide or is_number(wide[0][1][-1]) else ["score", "name"]


def _find_columns(header: list[str], answers: Rows, score_column: str | None) -> tuple[int, int]:
    def only(among: list[int], wanted: tuple[str, ...], advice: str) -> int:
        best = min((_fit(header[column], wanted) for column in among), default=0)
        found = [column for column in among if _fit(header[column], wanted) == best]
        if len(found) != 1:
            choice = " or ".join(quoted(header[column]) for column in found[:3])
            raise ValueError(f"{choice} could be meant. {advice}" if found else advice)
        return found[0]

    columns = range(len(header))
    among = [column for column in columns if _fit(header[column], _SCORE) < len(_SCORE)]
    advice = 'Head the scores "Score" or "Rank", or give their heading as `score_column`.'
    if score_column:
        among = [one for one in columns if header[one].casefold() == score_column.casefold()]
        advice = f"`score_column` says {quoted(score_column)}, which must head just one column."
    scores = only(among, _SCORE, advice)
    # Google Forms heads its column of e-mail addresses "Username".
    first = next(iter(answers.values()), [])
    others = {scores, *(one for one, cell in enumerate(first) if re.search(r"\S@\S+\.", cell))}
    among = [column for column in columns if column not in others]
    return only(among, _NAME, 'Head the usernames "Name".'), scores
