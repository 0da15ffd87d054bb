"""PMs that a player starts: whether they count, and for which game."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import timedelta

from forum_host.discourse.forum import Forum
from forum_host.discourse.records import Topic
from forum_host.files.game_file import GameFile
from forum_host.hosting.game.events import Registered
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.game.threads import asking_pm, is_borrowed, own_pm
from forum_host.rules.protocol import role_pm
from forum_host.rules.words import words
from forum_host.store.inbox import Change, Item, Status
from forum_host.store.outbox import Priority
from forum_host.store.store import Store
from forum_host.store.threads import ThreadRecord

_JUST_A_NAME = 30  # an answer with less than this besides the game's name is no post


def games_of_sender(running: Iterable[Game], item: Item) -> list[Game]:
    return [
        game
        for game in running
        if game.salted
        and game.salted.at <= item.created_at
        and game.step is not Step.OVER
        and game.seat_of(item.user_id, item.at) is not None
    ]


def adopt(running: Games, forum: Forum, item: Item, games: Sequence[Game], bot_id: int) -> None:
    """Make the PM one of a game's threads, ask which game is meant, or leave the item alone."""
    store = running.store
    if any(not is_borrowed(thread.key) for thread in store.threads.at(item.topic_id)):
        _point_out_old_pm(running, item, games)
        return
    topic = forum.topic(item.topic_id)
    if topic and topic.details.created_by and topic.details.created_by.id == item.user_id:
        # The title goes first: a PM that is meant for one game must never fall to another.
        named = _named(games, topic.title)
        is_in_doubt = not named and _names_an_earlier_game(store, topic.title, item.user_id)
        games = named or games
        games = [game for game in games if not _outsiders_then(store, game, topic, item, bot_id)]
    else:
        games, is_in_doubt = [], False
    if not topic or not games:
        with store.transaction():
            store.inbox.forget(item)
        return

    asked = [earlier for earlier in store.inbox.asked() if earlier.topic_id == item.topic_id]
    chosen = games
    if len(games) > 1 or is_in_doubt:
        chosen = _named(games, item.raw) if asked else []
    game = chosen[0] if len(chosen) == 1 else games[0]
    seat = game.seat_of(item.user_id, item.at)
    assert seat is not None
    key = (own_pm if len(chosen) == 1 else asking_pm)(seat, topic.id)
    # If an outsider has come in since, what was sent before counts, and is answered elsewhere.
    later = store.inbox.member_changes(topic.id, item.at)
    invited_at = min(
        (change.at for change in later if change.kind != Change.REMOVED), default=item.at
    )
    is_private = not _outsiders_now(game, topic, item, bot_id)
    with running.change(game.name, f"ask:{item.post_id}", item.at) as tx:
        left_at = None if is_private else invited_at
        store.threads.put(
            ThreadRecord(game.name, key, topic.id, 0, item.post_number, [], False, left_at)
        )
        if len(chosen) != 1:
            store.inbox.mark(item, Status.ASKED)
            choices = [
                words("receipts.which_game_choice", name=one.name, game_title=one.file.title)
                for one in games
            ]
            tx.say(key, "receipts.which_game", Priority.RECEIPT, games=choices)
            return
        for earlier in asked:
            store.inbox.mark(earlier, Status.UNREAD)
        longest_name = max(len(game.name), len(game.file.title))
        if asked and len(item.raw) < longest_name + _JUST_A_NAME and not _has_order(item.raw):
            store.inbox.mark(item, Status.DONE, game.name)


def is_retitled(running: Games, forum: Forum, item: Item, thread: ThreadRecord) -> bool:
    """If the PM's title now names another of the sender's games, it leaves this one's threads."""
    games = games_of_sender(running, item)
    if not is_borrowed(thread.key) or item.kind != Change.NEW or len(games) < 2:
        return False
    topic = forum.topic(item.topic_id)
    named = [game.name for game in _named(games, topic.title)] if topic else []
    if not named or thread.game in named:
        return False
    with running.store.transaction():
        running.store.threads.put(replace(thread, left_at=item.created_at - timedelta.resolution))
    return True


def _point_out_old_pm(running: Games, item: Item, games: Sequence[Game]) -> None:
    """Last game's posting PM looks just like this one's."""
    link = running.site.link(item.topic_id, item.post_number)
    with running.change(games[0].name, f"old:{item.post_id}") as tx:
        seat = tx.game.seat_of(item.user_id, item.at)
        if seat is not None and item.kind == Change.NEW:
            tx.say(role_pm(seat), "receipts.old_pm", Priority.RECEIPT, link=link)
        tx.store.inbox.forget(item)


def _names_an_earlier_game(store: Store, title: str, user: int) -> bool:
    """It may have been written for a game that has just ended."""
    for name in store.journal.games(finished_too=True):
        if any(user in thread.members for thread in store.threads.of_game(name)):
            file = Registered.model_validate_json(store.journal.after(name, 0, 1)[0][2]).file
            if _longest_match(file, title):
                return True
    return False


def _has_order(raw: str) -> bool:
    return bool(re.search(r"^\s*/|\[/", raw, re.MULTILINE))


def _named(games: Sequence[Game], text: str) -> list[Game]:
    """The games whose name or title is in the text; of two that overlap, the longer."""
    matches = [(game, match) for game in games if (match := _longest_match(game.file, text))]
    return [
        game
        for game, match in matches
        if not any(match != other and match in other for _, other in matches)
    ]


def _longest_match(file: GameFile, text: str) -> str:
    names, folded = (file.name.casefold(), file.title.casefold()), text.casefold()
    found = [name for name in names if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", folded)]
    return max(found, key=len, default="")


def _outsiders_now(game: Game, topic: Topic, item: Item, bot_id: int) -> set[str]:
    insiders = {item.user_id, bot_id, *game.hosts}
    users = {user.username for user in topic.details.allowed_users if user.id not in insiders}
    groups = {str(group.get("name")) for group in topic.details.allowed_groups}
    return {name.lower() for name in users | groups}


def _outsiders_then(store: Store, game: Game, topic: Topic, item: Item, bot_id: int) -> set[str]:
    """Those who were in the PM when the message was sent: today's, with later changes undone."""
    outsiders = _outsiders_now(game, topic, item, bot_id)
    hosts = {game.names[user].lower() for user in (*game.hosts, item.user_id)}
    for change in reversed(store.inbox.member_changes(topic.id, item.at)):
        if change.kind != Change.REMOVED:
            outsiders.discard(change.raw.lower())
        elif change.raw.lower() not in hosts:
            outsiders.add(change.raw.lower())
    return outsiders
