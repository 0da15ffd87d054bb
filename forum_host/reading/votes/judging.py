"""Which of a post's shapes are votes, for whom, and why some do not count."""

import re
from collections.abc import Iterator
from dataclasses import replace

from forum_host.reading.limits import MAX_VOTES
from forum_host.reading.orders import reads_as_names
from forum_host.reading.page import (
    ANGLE_QUOTE,
    BOLD,
    CODE,
    INLINE_CODE,
    LABEL,
    PICTURE,
    QUOTE,
    STRUCK,
    Page,
    Span,
)
from forum_host.reading.pasting import with_pasted
from forum_host.reading.players import Players, opening_name
from forum_host.reading.votes import NO_EXECUTION, Miss, Uncounted, Vote, VoteForms
from forum_host.reading.votes.doubts import is_broken_off, is_in_doubt, is_taken_back
from forum_host.reading.votes.forms import NEAR, Extra, Form, Shape, line_start
from forum_host.reading.votes.shapes import find_shapes
from forum_host.reading.votes.targets import Target, find_target
from forum_host.reading.votes.words import last_sentence

_WEAKEST = {VoteForms.ANY: Form.PLAIN, VoteForms.MARKED: Form.MARKED, VoteForms.TAGS: Form.TAG}
_UNCOOKED_STYLE = re.compile(
    r"\[/?(?:colou?r|bgcolor|size|font|big|small|center|centre|left|right|highlight|glow|u|i)"
    r"(?:=[^\[\]\n]{0,50})?\]",
    re.IGNORECASE,
)
_PASTED = re.compile(
    r"\[(?:un)?vote\]|\[u?v\]|(?:\*\*|##|[/!]|@\S+ )?(?:vote\b|unvote)", re.IGNORECASE
)
# "Vote: Ann" may go on with "or Bo", or with "or" and a second vote, but not in a new paragraph.
_OR = re.compile(r"(?![ *]*\n\nor \w)[\s*,]*(?:and/)?or\b[\s*,…]*(?:maybe )?", re.IGNORECASE)
_IF_NEEDED = re.compile(r"[ *,(]*(?:if|first)\b", re.IGNORECASE)
_NAMED_BEFORE = re.compile(
    r"(?:^|[.!?] )(?:- )?(?:(?:post )?#?[0-9]+[ :,.)-]+)?([^\n.!?:,]{1,40}?)"
    r"(:|,| says:?| (?:wrote|said):\n*) *\Z",
    re.IGNORECASE | re.MULTILINE,
)
_LAST_NAME = re.compile(r"([^\n.!?]{1,60})(?:[.!?]|\n|\Z)")


def votes_on(page: Page, players: Players, forms: VoteForms, voter: int | None) -> list[Vote]:
    """In order. Those in quotes and code come only if the author cast none of their own."""
    page = with_pasted(page, _PASTED.match)
    page = page.blanked(tag.span() for tag in _UNCOOKED_STYLE.finditer(page.text))
    own = page.own_text()
    shapes = find_shapes(page, own)[-MAX_VOTES:]
    read = [(x, vote) for x in shapes if (vote := _read(page, x, players, forms, voter))]
    votes = _together(page, read, players)
    if any(vote.is_cast and vote.typed is not None for vote in votes):
        return votes
    votes += _name_alone(page, own, players, votes)
    if own != page.text:
        votes += _in_quote_or_code(page, players, forms)
    return sorted(votes, key=lambda vote: vote.span)


def _together(page: Page, read: list[tuple[Shape, Vote]], players: Players) -> list[Vote]:
    """The last vote counts, but not all that follows a vote is meant to take its place."""
    votes: list[Vote] = []
    standing = None
    for shape, vote in read:
        if standing and standing.target is not None:
            if _is_afterthought(page, shape, vote, standing.target, players):
                continue
            is_other = vote.target not in (None, standing.target)
            if is_other and _OR.fullmatch(page.text, standing.span[1], vote.span[0]):
                vote = _either(page, standing, vote.target, vote.span[1], at=vote)
        votes.append(vote)
        standing = vote if vote.is_cast else standing
    return votes


def _is_afterthought(page: Page, shape: Shape, vote: Vote, target: int, players: Players) -> bool:
    """`Vote: Ann, unvote Bo` leaves the vote on Ann, and so does a later `**Vote wisdom**`."""
    if shape.unvoted is None:
        is_unknown = vote.miss is not None and vote.miss.why is Uncounted.UNKNOWN
        is_prose = shape.form is Form.PLAIN and not reads_as_names(vote.typed or "")
        return (
            is_unknown and shape.form is not Form.TAG and (is_prose or shape.extra < Extra.REMARK)
        )
    words = page.words(*shape.unvoted).strip(" (")
    seats = players.find(name, near=False) if (name := opening_name(words, players)) else ()
    return bool(_IF_NEEDED.match(page.text, vote.span[1]) or (seats and target not in seats))


