"""Filters, for pages and messages alike: facts to Markdown. Users' text stays text in each."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from html import escape
from typing import Any
from urllib.parse import urlencode

from forum_host.reading.message import Order
from forum_host.rules.roster import Seat
from forum_host.rules.words import Words

# An underscore inside a word is plain already, and names read better without the backslash.
_MARKUP = re.compile(r"[\\`*\[\]|~#!]|(?<![^\W_])_|_(?![^\W_])")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "@": "@\u2060"})
_LINE_END = re.compile(r"\r\n?|\n")
_LONGEST_EXCERPT = 2000
_LONGEST_ECHO = 200


def text(value: object) -> str:
    """One line that reads as typed: no markup and no mention."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(str(value).split()).translate(_ENTITIES))


def side(name: str) -> str:
    """In a sentence, where `the mafia a chat` would be misread."""
    return text(name.title() if re.search(r" [a-z]$", name) else name)


def code(value: object) -> str:
    """A code span that the value cannot leave."""
    line = " ".join(str(value).replace("`", "'").split()) or " "
    return f"`{line[:_LONGEST_ECHO]}…`" if len(line) > _LONGEST_ECHO else f"`{line}`"


def order(one: Order) -> str:
    return code(f"/{one.verb} {one.words}")


def verbatim(typed: str) -> str:
    """A code block that shows many lines as typed, and that they cannot leave."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", typed))])
    return f"{fence}text\n{typed}\n{fence}"


def quoted(markdown: str) -> str:
    return "\n".join(f"> {line}".rstrip() or ">" for line in _LINE_END.split(markdown))


def framed(text: str, username: str) -> str:
    """Keeps a republished post apart from the host's words. Nothing may follow it in its post.

    The text must have no problems. Prefixed lines end every fence and BBCode tag with the
    blockquote, where a `[quote]` wrapper could be closed from inside. Mentions in an `aside.quote`
    notify nobody.
    """
    # The prefix would shorten a tab, and so turn indented code into text.
    lines = "\n".join(f"> {line.expandtabs(4)}" for line in _LINE_END.split(text))
    name = escape(" ".join(username.split()))
    return f'<aside class="quote" data-username="{name}">\n\n{lines}\n\n</aside>'


def date(moment: datetime) -> str:
    """Discourse shows this tag in each reader's own time zone.

    With its calendar on, it would show a deadline at the reader's midnight as a bare weekday.
    """
    return f'{_date_opening(moment)} format="LLL" calendar="off"]'


def replace_date(markdown: str, moment: datetime, new: str) -> str:
    """Stored texts may be from a release whose tag had other options."""
    return re.sub(rf"{re.escape(_date_opening(moment))}[^\]\n]*\]", lambda tag: new, markdown)


def unlinked(markdown: str) -> str:
    """Without what `linked` has added to names."""
    return re.sub(r"\[([^\[\]]+)\]\([^()\s]+\?username_filters=[^()\s]+\)", r"\1", markdown)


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


def percent(price: float) -> str:
    """Rounding must not show a price as certain."""
    return "over 99.9%" if price >= 99.95 else "under 0.1%" if price < 0.05 else f"{price:.1f}%"


def change(points: float) -> str:
    return "–" if abs(points) < 0.05 else f"{'▲' if points > 0 else '▼'} {abs(points):.1f}"


def shares(hundredths: int) -> str:
    """How many were bought or sold."""
    return f"{abs(hundredths) // 100:,}.{abs(hundredths) % 100:02}".removesuffix(".00")


def listed(items: Iterable[str], last: str = "and") -> str:
    """`Ann, Bo and Cy`."""
    *most, final = [*items] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


PLAIN: dict[str, Callable[..., Any]] = {
    **{one.__name__: one for one in (code, date, duration, listed, money, number)},
    **{one.__name__: one for one in (order, quoted, side, text, verbatim)},
    **{one.__name__: one for one in (abs, change, percent, shares)},
    "upper": lambda words: str(words).upper(),
    "capital": lambda words: words[:1].upper() + words[1:],
    "texts": lambda values: [text(value) for value in values],
    "codes": lambda values: [code(value) for value in values],
    "either": lambda items: listed(items, "or"),
    "commas": ", ".join,
    "semicolons": "; ".join,
    "ranked": lambda items: " ".join(f"{n}. {item}" for n, item in enumerate(items, 1)),
    "sentences": " ".join,
    "lines": "\n".join,
    "breaks": "<br>".join,
    "paragraphs": "\n\n".join,
    "numbered": lambda items: "\n".join(f"{n}. {item}" for n, item in enumerate(items, 1)),
    "excerpt": lambda typed: text(typed[:_LONGEST_EXCERPT]) + "…" * (len(typed) > _LONGEST_EXCERPT),
    "orders": lambda orders: [order(one) for one in orders],
    "bullets": lambda items: "\n".join(f"- {item}" for item in items),
}


@dataclass(frozen=True)
class Seats:
    """The filters that need to know the game."""

    game: Mapping[str, Any]
    say: Callable[..., str]

    def username(self, seat: Seat) -> str:
        """Unescaped, for use inside code."""
        return str(self.game["usernames"][seat])

    def name(self, seat: Seat) -> str:
        return text(self.username(seat))

    def mention(self, seat: Seat) -> str:
        """A pen name must not notify whichever member happens to have it as their username."""
        return self.name(seat) if self.game["has_pen_names"] else f"@{self.username(seat)}"

    def names(self, seats: Iterable[Seat], last: str = "and") -> str:
        return listed(map(self.name, seats), last)

    def each_name(self, seats: Iterable[Seat]) -> list[str]:
        return [self.name(seat) for seat in seats]

    def linked(self, seat: Seat) -> str:
        """Their name, linked to their posts in the game topic.

        A link without the topic's slug is redirected when opened anew, and loses its filter.
        """
        start, _, topic_id = self.game["topic_url"].rpartition("/")
        query = urlencode({"username_filters": self.username(seat)})
        address = f"{start}/{self.game['topic_slug']}/{topic_id}?{query}"
        return f"[{self.name(seat)}]({address})" if start else self.name(seat)

    def each_linked(self, seats: Iterable[Seat]) -> list[str]:
        return [self.linked(seat) for seat in seats]

    def each_mention(self, seats: Iterable[Seat]) -> list[str]:
        return [self.mention(seat) for seat in seats]

    def each_username(self, seats: Iterable[Seat]) -> list[str]:
        return [self.username(seat) for seat in seats]

    def mentions(self, seats: Iterable[Seat]) -> str:
        return " ".join(map(self.mention, seats))

    def calls(self, living: Iterable[Seat]) -> str:
        """Under pen names everyone is notified, as to call the living would show whose are dead."""
        if self.game["has_pen_names"]:
            return " ".join(f"@{account}" for account in self.game["members"])
        return self.mentions(living)

    def alphabetical(self, seats: Iterable[Seat]) -> list[Seat]:
        return sorted(seats, key=lambda seat: self.username(seat).casefold())

    def contain(self, parts: Iterable[str | Words], seat: Seat | None = None) -> str:
        """A post in its author's frame. In a message, the author is the fact `seat`."""
        text = (one if isinstance(one, str) else self.say(one.key, **one.facts) for one in parts)
        return framed("".join(text), self.username(self.game["seat"] if seat is None else seat))

    def someone(self, username: str) -> str:
        """The forum does not always say who did something."""
        return text(username) or self.say("alerts.someone")

    def link(self, where: tuple[int, int]) -> str:
        """The address of a post, from its topic's id and its number."""
        return f"{self.game['forum_url']}/t/{where[0]}/{where[1]}"

    def phase(self, label: str) -> str:
        """`D1P2` is the game's message `phase.DP`, with 1 and 2 as `first` and `second`."""
        numbers = dict(zip(("first", "second"), re.findall(r"\d+", label), strict=False))
        return self.say(f"{self.game['rules']}.phase.{re.sub('[0-9]', '', label)}", **numbers)


SEAT_FILTERS = frozenset(name for name in vars(Seats) if not name.startswith("_"))
