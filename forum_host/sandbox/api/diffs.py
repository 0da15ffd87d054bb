"""A revision's table of the text before and after, in each release's markup."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from html import escape

# By what a row shows: the attributes of its two cells.
_RECORDED = {
    "equal": ("", ""),
    "replace": (' class="diff-del"', ' class="diff-ins"'),
    "delete": (' class="diff-del"', ""),
    "insert": ("", ' class="diff-ins"'),
}
_LATE_2026 = {
    "equal": (' class="--previous"', ' class="--current"'),
    "replace": (' class="--previous"', ' class="--current"'),
    "delete": (' class="--previous diff-del"', ' class="--current"'),
    "insert": (' class="--previous"', ' class="--current diff-ins"'),
}
_LINES, _WORDS = re.compile(r"[^\n]+\n*|\n+"), re.compile(r"\w+ *|\W")


def side_by_side(before: str, after: str, *, is_2026: bool) -> str:
    rows = []
    for kind, old, new in _runs(_LINES, before, after):
        left, right = (_LATE_2026 if is_2026 else _RECORDED)[kind]
        old, new = _marked(old, new) if kind == "replace" else (escape(old), escape(new))
        rows.append(f"<tr><td{left}>{old}</td><td{right}>{new}</td></tr>")
    return f'<table class="markdown">{"".join(rows)}</table>'


def _marked(before: str, after: str) -> tuple[str, str]:
    left = right = ""
    for kind, old, new in _runs(_WORDS, before, after):
        left += escape(old) if kind in ("equal", "insert") else f"<del>{escape(old)}</del>"
        right += escape(new) if kind in ("equal", "delete") else f"<ins>{escape(new)}</ins>"
    return left, right


def _runs(unit: re.Pattern[str], before: str, after: str) -> Iterator[tuple[str, str, str]]:
    old, new = unit.findall(before), unit.findall(after)
    for kind, a, b, c, d in SequenceMatcher(None, old, new).get_opcodes():
        yield kind, "".join(old[a:b]), "".join(new[c:d])