def _either(page: Page, first: Vote, other: int | None, end: int, *, at: Vote) -> Vote:
    seats = tuple(seat for seat in (first.target, other) if seat is not None)
    miss = Miss(Uncounted.AMBIGUOUS, _shown(page, (first.span[0], end)), seats)
    return replace(at, target=None, miss=miss)


def _read(
    page: Page, shape: Shape, players: Players, forms: VoteForms, voter: int | None
) -> Vote | None:
    is_called = shape.called.casefold() in map(str.casefold, (players.bot, *players.hosts))
    if shape.called and not is_called:
        return None  # "@Ann vote Bo" asks Ann to
    if shape.form is Form.BARE and _follows_address(page.text, shape.whole[0], players):
        return None  # and so does "Ann, vote Bo"
    vote = Vote(shape.whole, shape.form, shape.unvotes)
    asks, in_doubt = shape.asks, shape.in_doubt
    if shape.name:
        typed = " ".join(page.words(*shape.name).split())
        target = find_target(typed, shape.extra, players, voter)
        if target is None or _is_talk(shape, target):
            return None
        end = max(shape.whole[1], _end_of(target.typed, page.text, *shape.name))
        miss = _bad_name(target, players)
        seat = None if miss else target.seats[0]
        vote = replace(vote, span=(shape.whole[0], end), typed=target.typed, target=seat, miss=miss)
        rest = typed[len(target.typed) :]
        asks = rest.startswith("?") or (asks and not rest)
        in_doubt = in_doubt or target.in_doubt or is_taken_back(rest)
        if players.exactly(target.typed.rstrip("-–—…")) is None and target.seats:
            in_doubt = in_doubt or is_broken_off(typed[len(target.typed.rstrip("-–—…")) :])

    if asks and shape.extra is not Extra.ANYTHING:
        # "Did you **vote Ann**?" only asks, and "**Vote Ann?**" looks like a vote.
        looks_meant = shape.extra is Extra.REMARK or not shape.asks
        is_clear = vote.target is not None or shape.form <= Form.MARKED
        is_attempt = not shape.name or (looks_meant and is_clear)
        return _missed(page, vote, Uncounted.QUESTION) if is_attempt else None
    is_verb = shape.form is not Form.TAG and shape.extra is not Extra.REMARK
    in_doubt = in_doubt or _is_anothers(page.text, vote, players, voter)
    if in_doubt or is_in_doubt(page.text, *vote.span, is_verb=is_verb):
        is_talk = shape.form is Form.BARE or (vote.miss and not vote.miss.candidates)
        return None if is_talk else _missed(page, vote, Uncounted.DOUBT)
    if shape.form > _WEAKEST[forms]:
        return _missed(page, vote, Uncounted.FORM)
    if vote.target is not None and (word := _OR.match(page.text, vote.span[1])):
        name = _LAST_NAME.match(page.text, word.end())
        if name and (other := players.exactly(name[1].strip(" *"))) not in (None, vote.target):
            return _either(page, vote, other, name.end(1), at=vote)
    return vote


def _follows_address(text: str, start: int, players: Players) -> bool:
    before = last_sentence(text[line_start(text, start) : start]).strip()
    return before.endswith((",", ":")) and players.exactly(before[:-1]) is not None


def _is_anothers(text: str, vote: Vote, players: Players, voter: int | None) -> bool:
    """`#12 Bo: **Vote: Ann**` reports Bo's vote, and `Bo, **unvote**` asks for it back."""
    named = _NAMED_BEFORE.search(text, max(0, vote.span[0] - NEAR), vote.span[0])
    if named is None or (named[2] == "," and vote.typed is not None):
        return False
    return players.exactly(named[1]) not in (None, voter, vote.target)


def _is_talk(shape: Shape, target: Target) -> bool:
    if shape.form is Form.BARE:
        return len(target.seats) != 1
    if target.seats:
        return False
    if shape.may_be_talk:  # "**Voting: a history**"
        return not (
            reads_as_names(target.typed) and " " not in target.typed and shape.extra is Extra.REMARK
        )
    # "Vote: it is all that we have", "/vote count"
    is_sentence = shape.form is Form.PLAIN and len(target.typed.split()) > 3
    return is_sentence or target.typed.lower().startswith(("count", "deadline", "exten"))


