"""Where the orders are in a text.

The same grammar runs twice: on the cooked text to learn what was ordered, and on the raw text
to learn what to cut. If the two disagree, the post is refused.
"""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from itertools import accumulate

from forum_host.reading.limits import MAX_ORDERS
from forum_host.reading.markup.plain_text import plain_line
from forum_host.reading.message import Order
from forum_host.reading.orders import last_rank, reads_as_names, reads_as_sentence, split_list
from forum_host.reading.orders.styles import EVERYDAY_VERBS, LINE_START, VERB, Styles, meanings_of
from forum_host.reading.page import MASK, Page, Span, mask, merge_spans

LIST_ITEM = re.compile(r"\s*+(?:([0-9]{1,9})[.):]\s*+(?=\S)|[-+•]\s++(?=\S))")

_LINE = re.compile(rf"{LINE_START}(/?)({VERB})(?!/|\.\w|['’]\w)")
_TAG = re.compile(rf"\\?\[ ?(/?) ?({VERB}) ?\\?\]")
_REMARK = re.compile(r"(?<=\s)(?:--++|[–—])(?!\S)")
_GOES_ON = re.compile(r"(?:[,;>→]|\b(?:and|then|or))$")
_NEVER_BARE = set(meanings_of(["out"]))  # "out of town tomorrow" asks for no replacement
_NO_TAGS = EVERYDAY_VERBS | _NEVER_BARE
_MOST_NOTES = 3
_SHORT_ITEM = 6  # words; "jack of all trades"
_SHORT_TRADE = 10  # "20 shares of yes on Ann at max 80"


@dataclass(frozen=True)
class Found:
    verb: str
    span: Span  # all that is cut
    lines: int = 0  # how many, without blank ones; 0 for a tag
    inside: Span | None = None  # a tag's words


@dataclass
class Findings:
    orders: list[Found] = field(default_factory=list)  # in order; more than allowed if too many
    broken_tags: list[str] = field(default_factory=list)
    unknown_verbs: list[str] = field(default_factory=list)

    def spans(self) -> list[Span]:
        """Merged, since a tag may stand on the line of another order."""
        return merge_spans(order.span for order in self.orders)


def find_orders(
    text: str, styles: Styles, *, slash_optional: bool = False, is_raw: bool = False
) -> Findings:
    def plain(line: str) -> str:
        return styles.slashed(plain_line(line) if is_raw else line)

    findings, verbs = Findings(), styles.words
    text = "\n".join(_without_remark(line, verbs, plain) for line in text.split("\n"))
    _find_tags(text, verbs, findings)
    lines = mask(text, findings.spans(), " ").split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    lines = [plain(line).strip() if line else "" for line in lines]

    number = 0
    while number < len(lines) and len(findings.orders) <= MAX_ORDERS:
        head, last = _LINE.match(lines[number]), number
        if head and head[2].lower() in verbs and (head[1] or _is_bare_order(head, slash_optional)):
            words, has_list = lines[number][head.end() :], head[2].lower() not in _NO_TAGS
            taken = following_items(lines, number, words, verbs) if has_list else []
            last = taken[-1] if taken else number
            span = starts[number], starts[last + 1] - 1
            findings.orders.append(Found(head[2].lower(), span, 1 + len(taken)))
        elif head and head[1]:
            findings.unknown_verbs.append(head[2].lower()[:40])
        number = last + 1
    findings.orders.sort(key=lambda order: order.span)
    return findings


def read_order(page: Page, found: Found, findings: Findings, styles: Styles) -> Order:
    if found.inside:
        lines = page.words(*found.inside).strip().split("\n")
        # In a tag of several lines, a dash may be part of the prose.
        lines = [_before_remark(x) if len(lines) == 1 or LIST_ITEM.match(x) else x for x in lines]
    else:
        tags = [other.span for other in findings.orders if other.inside]
        untagged = page.blanked(tags)
        first, *items = map(_before_remark, untagged.words(*found.span).strip().split("\n"))
        if items and last_rank(items[-1]):
            items = [item for item in items if last_rank(item)]  # without the notes between
        head = _LINE.match(first := styles.slashed(first))
        lines = [first[head.end() if head else 0 :].lstrip(" :="), *items]
    tidy = (" ".join(line.split()).removeprefix("- ") for line in lines)
    return Order(found.verb, "\n".join(line for line in tidy if line))


