"""Text that is no order but reads like one, so that its author may have meant it as one."""

import re
from collections.abc import Iterator
from functools import lru_cache

from forum_host.reading.leaks import night_initials
from forum_host.reading.message import Order
from forum_host.reading.order_finding import LIST_ITEM, following_items
from forum_host.reading.orders import last_rank, reads_as_names, reads_as_sentence, split_list

_LONGEST_LINE = 300
_OWNER = r"(?:(?:my|our|the|night|mafia|final|tonight['’]s)[ -]?){0,2}"
_NOUN = r"(?: (?:order|target|list|ranking)s?)?"


def find_lookalike(text: str, verbs: frozenset[str]) -> Order | None:
    """`text` is a post as readers see it, without its orders and votes."""
    lines = [line.strip() for line in text.split("\n")]
    found = list(_labelled(lines, verbs)) if verbs else []
    # "Kill: Ann" matters more than an earlier "Status: tired".
    named = (order for order in found if not order.words.islower())
    return next(named, None) or next(iter(found), None) or _final_ranking(lines)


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
