"""A message in; its orders and its post out.

The cooked HTML says what the message means, because only the forum knows what it shows as a
quote, code or struck-out text. The raw text is what gets published. So orders are read from the
one and cut from the other, and then `leaks` checks what is left of both.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from itertools import chain, islice
from types import MappingProxyType

from forum_host.reading.emails import is_only_history, without_history
from forum_host.reading.limits import MAX_NESTING, MAX_ORDERS, MAX_RAW_CHARACTERS
from forum_host.reading.message import Message, Order, Problem, ProblemKind
from forum_host.reading.orders import near, reads_as_sentence
from forum_host.reading.orders.finding import Findings, find_orders, read_order
from forum_host.reading.orders.styles import LINE_START, VERB, Styles, letters_of, meanings_of
from forum_host.reading.page import BOLD, Credits, Page, mask, read_page
from forum_host.reading.pasting import with_pasted
from forum_host.reading.players import ANY_PLAYERS, Players, opening_name
from forum_host.reading.posts.cutting import without_comments
from forum_host.reading.posts.post_tags import split_at_post_tags
from forum_host.reading.posts.reader import Context, read_post
from forum_host.reading.votes import VoteForms

_LABELLED = re.compile(
    rf"^{LINE_START}((?:night )?({VERB}): *(?:1[.)] *)?(.+?))[ .!]*$", re.I | re.M
)
_NO_NAME = re.compile(r"(?:nobody|no one|roles|cancel|tonight)\Z|\$?[0-9]", re.IGNORECASE)
_MOST_NEAR_ORDERS = 3


def read_message(
    raw: str,
    cooked: str,
    verbs: Collection[str],
    *,
    players: Players = ANY_PLAYERS,
    author: int | None = None,
    slash_optional: bool = False,
    vote_forms: VoteForms = VoteForms.ANY,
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
    raw, cooked = without_history(raw, cooked)
    if is_only_history(raw):
        return Message(problems=(Problem(ProblemKind.ONLY_HISTORY, "···"),))
    if len(raw) > MAX_RAW_CHARACTERS:
        return _over_limit(ProblemKind.TOO_LONG, MAX_RAW_CHARACTERS)
    page = read_page(cooked, credits)
    if page.depth > MAX_NESTING:
        return _over_limit(ProblemKind.TOO_DEEP, MAX_NESTING)

    meanings = meanings_of(verbs)
    raw = without_comments(raw.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "\ufffd"))
    parts = split_at_post_tags(raw, page, credits)
    styles = Styles(meanings, players.bot, set(_bold_orders(page, meanings, players)))
    before, body, after = (
        with_pasted(part, lambda code: _is_one_order(code, styles))
        for part in (parts.before, parts.body, parts.after)
    )
    in_body = _find(body, styles, slash_optional=slash_optional and not parts.wrapped)
    searched = [(before, _find(before, styles)), (body, in_body), (after, _find(after, styles))]
    if sum(len(findings.orders) for _, findings in searched) > MAX_ORDERS:
        return _over_limit(ProblemKind.TOO_MANY_ORDERS, MAX_ORDERS)

    typed = [read_order(part, x, found, styles) for part, found in searched for x in found.orders]
    orders = tuple(replace(order, verb=meanings[order.verb]) for order in typed)
    unknown = dict.fromkeys(verb for _, found in searched for verb in found.unknown_verbs)
    tags = (tag for _, found in searched for tag in found.broken_tags)
    broken = next((Problem(ProblemKind.BROKEN_TAG, tag) for tag in tags), None)
    known = frozenset(meanings.values())
    context = Context(
        known, styles, players, vote_forms, author, game_topics, credits, max_characters
    )
    post = read_post(raw, replace(parts, body=body), in_body, broken, context)

    outside = [searched[0], searched[2]] if parts.wrapped else searched
    private = [part.blanked(found.spans()) for part, found in outside if part.text]
    lead = near.IN_A_PM if slash_optional else near.IN_A_CHAT
    meant = (_near_orders(part, meanings, players, lead, orders) for part in private)
    near_orders = tuple(dict.fromkeys(islice(chain(*meant), _MOST_NEAR_ORDERS)))
    return Message(
        orders, post, tuple(unknown)[:MAX_ORDERS], (broken,) if broken else (), near_orders
    )


def _over_limit(kind: ProblemKind, limit: int) -> Message:
    return Message(problems=(Problem(kind, f"{limit:,}"),))


def _bold_orders(page: Page, meanings: Mapping[str, str], players: Players) -> Iterator[str]:
    """`**Kill: Ann**` is an order, and `**Kill: an analysis**` a heading."""
    for line in islice(_LABELLED.finditer(page.own_text()), 4 * MAX_ORDERS):
        letters = (at for at in range(*line.span(1)) if page.text[at].isalpha())
        if line[2].lower() in meanings and all(page.has_style(at, BOLD) for at in letters):
            names = (
                opening_name(line[3], players) or players.find(line[3]) or _NO_NAME.match(line[3])
            )
            if names and not reads_as_sentence(line[3]):
                yield letters_of(line[0])


def _is_one_order(code: str, styles: Styles) -> bool:
    found = find_orders(code, styles)
    rest = mask(code, found.spans(), " ").partition(" -- ")[0]
    return len(found.orders) == 1 and not rest.strip()


def _find(page: Page, styles: Styles, *, slash_optional: bool = False) -> Findings:
    if not page.text:
        return Findings()
    own = page.own_text()
    if slash_optional:
        findings = find_orders(own, styles, slash_optional=True)
        if len(findings.orders) > MAX_ORDERS or not mask(own, findings.spans(), " ").strip():
            return findings
    return find_orders(own, styles)


def _near_orders(
    page: Page,
    meanings: Mapping[str, str],
    players: Players,
    lead: re.Pattern[str],
    taken: Collection[Order],
) -> Iterator[Order]:
    """A sentence with the verb of an order that was taken only explains that order."""
    done = {order.verb for order in taken}
    yield from (order for order in near.commands_near(page, meanings) if order not in taken)
    sentences = near.sentences_near(page, meanings, players, lead)
    yield from (order for order in sentences if order.verb not in done)
