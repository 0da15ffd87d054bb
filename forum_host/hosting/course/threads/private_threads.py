"""Checks that a private thread is still a PM, is open, and holds just its members.

When one is not, no more secrets go there. It is mended as far as the account may, the game goes on
in a new one, and the hosts are told what may have been seen.
"""

from dataclasses import replace
from typing import Literal

from forum_host.discourse.records import Topic
from forum_host.hosting.course import texts
from forum_host.hosting.course.threads import game_topic, lockouts, membership
from forum_host.hosting.course.threads.membership import Left
from forum_host.hosting.game import events as e
from forum_host.hosting.game import threads
from forum_host.hosting.game.transaction import Transaction
from forum_host.play.doubts import Doubt
from forum_host.rules.protocol import EVERYONE, HOSTS
from forum_host.store.inbox import Change, Item
from forum_host.store.notes import Note
from forum_host.store.outbox import Priority
from forum_host.store.threads import ThreadRecord
from forum_host.store.writes import Conceal, Expel, Match

_REFUSED = Note("cannot close", dict[Literal["closing"], bool | None])  # by topic


def judge(tx: Transaction, thread: ThreadRecord, topic: Topic | None, bot_id: int, by: str) -> None:
    """A thread that was left still holds old secrets, so it is judged too."""
    if topic is None:
        _shut_out(tx, thread)
        return
    if not topic.is_pm:
        with threads.MADE_PUBLIC.change(tx.store, thread.game) as found:
            found[topic.id] = tx.at  # so that its messages are still read
        _leave(tx, thread, Left.PUBLIC, by)
        if not threads.is_borrowed(thread.key):
            tx.queue(
                threads.left_thread(topic.id),
                "",
                write=Conceal(),
                cause=f"conceal:{topic.highest_post_number}",
            )
        return
    present = {user.id: user.username for user in topic.details.allowed_users}
    if threads.is_borrowed(thread.key):
        players = (tx.game.seats[seat] for seat in threads.seats_in(tx.game, thread.key))
        # Someone can join a closed PM with no trace. Its player has the game's own PMs.
        if topic.closed or topic.archived:
            membership.move_on(tx, thread, Left.CLOSED)
        elif topic.groups or present.keys() - {bot_id, *tx.game.hosts, *players}:
            membership.move_on(tx, thread, Left.OUTSIDER)
        return
    insiders = {
        bot_id,
        *tx.game.hosts,
        *thread.members,
        *threads.members_wanted(tx.game, thread.key),
    }
    strangers = {name: Expel() for user, name in present.items() if user not in insiders}
    strangers |= dict.fromkeys(topic.groups, Expel(group=True))
    if strangers:
        for name, expel in strangers.items():
            _expel(tx, thread, name, expel, topic.highest_post_number)
        if not thread.left_at:
            _leave(tx, thread, Left.JOINED, by, who=list(strangers))
    elif not thread.left_at:
        _check_open(tx, thread, topic, by)


def _check_open(tx: Transaction, thread: ThreadRecord, topic: Topic, by: str) -> None:
    """The bot can post in a closed PM if it is a moderator, so only a look shows that."""
    is_shut = topic.archived or (topic.closed and not thread.closed)
    if is_shut and not threads.closed_wanted(tx.game, thread.key):
        _leave(tx, thread, Left.ARCHIVED if topic.archived else Left.CLOSED, by)
        changes = tx.store.inbox.topic_changes(thread.topic_id)
        for seat in threads.seats_in(tx.game, thread.key):
            lockouts.begin(tx, Doubt.PM_SHUT, seat, changes[-1].at if changes else None)
            lockouts.end(tx, Doubt.PM_SHUT, seat)  # the new PM goes out next
    elif topic.closed != thread.closed:
        tx.store.threads.put(replace(thread, closed=topic.closed))


