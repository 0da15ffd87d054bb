"""What to do when the forum has a thread otherwise than the game wants it."""

from dataclasses import replace
from enum import StrEnum, auto

from forum_host.hosting.course import board, padding
from forum_host.hosting.course.threads import lockouts
from forum_host.hosting.game import threads
from forum_host.hosting.game.state import Game
from forum_host.hosting.game.transaction import PLAIN_POST, Site, Transaction
from forum_host.play.doubts import Doubt
from forum_host.rules.features import Replacements
from forum_host.rules.protocol import EVERYONE, HOSTS, role_pm
from forum_host.rules.roster import Seat
from forum_host.rules.words import words
from forum_host.store.outbox import Priority, Progress
from forum_host.store.store import Store
from forum_host.store.threads import ThreadRecord
from forum_host.store.writes import FirstPost, Match, NewPost

_ROOM = 20  # posts short of the forum's limit, for those on their way and for a pointer


class Left(StrEnum):
    """Why a thread goes on in a new topic."""

    FULL = auto()
    OUTSIDER = auto()  # was invited
    JOINED = auto()  # an outsider was found there
    MEMBERS = auto()  # they could not be changed
    SHUT_OUT = auto()  # the bot was
    PUBLIC = auto()
    CLOSED = auto()
    ARCHIVED = auto()


def mismatched(store: Store, game: Game, can_close: bool) -> list[str]:
    """The threads in which the forum is not as the game wants it, with no row yet to mend that."""
    keys = [
        threads.left_thread(thread.topic_id) if thread.left_at else thread.key
        for thread in store.threads.of_game(game.name)
        if any(threads.member_changes(game, thread))
        or threads.needs_toggling(store, game, thread, can_close)
    ]
    if not keys:
        return []
    queued = {row.thread for row in store.outbox.unsent(game.name) if row.write == Match()}
    return [key for key in keys if key not in queued]


def match_threads(tx: Transaction, can_close: bool) -> None:
    for key in tx.shuffled(mismatched(tx.store, tx.game, can_close)):
        priority = Priority.PHASE if key == EVERYONE else Priority.RESULT
        tx.queue(key, "", priority, write=Match())


def move_on(tx: Transaction, thread: ThreadRecord, why: Left, *, has_room: bool = True) -> None:
    """Leave a topic. The next post to its thread starts a new one."""
    if thread.left_at:
        return
    tx.store.threads.put(replace(thread, left_at=tx.at))
    old, cause = tx.site.link(thread.topic_id), f"moved:{thread.topic_id}"
    because = words(f"hosting.moved.because.{why}")
    if threads.is_borrowed(thread.key):
        said = words("hosting.moved.own_pm", why=because, old=old)
        tx.say(threads.role_pm_of_owner(thread.key), said, Priority.RESULT, cause=cause)
        return
    if thread.key == EVERYONE:  # the pointer waits until there is something to link to
        _open_anew(tx, EVERYONE, board.first_text(tx, EVERYONE), cause, Priority.PHASE, FirstPost())
        return
    texts = [tx.render("hosting.moved.carries_on", why=because, old=old)]
    if threads.kind_of(thread.key) == "role" and (seat := threads.owner_of(thread.key)) is not None:
        texts += _card_and_status(tx, seat).values()
    elif thread.key == HOSTS and tx.game.round and (draft := tx.game.round.draft):
        facts = {"label": tx.game.round.label, "code": draft.code, "approve_by": None}
        texts.append(tx.render("drafts.waiting", **facts))
    # PMs fill up in a rush of trades, when the board must not wait for their successors.
    priority = Priority.RECEIPT if why is Left.FULL else Priority.RESULT
    _open_anew(tx, thread.key, "\n\n---\n\n".join(texts), cause, priority)
    if has_room and why not in (Left.SHUT_OUT, Left.PUBLIC):
        tx.say(threads.left_thread(thread.topic_id), "hosting.moved.pointer", priority, cause=cause)


def hand_over(tx: Transaction, seat: Seat, old_name: str) -> None:
    """To a seat's new holder, whom the journal has. What the last one wrote stays theirs."""
    game, store = tx.game, tx.store
    for thread in store.threads.of_game(game.name):
        if threads.owner_of(thread.key) == seat and not thread.left_at:
            store.threads.put(replace(thread, left_at=tx.at))
    for row in store.outbox.unsent(game.name):
        if threads.owner_of(row.thread) == seat and row.priority == Priority.RECEIPT:
            store.outbox.drop(row)
    for why in (Doubt.SUSPENDED, Doubt.DELETED_USER):
        lockouts.end(tx, why, seat)
    welcome = tx.render("hosting.replacing", old=old_name, **_card_and_status(tx, seat))
    _open_anew(tx, role_pm(seat), welcome)
    if isinstance(rules := game.rules, Replacements):
        decision = rules.replaced(game.table.state, seat, game.scene(tx.at))
        tx.carry_out(decision, role_pm(seat), Priority.RESULT)
    padding.queue(tx, padding.for_changes(tx))


def _card_and_status(tx: Transaction, seat: Seat) -> dict[str, str]:
    rules, state = tx.game.rules, tx.game.shown.state
    card = tx.render(f"{rules.name}/card", view=rules.seat_view(state, seat))
    return {"card": card, "status": tx.render(rules.status(state, seat))}


def _open_anew(
    tx: Transaction,
    key: str,
    text: str,
    cause: str | None = None,
    priority: int = Priority.RESULT,
    write: NewPost = PLAIN_POST,
) -> None:
    """Queue a new topic's first post ahead of what already waits for its thread."""
    outbox = tx.store.outbox
    waiting = [
        row
        for row in outbox.unsent(tx.game.name)
        if row.thread == key and isinstance(row.write, NewPost) and row.status != Progress.UNSURE
    ]
    outbox.discard(waiting)
    tx.queue(key, text, Priority.PHASE if key == HOSTS else priority, cause=cause, write=write)
    for row in waiting:
        outbox.add(replace(row, id=None))


def is_full(site: Site, game: Game, thread: ThreadRecord, post_number: int) -> bool:
    limit = site.longest_topic if threads.is_public(thread.key) else site.longest_pm
    is_in_use = thread.key != threads.SIGNUPS and not threads.closed_wanted(game, thread.key)
    is_in_use = is_in_use and (thread.key != EVERYONE or game.table.phase is not None)
    return is_in_use and 0 < limit <= post_number + min(_ROOM, limit // 4)


def move_on_if_full(tx: Transaction, thread: ThreadRecord, post_number: int) -> None:
    if is_full(tx.site, tx.game, thread, post_number):
        move_on(tx, thread, Left.FULL, has_room=post_number < tx.site.longest_pm - 1)


def member_changed(tx: Transaction, thread: ThreadRecord, user: int, refusal: str | None) -> None:
    if refusal is None or thread.left_at:
        tx.store.threads.put(replace(thread, members=sorted(set(thread.members) ^ {user})))
    else:
        move_on(tx, thread, Left.MEMBERS)
        link = tx.site.link(thread.topic_id)
        tx.alert("forums_reason", once=f"members:{refusal}", reason=refusal, link=link)
