"""Finds what looks like a vote and is not just talk of voting. It does not know the players."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import zip_longest

from forum_host.reading.limits import MAX_VOTES
from forum_host.reading.page import BOLD, MASK, Page, Span, mask, merge_spans
from forum_host.reading.votes.tags import find_vote_tags
from forum_host.reading.votes.words import (
    BOLD_LEAD_INS,
    LEAD_INS,
    NOT_MINE,
    OTHER_WORD,
    PRETENDED,
    TAG,
    WORD,
    last_clause,
    last_sentence,
    only_leads_in,
)


class Form(IntEnum):
    """From the clearest way to write a vote to the least clear."""

    TAG = 0
    MARKED = 1  # bold, or after `##`, `/`, `!` or the bot's name
    PLAIN = 2  # a line such as `VOTE: Ann`
    BARE = 3  # `I vote Ann`, which no game counts


class Extra(IntEnum):
    """What may follow the name. The less clearly a shape is a vote, the less may."""

    NOTHING = 0
    ASIDE = 1  # only what leaves the sentence whole: `vote Ann please`, `Vote Ann, he lies`
    NO_REQUEST = 2  # a remark, but not as in `**Vote Ann with me**`
    REMARK = 3
    ANYTHING = 4  # between a pair of tags


@dataclass(frozen=True)
class Shape:
    form: Form
    whole: Span  # up to the name, unless something closes it
    name: Span | None  # with any remark; None for an unvote
    extra: Extra = Extra.REMARK
    unvotes: bool = False  # before the vote, or with no vote
    called: str = ""  # whose `@name` stands for the slash
    asks: bool = False  # a question mark follows its bold
    in_doubt: bool = False  # its bold holds words that may make it somebody else's
    may_be_talk: bool = False  # by another word than "vote", so it is no vote without a name
    unvoted: Span | None = None  # what follows an unvote alone


_NEAR = 120  # how far from the word "vote" anything is looked for
_SEPARATOR = re.compile(
    r"[ \t]*+(?:(?i:goes to|is for|for|on|to(?: lynch| eliminate| execute)?)(?=[ :])[ \t]*+)?"
    r"(?:([:;=→–—>]++-?|-++>|-++(?= ))|[-,.…!/_]++(?!(?i:vote)))?[ \t]*+"
)
_PREFIX = re.compile(r"(?<![^\s*(\[])(?:\#\# ?|[/!#]|@([\w.-]+)[,:]? +/?)\Z")
_NAMED_TAG = re.compile(r"\[(un)?vote(?: ?[=:] ?| )([^\[\]\n]{1,60})\]", re.IGNORECASE)
_FALSE_CLOSER = re.compile(r"\[[\\/]?(?:un)?v(?:ote)?/?\]|\[/v(?:ote)?\b", re.IGNORECASE)
_LOST_OPENER = re.compile(r"(?:(?<!\w)\[?(?:vote\]|v\])|\[vote) *([^\[\]\n]{1,60})\Z", re.I)
# Bold that the forum did not cook, or that its author closed with the wrong tag.
_BROKEN_OPENER = re.compile(
    r"(?:\*\*|[\[{]/?b(?:old)?[\]}\[]?|(?<!\w)b\]|\(b\)) *\Z", re.IGNORECASE
)
_BROKEN_CLOSER = re.compile(
    r"\*\*|[\[{][\\/]?(?:b|bold)[\]}]|\[/(?:b\b|(?:un)?vote\])|/b\]", re.IGNORECASE
)
# Bold does not cook across a blank line.
_LONG_BOLD = re.compile(
    r"(?:(?<![\w*])\*\*|\[b\])((?:(?!\*\*|\[/?b\]).){1,400}+)(?:\*\*|\[/b\])", re.I | re.DOTALL
)
_UNCOOKED_QUOTE = re.compile(r"\[(/?)quote\b", re.IGNORECASE)
_SENTENCE_END = re.compile(r"[.!?…] +\Z")
_NO_VOTE_AFTER = ('"', "“", "‘", "'", "[/")  # the word is only quoted, or closes a tag
_CONDITION = re.compile(r"\b(?:if|unless|when|once|otherwise|tomorrow|should)\b", re.IGNORECASE)
_REQUEST_TO_UNVOTE = re.compile(r"(?:me|her|him|them|it|now|this|that|is|was|or)\b", re.IGNORECASE)
_ENDS_UNVOTE = re.compile(
    r" *(?:$|(?:[.,!…(]|for (?:now|the)\b|because\b|until\b)(?![^.!\n]{0,120}\?))", re.I | re.M
)
_LIST_FOLLOWS = re.compile(r"[^:(]*(?:\(\d+\)|:)")  # "Voting Ann (2): Bo, Cy"


def find_shapes(page: Page, text: str) -> list[Shape]:
    """In order. `text` is the page's, with whatever holds no votes masked."""
    text = mask(text, _uncooked_quotes(text), MASK)
    tags = list(_tags(text))
    rest = mask(text, [shape.whole for shape in tags], MASK)
    bold = _bold_spans(page, rest)
    others = [*OTHER_WORD.finditer(rest)][-MAX_VOTES:]
    words = [*WORD.finditer(mask(rest, [x.span() for x in others], MASK))][-MAX_VOTES:]
    shapes = [
        *tags,
        *(_shape_at(rest, word, bold) for word in words),
        *(_other_shape_at(rest, word, bold) for word in others),
    ]
    return sorted(filter(None, shapes), key=lambda shape: shape.whole)


