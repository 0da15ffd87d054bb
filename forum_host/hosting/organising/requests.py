"""Takes from the inbox what is asked of the bot itself, and queues an answer to each request."""

from dataclasses import dataclass, replace
from typing import Any

from forum_host.discourse.records import Post
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.references import seedless_reference
from forum_host.hosting.game.threads import is_borrowed
from forum_host.hosting.organising.parsing import read_reply, read_request
from forum_host.hosting.organising.plans import Plan
from forum_host.render.renderer import Renderer
from forum_host.rules.protocol import HOSTS
from forum_host.store.inbox import Change, Item
from forum_host.store.notes import Note
from forum_host.store.outbox import Priority, Row
from forum_host.store.store import Store
from forum_host.store.writes import Answer, Ask, Attempt, Request


@dataclass(frozen=True)
class Previewed:
    data: dict[str, Any]  # the keys of its game file
    number: int  # ends its name
    reference: str  # of the preview


@dataclass
class Conversation:
    """With one organiser in one PM."""

    open: bool = False  # all that they write there is for the bot and not for a game,
    since: int = 0  # from this post on
    plan: Plan | None = None
    shown: Previewed | None = None  # the game that waits to be confirmed
    started: bool = False


CONVERSATION = Note("organising", Conversation)  # by topic and user


def take(games: Games, item: Item) -> bool:
    """True if the item was for the bot alone, and has left the inbox. It asks the forum nothing.

    Call it before any game reads the item, or a game file could become a player's post.
    """
    is_written = item.kind in (Change.NEW, Change.EDITED)
    if not is_written or (request := _request_in(games, item, item.post_id)) is None:
        return False
    store, topic, user = games.store, item.topic_id, item.user_id
    answer = Answer(request=request, post_id=item.post_id, user_id=user, username=item.username)
    # This cause is a storage format: an answer that is on the forum already is known by it.
    mark = seedless_reference(f"errand:{item.post_id}:{item.at.isoformat()}")
    with store.transaction():
        # People correct a file or an answer by editing it. No other edit makes a new request.
        if item.kind == Change.NEW or request.ask in (Ask.NEW_GAME, Ask.NOTHING):
            store.outbox.add_reply(topic, answer, Priority.RECEIPT, mark)
        if request.ask is Ask.NEW_GAME:
            with CONVERSATION.change(store, topic, user) as so_far:
                so_far.open, so_far.since = True, item.post_id
        if request.is_alone or request.ask is not Ask.EXPORT:
            store.inbox.forget(item)
            return True
    return False


def is_request(games: Games, post: Post) -> bool:
    """Whether a PM by someone who is in no game is for the bot, and so its text may be kept."""
    return _request_in(games, post, post.id) is not None


def is_from_a_host(store: Store, item: Item) -> bool:
    """Of a game that is running, or of one that they are setting up."""
    is_organising = CONVERSATION.get(store, item.topic_id, item.user_id).open
    return is_organising or game_controlled_at(store, item.topic_id) is not None


def reword_answer(store: Store, row: Row, answer: Answer) -> None:
    """The forum has refused it. If it was a preview, nobody has seen that game to confirm it."""
    text = Renderer().say("organising.answer_refused")
    with CONVERSATION.change(store, row.thread, answer.user_id) as so_far:
        so_far.shown = None
    store.outbox.save(replace(row, text=text, attempt=Attempt(reworded=True)))


def game_controlled_at(store: Store, topic_id: int) -> str | None:
    threads = store.threads.at(topic_id)
    return next((one.game for one in threads if one.key == HOSTS and not one.left_at), None)


def _request_in(games: Games, message: Item | Post, post_id: int) -> Request | None:
    store = games.store
    threads = store.threads.at(message.topic_id)
    is_control_pm = game_controlled_at(store, message.topic_id) is not None
    if not (is_control_pm or all(is_borrowed(one.key) for one in threads)):
        return None
    request = read_request(message.raw or "", message.cooked or "", games.site.bot)
    if is_control_pm:
        return request if request.ask is Ask.EXPORT else None
    so_far = CONVERSATION.get(store, message.topic_id, message.user_id)
    if request.ask is Ask.CONFIRM:
        return request if so_far.open or so_far.started else None
    # In a PM that a player also uses for a game, all else is for the game.
    is_open = so_far.open and post_id >= so_far.since and not threads
    if is_open and request.ask is Ask.NOTHING:
        return read_reply(message.raw or "", message.cooked or "")
    return request if request.ask is Ask.NEW_GAME or is_open else None
