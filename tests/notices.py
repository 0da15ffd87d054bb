"""Which notices a post holds, so that a test need not know their wording.

    assert notice("post_receipt.new", vote="boris") in game.answer(post)
    assert game.control.count(notice("alerts.stuck")) == 1
    assert game.answer(trade).the("trade_receipt")["cash"] == 9000

A `Recorder` keeps what `Renderer.render` was asked for, with the text that came out. A post holds
a notice if it holds that text. So a notice counts only once it has reached the forum, and only in
the thread that it reached. The wording itself is tested in `tests/hosting/conversations/`.
"""

import re
from collections.abc import Mapping, Set
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from functools import cache, cached_property
from unittest.mock import patch

from forum_host.bundled_files import bundled
from forum_host.render import filters
from forum_host.render.catalogue import all_messages
from forum_host.render.renderer import SUFFIX, Renderer

_BLANK = re.compile(r"\b[a-z]+[0-9a-f]{20}\b")  # a deadline or a chart that is filled in later
_NO_WORDS = re.compile(r"^[> ]+|<!-- ref [0-9a-f ]+ -->", re.MULTILINE)
_MISSING = object()


def notice(key, /, **facts):
    """Stands for any notice of this key that has these facts, whatever others it has.

    Any run of a key's parts will do, so `conduct` stands for `alerts.conduct.dead` and its like,
    and a page's folder may be left out. A name stands for its seat, and a time for its date tag.
    A dict gives some of the keys or attributes of a fact, a list all of its items, a set all of
    them in any order, and a function is asked about it.
    """
    assert any(_is_called(one, key) for one in _templates()), f"no message {key}"
    return Wanted(key, facts)


def including(*items):
    """A fact that is a list with at least these items."""
    return Including(items)


@dataclass(frozen=True)
class Including:
    items: tuple


@dataclass(frozen=True)
class Wanted:
    key: str
    facts: dict

    def fits(self, rendered):
        facts = rendered.facts
        is_called = _is_called(rendered.key, self.key)
        return is_called and _fits(self.facts, facts, facts["usernames"])

    def __repr__(self):
        facts = "".join(f", {key}={value!r}" for key, value in self.facts.items())
        return f"notice({self.key!r}{facts})"


class Said(str):
    """The bot's words. `in` and `count` take a `notice`, or else text, such as a player's own."""

    def __new__(cls, text, recorder):
        said = super().__new__(cls, text)
        said._recorder = recorder
        return said

    @cached_property
    def notices(self):
        """In order, each followed by those inside it, as a vote count is inside a draft."""
        return self._recorder.found_in(self)

    def all(self, key, /, **facts):
        """The facts of each such notice."""
        wanted = notice(key, **facts)
        return [one.facts for one in self.notices if wanted.fits(one)]

    def the(self, key, /, **facts):
        """The facts of the only such notice."""
        found = self.all(key, **facts)
        assert len(found) == 1, "\n".join(["not just one of these:", *self.listing(key)])
        return found[0]

    def count(self, wanted, *span):
        if isinstance(wanted, Wanted):
            return sum(map(wanted.fits, self.notices))
        return super().count(wanted, *span)

    def __contains__(self, wanted):
        return self.count(wanted) > 0

    def listing(self, key):
        """For a failing test: every notice by name, and the facts of those that it asked about."""
        return [
            ", ".join(one.key for one in self.notices) or "no notice",
            *(repr(one) for one in self.notices if _is_called(one.key, key)),
        ]


class Rendered:
    def __init__(self, key, common, data, text):
        self.key, self.data, self.text = key, data, text
        self.facts = {**common, **data}
        self.parts = []  # the messages that were worded for it

    @cached_property
    def pieces(self):
        return [piece.strip() for piece in _BLANK.split(_plain(self.text)) if piece.strip()]

    def places_in(self, text):
        """For each time that this fills whole lines of the text, the span of each piece."""
        at = 0
        while self.pieces:
            spans = []
            for piece in self.pieces:
                start = text.find(piece, spans[-1][1] if spans else at)
                if start < 0:
                    return
                spans.append((start, start + len(piece)))
            at = spans[0][1]
            if text[spans[0][0] - 1] == text[spans[-1][1]] == "\n":
                yield spans

    def __repr__(self):
        facts = ", ".join(f"{key}={value!r:.400}" for key, value in self.data.items())
        return f"{self.key}({facts})"