def _uncooked_quotes(text: str) -> Iterator[Span]:
    """A quote whose tags share a line with its words is text to the forum, and a quote to us."""
    depth = start = 0
    for tag in _UNCOOKED_QUOTE.finditer(text):
        if not tag[1]:
            depth, start = depth + 1, start if depth else tag.start()
        elif depth and not (depth := depth - 1):
            yield start, tag.end()


def _tags(text: str) -> Iterator[Shape]:
    pairs = {tag.whole[0]: tag for tag in find_vote_tags(text, TAG)}
    position = 0
    found = sorted((*TAG.finditer(text), *_NAMED_TAG.finditer(text)), key=re.Match.start)
    for tag, following in zip_longest(found, found[1:]):
        if tag.start() < position:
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
    if lost := _LOST_OPENER.search(text, max(free, tag.start() - _NEAR), tag.start()):
        if not tag[2]:
            return Shape(Form.TAG, (lost.start(), tag.end()), lost.span(1), Extra.ANYTHING)
    elif following and following[0] == tag[0] and following.start() < _line_end(text, tag.end()):
        whole, inside = (tag.start(), following.end()), (tag.end(), following.start())
        return _between_tags(text, whole, inside, bool(tag[2]))
    start = text.rfind("\n", 0, tag.start()) + 1
    if free or tag.start() - start > _NEAR or WORD.search(text, start, tag.start()):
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
        start = _past_separator(text, words[-1].end(), inside[1]).end()
        name = None if words[-1][1] or (is_unvote and start == inside[1]) else (start, inside[1])
    unvoted = None if name or words else inside
    return Shape(Form.TAG, whole, name, Extra.ANYTHING, is_unvote, unvoted=unvoted)


def _is_label(text: str, word: re.Match[str]) -> bool:
    """Not a player such as Vox or VoteBot."""
    return bool(word["vote"]) and not text[word.end() : word.end() + 1].isalpha()


def _open_tag(text: str, tag: Span, *, is_closed: bool) -> Shape:
    end = _line_end(text, tag[1])
    closer = _FALSE_CLOSER.search(text, tag[1], end)
    if closer and not text[closer.start() - 1].isspace():
        return Shape(Form.TAG, (tag[0], closer.end()), (tag[1], closer.start()), Extra.ANYTHING)
    start = _past_separator(text, tag[1], end).end()
    is_empty = is_closed and start == end
    name = start, closer.start() if closer else end
    return Shape(Form.TAG, tag, name, Extra.ANYTHING if is_empty else Extra.NO_REQUEST)


def _bold_spans(page: Page, text: str) -> list[Span]:
    """`**Vote:** **Ann**` looks like one."""
    uncooked = (run.span(1) for run in _LONG_BOLD.finditer(text) if "\n" in run[1])
    spans: list[Span] = []
    for start, end in merge_spans(sorted([*page.styled(BOLD), *uncooked])):
        if spans and not page.text[spans[-1][1] : start].strip(" :"):
            start = spans.pop()[0]
        spans.append((start, end))
    return spans


