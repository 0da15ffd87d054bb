"""Getting the right people into a PM, and only them."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from forum_host.discourse.errors import Refused
from forum_host.hosting.daemon.bot import Bot
from forum_host.hosting.game import events as e
from forum_host.hosting.game import threads
from forum_host.hosting.game.state import Game
from forum_host.store.store import Store
from forum_host.store.threads import ThreadRecord

# The forum addresses people by name, and a name that was given up can be taken by someone else.
_NAME_KEEPS = timedelta(minutes=10)


def note_name_checked(store: Store, game: str, user: int, now: datetime) -> None:
    store.take_note(_note(game, user), checked_at=now.isoformat())


def check_a_name(bot: Bot, game: Game, users: list[int]) -> bool:
    """Look up the first of these whose name is not known to be current. True if there was one."""
    now = bot.forum.now()
    for user in users:
        checked_at = bot.store.note(_note(game.name, user)).get("checked_at")
        is_fresh = checked_at and now - datetime.fromisoformat(checked_at) < _NAME_KEEPS
        if is_fresh or user in game.vanished:
            continue
        has_changed(bot, game, user)
        return True
    return False


def has_changed(bot: Bot, game: Game, user: int) -> bool:
    """Look someone up now. True if they have been renamed, or are gone."""
    name, now = _current_name(bot, game, user), bot.forum.now()
    with bot.games.change(game.name, f"name:{user}:{now.isoformat()}") as tx:
        note_name_checked(bot.store, game.name, user, now)
        if name is None:
            tx.record(e.Vanished(user=user))
            tx.alert("vanished", who=game.names[user])
        elif name != game.names[user]:
            tx.record(e.Renamed(person=e.Person(user=user, name=name)))
    return name != game.names[user]


def doubt_names(store: Store, game: str, users: list[int]) -> None:
    for user in users:
        store.take_note(_note(game, user), checked_at=None)


def _note(game: str, user: int) -> str:
    return f"user:{user}:{game}"


def _current_name(bot: Bot, game: Game, user: int) -> str | None:
    found = bot.forum.user(game.names[user])
    if found and found.id == user:
        return found.username
    # The forum has no look-up by id, but it lists a PM's members, and names a post's author.
    shared = [thread for thread in bot.store.threads.of_game(game.name) if user in thread.members]
    if shared and (topic := bot.forum.topic(shared[0].topic_id)):
        for member in topic.details.allowed_users:
            if member.id == user:
                return member.username
    if post_id := bot.store.snapshots.last_by(user):
        with suppress(Refused):
            post = bot.forum.post(post_id)
            return post.username if post and post.user_id == user else None
    return None


def mend_members(bot: Bot, game: Game, thread: ThreadRecord) -> bool:
    """Remove or invite one person, removals first. True if there was anything to do."""
    extra, missing = threads.member_changes(game, thread)
    if not extra and not missing:
        return False
    user = (extra or missing)[0]
    if check_a_name(bot, game, [user]):
        return True
    worked = user in game.vanished or _change(bot, thread, user, game.names[user], bool(extra))
    if not worked and has_changed(bot, game, user):
        return True  # try again under the new name
    with bot.games.change(game.name, f"members:{thread.topic_id}:{user}") as tx:
        if worked or thread.left_at:
            tx.store.threads.put(replace(thread, members=sorted(set(thread.members) ^ {user})))
        else:
            threads.move_on(tx, thread, "members")
    return True


def _change(bot: Bot, thread: ThreadRecord, user: int, name: str, removing: bool) -> bool:
    forum = bot.forum
    try:
        (forum.remove if removing else forum.invite)(thread.topic_id, name)
    except Refused:
        # An earlier try may have worked, with its reply lost.
        topic = forum.topic(thread.topic_id)
        is_in = topic is not None and any(one.id == user for one in topic.details.allowed_users)
        return topic is not None and is_in != removing
    return True