def members_changed(tx: Transaction, item: Item, thread: ThreadRecord) -> None:
    """Someone other than the bot changed who is in a game PM, perhaps only for a moment."""
    game, who = tx.game, item.raw
    is_group = item.kind == Change.GROUP_INVITED
    user = next((user for user, name in game.names.items() if name.lower() == who.lower()), None)
    belongs = not is_group and user in threads.members_wanted(game, thread.key)
    is_own, link = threads.is_borrowed(thread.key), tx.site.link(thread.topic_id)
    if item.kind != Change.REMOVED and not belongs:
        if user in game.hosts and not is_group:
            return  # hosts see everything anyway
        if not is_own:
            _expel(tx, thread, who, Expel(group=is_group), item.post_number)
        membership.move_on(tx, thread, Left.OUTSIDER)
        if thread.left_at and thread.left_at > item.at:  # a look has found them first
            tx.store.threads.put(replace(thread, left_at=item.at))
        where = "own_pm" if is_own else "game_pm"
        tx.alert(f"outsider.{where}", who=who, by=item.username, link=link)
    elif item.kind == Change.INVITED and user is not None:
        tx.store.threads.put(replace(thread, members=sorted({*thread.members, user})))
    elif belongs and not (is_own or thread.left_at):
        if user in game.hosts and thread.key != HOSTS:
            return  # a host may leave a player's PM in peace, but would miss the drafts
        members = [member for member in thread.members if member != user]
        tx.store.threads.put(replace(thread, members=members))
        tx.queue(thread.key, "", Priority.RESULT, write=Match())
        if user not in game.hosts:
            tx.alert("left", who=who, link=link)
        if user in game.seats and item.username.lower() != who.lower():
            lockouts.note(tx, Doubt.PM_SHUT, game.seats.index(user), item.at)


def toggled(tx: Transaction, thread: ThreadRecord, refusal: str | None) -> None:
    """After a refusal it is taken as done, until a look at the thread finds that it is not."""
    tx.store.threads.put(replace(thread, closed=not thread.closed))
    link = tx.site.link(thread.topic_id)
    was_refused = _REFUSED.get(tx.store, thread.topic_id).get("closing")
    if refusal is None:
        game_topic.note_toggled(tx, thread)
        if was_refused is not None:
            tx.alert("all_clear.closing", link=link)
    elif was_refused != (not thread.closed):
        tx.alert("cannot_open" if thread.closed else "cannot_close", link=link)
        tx.alert("forums_reason", reason=refusal, link=link)
    if refusal is not None and thread.closed and thread.key == EVERYONE:
        lockouts.note(tx, Doubt.OPENED_LATE, None, tx.at)
    if refusal is not None or was_refused is not None:
        closing = None if refusal is None else not thread.closed
        _REFUSED.put(tx.store, {"closing": closing}, thread.topic_id)


def _expel(tx: Transaction, thread: ThreadRecord, name: str, expel: Expel, number: int) -> None:
    tx.queue(
        threads.left_thread(thread.topic_id), name, write=expel, cause=f"expel:{name}:{number}"
    )


def _leave(
    tx: Transaction, thread: ThreadRecord, why: Left, by: str, who: list[str] | None = None
) -> None:
    title = None if threads.is_borrowed(thread.key) else texts.title_of(tx, thread.key)
    membership.move_on(tx, thread, why)
    facts = {"by": by, "who": who, "link": tx.site.link(thread.topic_id), "thread": title}
    what = why if title else "own_public"
    tx.alert(f"pm_changed.{what}", once=f"left:{why}:{thread.topic_id}", **facts)


def _shut_out(tx: Transaction, thread: ThreadRecord) -> None:
    if not (thread.left_at or threads.is_borrowed(thread.key)):
        membership.move_on(tx, thread, Left.SHUT_OUT)
        tx.alert("shut_out", link=tx.site.link(thread.topic_id))
        # Before the first phase and after the last there is no draft to flag.
        if tx.game.round and (seat := threads.owner_of(thread.key)) is not None:
            tx.record(e.Doubted(seat=seat, why=Doubt.SHUT_OUT))