def _shape_at(text: str, word: re.Match[str], bold: list[Span]) -> Shape | None:
    """What the word "vote" or "unvote" is, by what stands around it."""
    start, end = _line_start(text, word.start()), _line_end(text, word.end())
    before = text[start : word.start()]
    if before.endswith(_NO_VOTE_AFTER):
        return None
    separator = _past_separator(text, word.end(), end)
    is_labelled = bool(separator[1])
    strong = _bold_at(bold, word.start()) or _broken_bold(text, word, start, end)
    if not word[1] and separator.end() == end:
        is_open = (is_labelled or strong) and only_leads_in(" ".join(last_clause(before)))
        return _name_below(text, word, end, bold, is_bold=bool(strong)) if is_open else None
    if not strong and is_labelled and (bold_name := _bold_at(bold, separator.end())):
        strong = (word.start(), bold_name[1]) if only_leads_in(last_sentence(before)) else None
    # `**Vote:** Ann` is no better than a plain line.
    name_is_bold = bool(strong and (word[1] or separator.end() < strong[1]))
    stop = max(separator.end(), min(end, strong[1])) if strong and name_is_bold else end
    rest = text[separator.end() : stop]
    prefix = _PREFIX.search(before)
    called = prefix[1] or "" if prefix else ""
    asks = text[stop : stop + 1] == "?" or (bool(word[1]) and rest.startswith("?"))

    in_doubt = False
    if prefix:
        form, extra = Form.MARKED, Extra.REMARK
    elif strong and (name_is_bold or is_labelled):
        lead = text[max(start, strong[0]) : word.start()]
        is_mine = _is_mine(lead, word, is_labelled=is_labelled)
        if is_mine is False:
            return None
        form, in_doubt = Form.MARKED if name_is_bold else Form.PLAIN, is_mine is None
        extra = Extra.ASIDE if in_doubt else Extra.REMARK if is_labelled else Extra.NO_REQUEST
    elif plain := _plain_form(word, before, rest, is_labelled=is_labelled):
        form, extra = plain
    else:
        return None

    first = start + prefix.start() if prefix else word.start()
    after = separator.end(), stop
    shape = Shape(form, (first, after[0]), after, extra, called=called, in_doubt=in_doubt)
    if not word[1]:
        return replace(shape, asks=asks, may_be_talk=not word["vote"]) if rest else None
    if asks and (before.strip() or form is not Form.MARKED):
        return None
    if not is_labelled and _REQUEST_TO_UNVOTE.match(rest):
        return None
    whole = first, word.end()
    return replace(shape, whole=whole, name=None, unvotes=True, unvoted=after, asks=asks)


def _name_below(
    text: str, word: re.Match[str], end: int, bold: list[Span], *, is_bold: bool
) -> Shape:
    """`Vote:` ends its line."""
    start = end + 1 + text.startswith("\n\n", end)
    stop = max(start, _line_end(text, start))
    below = _bold_at(bold, start)
    if below and is_bold:
        form, stop = Form.MARKED, min(stop, below[1])
    else:
        form = Form.BARE
    return Shape(form, (word.start(), end), (start, stop), Extra.NOTHING)


def _other_shape_at(text: str, word: re.Match[str], bold: list[Span]) -> Shape | None:
    """`**Voting: Ann**` and `**Lynch: Ann**` are votes; `voting Ann` and `**Lynch Ann**` may be."""
    start, end = _line_start(text, word.start()), _line_end(text, word.end())
    before = text[start : word.start()]
    separator = _past_separator(text, word.end(), end)
    is_labelled = bool(separator[1])
    strong = _bold_at(bold, word.start()) or _broken_bold(text, word, start, end)
    prefix = _PREFIX.search(before)
    is_bold = False
    if strong and (word[1] or separator.end() < strong[1]):
        lead = text[max(start, strong[0]) : word.start()]
        is_bold = LEAD_INS.issuperset(last_clause(lead))
        end = max(separator.end(), min(end, strong[1]))
    sentence = last_sentence(before)
    is_own = only_leads_in(sentence) or last_clause(before)[:1] in (["i"], ["i'm"], ["so"])
    is_own = is_own and LEAD_INS.issuperset(last_clause(before)) and not _CONDITION.search(sentence)
    if not (prefix or is_bold or is_own) or before.endswith(_NO_VOTE_AFTER):
        return None
    rest = text[separator.end() : end]
    asks = text[end : end + 1] == "?"
    first = start + prefix.start() if prefix else word.start()
    called = prefix[1] or "" if prefix else ""

    if word[1]:
        if asks or not (is_labelled or not rest or _ends_unvote(word, rest)):
            return None
        form = Form.MARKED if prefix or is_bold else Form.BARE
        unvoted = separator.end(), end
        return Shape(form, (first, word.end()), None, unvotes=True, called=called, unvoted=unvoted)
    if not rest or (not is_labelled and _LIST_FOLLOWS.match(text[separator.end() : end + 5])):
        return None
    if word["told"] and "on" in separator[0].lower():
        return None  # "Votes on Ann"
    if not word["told"] and (prefix or (is_bold and (is_labelled or word["voting"]))):
        form, extra = Form.MARKED, Extra.REMARK if prefix or is_labelled else Extra.ASIDE
    elif is_bold or word["voting"] or word["told"] or (is_labelled and not before.strip()):
        form, extra = Form.BARE, Extra.ASIDE
    else:
        return None
    name = separator.end(), end
    return Shape(form, (first, name[0]), name, extra, called=called, asks=asks, may_be_talk=True)


