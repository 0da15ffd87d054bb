"""Whether someone is still on the forum, under which name, and free to post."""

from contextlib import suppress

from forum_host.discourse.errors import Refused
from forum_host.discourse.forum import Forum
from forum_host.discourse.records import User
from forum_host.hosting.course.threads import lockouts
from forum_host.hosting.game import events as e
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.profiles import note_avatar, note_name_checked
from forum_host.hosting.game.state import Game
from forum_host.hosting.game.transaction import Transaction
from forum_host.play.doubts import Doubt
from forum_host.store.store import Store


def look_up(games: Games, forum: Forum, game: Game, user: int) -> bool:
    """True if they have been renamed, or are gone."""
    found = forum.user(game.names[user])
    found = found if found and found.id == user else None
    name = found.username if found else _new_name(games.store, forum, game, user)
    now = forum.now()
    with games.change(game.name, f"name:{user}:{now.isoformat()}", now) as tx:
        note_name_checked(tx.store, game.name, user, now)
        if name is None and user not in tx.game.vanished:
            tx.record(e.Vanished(user=user))
            tx.alert("vanished", who=game.names[user])
        elif name is not None and name != tx.game.names[user]:
            tx.record(e.Renamed(person=e.Person(user=user, name=name)))
        if user in tx.game.seats:
            _check_account(tx, tx.game.seats.index(user), found, is_gone=name is None)
    return name != game.names[user]


def _check_account(tx: Transaction, seat: int, found: User | None, *, is_gone: bool) -> None:
    if is_gone:
        lockouts.begin(tx, Doubt.DELETED_USER, seat)
        return
    lockouts.end(tx, Doubt.DELETED_USER, seat)
    if found is None:
        return
    note_avatar(tx.store, tx.game, found.id, found.avatar_template)
    until = found.suspended_till or found.silenced_till
    is_barred = until is not None and until > tx.at
    if is_barred != lockouts.is_on(tx, Doubt.SUSPENDED, seat):
        tx.alert(
            "suspended" if is_barred else "all_clear.suspended", who=found.username, until=until
        )
    if is_barred:
        lockouts.begin(tx, Doubt.SUSPENDED, seat)
    else:
        lockouts.end(tx, Doubt.SUSPENDED, seat)


def _new_name(store: Store, forum: Forum, game: Game, user: int) -> str | None:
    """The forum has no look-up by id, but it lists a PM's members, and names a post's author."""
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
