"""Who belongs in each thread, and what to do when the forum has it otherwise."""

from dataclasses import replace

from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.game.transaction import Transaction
from forum_host.rules.protocol import EVERYONE, HOSTS, Place, Thread, role_pm
from forum_host.rules.roster import Seat
from forum_host.store.inbox import Change, Item
from forum_host.store.outbox import Priority, Write
from forum_host.store.store import Store
from forum_host.store.threads import ThreadRecord

SIGNUPS = "signups"
SPECTATORS = "spectators"

# The forum closes a PM at 500 posts and a topic at 10,000. Moving early leaves room for a pointer.
FULL_PM, FULL_TOPIC = 480, 9_980

_PLACES = {"role": Place.ROLE_PM, "posting": Place.POSTING_PM, "own": Place.OWN_PM}


def kind_of(key: str) -> str:
    return key.partition(":")[0]


def is_public(key: str) -> bool:
    return key in (EVERYONE, SIGNUPS)


def is_chat(key: str) -> bool:
    return key not in (EVERYONE, SIGNUPS, HOSTS, SPECTATORS) and owner_of(key) is None


def is_borrowed(key: str) -> bool:
    """A PM that a player started. The bot never makes one, nor changes who is in it."""
    return kind_of(key) in ("own", "ask")


def own_pm(seat: Seat, topic_id: int) -> str:
    return f"own:{seat}:{topic_id}"


def asking_pm(seat: Seat, topic_id: int) -> str:
    """An own PM about which the bot has had to ask which game it is for."""
    return f"ask:{seat}:{topic_id}"


def left_thread(topic_id: int) -> str:
    """Addresses one topic that the bot has left, where a key means the thread's current one."""
    return f"left:{topic_id}"


def place_of(key: str) -> Place:
    return _PLACES.get(kind_of(key), Place.CHAT)


def owner_of(key: str) -> Seat | None:
    is_one_seats = kind_of(key) in _PLACES or is_borrowed(key)
    return int(key.split(":")[1]) if is_one_seats else None


def role_pm_of_owner(key: str) -> str:
    seat = owner_of(key)
    assert seat is not None
    return role_pm(seat)


def record_of(store: Store, game: str, key: str) -> ThreadRecord | None:
    if kind_of(key) == "left":
        at_topic = store.threads.at(int(key.partition(":")[2]))
        return next(thread for thread in at_topic if thread.game == game)
    return store.threads.current(game, key)


def chat_of(game: Game, key: str) -> Thread:
    """The rules' thread with this key; one that they no longer list is closed and empty."""
    listed = (thread for thread in game.rules.threads(game.shown.state) if thread.key == key)
    return next(listed, Thread(key, frozenset(), open=False))


def members_wanted(game: Game, key: str) -> set[int]:
    if is_public(key):
        return set()
    if key in (HOSTS, SPECTATORS):
        others = game.spectators if key == SPECTATORS else ()
    elif (seat := owner_of(key)) is not None:
        others = (game.seats[seat],)
    else:
        others = tuple(game.seats[seat] for seat in chat_of(game, key).seats)
    return {*game.hosts, *others} - game.vanished


def member_changes(game: Game, thread: ThreadRecord) -> tuple[list[int], list[int]]:
    """Whom to remove, and whom to invite."""
    if is_borrowed(thread.key) or is_public(thread.key):
        return [], []
    wanted = members_wanted(game, thread.key)
    missing = set() if thread.left_at else wanted - set(thread.members)
    return sorted(set(thread.members) - wanted), sorted(missing)


def closed_wanted(game: Game, key: str) -> bool:
    if key == EVERYONE:
        phase = game.shown.phase
        if game.step is Step.OVER:
            return False
        if phase is None or game.round is None:
            return True
        ended = game.round.deadline_passed or game.step is Step.PUBLISHING
        return not phase.talk or (ended and phase.talk_ends_at_deadline)
    return is_chat(key) and not chat_of(game, key).open


def needs_toggling(game: Game, thread: ThreadRecord, can_close: bool) -> bool:
    wanted = closed_wanted(game, thread.key)
    # A topic that was left is never reopened.
    return can_close and thread.closed != wanted and (wanted or not thread.left_at)


def mismatched(store: Store, game: Game, can_close: bool) -> list[str]:
    """The threads in which the forum is not as the game wants it, with no row yet to mend that."""
    keys = [
        left_thread(thread.topic_id) if thread.left_at else thread.key
        for thread in store.threads.of_game(game.name)
        if any(member_changes(game, thread)) or needs_toggling(game, thread, can_close)
    ]
    if not keys:
        return []
    queued = {row.thread for row in store.outbox.unsent(game.name) if row.kind == Write.MATCH}
    return [key for key in keys if key not in queued]


def match_threads(tx: Transaction, can_close: bool) -> None:
    for key in tx.shuffled(mismatched(tx.store, tx.game, can_close)):
        priority = Priority.PHASE if key == EVERYONE else Priority.RESULT
        tx.queue(key, "", priority, kind=Write.MATCH)


def title_of(tx: Transaction, key: str) -> str:
    kind = kind_of(key)
    if kind in (EVERYONE, SIGNUPS, HOSTS, SPECTATORS, "role"):
        own = None
    else:
        seats = sorted(chat_of(tx.game, key).seats)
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
            tx.queue(left_thread(thread.topic_id), who, kind=Write.EXPEL)
        move_on(tx, thread, "outsider")
        tx.alert("outsider", who=who, by=item.username, link=link, own=is_borrowed(thread.key))
    elif item.kind == Change.INVITED and user is not None:
        tx.store.threads.put(replace(thread, members=sorted({*thread.members, user})))
    elif belongs and not (is_borrowed(thread.key) or thread.left_at):
        if user in game.hosts and thread.key != HOSTS:
            return  # a host may leave a player's PM in peace, but would miss the drafts
        members = [member for member in thread.members if member != user]
        tx.store.threads.put(replace(thread, members=members))
        tx.queue(thread.key, "", Priority.RESULT, kind=Write.MATCH)
        if user not in game.hosts:
            tx.alert("left", who=who, link=link)
