"""What is left of a message when its orders are cut, and whether that may be published."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from forum_host.reading.cooking import cook, dropped_words
from forum_host.reading.counting import counted_text, measure
from forum_host.reading.markup.plain_text import plain_text
from forum_host.reading.markup.quotes import make_quotes_safe
from forum_host.reading.message import Held, Hold, Problem, ProblemKind, SealedPost
from forum_host.reading.orders.finding import Findings, find_orders
from forum_host.reading.orders.reader import OrderReader
from forum_host.reading.orders.styles import EVERYDAY_VERBS, Styles, letters_of
from forum_host.reading.page import Credits, Span, merge_spans, read_page
from forum_host.reading.pasting import CODE_SPAN, on_own_lines
from forum_host.reading.posts.banned_markup import find_banned_markup
from forum_host.reading.posts.cutting import cut
from forum_host.reading.posts.holds import find_hold, is_small_talk, without_quotes
from forum_host.reading.posts.leaks import find_leak
from forum_host.reading.posts.lookalikes import find_lookalikes
from forum_host.reading.posts.post_tags import BLOCK_START, Parts
from forum_host.reading.votes import VoteForms, ballot_of
from forum_host.reading.votes.judging import votes_on
from forum_host.reading.votes.words import LEAD_INS

# Markup that changes how the text around it is cooked: HTML, link definitions and summaries.
_FAR_REACHING = re.compile(r"</?[a-zA-Z]|\]:|\[(?i:details)")
# Lines whose reach depends on the blank lines and lists below them, which a cut may change.
_OPEN_ENDED = re.compile(r" {0,3}(?:<[a-zA-Z/?]|\[(?i:code)\].)")
# Beside a vote: a short remark such as "(L-1)" or " -- again", which leaves it only a vote.
_NO_PROSE = re.compile(r"\s(?:\([^()\n]{1,30}\)|[–—] [^\n]{1,40})\s*\Z|[.,;:!/*\ufffc]")
_UNDERLINE = re.compile(r"\n {0,3}-+ *$", re.MULTILINE)
_LEADING_BLANK_LINES = re.compile(r"\A(?:[ \t]*+\n)*+")


@dataclass(frozen=True)
class Context:
    """What a post is read against."""

    orders: OrderReader
    vote_forms: VoteForms
    author: int | None
    game_topics: Collection[int]
    credits: Credits
    max_characters: int | None


def read_post(
    whole_raw: str, parts: Parts, findings: Findings, broken_tag: Problem | None, context: Context
) -> SealedPost | None:
    spans = findings.spans()
    page = parts.body.blanked(spans)
    if spans and not page.text.strip() and "<!--" not in parts.raw:
        return None

    verbs = frozenset(context.orders.meanings.values()) - EVERYDAY_VERBS
    players = context.orders.players
    text, uncut = _cut_orders(parts, findings, context.orders.styles)
    problem = parts.problem or broken_tag or find_leak(text, page, verbs) or uncut
    if problem is None and not plain_text(text).strip():
        return None
    lookalikes = find_lookalikes(page, spans, verbs, players)
    if (spans or parts.wrapped) and _must_cook_again(whole_raw, text):
        page, spans = read_page(cook(text), context.credits), []

    votes = votes_on(page, players, context.vote_forms, context.author)
    prose = page.blanked(merge_spans(vote.span for vote in votes if vote.is_cast))
    is_bare = LEAD_INS.issuperset(_NO_PROSE.sub(" ", prose.text.lower()).split())
    hold = None if parts.wrapped else find_hold(prose, players)
    if hold is None and (dropped := dropped_words(text)):
        hold = Hold(Held.DROPPED, dropped[0])
    quotes = make_quotes_safe(text, context.game_topics, context.credits)
    problems = [problem]
    for form in dict.fromkeys((text, quotes.text)):  # so that neither form can hide anything
        problems += find_banned_markup(form, context.max_characters)
    problems.append(quotes.problem)
    return SealedPost(
        text=quotes.text,
        count=measure(cut(counted_text(page), spans)),
        ballot=ballot_of(votes),
        only_vote=is_bare and any(vote.is_cast for vote in votes),
        is_small_talk=is_small_talk(prose, players),
        wrapped=parts.wrapped,
        quotes_elsewhere=quotes.quotes_elsewhere,
        problems=tuple({one.kind: one for one in problems if one}.values()),
        lookalikes=lookalikes,
        hold=hold,
        words=plain_text(cut(without_quotes(prose), spans)),  # "My kill:" goes with its order
    )


def _must_cook_again(raw: str, text: str) -> bool:
    """Whether the forum's HTML for `raw` may be no guide to what it will make of `text`."""
    if _FAR_REACHING.findall(raw) != _FAR_REACHING.findall(text):
        return True
    old_lines = set(raw.split("\n"))
    return any(
        _OPEN_ENDED.match(line) or (line not in old_lines and BLOCK_START.match(line))
        for line in text.split("\n")
    )


def _cut_orders(parts: Parts, cooked: Findings, styles: Styles) -> tuple[str, Problem | None]:
    raw, problem = parts.raw, None
    if cooked.orders:
        orders = {letters_of(parts.body.text[slice(*order.span)]) for order in cooked.orders}
        pasted = [code.span() for code in CODE_SPAN.finditer(raw) if letters_of(code[0]) in orders]
        typed = find_orders(on_own_lines(raw, pasted), styles, is_raw=True)
        if [(o.verb, o.lines) for o in typed.orders] != [(o.verb, o.lines) for o in cooked.orders]:
            problem = Problem(ProblemKind.STRAY_ORDER, f"/{cooked.orders[0].verb}")
        raw = cut(raw, [_with_underline(raw, span, styles) for span in typed.spans()])
    return _LEADING_BLANK_LINES.sub("", raw).rstrip(), problem


def _with_underline(raw: str, span: Span, styles: Styles) -> Span:
    """The dashes that made a heading of an order would be left as a rule."""
    below = _UNDERLINE.match(raw, span[1])
    is_heading = letters_of(raw[slice(*span)]) in styles.bold_lines and raw[span[0]] != "#"
    return (span[0], below.end()) if below and is_heading else span
