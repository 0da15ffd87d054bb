"""Votes in tags, however those are spelt, opened or closed."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from forum_host.reading.page import Span
from forum_host.reading.votes.forms import (
    NEAR,
    Extra,
    Form,
    Shape,
    line_end,
    past_separator,
)
from forum_host.reading.votes.tags import find_vote_tags
from forum_host.reading.votes.words import (
    TAG,
    WORD,
)

_NAMED_TAG = re.compile(r"\[(un)?vote(?: ?[=:] ?| )([^\[\]\n]{1,60})\]", re.IGNORECASE)
_IS_NAMED = re.compile(r" tags?\b(?! ?\[)")  # "use the [unvote] tag"
_FALSE_CLOSER = re.compile(r"\[[\\/]?(?:un)?v(?:ote)?/?\]|\[/v(?:ote)?\b", re.IGNORECASE)
_LOST_OPENER = re.compile(r"(?:(?<!\w)\[?(?:vote\]|v\])|\[vote) *([^\[\]\n]{1,60})\Z", re.I)


def tag_shapes(text: str) -> Iterator[Shape]:
    pairs = {tag.whole[0]: tag for tag in find_vote_tags(text, TAG)}
    position = 0
    found = sorted((*TAG.finditer(text), *_NAMED_TAG.finditer(text)), key=re.Match.start)
    for tag, following in zip_longest(found, found[1:]):
        if tag.start() < position or _IS_NAMED.match(text, tag.end()):
            continue
        pair = pairs.get(tag.start())
        shape: Shape | None
        if tag.re is _NAMED_TAG:
            name = None if tag[1] else tag.span(2)
            shape = Shape(Form.TAG, tag.span(), name, Extra.REMARK, unvotes=bool(tag[1]))
        elif tag[1]:
            shape = _lone_closer(text, tag, following, position)
        elif pair and (pair.is_unvote or pair.name[0] < pair.name[1]):
            shape = _between_tags(text, pair.whole, pair.name, pair.is_unvote)
        else:  # left open, or closed before the name
            shape = _open_tag(text, pair.whole if pair else tag.span(), is_closed=bool(pair))
        if shape:
            position = shape.whole[1]
            yield shape


def _lone_closer(
    text: str, tag: re.Match[str], following: re.Match[str] | None, free: int
) -> Shape | None:
    """`vote]Ann[/vote]` or `[/vote]Ann[/vote]`. `free` is where the last tag ended."""
    if lost := _LOST_OPENER.search(text, max(free, tag.start() - NEAR), tag.start()):
        if not tag[2]:
            return Shape(Form.TAG, (lost.start(), tag.end()), lost.span(1), Extra.ANYTHING)
    elif following and following[0] == tag[0] and following.start() < line_end(text, tag.end()):
        whole, inside = (tag.start(), following.end()), (tag.end(), following.start())
        return _between_tags(text, whole, inside, bool(tag[2]))
    start = text.rfind("\n", 0, tag.start()) + 1
    if free or tag.start() - start > NEAR or WORD.search(text, start, tag.start()):
        return None  # it closes another tag, or a vote in words
    if tag[2]:
        return Shape(Form.TAG, tag.span(), None, unvotes=True, in_doubt=True)
    whole, name = (start, tag.end()), (start, tag.start())
    return Shape(Form.TAG, whole, name, Extra.NOTHING, may_be_talk=True)


def _between_tags(text: str, whole: Span, inside: Span, is_unvote: bool) -> Shape:
    """A tag may hold words of its own, as in `[vote]Unvote, vote: Ann[/vote]`."""
    words = [word for word in WORD.finditer(text, *inside) if word[1] or _is_label(text, word)]
    name = None if is_unvote else inside
    if words and (is_unvote or not text[inside[0] : words[0].start()].strip("/#! ")):
        is_unvote = is_unvote or any(word[1] for word in words)
        start = past_separator(text, words[-1].end(), inside[1]).end()
        name = None if words[-1][1] or (is_unvote and start == inside[1]) else (start, inside[1])
    unvoted = None if name or words else inside
    return Shape(Form.TAG, whole, name, Extra.ANYTHING, is_unvote, unvoted=unvoted)


def _is_label(text: str, word: re.Match[str]) -> bool:
    """Not a player such as Vox or VoteBot."""
    return bool(word["vote"]) and not text[word.end() : word.end() + 1].isalpha()


def _open_tag(text: str, tag: Span, *, is_closed: bool) -> Shape:
    end = line_end(text, tag[1])
    closer = _FALSE_CLOSER.search(text, tag[1], end)
    if closer and not text[closer.start() - 1].isspace():
        return Shape(Form.TAG, (tag[0], closer.end()), (tag[1], closer.start()), Extra.ANYTHING)
    start = past_separator(text, tag[1], end).end()
    is_empty = is_closed and start == end
    name = start, closer.start() if closer else end
    return Shape(Form.TAG, tag, name, Extra.ANYTHING if is_empty else Extra.NO_REQUEST)
