"""Text that is no order but reads like one, so that its author may have meant it as one."""

import re
from collections.abc import Iterator
from functools import lru_cache

from forum_host.reading.limits import MAX_ORDERS
from forum_host.reading.message import Order
from forum_host.reading.orders import last_rank, reads_as_names, reads_as_sentence, split_list
from forum_host.reading.orders.finding import LIST_ITEM, following_items
from forum_host.reading.orders.near import IN_A_POST, night_initials, sentences_near
from forum_host.reading.orders.styles import meanings_of
from forum_host.reading.page import PICTURE, Page, Span, mask
from forum_host.reading.players import Players, opening_name
from forum_host.reading.votes.tags import find_vote_tags

_LONGEST_LINE = 300
_IN_PROSE = {"rank", "ranking"}  # "I rank Ann as town"
_NO_NAMES = {"nobody", "roles", "cancel"}
# These are too vague to count as `/kill`, but would give a mafioso away if published.
_WAYS_TO_KILL = ("shoot", "murder", "attack", "stab", "poison", "assassinate", "nightaction")
_OWNER = r"(?:(?:my|our|the|night|mafia|final|tonight['’]s)[ -]?){0,2}"
_NOUN = r"(?: (?:order|target|list|ranking)s?)?"


def find_lookalikes(
    page: Page, cuts: list[Span], verbs: frozenset[str], players: Players
) -> tuple[Order, ...]:
    """All of them, the likeliest first. `page` is the post, blank at the `cuts` of its orders."""
    text = mask(page.text, [tag.whole for tag in find_vote_tags(page.text)], " ")
    lines = _lines(text)
    labelled = _labelled(lines, verbs, players) if verbs else ()
    # "Kill: Ann" is more like an order than "Kill: joy".
    names_first = sorted(labelled, key=lambda order: order.words.islower())
    left_behind = [_opening_names(text[end : end + _LONGEST_LINE], verbs) for _, end in cuts]
    lists = [*filter(None, (*left_behind, _final_ranking(lines)))]
    rankings = [order for order in lists if _names_players(order.words, players)]
    found = [*names_first, *rankings, *sentences_near(page, _meanings(verbs), players, IN_A_POST)]
    return tuple(dict.fromkeys(found))


def _names_players(words: str, players: Players) -> bool:
    """Tell `1. Ann 2. Bo` from `1. Yes. 2. No.`"""
    items = split_list(words)[:MAX_ORDERS]
    named = sum(bool(opening_name(item, players) or players.find(item)) for item in items)
    return named > 1 or named == len(items)


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.replace(PICTURE, "").split("\n")]


def _opening_names(text: str, verbs: frozenset[str]) -> Order | None:
    """A list of names right after an order may be the rest of that order."""
    lines = ["", *_lines(text)]
    names = "\n".join(lines[index] for index in following_items(lines, 0, "", verbs))
    items = split_list(names)
    return Order("", ", ".join(items)) if len(items) > 1 and reads_as_names(names) else None


def _labelled(lines: list[str], verbs: frozenset[str], players: Players) -> Iterator[Order]:
    listed_to: dict[str, int] = {}  # by verb, so that one verb's list hides no other verb
    for number, line in enumerate(lines):
        for verb, label in _labels(line, verbs):
            if number < listed_to.get(verb, 0):
                continue
            words = line[label.end() :].strip().rstrip(")")
            if not words:
                taken = following_items(lines, number, "", verbs)
                listed_to[verb] = max(taken, default=0)
                if taken and reads_as_names(items := "\n".join(lines[index] for index in taken)):
                    yield Order(verb, ", ".join(split_list(items)))
            elif reads_as_names(words) and (label[2] or label.start() == 0):
                # Without a colon, "Kill analysis" is a heading.
                if (
                    label[2]
                    or words.lower().strip(".!") in _NO_NAMES
                    or _names_players(words, players)
                ):
                    yield Order(verb, ", ".join(split_list(words)))
            elif label[2] and (name := opening_name(words, players)):
                yield Order(verb, name)  # "Kill: Ann because she knows"


def _labels(line: str, verbs: frozenset[str]) -> Iterator[tuple[str, re.Match[str]]]:
    """Each verb that is used as a label. One may follow another: "Status: Kill: Ann"."""
    pattern, meanings = _pattern(verbs)
    start = max(0, len(line) - _LONGEST_LINE)
    while label := pattern.search(line, start):
        start = label.end(1)
        if verb := meanings.get(label[1].lower().replace(" ", "").replace("-", "")):
            yield verb, label


def _meanings(verbs: frozenset[str]) -> dict[str, str]:
    loose = dict.fromkeys(_WAYS_TO_KILL if "kill" in verbs else (), "kill")
    return loose | {
        word: verb for word, verb in meanings_of(verbs).items() if word not in _IN_PROSE
    }


@lru_cache(maxsize=32)
def _pattern(verbs: frozenset[str]) -> tuple[re.Pattern[str], dict[str, str]]:
    meanings = {night_initials(verb): verb for verb in sorted(verbs) if night_initials(verb)}
    meanings |= {word.replace("-", ""): verb for word, verb in _meanings(verbs).items()}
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
