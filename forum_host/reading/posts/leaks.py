"""Checks that no order, however it is written, is left in a post after the cuts.

It shares no grammar with `orders.finding`, so that one bug cannot fool both. In doubt it refuses.
"""

import re
from urllib.parse import unquote

from forum_host.reading.markup.plain_text import plain_text, without_tags
from forum_host.reading.message import Problem, ProblemKind
from forum_host.reading.orders import reads_as_sentence
from forum_host.reading.orders.near import verb_near
from forum_host.reading.orders.styles import VOTE_VERBS
from forum_host.reading.page import Page

_WORD = r"([^\W\d_]{1,40}+(?:-[^\W\d_]{1,40}+){0,2})"
_REST = r"(?=([^\n]{0,60}))"
# Not "town/scum", "https://host" or "/a/path".
_SLASHED = re.compile(rf"/(?<![\w/]/)(?:(?<!:/)/{{1,3}})?{_WORD}(?![^\W\d]|/|\.\w){_REST}")
_LINE_START = re.compile(
    rf"^[ \t>+-]*+(/ {{0,3}}|!|\#\#){_WORD}(?![^\W\d]|/|\.\w){_REST}", re.MULTILINE
)
_BRACKETED = re.compile(rf"[\[<{{]\s{{0,9}}(/?)\s{{0,9}}{_WORD}{_REST}")
_BACKSLASHED = re.compile(r"\\(?=[^\W\d_]{3})")
_LINK_LABEL = re.compile(r"[^\[\]]*\]\((?:https?:|upload:|/t/)")
_FORUM_TAGS = {
    *("post", "quote", "details", "spoiler", "code", "color", "size", "font", "list", "url"),
    *("img", "small", "big", "span", "strike", "strong", "mark", "poll", "sub", "sup", "del"),
    *VOTE_VERBS,
}


def find_leak(text: str, page: Page, verbs: frozenset[str]) -> Problem | None:
    """`text` is the raw text to publish, and `page` the same part of the cooked message."""
    own = page.own_text()
    if leak := _first_leak(plain_text(own), verbs):
        return leak
    if own != page.text and (leak := _first_leak(plain_text(page.text), verbs)):
        return Problem(ProblemKind.HIDDEN_ORDER, leak.detail)
    # The raw text is public too, with its link titles, definitions and unknown tags.
    bare = plain_text(_BACKSLASHED.sub("/", unquote(text)))
    forms = dict.fromkeys((bare, plain_text(text), without_tags(bare)))
    return next(filter(None, (_first_leak(form, verbs) for form in forms)), None)


def _first_leak(text: str, verbs: frozenset[str]) -> Problem | None:
    for found in _LINE_START.finditer(text):
        if found[2].lower() in verbs:
            return Problem(ProblemKind.STRAY_ORDER, f"{found[1]}{found[2]}{found[3]}".strip())
    for found in _BRACKETED.finditer(text):
        word, rest = found[2].lower(), found[3]
        typed = found[0] + "".join(rest.partition("]")[:2])
        if found[1] or rest.startswith("]"):
            is_tag = not _LINK_LABEL.match(rest) or bool(found[1])
        else:  # "[kill Ann]", but not "[help me out]"
            is_tag = not _LINK_LABEL.match(rest) and not reads_as_sentence(rest.partition("]")[0])
        if is_tag and _is_verb(word, verbs):
            return Problem(ProblemKind.STRAY_ORDER, typed)
        if found[1] and word not in _FORUM_TAGS and verb_near(word, verbs):
            return Problem(ProblemKind.MISTYPED_ORDER, typed)
    for found in _SLASHED.finditer(text):
        word, typed = found[1].lower(), (found[0] + found[2]).strip()
        if _is_verb(word, verbs):
            return Problem(ProblemKind.STRAY_ORDER, typed)
        if word not in _FORUM_TAGS and verb_near(word, verbs):
            return Problem(ProblemKind.MISTYPED_ORDER, typed)
    return None


def _is_verb(word: str, verbs: frozenset[str]) -> bool:
    return word in verbs or word.partition("-")[0] in verbs