def _bad_name(target: Target, players: Players) -> Miss | None:
    if target.seats:
        return Miss(Uncounted.AMBIGUOUS, target.typed, target.seats) if target.seats[1:] else None
    host, seats = players.doubt(target.typed)
    why = Uncounted.HOST if host else Uncounted.LIKENESS if seats else Uncounted.UNKNOWN
    return Miss(why, target.typed, seats)


def _missed(page: Page, vote: Vote, why: Uncounted) -> Vote:
    shown = _shown(page, vote.span) + "?" * (why is Uncounted.QUESTION)
    seats = vote.miss.candidates if vote.miss else () if vote.target is None else (vote.target,)
    return replace(vote, miss=Miss(why, shown, seats, is_unvote=vote.typed is None))


def _shown(page: Page, span: Span) -> str:
    return " ".join(page.words(*span).split() or page.text[slice(*span)].split())


def _name_alone(page: Page, own: str, players: Players, votes: list[Vote]) -> list[Vote]:
    """A post that ends in one bold name. Several such lines are the headings of a list."""
    found = []
    for start, end in page.styled(BOLD)[-MAX_VOTES:]:
        if _is_alone(own, start, end) and (typed := own[start:end].strip(" .!")):
            target = find_target(typed, Extra.NOTHING, players, None)
            is_nobody = (
                target and target.seats == (NO_EXECUTION,) and typed.lower()[:3] in ("no ", "no-")
            )
            seat = NO_EXECUTION if is_nobody else players.exactly(typed)
            if seat is not None:
                found.append(Vote((start, end), Form.BARE, False, typed, seat))
    if len(found) != 1 or own[found[0].span[1] :].strip(" .!\n" + PICTURE):
        return []
    is_read = any(vote.target == found[0].target for vote in votes)
    return [] if is_read else [_missed(page, found[0], Uncounted.FORM)]


def _end_of(typed: str, text: str, start: int, end: int) -> int:
    """Where the name ends in the text, which may also hold emoji and struck-out words."""
    for letter in "".join(typed.split()):
        start = text.find(letter, start, end) + 1 or start
    return start


def _in_quote_or_code(page: Page, players: Players, forms: VoteForms) -> Iterator[Vote]:
    """The last vote in a quote or in code, which its author may have meant as their own."""
    zones = page.zones.lower()
    shapes = find_shapes(page, page.hiding(STRUCK, LABEL))
    bare = Page(page.text, "o" * len(page.text))
    last = {zones[x.whole[0]]: x for x in shapes if x.form < Form.BARE}
    for shape in (last[zone] for zone in (QUOTE, CODE) if zone in last):
        vote = _read(bare, shape, players, forms, None)
        if vote is None or (vote.target is None and vote.typed is not None):
            continue
        start, end = vote.span
        why = Uncounted.CODE if zones[start] == CODE else Uncounted.QUOTED
        if _is_under_quote(page, start) or (
            why is Uncounted.QUOTED and _is_between_quotes(page, start)
        ):
            why = Uncounted.UNDER_QUOTE
        elif why is Uncounted.CODE and not _is_alone(page.text, start, end):
            is_supposed = vote.miss is not None and vote.miss.why is Uncounted.DOUBT
            if is_supposed or vote.typed is None or not page.has_style(start, INLINE_CODE):
                continue  # "You could type `[vote]Bo[/vote]`"
        yield _missed(bare, vote, why)


def _is_under_quote(page: Page, position: int) -> bool:
    """On the last line of a `>` quote, right under another."""
    start = page.text.rfind("\n", 0, position)
    end = (page.text + "\n").find("\n", position)
    is_last = not page.has_style(end + 1, ANGLE_QUOTE) and not page.has_style(end + 2, ANGLE_QUOTE)
    is_under = start > 0 and page.text[start - 1] != "\n"
    return page.has_style(position, ANGLE_QUOTE) and is_under and is_last


def _is_between_quotes(page: Page, position: int) -> bool:
    """Two quotes whose inner tags share a line with words are one quote to the forum."""
    text = page.text.lower()
    is_closed = text.count("[/quote", 0, position) > text.count("[quote", 0, position)
    return is_closed and text.count("[quote", position) > text.count("[/quote", position)


def _is_alone(text: str, start: int, end: int) -> bool:
    before = text[text.rfind("\n", 0, start) + 1 : start]
    return not (before + text[end:].partition("\n")[0]).strip(" .!*")
