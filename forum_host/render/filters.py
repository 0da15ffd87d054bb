"""Jinja filters that turn facts into Discourse's Markdown. Users' text stays text in each."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

# An underscore inside a word is plain already, and names read better without the backslash.
_MARKUP = re.compile(r"[\\`*\[\]|~#!]|(?<![^\W_])_|_(?![^\W_])")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "@": "@\u2060"})
_LONGEST_ECHO = 200


def text(value: object) -> str:
    """One line that reads as typed: no markup and no mention."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(str(value).split()).translate(_ENTITIES))


def code(value: object) -> str:
    """A code span that the value cannot leave."""
    line = " ".join(str(value).replace("`", "'").split()) or " "
    return f"`{line[:_LONGEST_ECHO]}…`" if len(line) > _LONGEST_ECHO else f"`{line}`"


def verbatim(typed: str) -> str:
    """A code block that shows many lines as typed, and that they cannot leave."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", typed))])
    return f"{fence}text\n{typed}\n{fence}"


def quoted(markdown: str) -> str:
    return "\n".join(f"> {line}".rstrip() or ">" for line in re.split(r"\r\n?|\n", markdown))


def date(moment: datetime) -> str:
    """Discourse shows this tag in each reader's own time zone.

    With its calendar on, it would show a deadline at the reader's midnight as a bare weekday.
    """
    return f'{_date_opening(moment)} format="LLL" calendar="off"]'


def replace_date(markdown: str, moment: datetime, new: str) -> str:
    """Stored texts may be from a release whose tag had other options."""
    return re.sub(rf"{re.escape(_date_opening(moment))}[^\]\n]*\]", lambda tag: new, markdown)


def _date_opening(moment: datetime) -> str:
    return f'[date={moment.astimezone(UTC):%Y-%m-%d time=%H:%M:%S} timezone="UTC"'


def duration(length: timedelta) -> str:
    """As a game file spells it, which needs no translating: 24h, 1h 30m."""
    minutes, seconds = divmod(round(length.total_seconds()), 60)
    hours, minutes = divmod(minutes, 60)
    parts = zip((hours, minutes, seconds), "hms", strict=True)
    return " ".join(f"{number}{unit}" for number, unit in parts if number) or "0s"


def money(cents: int) -> str:
    return f"{'−' if cents < 0 else ''}${abs(cents) // 100:,}.{abs(cents) % 100:02}"


def number(value: int) -> str:
    return f"{value:,}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """`Ann, Bo and Cy`."""
    *most, final = [*items] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final
