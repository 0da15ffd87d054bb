"""Finds what looks like a vote and is not just talk of voting. It does not know the players."""

import re
from bisect import bisect_right
from dataclasses import replace

from forum_host.reading.limits import MAX_VOTES
from forum_host.reading.page import BOLD, MASK, Page, Span, mask, merge_spans
from forum_host.reading.votes.forms import (
    NEAR,
    Extra,
    Form,
    Shape,
    line_end,
    line_start,
    past_separator,
)
from forum_host.reading.votes.tag_shapes import tag_shapes
from forum_host.reading.votes.words import (
    BOLD_LEAD_INS,
    HOW_RANDOM,
    LEAD_INS,
    NOT_MINE,
    OTHER_WORD,
    PRETENDED,
    WORD,
    last_clause,
    last_sentence,
    only_leads_in,
)

_PREFIX = re.compile(r"(?<![^\s*(\[])(?:\#\# ?|[/!#]|@([\w.-]+)[,:]? +/?)\Z")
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
_NO_VOTE_AFTER = re.compile(r"(?:(?<!\w)[\"“‘']|\[/)\Z")  # the word is quoted, or closes a tag
_AFTER_UNVOTE = re.compile(r"(?:\A|[.!?…] )\s*un[- ]?vote\S*(?: +\S+){0,3} *\Z", re.IGNORECASE)
_CONDITION = re.compile(r"\b(?:if|unless|when|once|otherwise|tomorrow|should)\b", re.IGNORECASE)
_REQUEST_TO_UNVOTE = re.compile(
    r"(?:me|her|him|them|now(?! that)|(?:it|this|that)(?! is| was|['’]s)|is|was|or)\b", re.I
)
_ENDS_UNVOTE = re.compile(
    r" *(?:$|(?:[.,!…(]|for (?:now|the)\b|because\b|until\b)(?![^.!\n]{0,120}\?))", re.I | re.M
)
_LIST_FOLLOWS = re.compile(r"[^:(]*(?:\(\d+\)|:)")  # "Voting Ann (2): Bo, Cy"


def find_shapes(page: Page, text: str) -> list[Shape]:
    """In order. `text` is the page's, with whatever holds no votes masked."""
    text = mask(text, typed_quotes(text), MASK)
    tags = list(tag_shapes(text))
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


def typed_quotes(text: str) -> list[Span]:
    """A quote whose tags share a line with its words is text to the forum, and a quote to us."""
    opened: list[int] = []
    quotes = []
    for tag in _UNCOOKED_QUOTE.finditer(text):
        if not tag[1]:
            opened.append(tag.start())
        elif opened:
            quotes.append((opened.pop(), tag.end()))
    return merge_spans(sorted(quotes))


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
    start, end = line_start(text, word.start()), line_end(text, word.end())
    before = text[start : word.start()]
    if _NO_VOTE_AFTER.search(before):
        return None
    separator = past_separator(text, word.end(), end)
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
    if not is_labelled and _REQUEST_TO_UNVOTE.match(text[word.end() : stop].lstrip()):
        if form is not Form.MARKED or last_sentence(before).strip():
            return None
        shape = replace(shape, in_doubt=True)  # "**Unvote him**"
    whole = first, word.end()
    return replace(shape, whole=whole, name=None, unvotes=True, unvoted=after, asks=asks)


def _name_below(
    text: str, word: re.Match[str], end: int, bold: list[Span], *, is_bold: bool
) -> Shape:
    """`Vote:` ends its line."""
    start = end + 1 + text.startswith("\n\n", end)
    stop = max(start, line_end(text, start))
    below = _bold_at(bold, start)
    if below and is_bold:
        form, stop = Form.MARKED, min(stop, below[1])
    else:
        form = Form.BARE
    return Shape(form, (word.start(), end), (start, stop), Extra.NOTHING)


def _other_shape_at(text: str, word: re.Match[str], bold: list[Span]) -> Shape | None:
    """`**Voting: Ann**` and `**Lynch: Ann**` are votes; `voting Ann` and `**Lynch Ann**` may be."""
    start, end = line_start(text, word.start()), line_end(text, word.end())
    before = text[start : word.start()]
    separator = past_separator(text, word.end(), end)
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
    if not (prefix or is_bold or is_own) or _NO_VOTE_AFTER.search(before):
        return None
    rest = text[separator.end() : end]
    asks = text[end : end + 1] == "?"
    first = start + prefix.start() if prefix else word.start()
    called = prefix[1] or "" if prefix else ""

    if word[1]:
        if asks or not (is_labelled or not rest or _ends_unvote(word, rest)):
            return None
        is_told = word[0].lower().endswith(("ed", "es"))
        form = Form.MARKED if (prefix or is_bold) and not is_told else Form.BARE
        unvoted = separator.end(), end
        return Shape(form, (first, word.end()), None, unvotes=True, called=called, unvoted=unvoted)
    if not rest or (not is_labelled and _LIST_FOLLOWS.match(text[separator.end() : end + 5])):
        return None
    if word["told"] and "on" in separator[0].lower():
        return None  # "Votes on Ann"
    if prefix:  # `/eliminate Ann` may be meant as an order
        counts = word[0].lower() in ("lynch", "voting")
    else:
        counts = is_bold and not word["told"] and bool(is_labelled or word["voting"])
    if counts:
        form, extra = Form.MARKED, Extra.REMARK if prefix or is_labelled else Extra.ASIDE
    elif (
        prefix or is_bold or word["voting"] or word["told"] or (is_labelled and not before.strip())
    ):
        form, extra = Form.BARE, Extra.ASIDE
    else:
        return None
    name = separator.end(), end
    return Shape(form, (first, name[0]), name, extra, called=called, asks=asks, may_be_talk=True)


def _is_mine(lead: str, word: re.Match[str], *, is_labelled: bool) -> bool | None:
    """By the bold text before the word. None where that cannot be told."""
    words, earlier = last_clause(lead), [*WORD.finditer(lead)]
    if not PRETENDED.isdisjoint(words[-2:]) or any(map(_is_owner, words[-1:])):
        return False
    if any(map(_is_owner, words[-2:])) or words[-2:] == ["willing", "to"]:
        return None
    if words == ["a"] and not is_labelled:
        return None
    if words[-1:] == ["random"] and HOW_RANDOM.issuperset(words[:-1]):
        return True
    if (words[:1] in (["fos"], ["hos"]) and len(words) < 4) or words[-2:] == ["change", "my"]:
        return True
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
    follows_unvote = bool(_AFTER_UNVOTE.search(before)) or (
        is_labelled and last_clause(before.rstrip(" ,;/"))[-1:] == ["unvote"]
    )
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
    is_near = closer and closer.start() - word.end() < NEAR // 2
    return (start, closer.start()) if closer and is_near else None
