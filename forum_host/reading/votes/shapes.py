"""Finds what looks like a vote and is not just talk of voting. It does not know the players."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

from forum_host.reading.limits import MAX_VOTES
from forum_host.reading.page import BOLD, MASK, Page, Span, mask
from forum_host.reading.votes.tags import TAG, find_vote_tags


class Form(IntEnum):
    """From the clearest way to write a vote to the least clear."""

    TAG = 0
    MARKED = 1  # bold, or after `##`, `/`, `!` or the bot's name
    PLAIN = 2  # a line such as `VOTE: Ann`
    BARE = 3  # `I vote Ann`, which no game counts


class Extra(IntEnum):
    """What may follow the name. The less clearly a shape is a vote, the less may."""

    NOTHING = 0
    NO_REQUEST = 1  # a remark, but not as in `**Vote Ann with me**`
    REMARK = 2
    ANYTHING = 3  # between a pair of tags


@dataclass(frozen=True)
class Shape:
    form: Form
    whole: Span  # up to the name, unless something closes it
    name: Span | None  # with any remark; None for an unvote
    extra: Extra = Extra.REMARK
    unvotes: bool = False  # before the vote, or with no vote
    called: str = ""  # whose `@name` stands for the slash
    asks: bool = False  # a question mark follows its bold


_NEAR = 120  # how far from the word "vote" anything is looked for
_WORD = re.compile(r"(?<![^\W_])(?:(un[- ]?)|re-?)?vote(?![^\W_]|['’]\w)", re.IGNORECASE)
_SEPARATOR = re.compile(
    r"[ \t]*+(?:([:;=→–—]++|-++(?= ))|[-,.…]++|(?i:for|on|to(?: lynch)?)(?= ))?[ \t]*+"
)
_PREFIX = re.compile(r"(?<![^\s*(\[])(?:\#\# ?|[/!#]|@([\w.-]+)[,:]? +/?)\Z")
_NAMED_TAG = re.compile(r"\[(un)?vote(?: ?[=:] ?| )([^\[\]\n]{1,60})\]", re.IGNORECASE)
_FALSE_CLOSER = re.compile(r"\[[\\/]?(?:un)?v(?:ote)?/?\]|\[/v(?:ote)?\b", re.IGNORECASE)
# Bold that the forum did not cook, or that its author closed with the wrong tag.
_BROKEN_OPENER = re.compile(r"(?:\*\*|\[/?b(?:old)?\]?|(?<!\w)b\]) *\Z", re.IGNORECASE)
_BROKEN_CLOSER = re.compile(r"\*\*|\[[\\/]?(?:b|bold)\]|\[/(?:b\b|(?:un)?vote\])", re.IGNORECASE)
_UNCOOKED_QUOTE = re.compile(r"\[(/?)quote\b", re.IGNORECASE)
_CLAUSE_END = re.compile(r"[^\w\s'’-]|\s-+\s")
_SENTENCE_END = re.compile(r"[.!?…] +\Z")
_LIST_MARK = re.compile(r"\A\s*(?:-|[0-9]+\.) ")

# Before "vote", these leave it the author's own and made now.
LEAD_INS = frozenset(
    """and then so now also ok okay fine well anyway anyways therefore thus but meanwhile oh yeah
    i i'll will hereby my final confirm confirmed random real serious official new omgus hammer
    i'm am going gonna to change changing switch switching unvote vote""".split()  # noqa: SIM905
)
# These make it somebody else's, or one that is not being made.
_NOT_MINE = frozenset(
    """fake pseudo mock joke ghost mental spiritual imaginary hypothetical intent intend intention
    would i'd might may could not no never don't won't didn't can't shouldn't wouldn't why if
    you he she they your his her their that this the a whose who everyone everybody someone
    last first previous earlier original current next per each""".split()  # noqa: SIM905
)
_REQUEST_TO_UNVOTE = re.compile(r"(?:me|her|him|them|it|now|this|that|is|was|or)\b", re.IGNORECASE)


