"""The second look: does what is left of a post still hold an order, however it is written?

It shares no grammar with `orders.finding`, and errs towards refusing.
"""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from rapidfuzz.distance import OSA

from forum_host.reading.markup.disguises import undisguised, unstyled
from forum_host.reading.message import Fault, Problem
from forum_host.reading.orders import reads_as_names, reads_as_sentence
from forum_host.reading.page import Page

_WORD = r"([^\W\d_]{1,40}+(?:-[^\W\d_]{1,40}+){0,2})"
_REST = r"(?=([^\n]{0,60}))"
# Not "town/scum", "https://host" or "/a/path".
_SLASHED = re.compile(rf"/(?<![\w/]/)(?:(?<!:/)/{{1,3}})?{_WORD}(?![^\W\d]|/|\.\w){_REST}")
_LINE_START = re.compile(rf"^[ \t>+-]*+(/ {{0,3}}|!){_WORD}(?![^\W\d]|/|\.\w){_REST}", re.MULTILINE)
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
    if own != page.text and (leak := _first_leak(undisguised(page.text), verbs, is_own=False)):
        return Problem(Fault.HIDDEN_ORDER, leak.detail)
    # The raw text is public too, with its link titles, definitions and unknown tags.
    bare = undisguised(_BACKSLASHED.sub("/", unquote(text)))
    for form in dict.fromkeys((bare, undisguised(text), unstyled(bare))):
        if leak := _first_leak(form, verbs, is_own=False):
            return leak
    return None


def _first_leak(text: str, verbs: frozenset[str], *, is_own: bool = True) -> Problem | None:
    return next(_leaks(text, verbs, is_own), None)


def _leaks(text: str, verbs: frozenset[str], is_own: bool) -> Iterator[Problem]:
    for found in _LINE_START.finditer(text):
        word, rest = found[2].lower(), found[3].strip()
        typed = f"{found[1]}{found[2]}{found[3]}".strip()
        if word in verbs:
            yield Problem(Fault.STRAY_ORDER, typed)
        elif not is_own or found[1] == "!":
            continue
        elif word in _VOTE_WORDS:
            yield Problem(Fault.VOTE_LINE, typed)
        elif word != "me" and len(word) > 1 and _is_capitalised(rest) and reads_as_names(rest):
            yield Problem(Fault.MISTYPED_ORDER, typed)  # "/murder Ann"
    for found in _BRACKETED.finditer(text):
        word, rest = found[2].lower(), found[3]
        typed = found[0] + "".join(rest.partition("]")[:2])
        if found[1] or rest.startswith("]"):
            is_tag = not _LINK_LABEL.match(rest) or bool(found[1])
        else:  # "[kill Ann]", but not "[help me out]"
            is_tag = not _LINK_LABEL.match(rest) and not reads_as_sentence(rest.partition("]")[0])
        if is_tag and _is_verb(word, verbs):
            yield Problem(Fault.STRAY_ORDER, typed)
        elif found[1] and word not in _FORUM_TAGS and _is_near(word, verbs):
            yield Problem(Fault.MISTYPED_ORDER, typed)
    for found in _SLASHED.finditer(text):
        word, typed = found[1].lower(), (found[0] + found[2]).strip()
        if _is_verb(word, verbs):
            yield Problem(Fault.STRAY_ORDER, typed)
        elif word not in _FORUM_TAGS and _is_near(word, verbs):
            yield Problem(Fault.MISTYPED_ORDER, typed)


def _is_verb(word: str, verbs: frozenset[str]) -> bool:
    return word in verbs or word.partition("-")[0] in verbs


def _is_capitalised(words: str) -> bool:
    return words[:1].isupper() or words.startswith(("@", "1"))


def _is_near(word: str, verbs: frozenset[str]) -> bool:
    """A slip of the finger, a verb cut short, or one run together with another word."""
    if len(word) < 3:
        return any(word == night_initials(verb) for verb in verbs)
    for verb in verbs:
        slips = 0 if len(verb) < 3 else 1 if len(verb) < 6 else 2
        if word[0] != verb[0]:
            slips = min(slips, 1)
        is_run_together = len(verb) > 3 and (word.startswith(verb) or word.endswith(verb))
        if is_run_together or verb.startswith(word) or OSA.distance(word, verb) <= slips:
            return True
    return False


def night_initials(verb: str) -> str:
    """Players write "nk" for "night kill". Empty where the two letters mean something else."""
    return "" if verb[0] in "aeioubp" else f"n{verb[0]}"
