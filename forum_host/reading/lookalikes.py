"""Text that is no order but reads like one, so that its author may have meant it as one."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from forum_host.reading.leaks import night_initials
from forum_host.reading.message import Order
from forum_host.reading.order_finding import LIST_ITEM, following_items
from forum_host.reading.orders import last_rank, reads_as_names, reads_as_sentence, split_list
from forum_host.reading.page import PICTURE, Page, Span, mask
from forum_host.reading.votes import find_vote_tags

_LONGEST_LINE = 300
_OWNER = r"(?:(?:my|our|the|night|mafia|final|tonight['’]s)[ -]?){0,2}"
_NOUN = r"(?: (?:order|target|list|ranking)s?)?"


def find_lookalike(page: Page, cuts: list[Span], verbs: frozenset[str]) -> Order | None:
    """`page` is the post, blank at the `cuts` where its orders stood."""
    text = mask(page.text, [tag.whole for tag in find_vote_tags(page.text)], " ")
    lines = _lines(text)
    found = list(_labelled(lines, verbs)) if verbs else []
    # "Kill: Ann" matters more than an earlier "Status: tired".
    named = (order for order in found if not order.words.islower())
    left_behind = (_opening_names(text[end : end + _LONGEST_LINE], verbs) for _, end in cuts)
    return next(filter(None, chain(named, found, left_behind)), None) or _final_ranking(lines)


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.replace(PICTURE, "").split("\n")]


def _opening_names(text: str, verbs: frozenset[str]) -> Order | None:
    """A list of names right after an order may be the rest of that order."""
    lines = ["", *_lines(text)]
    names = "\n".join(lines[index] for index in following_items(lines, 0, "", verbs))
    items = split_list(names)
    return Order("", ", ".join(items)) if len(items) > 1 and reads_as_names(names) else None


def _labelled(lines: list[str], verbs: frozenset[str]) -> Iterator[Order]:
    pattern, meanings = _pattern(verbs)
    past = 0
    for number, line in enumerate(lines):
        label = pattern.search(line, max(0, len(line) - _LONGEST_LINE)) if number >= past else None
        if label is None:
            continue
        verb = meanings.get(label[1].lower().replace(" ", "").replace("-", ""))
        words = line[label.end() :].strip().rstrip(")")
        if verb is None:
            continue
        if not words:
            taken = following_items(lines, number, "", verbs)
            past = taken[-1] if taken else past
            if taken and reads_as_names(items := "\n".join(lines[index] for index in taken)):
                yield Order(verb, ", ".join(split_list(items)))
        elif reads_as_names(words) and (label[2] or label.start() == 0):
            yield Order(verb, ", ".join(split_list(words)))
        elif label[2] and not words[0].islower() and reads_as_names(first := words.split()[0]):
            yield Order(verb, first.strip(",.;!"))  # "Kill: Ann because she knows"


@lru_cache(maxsize=32)
def _pattern(verbs: frozenset[str]) -> tuple[re.Pattern[str], dict[str, str]]:
    meanings = {night_initials(verb): verb for verb in sorted(verbs) if night_initials(verb)}
    meanings |= {verb.replace("-", ""): verb for verb in verbs}
    # Also "tie break" and "tie-break".
    spellings = "|".join("[ -]?".join(map(re.escape, word)) for word in meanings)
    start = r"(?:^(?:[0-9]{1,2}[.)] |[-+•] )?|[.!?:] |\()"
    separator = r"(?: ?([:=→]|-?>|[-–—](?= ))|(?= |$))"
    return re.compile(f"{start}{_OWNER}({spellings}){_NOUN}{separator}", re.IGNORECASE), meanings


def _final_ranking(lines: list[str]) -> Order | None:
    filled = [line for line in lines if line]
    ranked: list[str] = []
    while filled and (item := LIST_ITEM.match(filled[-1])) and item[1]:
        ranked.append(filled.pop())
    if not ranked and filled and (">" in filled[-1] or last_rank(filled[-1])):
        ranked = [filled[-1]]
    words = "\n".join(reversed(ranked))
    items = split_list(words)
    if len(items) < 2 or reads_as_sentence(words) or any(len(x.split()) > 3 for x in items):
        return None
    return Order("", ", ".join(items))