def find_shapes(page: Page, text: str) -> list[Shape]:
    """In order. `text` is the page's, with whatever holds no votes masked."""
    text = mask(text, _uncooked_quotes(text), MASK)
    tags = list(_tags(text))
    taken = [shape.whole for shape in tags]
    rest = mask(text, taken, MASK)
    bold = _bold_spans(page)
    words = (_shape_at(rest, word, bold) for word in [*_WORD.finditer(rest)][-MAX_VOTES:])
    return sorted([*tags, *filter(None, words)], key=lambda shape: shape.whole)


def _uncooked_quotes(text: str) -> Iterator[Span]:
    """A quote whose tags share a line with its words is text to the forum, and a quote to us."""
    depth = start = 0
    for tag in _UNCOOKED_QUOTE.finditer(text):
        if not tag[1]:
            depth, start = depth + 1, start if depth else tag.start()
        elif depth and not (depth := depth - 1):
            yield start, tag.end()


def _tags(text: str) -> Iterator[Shape]:
    pairs = {tag.whole[0]: tag for tag in find_vote_tags(text)}
    position = 0
    found = (*TAG.finditer(text), *_NAMED_TAG.finditer(text))
    for tag in sorted(found, key=re.Match.start):
        if tag.start() < position or (tag.re is TAG and tag[1]):
            continue
        pair = pairs.get(tag.start())
        if tag.re is _NAMED_TAG:
            name = None if tag[1] else tag.span(2)
            shape = Shape(Form.TAG, tag.span(), name, Extra.NO_REQUEST, unvotes=bool(tag[1]))
        elif pair and (pair.is_unvote or pair.name[0] < pair.name[1]):
            shape = _between_tags(text, pair.whole, pair.name, pair.is_unvote)
        else:  # left open, or closed before the name
            shape = _open_tag(text, pair.whole if pair else tag.span(), is_closed=bool(pair))
        position = shape.whole[1]
        yield shape


def _between_tags(text: str, whole: Span, inside: Span, is_unvote: bool) -> Shape:
    """A tag may hold words of its own, as in `[vote]Unvote, vote: Ann[/vote]`."""
    words = list(_WORD.finditer(text, *inside))
    name = None if is_unvote else inside
    if words and (is_unvote or not text[inside[0] : words[0].start()].strip("/#! ")):
        is_unvote = is_unvote or any(word[1] for word in words)
        start = _past_separator(text, words[-1].end(), inside[1]).end()
        name = None if words[-1][1] or (is_unvote and start == inside[1]) else (start, inside[1])
    return Shape(Form.TAG, whole, name, Extra.ANYTHING, is_unvote)


def _open_tag(text: str, tag: Span, *, is_closed: bool) -> Shape:
    end = _line_end(text, tag[1])
    closer = _FALSE_CLOSER.search(text, tag[1], end)
    if closer and not text[closer.start() - 1].isspace():
        return Shape(Form.TAG, (tag[0], closer.end()), (tag[1], closer.start()), Extra.ANYTHING)
    start = _past_separator(text, tag[1], end).end()
    is_empty = is_closed and start == end
    name = start, closer.start() if closer else end
    return Shape(Form.TAG, tag, name, Extra.ANYTHING if is_empty else Extra.NO_REQUEST)


def _bold_spans(page: Page) -> list[Span]:
    """`**Vote:** **Ann**` looks like one."""
    spans: list[Span] = []
    for start, end in page.styled(BOLD):
        if spans and not page.text[spans[-1][1] : start].strip(" :"):
            start = spans.pop()[0]
        spans.append((start, end))
    return spans