class Recorder:
    def __init__(self):
        self._by_text = {}  # of notices that read alike, the latest stands for all

    def __iter__(self):
        return iter(self._by_text.values())

    @contextmanager
    def recording(self):
        render, under_way = Renderer.render, []

        def record(renderer, key, data):
            under_way.append(one := Rendered(key, renderer.common, dict(data), ""))
            try:
                one.text = render(renderer, key, data)
            finally:
                under_way.pop()
            if under_way:
                under_way[-1].parts += [one, *one.parts]
            else:
                self._by_text.pop((key, one.text), None)
                self._by_text[key, one.text] = one
            return one.text

        with patch.object(Renderer, "render", record):
            yield self

    def said(self, *texts):
        return Said("\n".join(texts), self)

    def found_in(self, text, outer=()):
        text = f"\n{_plain(text)}\n"
        places = [
            (spans, one)
            for one in reversed(self._by_text.values())
            if one not in outer
            for spans in one.places_in(text)
        ]
        # The longest claim their words first: a short notice may read like a line of a long one.
        places.sort(key=lambda place: sum(start - end for start, end in place[0]))
        claimed, found = bytearray(len(text)), []
        for spans, one in places:
            if not any(1 in claimed[start:end] for start, end in spans):
                for start, end in spans:
                    claimed[start:end] = b"\1" * (end - start)
                found.append((spans[0], one))
        return [
            each
            for _, one in sorted(found, key=lambda place: place[0])
            for each in (one, *self._inside(one, outer))
        ]

    def _inside(self, rendered, outer):
        texts = "\n".join(_texts([one.data for one in (rendered, *rendered.parts)]))
        return [*rendered.parts, *(self.found_in(texts, (*outer, rendered)) if texts else [])]


def _texts(fact):
    """The facts that may be other notices' words."""
    if isinstance(fact, str):
        yield fact
    elif isinstance(fact, Mapping | list | tuple):
        for item in fact.values() if isinstance(fact, Mapping) else fact:
            yield from _texts(item)


def _plain(text):
    """Quoting a notice, or marking it with a reference, leaves it the same notice."""
    return "\n".join(filter(None, map(str.strip, _NO_WORDS.sub("", text).split("\n"))))


def _fits(wanted, fact, names):
    if fact is _MISSING:
        return False
    if isinstance(wanted, dict):
        return all(_fits(value, _part(fact, key), names) for key, value in wanted.items())
    if isinstance(wanted, Including | Set | list | tuple):
        return isinstance(fact, Set | list | tuple) and _items_fit(wanted, list(fact), names)
    if callable(wanted):
        return bool(wanted(fact))
    if isinstance(wanted, str) and type(fact) is int:
        return 0 <= fact < len(names) and names[fact] == wanted
    if isinstance(wanted, datetime) and isinstance(fact, str):
        return filters.date(wanted) == fact
    return wanted == fact


def _items_fit(wanted, items, names):
    if isinstance(wanted, Including):
        return all(any(_fits(one, item, names) for item in items) for one in wanted.items)
    if len(wanted) != len(items):
        return False
    if isinstance(wanted, Set):
        return _items_fit(including(*wanted), items, names)
    return all(_fits(one, item, names) for one, item in zip(wanted, items, strict=True))


def _part(fact, key):
    return fact.get(key, _MISSING) if isinstance(fact, Mapping) else getattr(fact, key, _MISSING)


def _is_called(key, name):
    return f".{name}.".replace("/", ".") in f".{key}.".replace("/", ".")


@cache
def _templates():
    folder = bundled("templates")
    paths = folder.rglob(f"*{SUFFIX}")
    pages = [path.relative_to(folder).as_posix().removesuffix(SUFFIX) for path in paths]
    return [*pages, *all_messages()]
