"""The second look: does what is left of a post still hold an order, however it is written?

It shares no grammar with `orders.finding`, and errs towards refusing.
"""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from forum_host.reading.markup.disguises import undisguised, unstyled
from forum_host.reading.message import Fault, Problem
from forum_host.reading.orders import reads_as_sentence
from forum_host.reading.orders.near import verb_near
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
_VOTE_WORDS = {"vote", "unvote", "v", "uv"}
_FORUM_TAGS = {
    *("post", "quote", "details", "spoiler", "code", "color", "size", "font", "list", "url"),
    *("img", "small", "big", "span", "strike", "strong", "mark", "poll", "sub", "sup", "del"),
    *_VOTE_WORDS,
}


def find_leak(text: str, page: Page, verbs: frozenset[str]) -> Problem | None:
    """`text` is the raw text to publish, and `page` the same part of the cooked message."""
    own = page.own_text()
    if leak := _first_leak(undisguised(own), verbs):
        return leak
    if own != page.text and (leak := _first_leak(undisguised(page.text), verbs)):
        return Problem(Fault.HIDDEN_ORDER, leak.detail)
    # The raw text is public too, with its link titles, definitions and unknown tags.
    bare = undisguised(_BACKSLASHED.sub("/", unquote(text)))
    for form in dict.fromkeys((bare, undisguised(text), unstyled(bare))):
        if leak := _first_leak(form, verbs):
            return leak
    return None


def _first_leak(text: str, verbs: frozenset[str]) -> Problem | None:
    return next(_leaks(text, verbs), None)


def _leaks(text: str, verbs: frozenset[str]) -> Iterator[Problem]:
    for found in _LINE_START.finditer(text):
        if found[2].lower() in verbs:
            yield Problem(Fault.STRAY_ORDER, f"{found[1]}{found[2]}{found[3]}".strip())
    for found in _BRACKETED.finditer(text):
        word, rest = found[2].lower(), found[3]
        typed = found[0] + "".join(rest.partition("]")[:2])
        if found[1] or rest.startswith("]"):
            is_tag = not _LINK_LABEL.match(rest) or bool(found[1])
        else:  # "[kill Ann]", but not "[help me out]"
            is_tag = not _LINK_LABEL.match(rest) and not reads_as_sentence(rest.partition("]")[0])
        if is_tag and _is_verb(word, verbs):
            yield Problem(Fault.STRAY_ORDER, typed)
        elif found[1] and word not in _FORUM_TAGS and verb_near(word, verbs):
            yield Problem(Fault.MISTYPED_ORDER, typed)
    for found in _SLASHED.finditer(text):
        word, typed = found[1].lower(), (found[0] + found[2]).strip()
        if _is_verb(word, verbs):
            yield Problem(Fault.STRAY_ORDER, typed)
        elif word not in _FORUM_TAGS and verb_near(word, verbs):
            yield Problem(Fault.MISTYPED_ORDER, typed)


def _is_verb(word: str, verbs: frozenset[str]) -> bool:
    return word in verbs or word.partition("-")[0] in verbs
