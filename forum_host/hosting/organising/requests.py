"""Takes from the inbox what is asked of the bot itself, and queues an answer to each request."""

from dataclasses import replace

from forum_host.discourse.records import Post
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.references import seedless_reference
from forum_host.hosting.game.threads import is_borrowed
from forum_host.hosting.organising.parsing import read_request
from forum_host.render.renderer import Renderer
from forum_host.rules.protocol import HOSTS
from forum_host.store.inbox import Change, Item
from forum_host.store.outbox import Priority, Progress, Row
from forum_host.store.store import Store
from forum_host.store.writes import Answer, Ask, Attempt, Request


def take(games: Games, item: Item) -> bool:
    """True if the item was for the bot alone, and has left the inbox. It asks the forum nothing.

    Call it before any game reads the item, or a game file could become a player's post.
    """
    is_written = item.kind in (Change.NEW, Change.EDITED)
    if not is_written or (request := _request_in(games, item, item.post_id)) is None:
        return False
    store, topic, user = games.store, str(item.topic_id), item.user_id
    answer = Answer(request=request, post_id=item.post_id, user_id=user, username=item.username)
    # This cause is a storage format: an answer that is on the forum already is known by it.
    mark = seedless_reference(f"errand:{item.post_id}:{item.at.isoformat()}")
    with store.transaction():
        # People correct a file by editing it. No other edit makes a new request.
        if item.kind == Change.NEW or request.ask is Ask.NEW_GAME:
            row = Row(None, None, topic, answer, Priority.RECEIPT, Progress.WAITING, mark, "")
            store.outbox.add(row)
        if request.ask is Ask.NEW_GAME:
            store.take_note(conversation(topic, user), open=True, since=item.post_id)
        if request.is_alone or request.ask is not Ask.EXPORT:
            store.inbox.forget(item)
            return True
    return False


def is_request(games: Games, post: Post) -> bool:
    """Whether a PM by someone who is in no game is for the bot, and so its text may be kept."""
    return _request_in(games, post, post.id) is not None


def reword_answer(store: Store, row: Row, answer: Answer) -> None:
    """The forum has refused it. If it was a preview, nobody has seen that game to confirm it."""
    text = Renderer().say("organising.answer_refused")
    store.take_note(conversation(row.thread, answer.user_id), shown=None)
    store.outbox.save(replace(row, text=text, attempt=Attempt(reworded=True)))


def conversation(topic_id: int | str, user_id: int | None) -> str:
    """The key of the note on one organiser in one PM.

    It has the game that was last `shown`, or says that this has `started`. While it is `open`,
    all that they write there `since` the post that opened it is for the bot and not for a game.
    """
    return f"organising:{topic_id}:{user_id}"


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
    so_far = store.note(conversation(message.topic_id, message.user_id))
    if request.ask is Ask.CONFIRM:
        return request if so_far.get("open") or so_far.get("started") else None
    # In a PM that a player also uses for a game, all else is for the game.
    is_open = so_far.get("open") and post_id >= so_far.get("since", 0) and not threads
    return request if request.ask is Ask.NEW_GAME or is_open else None