def _shape_at(text: str, word: re.Match[str], bold: list[Span]) -> Shape | None:
    """What the word "vote" or "unvote" is, by what stands around it."""
    near = max(0, word.start() - _NEAR)
    start, end = max(near, text.rfind("\n", near, word.start()) + 1), _line_end(text, word.end())
    before = text[start : word.start()]
    if before.endswith(('"', "“", "‘", "'")):
        return None  # the word is only quoted
    separator = _past_separator(text, word.end(), end)
    is_labelled = bool(separator[1])
    strong = _bold_at(bold, word.start()) or _broken_bold(text, word, start, end)
    lacks_name = is_labelled and not word[1] and separator.end() == end
    if strong and lacks_name and (below := _bold_at(bold, end + 1)):
        name = end + 1, min(below[1], _line_end(text, end + 1))  # the bold goes on in the next line
        return Shape(Form.MARKED, (word.start(), end), name, Extra.NOTHING)
    if not strong and is_labelled and (bold_name := _bold_at(bold, separator.end())):
        strong = (word.start(), bold_name[1]) if _opens_line(before) else None
    # `**Vote:** Ann` is no better than a plain line.
    name_is_bold = bool(strong and (word[1] or separator.end() < strong[1]))
    stop = min(end, strong[1]) if strong and name_is_bold else end
    rest = text[separator.end() : stop]
    prefix = _PREFIX.search(before)
    called = prefix[1] or "" if prefix else ""
    asks = text[stop : stop + 1] == "?" or (bool(word[1]) and rest.startswith("?"))

    if prefix:
        form, extra = Form.MARKED, Extra.REMARK
    elif strong and (name_is_bold or is_labelled):
        lead = text[max(start, strong[0]) : word.start()]
        if not _is_mine(lead, before, is_labelled=is_labelled and not word[1]):
            return None
        form = Form.MARKED if name_is_bold else Form.PLAIN
        extra = Extra.REMARK if is_labelled else Extra.NO_REQUEST
    elif plain := _plain_form(word, before, rest, is_labelled=is_labelled):
        form, extra = plain
    else:
        return None

    first = start + prefix.start() if prefix else word.start()
    if not word[1]:
        name = separator.end(), stop
        return (
            Shape(form, (first, name[0]), name, extra, called=called, asks=asks) if rest else None
        )
    if asks or (not is_labelled and _REQUEST_TO_UNVOTE.match(rest)):
        return None
    return Shape(form, (first, word.end()), None, unvotes=True, called=called)


def _is_mine(lead: str, before: str, *, is_labelled: bool) -> bool:
    """`lead` is the bold text before the word, and `before` its whole line up to there."""
    if any(word[1] for word in _WORD.finditer(lead)):
        return True  # "Unvote Bo vote Ann"
    words = _last_clause(lead)
    if is_labelled:
        if words and words[-1] in LEAD_INS:
            return True
        return len(words) < 3 and not any(x in _NOT_MINE or x.endswith("'s") for x in words)
    clause = _last_clause(before)
    governing = clause[-3:] if clause[-1:] == ["to"] else clause[-1:]  # "don't want to vote"
    return LEAD_INS.issuperset(words) and _NOT_MINE.isdisjoint(governing)


def _plain_form(
    word: re.Match[str], before: str, rest: str, *, is_labelled: bool
) -> tuple[Form, Extra] | None:
    unvote = _WORD.match(before.lstrip())
    follows_unvote = bool(unvote and unvote[1]) and len(before.split()) <= 4
    opens_line = _opens_line(before)
    opens_sentence = word[0][0].isupper() and bool(_SENTENCE_END.search(before))
    if word[1]:
        is_alone = not rest.strip(" .!") or bool(_WORD.match(rest))
        counts = (opens_line and is_labelled) or ((opens_line or opens_sentence) and is_alone)
        return (Form.PLAIN, Extra.NOTHING) if counts else None
    if is_labelled and (opens_line or follows_unvote):
        return Form.PLAIN, Extra.REMARK
    if (is_labelled and opens_sentence) or follows_unvote:
        return Form.PLAIN, Extra.NOTHING
    return (Form.BARE, Extra.NOTHING) if LEAD_INS.issuperset(_last_clause(before)) else None


def _opens_line(before: str) -> bool:
    words = re.findall(r"[\w']+", _LIST_MARK.sub("", before).lower().replace("’", "'"))
    return LEAD_INS.issuperset(words)


def _last_clause(text: str) -> list[str]:
    return _CLAUSE_END.split(text.lower())[-1].replace("’", "'").replace("-", " ").split()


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


def _line_end(text: str, position: int) -> int:
    end = text.find("\n", position, position + _NEAR)
    return end if end >= 0 else min(len(text), position + _NEAR)
