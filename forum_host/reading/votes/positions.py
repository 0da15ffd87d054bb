"""Where a post's votes stand in its Markdown, so that they can be shown in one form."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from forum_host.reading.cooking import cook
from forum_host.reading.page import BOLD, IN_A_NAME, LABEL, Page, Span, read_page
from forum_host.reading.players import Players
from forum_host.reading.votes import Uncounted, Vote, VoteForms
from forum_host.reading.votes.forms import Form
from forum_host.reading.votes.judging import votes_on
from forum_host.reading.votes.words import MISSPELT, OTHER_WORD

_KEYWORD = re.compile(
    rf"vote|(?<=[\[/])u?v(?=\\?\])|{OTHER_WORD.pattern}|(?<![a-z])(?:{MISSPELT})(?![a-z])",
    re.IGNORECASE,
)
_UNSEEN = re.compile(
    r"(?<=\])\([^()\n]*\)|<[a-z][^<>\n]*>|\[quote[= ][^\]\n]*\]|^ *\[[^\]\n]+\]: \S+$|:[a-z_]+:",
    re.IGNORECASE | re.MULTILINE,
)
_WRAPPERS = (
    *((mark, mark) for mark in ("**", "__", "`")),
    *(("[b]", "[/b]"), ("<b>", "</b>"), ("<strong>", "</strong>")),
)
_AS_TYPED = re.compile(rf"{IN_A_NAME}|[\[\]/#!@)?]")
_MARK = re.compile(r"\*\*|__|\[/?b\]|</?(?:b|strong)>", re.IGNORECASE)


@dataclass(frozen=True)
class Located:
    vote: Vote
    span: Span | None  # with the marks that wrap it alone; None if it could not be found
    left_over: str = ""  # marks in the span that also serve the text beside it
    in_bold: bool = False  # inside bold text that is longer than the span


def locate_votes(text: str, players: Players, forms: VoteForms, voter: int | None) -> list[Located]:
    """The author's own votes and unvotes, in order, and all that a reader could take for one."""
    if not _KEYWORD.search(text):
        return []
    page = read_page(cook(text))
    visible = _UNSEEN.sub(lambda found: " " * len(found[0]), text)
    # The word "vote" comes as often, and in the same order, as typed and as cooked.
    typed = [word.start() for word in _KEYWORD.finditer(visible)]
    cooked = [word.start() for word in _KEYWORD.finditer(page.text)]
    anchors = dict(zip(cooked, typed, strict=True)) if len(typed) == len(cooked) else {}
    located = (_locate(vote, text, page, anchors) for vote in votes_on(page, players, forms, voter))
    return [one for one in located if one.vote.form is not Form.BARE and _is_own(one, text)]


def _is_own(one: Located, text: str) -> bool:
    why = one.vote.miss.why if one.vote.miss else None
    if why is Uncounted.UNDER_QUOTE and one.span:
        return ">" not in text[: one.span[0]].rpartition("\n")[2]
    return why not in (Uncounted.QUOTED, Uncounted.UNDER_QUOTE, Uncounted.CODE)


def _locate(vote: Vote, text: str, page: Page, anchors: dict[int, int]) -> Located:
    start, end = vote.span
    keyword = _KEYWORD.search(page.text, start, end)
    if keyword is None or keyword.start() not in anchors:
        return Located(vote, None)
    first = last = anchors[keyword.start()]
    for letter in _letters(page, range(keyword.start() - 1, start - 1, -1)):
        first = found if (found := text.rfind(letter, max(0, first - 9), first)) >= 0 else first
    for letter in _letters(page, range(keyword.start(), end)):
        last = text.find(letter, last, (text + "\n\n").find("\n\n", last) + 9) + 1 or last
    first -= text[first - 1 : first] == "\\"

    was_wrapped = False
    for opener, closer in _WRAPPERS * 2:
        closing = re.match(rf"\.?{re.escape(closer)}", text[last:], re.IGNORECASE)
        if text[:first].lower().endswith(opener):
            inner = text[first:last].lower().count(closer) % 2
            if inner or closing:  # `**Vote:** Ann`, or `**Vote: Ann**`
                first, was_wrapped = first - len(opener), was_wrapped or opener != "`"
                last += closing.end() if closing and not inner else 0
        elif closing and text[first:last].lower().count(opener) % 2:  # `Vote: **Ann**`
            last += closing.end()
    marks = _MARK.findall(text[first:last])
    in_bold = page.has_style(end - 1, BOLD) and page.has_style(start, BOLD) and not was_wrapped
    return Located(vote, (first, last), marks[-1] if len(marks) % 2 else "", in_bold)


def _letters(page: Page, positions: range) -> Iterator[str]:
    """The characters that the forum shows as they were typed."""
    letters = (page.text[at] for at in positions if page.zones[at].lower() != LABEL)
    return (letter for letter in letters if _AS_TYPED.match(letter))
