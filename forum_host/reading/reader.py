"""A private message, read into its orders and its sealed post.

The cooked HTML says what the message means, because only the forum knows what it shows as a
quote, code or struck-out text. The raw text is what gets published. So orders are read from the
one and cut from the other, and then `leaks` checks what is left of both.
"""

from collections.abc import Collection
from dataclasses import replace
from types import MappingProxyType

from forum_host.reading.emails import is_only_history, without_history
from forum_host.reading.limits import MAX_NESTING, MAX_RAW_CHARACTERS
from forum_host.reading.message import Message, Problem, ProblemKind
from forum_host.reading.orders.reader import OrderReader, over_limit
from forum_host.reading.page import Credits, read_page
from forum_host.reading.players import ANY_PLAYERS, Players
from forum_host.reading.posts.cutting import without_comments
from forum_host.reading.posts.post_tags import split_at_post_tags
from forum_host.reading.posts.reader import Context, read_post
from forum_host.reading.votes import VoteForms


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
        return over_limit(ProblemKind.TOO_LONG, MAX_RAW_CHARACTERS)
    page = read_page(cooked, credits)
    if page.depth > MAX_NESTING:
        return over_limit(ProblemKind.TOO_DEEP, MAX_NESTING)

    raw = without_comments(raw.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "\ufffd"))
    parts, reader = split_at_post_tags(raw, page, credits), OrderReader(page, verbs, players)
    body = reader.search(parts.body, slash_optional=slash_optional and not parts.wrapped)
    searched = [reader.search(parts.before), body, reader.search(parts.after)]
    message = reader.message(searched, post=body if parts.wrapped else None, in_a_pm=slash_optional)
    broken = next(iter(message.problems), None)
    if broken and broken.kind is ProblemKind.TOO_MANY_ORDERS:
        return message
    context = Context(reader, vote_forms, author, game_topics, credits, max_characters)
    post = read_post(raw, replace(parts, body=body[0]), body[1], broken, context)
    return replace(message, post=post)
