"""The words of an order: how to split a list, and how to tell names from a sentence."""

import re

from forum_host.reading.page import IN_A_NAME

_RANK = re.compile(
    r"(?<![^\s,;>])(?:\(?([0-9]{1,2})(?:[.:](?![0-9])|\)| - )|#([0-9]{1,2})\b[.:)]?)(?=\s*\S)"
)
_BARE_RANK = re.compile(r"^([0-9]{1,2}) (?=[\w@])", re.MULTILINE)
_BULLET = re.compile(r"^[-*+•] ", re.MULTILINE)
_SEPARATOR = re.compile(r"[,;\n→，、]|-?>|(?<!\S)(?:and|then|or|&)(?=\s\S)", re.IGNORECASE)
_NAME = re.compile(rf"@?\w(?:{IN_A_NAME}|[.-])*")
_WORD = re.compile(r"[\w'’-]+")

# English words that sentences need and orders do not. Some are left out because they are
# names too (will, may, can), or because orders use them (by, of, on, for, all, no, yes).
_SENTENCE_WORDS = frozenset(
    """i i'm i'd i'll i've me my we us our you your you're he him his she her it it's its they
    them their this that that's these those there here a an the some any
    am is isn't are aren't was were be been being do does don't doesn't did didn't has have had
    would should could must might can't won't not seems looks sounds means works went got
    what when where which who whom whose why how if because but so though whether unless
    about with without from out up back into than too very just still really maybe later soon
    again already needed wanted""".split()  # noqa: SIM905
)
_REMARKS = frozenset(
    """thanks thank thx ty cheers please sorry ok okay hi hello hey bye good gl glhf gg lol
    hmm yes no sure done anyway also regards""".split()  # noqa: SIM905
)


def split_list(words: str) -> list[str]:
    """The items of `1. Ann 2. Bo`, `Ann, Bo`, `Ann > Bo`, `Ann then Bo`, or one to a line.

    Plain spaces do not split, since a typed name may hold them.
    """
    lines = "\n".join(" ".join(line.split()) for line in words.splitlines())
    if len(_BARE_RANK.findall(lines)) == lines.count("\n") + 1 > 1:  # "1 Ann", then "2 Bo"
        lines = _BARE_RANK.sub(r"\1. ", lines)
    unranked, *rest = _RANK.split(_BULLET.sub("", lines))
    ranks = [int(a or b) for a, b in zip(rest[0::3], rest[1::3], strict=True)]
    ranked = rest[2::3]
    if len(set(ranks)) == len(ranks):
        ranked = [item for _, item in sorted(zip(ranks, ranked, strict=True))]
    items = (item for part in (unranked, *ranked) for item in _SEPARATOR.split(part.strip()))
    trimmed = (item.strip().rstrip(".!").rstrip() for item in items)
    return [item for item in trimmed if item and item.lower() not in ("and", "then")]


def last_rank(words: str) -> int | None:
    """The number of the last item in `1. Ann 2. Bo`."""
    ranks = _RANK.findall(words)
    return int("".join(ranks[-1])) if ranks else None


def reads_as_sentence(words: str) -> bool:
    found = _WORD.findall(words.lower().replace("’", "'"))
    return "?" in words or not _SENTENCE_WORDS.isdisjoint(found)


def reads_as_names(words: str) -> bool:
    """Whether every item is one word, or up to three with capitals, and none is small talk."""
    if len(words) > 1000 or reads_as_sentence(words):
        return False
    items = [item.split() for item in split_list(words)]
    return bool(items) and all(_reads_as_name(parts) for parts in items)


def _reads_as_name(parts: list[str]) -> bool:
    if len(parts) > 3 or (len(parts) > 1 and any(part[0].islower() for part in parts)):
        return False
    return all(_NAME.fullmatch(part) and part.lower() not in _REMARKS for part in parts)
