"""What to do when the forum has a thread otherwise than the game wants it."""

from dataclasses import replace

from forum_host.hosting.game import events as e
from forum_host.hosting.game.alerts import Alert
from forum_host.hosting.game.name_checks import note_name_checked
from forum_host.hosting.game.state import Game
from forum_host.hosting.game.threads import (
    SIGNUPS,
    SPECTATORS,
    closed_wanted,
    is_borrowed,
    is_public,
    kind_of,
    left_thread,
    member_changes,
    members_wanted,
    needs_toggling,
    owner_of,
    role_pm_of_owner,
)
from forum_host.hosting.game.transaction import Transaction
from forum_host.play.lateness import Doubt
from forum_host.rules.protocol import EVERYONE, HOSTS
from forum_host.store.inbox import Change, Item
from forum_host.store.outbox import Priority
from forum_host.store.store import Store
from forum_host.store.threads import ThreadRecord
from forum_host.store.writes import Expel, Match

# The forum closes a PM at 500 posts and a topic at 10,000. Moving early leaves room for a pointer.
FULL_PM, FULL_TOPIC = 480, 9_980


def mismatched(store: Store, game: Game, can_close: bool) -> list[str]:
    """The threads in which the forum is not as the game wants it, with no row yet to mend that."""
    keys = [
        left_thread(thread.topic_id) if thread.left_at else thread.key
        for thread in store.threads.of_game(game.name)
        if any(member_changes(game, thread)) or needs_toggling(game, thread, can_close)
    ]
    if not keys:
        return []
    queued = {row.thread for row in store.outbox.unsent(game.name) if row.write == Match()}
    return [key for key in keys if key not in queued]


def match_threads(tx: Transaction, can_close: bool) -> None:
    for key in tx.shuffled(mismatched(tx.store, tx.game, can_close)):
        priority = Priority.PHASE if key == EVERYONE else Priority.RESULT
        tx.queue(key, "", priority, write=Match())


def title_of(tx: Transaction, key: str) -> str:
    kind = kind_of(key)
    if kind in (EVERYONE, SIGNUPS, HOSTS, SPECTATORS, "role"):
        own = None
    else:
        seats = sorted(tx.game.shown.thread(key).seats)
        own = tx.render(f"{tx.game.rules.name}/thread_title", kind=kind, key=key, seats=seats)
    part = 1 + sum(bool(one.left_at) for one in tx.store.threads.history(tx.game.name, key))
    title = tx.render("hosting/thread_title", kind=kind, seat=owner_of(key), own=own, part=part)
    return " ".join(title.split())[:255]


def move_on(tx: Transaction, thread: ThreadRecord, why: str, *, can_post: bool = True) -> None:
    """Leave a topic. The next post to its thread starts a new one."""
    if thread.left_at:
        return
    tx.store.threads.put(replace(thread, left_at=tx.at))
    old, cause = tx.site.link(thread.topic_id), f"moved:{thread.topic_id}"
    if is_borrowed(thread.key):
        text = tx.render("hosting/moved", why="own", old=old)
        tx.queue(role_pm_of_owner(thread.key), text, Priority.RESULT, cause=cause)
        return
    text = tx.render("hosting/moved", why=why, old=old)
    tx.queue(thread.key, text, Priority.RESULT, cause=cause)
    if can_post:
        text = tx.render("hosting/moved", why="pointer", old=old)
        tx.queue(left_thread(thread.topic_id), text, Priority.RESULT, cause=cause)


def mind_length(tx: Transaction, thread: ThreadRecord, post_number: int) -> None:
    full = FULL_TOPIC if is_public(thread.key) else FULL_PM
    if post_number >= full and thread.key != SIGNUPS and not closed_wanted(tx.game, thread.key):
        move_on(tx, thread, "full", can_post=post_number < full + 15)


def mind_door(tx: Transaction, thread: ThreadRecord, item: Item) -> None:
    """Someone other than the bot changed who is in a game PM."""
    game, who = tx.game, item.raw
    user = next((user for user, name in game.names.items() if name.lower() == who.lower()), None)
    belongs = user in members_wanted(game, thread.key)
    link = tx.site.link(thread.topic_id)
    if item.kind == Change.INVITED and not belongs:
        if not is_borrowed(thread.key):
            tx.queue(left_thread(thread.topic_id), who, write=Expel())
        move_on(tx, thread, "outsider")
        tx.alert(Alert.OUTSIDER, who=who, by=item.username, link=link, own=is_borrowed(thread.key))
    elif item.kind == Change.INVITED and user is not None:
        tx.store.threads.put(replace(thread, members=sorted({*thread.members, user})))
    elif belongs and not (is_borrowed(thread.key) or thread.left_at):
        if user in game.hosts and thread.key != HOSTS:
            return  # a host may leave a player's PM in peace, but would miss the drafts
        members = [member for member in thread.members if member != user]
        tx.store.threads.put(replace(thread, members=members))
        tx.queue(thread.key, "", Priority.RESULT, write=Match())
        if user not in game.hosts:
            tx.alert(Alert.LEFT, who=who, link=link)


def shut_out(tx: Transaction, thread: ThreadRecord) -> None:
    """The bot can no longer read this PM."""
    move_on(tx, thread, "closed", can_post=False)
    tx.alert(Alert.SHUT_OUT, link=tx.site.link(thread.topic_id))
    if (seat := owner_of(thread.key)) is not None:
        tx.record(e.Doubted(seat=seat, why=Doubt.SHUT_OUT))


def member_changed(tx: Transaction, thread: ThreadRecord, user: int, *, worked: bool) -> None:
    if worked or thread.left_at:
        tx.store.threads.put(replace(thread, members=sorted(set(thread.members) ^ {user})))
    else:
        move_on(tx, thread, "members")


def toggled(tx: Transaction, thread: ThreadRecord, *, worked: bool) -> None:
    tx.store.threads.put(replace(thread, closed=not thread.closed))
    if not worked:
        tx.alert(Alert.CANNOT_CLOSE, closing=not thread.closed, link=tx.site.link(thread.topic_id))


def name_found(tx: Transaction, user: int, name: str | None) -> None:
    note_name_checked(tx.store, tx.game.name, user, tx.at)
    if name is None:
        tx.record(e.Vanished(user=user))
        tx.alert(Alert.VANISHED, who=tx.game.names[user])
    elif name != tx.game.names[user]:
        tx.record(e.Renamed(person=e.Person(user=user, name=name)))
