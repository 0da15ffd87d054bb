"""What a player's message holds, as one game reads it from one seat and place."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from types import MappingProxyType

from forum_host.play.table import Table
from forum_host.reading.emails import cut_history, is_only_history
from forum_host.reading.message import Held, Hold, Message, Order, SealedPost
from forum_host.reading.orders.styles import FIGURES_OF_SPEECH, VOTE_VERBS
from forum_host.reading.page import Credits
from forum_host.reading.reader import read_message
from forum_host.reading.topic_posts import Talk, read_topic_post
from forum_host.reading.votes import VoteForms
from forum_host.rules.protocol import NOTE, Place
from forum_host.rules.roster import Seat

_A_FEW_WORDS = 60


def read(
    table: Table,
    raw: str,
    cooked: str,
    place: Place,
    game_topics: Collection[int] = (),
    credits: Credits = MappingProxyType({}),
    seat: Seat | None = None,
) -> Message:
    sealed = table.sealed_posts
    message = read_message(
        raw,
        cooked,
        table.verbs_known_to(seat),
        players=table.known_roster,
        author=seat,
        vote_forms=sealed.vote_forms if sealed else VoteForms.ANY,
        slash_optional=place is Place.ROLE_PM or (place is Place.OWN_PM and not sealed),
        game_topics=game_topics,
        credits=credits,
        max_characters=sealed.max_characters if sealed else None,
    )
    if NOTE in table.rules.verbs:
        return _as_a_note(table, message, raw)
    return replace(
        message, post=message.post and _unless_note_to_hosts(message.post, message.orders)
    )


def _as_a_note(table: Table, message: Message, raw: str) -> Message:
    """Whatever goes beyond `/status` and its like is for the hosts, just as it was typed."""
    text, post = cut_history(raw).strip(), message.post
    # `/help Ann` may be an order of the hosts' game.
    named = (word.strip(",.!?") for order in message.orders for word in order.words.split())
    names_someone = any(table.roster.exactly(word) is not None for word in named)
    says_more = (post and not _leaving(message)) or message.unknown_verbs or message.problems
    if is_only_history(raw) or (message.orders and not (says_more or names_someone)):
        return message
    # By day a vote is also answered as one, since it may have been meant for the count.
    by_day = table.phase and table.phase.votes
    votes = tuple(verb for verb in message.unknown_verbs if by_day and verb in VOTE_VERBS)
    orders = (*message.orders, Order(NOTE, text))
    return Message(orders, post if by_day and message.has_vote else None, votes)


def note_in(message: Message) -> str | None:
    return next((order.words for order in message.orders if order.verb == NOTE), None)


def read_talk(table: Table, cooked: str, seat: Seat, raw: str = "") -> tuple[Message, Talk]:
    """A post in the game topic, in a game that votes there."""
    assert table.topic_votes
    verbs, forms = table.verbs_known_to(seat), table.topic_votes.vote_forms
    return read_topic_post(cooked, verbs, table.roster, seat, forms, raw)


def _unless_note_to_hosts(post: SealedPost, orders: Iterable[Order]) -> SealedPost:
    """The words that go with `/out` or `/confirm` are for the hosts, however many they are."""
    for verb in (order.verb for order in orders if not post.wrapped):
        is_note = verb == "confirm" or (verb == "votecount" and post.count < _A_FEW_WORDS)
        if verb == "out" or (is_note and not post.has_vote and not post.hold):
            return replace(post, hold=Hold(Held.NOTE, f"/{verb}"))
    return post


def question_in(table: Table, message: Message, place: Place) -> str | None:
    """Text that stays in a player's PM, so that it can only be meant for the hosts."""
    text = message.post
    if text is None or place is Place.CHAT or post_in(table, message, place):
        return None
    is_brief = text.count < _A_FEW_WORDS and "?" not in text.text
    is_about_an_order = is_brief and bool(message.orders or message.near_orders)
    is_answered = is_about_an_order or text.is_small_talk or text.only_vote or _leaving(message)
    return None if is_answered else text.text


def _leaving(message: Message) -> bool:
    return any(order.verb == "out" for order in message.orders)


def post_in(table: Table, message: Message, place: Place) -> SealedPost | None:
    """The text that is meant for the public, if any."""
    post = message.post
    if post is None or not table.sealed_posts or place is Place.CHAT:
        return None
    return post if post.wrapped or place is not Place.ROLE_PM else None


def unknown_orders(message: Message) -> list[str]:
    return [verb for verb in message.unknown_verbs if verb not in FIGURES_OF_SPEECH]
