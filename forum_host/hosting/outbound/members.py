"""Getting the right people into a PM, and only them."""

from contextlib import suppress

from forum_host.discourse.errors import Refused
from forum_host.discourse.forum import Forum
from forum_host.hosting.course import membership
from forum_host.hosting.game import threads
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.name_checks import is_name_fresh
from forum_host.hosting.game.state import Game
from forum_host.store.store import Store
from forum_host.store.threads import ThreadRecord


def check_a_name(games: Games, forum: Forum, game: Game, users: list[int]) -> bool:
    """Look up the first of these whose name is not known to be current. True if there was one."""
    for user in users:
        if user not in game.vanished and not is_name_fresh(
            games.store, game.name, user, forum.now()
        ):
            _has_changed(games, forum, game, user)
            return True
    return False


def _has_changed(games: Games, forum: Forum, game: Game, user: int) -> bool:
    """Look someone up now. True if they have been renamed, or are gone."""
    name, now = _current_name(games.store, forum, game, user), forum.now()
    with games.change(game.name, f"name:{user}:{now.isoformat()}", now) as tx:
        membership.name_found(tx, user, name)
    return name != game.names[user]


def _current_name(store: Store, forum: Forum, game: Game, user: int) -> str | None:
    found = forum.user(game.names[user])
    if found and found.id == user:
        return found.username
    # The forum has no look-up by id, but it lists a PM's members, and names a post's author.
    shared = [thread for thread in store.threads.of_game(game.name) if user in thread.members]
    if shared and (topic := forum.topic(shared[0].topic_id)):
        for member in topic.details.allowed_users:
            if member.id == user:
                return member.username
    if post_id := store.snapshots.last_by(user):
        with suppress(Refused):
            post = forum.post(post_id)
            return post.username if post and post.user_id == user else None
    return None


def mend_members(games: Games, forum: Forum, game: Game, thread: ThreadRecord) -> bool:
    """Remove or invite one person, removals first. True if there was anything to do."""
    extra, missing = threads.member_changes(game, thread)
    if not extra and not missing:
        return False
    user = (extra or missing)[0]
    if check_a_name(games, forum, game, [user]):
        return True
    worked = user in game.vanished or _change(forum, thread, user, game.names[user], bool(extra))
    if not worked and _has_changed(games, forum, game, user):
        return True  # try again under the new name
    with games.change(game.name, f"members:{thread.topic_id}:{user}") as tx:
        membership.member_changed(tx, thread, user, worked=worked)
    return True


def _change(forum: Forum, thread: ThreadRecord, user: int, name: str, removing: bool) -> bool:
    try:
        (forum.remove if removing else forum.invite)(thread.topic_id, name)
    except Refused:
        # An earlier try may have worked, with its reply lost.
        topic = forum.topic(thread.topic_id)
        is_in = topic is not None and any(one.id == user for one in topic.details.allowed_users)
        return topic is not None and is_in != removing
    return True