def following_items(lines: list[str], number: int, words: str, verbs: Collection[str]) -> list[int]:
    """The lines that carry on the list of the order on line `number`, which says `words`."""
    words = _before_remark(words).strip().lstrip(":=").strip()
    is_open = not words or words.endswith(":")
    rank = last_rank(words) or (0 if is_open else len(split_list(words)))
    taken: list[int] = []
    notes: list[int] = []  # lines under a numbered item; taken only if the numbers go on
    style, is_tight, previous = "numbers" if last_rank(words) else "", False, words
    for index in range(number + 1, len(lines)):
        line = _before_remark(lines[index]).strip()
        if not line:
            continue
        if _starts_order(line, verbs):
            break
        is_next = index == (taken[-1] if taken else number) + 1
        item = LIST_ITEM.match(line)
        if item and item[1]:
            kind, fits = "numbers", int(item[1]) == rank + 1 or (is_open and not notes)
            rank = last_rank(line) or rank
        elif style == "numbers" and len(notes) < _MOST_NOTES:
            notes.append(index)
            continue
        elif item:
            kind, fits = "bullets", is_open
        else:
            is_near = (is_next or (is_open and not is_tight)) and not line.endswith((".", "!"))
            kind = "names"
            fits = (is_near or bool(_GOES_ON.search(previous))) and reads_as_names(line)
        if not fits or style not in ("", kind):
            break
        taken += [*notes, index]
        style, is_tight, previous, notes = kind, is_tight or is_next, line, []
    # After a whole order, one word with more text below it is a heading, not a second name.
    if style == "names" and len(taken) == 1 and not (is_open or _GOES_ON.search(words)):
        below = lines[taken[0] + 1] if taken[0] + 1 < len(lines) else ""
        return taken if below[:1] in ("", "/", "[") else []
    return taken


def _find_tags(text: str, verbs: Collection[str], findings: Findings) -> None:
    opener = None
    for tag in _TAG.finditer(text):
        verb = tag[2].lower()
        if verb not in verbs or verb in _NO_TAGS:
            continue
        if tag[1] and opener and opener[2].lower() == verb:
            span = opener.start(), _past_blank_rest(text, tag.end())
            findings.orders.append(Found(verb, span, inside=(opener.end(), tag.start())))
            if len(findings.orders) > MAX_ORDERS:
                return
        elif opener or tag[1]:
            findings.broken_tags.append((opener or tag)[0])
        opener = None if tag[1] else tag
    if opener:
        findings.broken_tags.append(opener[0])


def _past_blank_rest(text: str, position: int) -> int:
    """Take in the rest of the line if it is blank, as it is where a remark stood."""
    rest = text[position:].partition("\n")[0]
    return position if rest.strip() else position + len(rest)


def _without_remark(line: str, verbs: Collection[str], plain: Callable[[str], str]) -> str:
    """Blank out ` -- and the rest` on an order's line, so that not even a tag counts there."""
    remark = _REMARK.search(line)
    if remark is None:
        return line
    before = plain(line[: remark.start()]).strip()
    head, tags = _LINE.match(before), list(_TAG.finditer(before))
    is_line = head and head[1] and head[2].lower() in verbs
    is_tag = tags and tags[-1][1] and tags[-1].end() == len(before) and _starts_order(before, verbs)
    return line[: remark.start()].ljust(len(line)) if is_line or is_tag else line


def _before_remark(line: str) -> str:
    return _REMARK.split(line, 1)[0]


def _starts_order(line: str, verbs: Collection[str]) -> bool:
    if head := _LINE.match(line):
        return bool(head[1]) or head[2].lower() in (*verbs, "vote", "unvote")
    tag = _TAG.match(line)
    return tag is not None and tag[2].lower() in verbs


def _is_bare_order(head: re.Match[str], slash_optional: bool) -> bool:
    """Tell `kill Ann` from `kill orders are due when?`."""
    if not slash_optional or head[2].lower() in _NEVER_BARE:
        return False
    words = _before_remark(head.string[head.end() :])
    if words[:1] not in ("", " ", ":") or reads_as_sentence(words):
        return False
    longest = _SHORT_TRADE if any(map(str.isdigit, words)) else _SHORT_ITEM
    items = split_list(words.replace(MASK, ""))
    return all(len(item.split()) <= longest for item in items)
