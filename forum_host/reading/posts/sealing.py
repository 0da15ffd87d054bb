"""What is left of a message when its orders are cut, and whether that may be published."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace

from forum_host.reading.cooking import cook, dropped_words
from forum_host.reading.counting import counted_text, measure
from forum_host.reading.markup.disguises import plain_line, undisguised
from forum_host.reading.markup.quotes import make_quotes_safe
from forum_host.reading.message import Fault, Held, Hold, Problem, SealedPost
from forum_host.reading.orders.finding import Findings, find_orders
from forum_host.reading.orders.styles import EVERYDAY_VERBS, Styles, letters_of
from forum_host.reading.page import Credits, apart, read_page
from forum_host.reading.pasting import CODE_SPAN, on_own_lines
from forum_host.reading.players import Players
from forum_host.reading.posts.cutting import cut
from forum_host.reading.posts.holds import find_hold, is_small_talk, uncited
from forum_host.reading.posts.leaks import find_leak
from forum_host.reading.posts.lookalikes import find_lookalikes
from forum_host.reading.posts.loopholes import find_loopholes
from forum_host.reading.posts.wrapping import BLOCK_START, Parts
from forum_host.reading.votes import VoteForms, ballot_of, votes_on
from forum_host.reading.votes.shapes import LEAD_INS

# Markup that changes how the text around it is cooked: HTML, link definitions and summaries.
_FAR_REACHING = re.compile(r"</?[a-zA-Z]|\]:|\[(?i:details)")
# Lines whose reach depends on the blank lines and lists below them, which a cut may change.
_OPEN_ENDED = re.compile(r" {0,3}(?:<[a-zA-Z/?]|\[(?i:code)\].)")
# Beside a vote: a short remark such as "(L-1)" or " -- again", which leaves it only a vote.
_NO_PROSE = re.compile(r"\s(?:\([^()\n]{1,30}\)|[–—] [^\n]{1,40})\s*\Z|[.,;:!/*\ufffc]")
_BLANK_LINES = re.compile(r"(?:[ \t]*+\n)*+")


@dataclass(frozen=True)
class Context:
    """What a post is read against."""

    verbs: frozenset[str]
    styles: Styles
    players: Players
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

    verbs, players = context.verbs - EVERYDAY_VERBS, context.players
    text, uncut = _cut_orders(parts, findings, context.styles)
    problem = parts.problem or broken_tag or find_leak(text, page, verbs) or uncut
    if problem is None and not _shows_something(text):
        return None
    lookalikes = find_lookalikes(page, spans, verbs, players)
    if (spans or parts.wrapped) and _is_cooked_anew(whole_raw, text):
        page, spans = read_page(cook(text), context.credits), []

    votes = votes_on(page, players, context.vote_forms, context.author)
    prose = page.blanked(apart(vote.span for vote in votes if vote.is_cast))
    is_bare = LEAD_INS.issuperset(_NO_PROSE.sub(" ", prose.text.lower()).split())
    hold = None if parts.wrapped else find_hold(prose, players)
    if hold is None and (dropped := dropped_words(text)):
        hold = Hold(Held.DROPPED, dropped[0])
    post = SealedPost(
        text=text,
        count=measure(cut(counted_text(page), spans)),
        ballot=ballot_of(votes),
        only_vote=is_bare and any(vote.is_cast for vote in votes),
        is_small_talk=is_small_talk(prose, players),
        wrapped=parts.wrapped,
        problems=(problem,) if problem else (),
        lookalikes=lookalikes,
        hold=hold,
        words=undisguised(cut(uncited(prose), spans)),  # "My kill:" goes with its order
    )
    return _checked_for_publishing(
        post, context.game_topics, context.credits, context.max_characters
    )


def _is_cooked_anew(raw: str, text: str) -> bool:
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
        typed = find_orders(
            on_own_lines(raw, pasted),
            frozenset(styles.words),
            plain=lambda line: styles.slashed(plain_line(line)),
        )
        if [(o.verb, o.lines) for o in typed.orders] != [(o.verb, o.lines) for o in cooked.orders]:
            problem = Problem(Fault.STRAY_ORDER, f"/{cooked.orders[0].verb}")
        raw = cut(raw, typed.spans())
    blank_start = _BLANK_LINES.match(raw)
    return raw[blank_start.end() if blank_start else 0 :].rstrip(), problem


def _shows_something(text: str) -> bool:
    return len(text) > 200 or bool(undisguised(text).strip())


def _checked_for_publishing(
    post: SealedPost, game_topics: Collection[int], credits: Credits, max_characters: int | None
) -> SealedPost:
    quotes = make_quotes_safe(post.text, game_topics, credits)
    # On the text as typed and as rewritten, so that neither can hide anything.
    forms = dict.fromkeys((post.text, quotes.text))
    found = [problem for text in forms for problem in find_loopholes(text, max_characters)]
    problems = [*post.problems, *found, *([quotes.problem] if quotes.problem else [])]
    return replace(
        post,
        text=quotes.text,
        quotes_elsewhere=quotes.quotes_elsewhere,
        problems=tuple({problem.kind: problem for problem in problems}.values()),
    )