def _is_mine(lead: str, word: re.Match[str], *, is_labelled: bool) -> bool | None:
    """By the bold text before the word. None where that cannot be told."""
    words, earlier = last_clause(lead), [*WORD.finditer(lead)]
    if any(x in PRETENDED or _is_owner(x) for x in words[-2:]):
        return False
    if earlier and NOT_MINE.isdisjoint(words[-1:]) and (earlier[-1][1] or word[0][0] == "U"):
        return True  # "Unvote Bo vote Ann", "Vote Ann Unvote"
    if is_labelled and not word[1]:
        if not words or words[-1] in BOLD_LEAD_INS - NOT_MINE or NOT_MINE.isdisjoint(words[-2:]):
            return True
        return None if len(words) > 2 or words[0] in BOLD_LEAD_INS else False
    if BOLD_LEAD_INS.issuperset(words) and words[-1:] not in (["i'd"], ["would"], ["for"]):
        return True
    return None if NOT_MINE.isdisjoint(words) and not earlier else False


def _is_owner(word: str) -> bool:
    return word.endswith("'s") and word[:-2] not in ("let", "it", "that", "he", "she", "here")


def _plain_form(
    word: re.Match[str], before: str, rest: str, *, is_labelled: bool
) -> tuple[Form, Extra] | None:
    unvote = WORD.match(before.lstrip())
    follows_unvote = bool(unvote and unvote[1]) and len(before.split()) <= 4
    opens_line = only_leads_in(before)
    opens_sentence = word[0][0].isupper() and bool(_SENTENCE_END.search(before))
    clause = last_clause(before)
    is_free = NOT_MINE.isdisjoint(clause[-1:]) and not any(map(_is_owner, clause[-1:]))
    # Capitals stand for bold, unless the whole line has them.
    stands_out = is_labelled and is_free and word[0].isupper() and not before.isupper()
    is_own = LEAD_INS.issuperset(clause) and not _CONDITION.search(last_sentence(before))
    if word[1]:
        is_alone = not rest.strip(" .!") or bool(WORD.match(rest))
        if (opens_line and is_labelled) or ((opens_line or opens_sentence) and is_alone):
            return Form.PLAIN, Extra.NOTHING
        if stands_out:
            return Form.PLAIN, Extra.NOTHING
        is_whole = _ends_unvote(word, rest)
        is_meant = is_own or (word[0].isupper() and is_free)
        return (Form.BARE, Extra.NOTHING) if is_meant and is_whole else None
    if is_labelled and (opens_line or follows_unvote):
        return Form.PLAIN, Extra.REMARK
    if stands_out or (is_labelled and opens_sentence) or follows_unvote:
        return Form.PLAIN, Extra.ASIDE
    may_be = is_own or (is_labelled and (is_free or word[0].isupper()))
    return (Form.BARE, Extra.ASIDE) if may_be else None


def _ends_unvote(word: re.Match[str], rest: str) -> bool:
    """Nothing follows it but a name or a reason."""
    is_name = rest[:1].isupper() and " " not in rest and "?" not in rest
    return is_name or bool(_ENDS_UNVOTE.match(word.string, word.end()))


def _bold_at(bold: list[Span], position: int) -> Span | None:
    index = bisect_right(bold, position, key=lambda span: span[0]) - 1
    return bold[index] if index >= 0 and position < bold[index][1] else None


def _broken_bold(text: str, word: re.Match[str], start: int, end: int) -> Span | None:
    opener = _BROKEN_OPENER.search(text, start, word.start())
    closer = _BROKEN_CLOSER.search(text, word.end(), end)
    if opener:
        return opener.end(), closer.start() if closer else end
    is_near = closer and closer.start() - word.end() < _NEAR // 2
    return (start, closer.start()) if closer and is_near else None


def _past_separator(text: str, position: int, end: int) -> re.Match[str]:
    separator = _SEPARATOR.match(text, position, end)
    assert separator  # it may be empty
    return separator


def _line_start(text: str, position: int) -> int:
    near = max(0, position - _NEAR)
    return max(near, text.rfind("\n", near, position) + 1)


def _line_end(text: str, position: int) -> int:
    end = text.find("\n", position, position + _NEAR)
    return end if end >= 0 else min(len(text), position + _NEAR)
