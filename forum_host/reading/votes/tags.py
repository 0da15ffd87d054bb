"""Vote tags in cooked HTML: literal, or the spans that a forum's vote plugin makes of them."""

import re
from dataclasses import dataclass

from forum_host.reading.page import Span, read_page

TAG = re.compile(r"\[ ?(/?) ?(?:(unvote|uv)|vote|v) ?\]", re.IGNORECASE)


@dataclass(frozen=True)
class VoteTag:
    is_unvote: bool
    whole: Span
    name: Span


def read_votes(cooked: str) -> list[str]:
    """The names voted for, as typed and in order. An unvote cancels the votes before it.

    Quotes, code and struck-out text hold no votes.
    """
    page = read_page(cooked)
    names: list[str] = []
    for tag in find_vote_tags(page.own_text()):
        if tag.is_unvote:
            names.clear()
        else:
            names.append(" ".join(page.words(*tag.name).split()))
    return names


def find_vote_tags(text: str, spelling: re.Pattern[str] = TAG) -> list[VoteTag]:
    """A vote needs its closing tag; an unvote does not."""
    found: list[VoteTag] = []
    opener = None
    for tag in spelling.finditer(text):
        is_closer, is_unvote = bool(tag[1]), bool(tag[2])
        if not is_closer and is_unvote:
            found.append(VoteTag(True, tag.span(), (tag.end(), tag.end())))
        elif is_closer and opener and bool(opener[2]) == is_unvote:
            if is_unvote:
                found.pop()  # it was not alone after all
            name = _trimmed(text, opener.end(), tag.start())
            found.append(VoteTag(is_unvote, (opener.start(), tag.end()), name))
        opener = None if is_closer else tag
    return found


def _trimmed(text: str, start: int, end: int) -> Span:
    name = text[start:end].lstrip(" \t\n")
    start = end - len(name)
    return start, start + len(name.rstrip(" \t\n"))
