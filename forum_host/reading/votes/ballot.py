"""A post's votes: the one that counts, and those that its author must be told do not."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from forum_host.reading.limits import MAX_VOTES
from forum_host.reading.page import ANGLE_QUOTE, CODE, LABEL, QUOTE, STRUCK, Page, Span
from forum_host.reading.pasting import with_pasted
from forum_host.reading.players import Players
from forum_host.reading.votes.shapes import Extra, Form, Shape, find_shapes
from forum_host.reading.votes.targets import find_target


class VoteForms(StrEnum):
    """Which shapes a game counts."""

    ANY = auto()
    MARKED = auto()
    TAGS = auto()


class Uncounted(StrEnum):
    """Why a vote does not count. Each value is a key in `templates/reading.yaml`."""

    UNKNOWN = auto()
    AMBIGUOUS = auto()
    QUESTION = auto()
    FORM = auto()
    UNDER_QUOTE = auto()  # typed on the line after a `>` quote, which took it in
    QUOTED = auto()
    CODE = auto()


@dataclass(frozen=True)
class Miss:
    """A vote that does not count."""

    why: Uncounted
    typed: str  # the name if that is what is wrong, else the whole vote
    candidates: tuple[int, ...] = ()


@dataclass(frozen=True)
class Vote:
    """A vote or an unvote, or an attempt at one."""

    span: Span
    form: Form
    unvotes: bool  # before the vote, or with no vote
    typed: str | None = None  # None for an unvote alone
    target: int | None = None
    miss: Miss | None = None

    @property
    def is_cast(self) -> bool:
        """Whether it takes the place of the post's earlier votes, even if it names nobody."""
        return self.miss is None or self.miss.why in (Uncounted.UNKNOWN, Uncounted.AMBIGUOUS)


@dataclass(frozen=True)
class Ballot:
    target: int | None = None  # a seat, dead or alive, or NO_EXECUTION
    unvote: bool = False  # takes back an earlier vote, even if the new one fails
    typed: str | None = None  # the last vote's name
    misses: tuple[Miss, ...] = ()


_WEAKEST = {VoteForms.ANY: Form.PLAIN, VoteForms.MARKED: Form.MARKED, VoteForms.TAGS: Form.TAG}
_UNCOOKED_STYLE = re.compile(
    r"\[/?(?:color|bgcolor|size|font)(?:=[^\[\]\n]{0,50})?\]", re.IGNORECASE
)
_PASTED = re.compile(
    r"\[(?:un)?vote\]|\[u?v\]|(?:\*\*|##|[/!]|@\S+ )?(?:vote\b|unvote)", re.IGNORECASE
)


def ballot_of(votes: Iterable[Vote]) -> Ballot:
    ballot = Ballot()
    for vote in votes:
        misses = (vote.miss,) if vote.miss else ()
        if vote.is_cast:
            ballot = Ballot(vote.target, ballot.unvote or vote.unvotes, vote.typed, misses)
        elif vote.target is None or vote.target != ballot.target:
            ballot = replace(ballot, misses=(*ballot.misses[-2:], *misses))
    return ballot


def votes_on(page: Page, players: Players, forms: VoteForms, voter: int | None) -> list[Vote]:
    """In order. Those in quotes and code come only if the author cast none of their own."""
    page = with_pasted(page, lambda code: bool(_PASTED.match(code)))
    page = page.blanked(tag.span() for tag in _UNCOOKED_STYLE.finditer(page.text))
    own = page.own_text()
    shapes = find_shapes(page, own)[-MAX_VOTES:]
    votes = [vote for shape in shapes if (vote := _read(page, shape, players, forms, voter))]
    if own == page.text or any(vote.is_cast for vote in votes):
        return votes
    return sorted([*votes, *_in_quote_or_code(page, players, forms)], key=lambda vote: vote.span)


def _read(
    page: Page, shape: Shape, players: Players, forms: VoteForms, voter: int | None
) -> Vote | None:
    is_called = shape.called.casefold() in map(str.casefold, (players.bot, *players.hosts))
    if shape.called and not is_called:
        return None  # "@Ann vote Bo" asks Ann to
    vote = Vote(shape.whole, shape.form, shape.unvotes)
    asks = shape.asks
    if shape.name:
        words = page.words(*shape.name)
        typed = " ".join(words.split())
        target = find_target(typed, shape.extra, players, voter)
        if target is None or (shape.form is Form.BARE and len(target.seats) != 1):
            return None
        is_sentence = shape.form is Form.PLAIN and len(target.typed.split()) > 3
        if not target.seats and (is_sentence or target.typed.lower().startswith("count")):
            return None  # "Vote: it is all that we have", "/vote count"
        end = max(shape.whole[1], _end_of(target.typed, page.text, *shape.name))
        seat = target.seats[0] if len(target.seats) == 1 else None
        why = Uncounted.AMBIGUOUS if target.seats else Uncounted.UNKNOWN
        miss = Miss(why, target.typed, target.seats) if seat is None else None
        vote = replace(vote, span=(shape.whole[0], end), typed=target.typed, target=seat, miss=miss)
        rest = typed[len(target.typed) :]
        asks = rest.startswith("?") or (asks and not rest)
    shown = " ".join(page.text[vote.span[0] : vote.span[1]].split())
    if asks and shape.extra is not Extra.ANYTHING:
        is_attempt = shape.extra is Extra.REMARK and vote.target is not None
        return replace(vote, miss=Miss(Uncounted.QUESTION, f"{shown}?")) if is_attempt else None
    if shape.form > _WEAKEST[forms]:
        return replace(vote, miss=Miss(Uncounted.FORM, shown))
    return vote


def _end_of(typed: str, text: str, start: int, end: int) -> int:
    """Where the name ends in the text, which may also hold emoji and struck-out words."""
    for letter in "".join(typed.split()):
        start = text.find(letter, start, end) + 1 or start
    return start


def _in_quote_or_code(page: Page, players: Players, forms: VoteForms) -> Iterator[Vote]:
    """The last vote in a quote or in code, which its author may have meant as their own."""
    zones = page.zones.lower()
    shapes = find_shapes(page, page.hiding(STRUCK, LABEL))
    hidden = [x for x in shapes if zones[x.whole[0]] in (QUOTE, CODE) and x.form < Form.BARE]
    bare = Page(page.text, "o" * len(page.text))
    for shape in hidden[-1:]:
        vote = _read(bare, shape, players, forms, None)
        if vote is None or (vote.target is None and vote.typed is not None):
            return
        start, end = vote.span
        why = Uncounted.CODE if zones[start] == CODE else Uncounted.QUOTED
        if _is_under_quote(page, start):
            why = Uncounted.UNDER_QUOTE
        elif why is Uncounted.CODE and not _is_alone(page.text, start, end):
            return  # "You could type `[vote]Bo[/vote]`"
        yield replace(vote, miss=Miss(why, " ".join(page.text[start:end].split())))


def _is_under_quote(page: Page, position: int) -> bool:
    """On the last line of a `>` quote, right under another."""
    start = page.text.rfind("\n", 0, position)
    end = (page.text + "\n").find("\n", position)
    is_last = not page.has_style(end + 1, ANGLE_QUOTE) and not page.has_style(end + 2, ANGLE_QUOTE)
    is_under = start > 0 and page.text[start - 1] != "\n"
    return page.has_style(position, ANGLE_QUOTE) and is_under and is_last


def _is_alone(text: str, start: int, end: int) -> bool:
    return not (text[:start].rpartition("\n")[2] + text[end:].partition("\n")[0]).strip(" .*")
