"""Getting the right people into a PM, and only them."""

from forum_host.discourse.errors import Refused
from forum_host.discourse.forum import Forum
from forum_host.hosting.course.threads import membership
from forum_host.hosting.course.threads.people import look_up
from forum_host.hosting.game import threads
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.profiles import is_name_fresh
from forum_host.hosting.game.state import Game
from forum_host.store.threads import ThreadRecord


def check_a_name(games: Games, forum: Forum, game: Game, users: list[int]) -> bool:
    """Look up the first of these whose name is not known to be current. True if there was one."""
    for user in sorted(set(users) - game.vanished):
        if not is_name_fresh(games.store, game.name, user, forum.now()):
            look_up(games, forum, game, user)
            return True
    return False


def mend_members(games: Games, forum: Forum, game: Game, thread: ThreadRecord) -> bool:
    """Remove or invite one person, removals first. True if there was anything to do."""
    extra, missing = threads.member_changes(game, thread)
    if not extra and not missing:
        return False
    user = (extra or missing)[0]
    if check_a_name(games, forum, game, [user]):
        return True
    refusal = None
    if user not in game.vanished:
        refusal = _change(forum, thread, user, game.names[user], bool(extra))
    if refusal is not None and look_up(games, forum, game, user):
        return True  # try again under the new name
    with games.change(game.name, f"members:{thread.topic_id}:{user}") as tx:
        membership.member_changed(tx, thread, user, refusal)
    return True


def _change(forum: Forum, thread: ThreadRecord, user: int, name: str, removing: bool) -> str | None:
    """Gives the forum's reason if it refuses."""
    try:
        (forum.remove if removing else forum.invite)(thread.topic_id, name)
    except Refused as refusal:
        # An earlier try may have worked, with its reply lost.
        topic = forum.topic(thread.topic_id)
        is_in = topic is not None and any(one.id == user for one in topic.details.allowed_users)
        return None if topic is not None and is_in != removing else refusal.reason
    return None
