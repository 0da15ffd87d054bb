"""A message in; its orders and its post out.

The cooked HTML says what the message means, because only the forum knows what it shows as a
quote, code or struck-out text. The raw text is what gets published. So orders are read from the
one and cut from the other, and then `leaks` checks what is left of both.
"""

import re
from collections.abc import Collection
from dataclasses import replace
from types import MappingProxyType

from forum_host.reading.cooking import cook
from forum_host.reading.counting import counted_text, measure
from forum_host.reading.limits import MAX_NESTING, MAX_ORDERS, MAX_RAW_CHARACTERS
from forum_host.reading.markup.disguises import plain_line, undisguised
from forum_host.reading.markup.quotes import make_quotes_safe
from forum_host.reading.message import Fault, Message, Problem, SealedPost
from forum_host.reading.orders.finding import Findings, find_orders, read_order
from forum_host.reading.page import Credits, Page, Span, mask, read_page
from forum_host.reading.posts.cutting import cut, without_comments
from forum_host.reading.posts.leaks import find_leak
from forum_host.reading.posts.lookalikes import find_lookalikes
from forum_host.reading.posts.loopholes import find_loopholes
from forum_host.reading.posts.wrapping import BLOCK_START, Parts, split_at_post_tags
from forum_host.reading.votes import find_vote_tags, standing_votes

# Markup that changes how the text around it is cooked: HTML, link definitions and summaries.
_FAR_REACHING = re.compile(r"</?[a-zA-Z]|\]:|\[(?i:details)")
# Lines whose reach depends on the blank lines and lists below them, which a cut may change.
_OPEN_ENDED = re.compile(r" {0,3}(?:<[a-zA-Z/?]|\[(?i:code)\].)")
_BLANK_LINES = re.compile(r"(?:[ \t]*+\n)*+")


def read_message(
    raw: str,
    cooked: str,
    verbs: Collection[str],
    *,
    slash_optional: bool = False,
    game_topics: Collection[int] = (),
    credits: Credits = MappingProxyType({}),
    max_characters: int | None = None,
) -> Message:
    """Take a message apart.

    `slash_optional` accepts `kill Ann` in a message that is nothing but orders.
    `game_topics` are the topics that a quote may cite, and `credits` says which player wrote
    the post republished at (topic, post number).
    `max_characters` only bounds the raw text: whether the count is too high is for the rules.
    """
    if len(raw) > MAX_RAW_CHARACTERS:
        return _refused(Fault.TOO_LONG, MAX_RAW_CHARACTERS)
    page = read_page(cooked, credits)
    if page.depth > MAX_NESTING:
        return _refused(Fault.TOO_DEEP, MAX_NESTING)

    known = frozenset(verb.lower() for verb in verbs)
    raw = without_comments(raw.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "\ufffd"))
    parts = split_at_post_tags(raw, page, credits)
    in_body = _find_in_body(parts.body, known, slash_optional and not parts.wrapped)
    searched = [
        (parts.before, find_orders(parts.before.own_text(), known)),
        (parts.body, in_body),
        (parts.after, find_orders(parts.after.own_text(), known)),
    ]
    if sum(len(findings.orders) for _, findings in searched) > MAX_ORDERS:
        return _refused(Fault.TOO_MANY_ORDERS, MAX_ORDERS)

    orders = [read_order(part, one, found) for part, found in searched for one in found.orders]
    unknown = dict.fromkeys(verb for _, found in searched for verb in found.unknown_verbs)
    broken = [Problem(Fault.BROKEN_TAG, tag) for _, found in searched for tag in found.broken_tags][
        :1
    ]
    post = _read_post(raw, parts, in_body, known, credits, broken)
    if post is not None:
        post = _checked_for_publishing(post, game_topics, credits, max_characters)
    return Message(tuple(orders), post, tuple(unknown)[:MAX_ORDERS], tuple(broken))


def _refused(kind: Fault, limit: int) -> Message:
    return Message(problems=(Problem(kind, f"{limit:,}"),))


def _find_in_body(body: Page, verbs: frozenset[str], slash_optional: bool) -> Findings:
    own = body.own_text()
    if slash_optional:
        findings = find_orders(own, verbs, slash_optional=True)
        if len(findings.orders) > MAX_ORDERS or not mask(own, findings.spans(), " ").strip():
            return findings
    return find_orders(own, verbs)


def _read_post(
    whole_raw: str,
    parts: Parts,
    findings: Findings,
    verbs: frozenset[str],
    credits: Credits,
    broken_tags: list[Problem],
) -> SealedPost | None:
    spans = findings.spans()
    page = Page(mask(parts.body.text, spans, " "), parts.body.zones)
    if spans and not page.text.strip() and "<!--" not in parts.raw:
        return None

    text, uncut = _cut_orders(parts.raw, findings, verbs)
    problem = (
        parts.problem or next(iter(broken_tags), None) or find_leak(text, page, verbs) or uncut
    )
    if problem is None and not _shows_something(text):
        return None
    lookalikes = find_lookalikes(page, spans, verbs)
    if (spans or parts.wrapped) and _is_cooked_anew(whole_raw, text):
        page, spans = read_page(cook(text), credits), []
    return replace(
        _counted_post(text, page, spans),
        wrapped=parts.wrapped,
        problems=(problem,) if problem else (),
        lookalikes=lookalikes,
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


def _cut_orders(raw: str, cooked: Findings, verbs: frozenset[str]) -> tuple[str, Problem | None]:
    problem = None
    if cooked.orders:
        typed = find_orders(raw, verbs, plain=plain_line)
        if [(o.verb, o.lines) for o in typed.orders] != [(o.verb, o.lines) for o in cooked.orders]:
            problem = Problem(Fault.STRAY_ORDER, f"/{cooked.orders[0].verb}")
        raw = cut(raw, typed.spans())
    blank_start = _BLANK_LINES.match(raw)
    return raw[blank_start.end() if blank_start else 0 :].rstrip(), problem


def _shows_something(text: str) -> bool:
    return len(text) > 200 or bool(undisguised(text).strip())


def _counted_post(text: str, page: Page, cuts: list[Span]) -> SealedPost:
    tags = find_vote_tags(page.own_text())
    votes = standing_votes(page, tags)
    prose = mask(page.text, [tag.whole for tag in tags], " ")
    return SealedPost(
        text=text,
        count=measure(cut(counted_text(page), cuts)),
        vote=votes[-1] if votes else None,
        has_vote_tag=bool(tags),
        only_vote=bool(tags) and not prose.strip(" \n.,;!"),
    )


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
