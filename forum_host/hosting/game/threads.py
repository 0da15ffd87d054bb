"""A game's threads: their keys, who belongs in each, and which should be closed."""

from datetime import datetime

from forum_host.hosting.game.state import Game, Step
from forum_host.rules.protocol import EVERYONE, HOSTS, Place, role_pm
from forum_host.rules.roster import Seat
from forum_host.store.notes import Note
from forum_host.store.store import Store
from forum_host.store.threads import ThreadRecord

SIGNUPS = "signups"
SPECTATORS = "spectators"
SPARE = "spare"  # a PM of the hosts alone, made at the deal to become a chat later
MADE_PUBLIC = Note("made public", dict[int, datetime])  # by game: when each PM was found to be
SLUGS = Note("slugs", dict[int, str])  # by game: how each part of its topic is spelt in addresses

_PLACES = {"role": Place.ROLE_PM, "posting": Place.POSTING_PM, "own": Place.OWN_PM}


def kind_of(key: str) -> str:
    return key.partition(":")[0]


def is_public(key: str) -> bool:
    return key in (EVERYONE, SIGNUPS)


def is_chat(key: str) -> bool:
    return (
        key not in (EVERYONE, SIGNUPS, HOSTS, SPECTATORS)
        and owner_of(key) is None
        and kind_of(key) not in ("guest", SPARE)
    )


def is_borrowed(key: str) -> bool:
    """A PM that a player started. The bot never makes one, nor changes who is in it."""
    return kind_of(key) in ("own", "ask")


def own_pm(seat: Seat, topic_id: int) -> str:
    return f"own:{seat}:{topic_id}"


def asking_pm(seat: Seat, topic_id: int) -> str:
    """An own PM about which the bot has had to ask which game it is for."""
    return f"ask:{seat}:{topic_id}"


def guest_pm(user: int) -> str:
    """For someone with no seat, who is asked about their sign-up or has been replaced."""
    return f"guest:{user}"


def is_for_the_replaced(game: Game, key: str) -> bool:
    return key in map(guest_pm, game.former)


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


def takes_orders(game: Game, key: str) -> bool:
    return owner_of(key) is not None or bool(game.shown.thread(key).verbs)


def seats_in(game: Game, key: str) -> list[Seat]:
    owner = owner_of(key)
    return sorted(game.shown.thread(key).seats) if owner is None else [owner]


def record_of(store: Store, game: str, key: str) -> ThreadRecord | None:
    if kind_of(key) == "left":
        at_topic = store.threads.at(int(key.partition(":")[2]))
        return next(thread for thread in at_topic if thread.game == game)
    return store.threads.current(game, key)


def use_a_spare(store: Store, game: str, key: str) -> None:
    """For a new chat, whose own new topic would show in the forum's ids."""
    spares = (x for x in store.threads.of_game(game) if kind_of(x.key) == SPARE and not x.left_at)
    if not store.threads.history(game, key) and (spare := next(spares, None)):
        store.threads.change_key(spare, key)


def members_wanted(game: Game, key: str) -> set[int]:
    if is_public(key):
        return set()
    if key in (HOSTS, SPECTATORS):
        others = game.spectators if key == SPECTATORS else ()
    elif kind_of(key) == "guest":
        others = (int(key.partition(":")[2]),)
    elif (seat := owner_of(key)) is not None:
        others = (game.seats[seat],)
        if not (game.file.hosts_in_pms or is_borrowed(key)):
            visitors = {*game.visitors.get(seat, ())} & {*game.hosts}
            return {*others, *visitors} - game.vanished
    else:
        others = tuple(game.seats[seat] for seat in game.shown.thread(key).seats)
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
        # Only the sweep that leads to a draft shows whether a last message has lengthened it.
        is_past = game.round.draft is not None if phase.may_run_over else game.round.deadline_passed
        ended = is_past or game.step is Step.PUBLISHING
        return not phase.talk or (ended and phase.talk_ends_at_deadline)
    return is_chat(key) and not game.shown.thread(key).open


def needs_toggling(store: Store, game: Game, thread: ThreadRecord, can_close: bool) -> bool:
    wanted = closed_wanted(game, thread.key)
    if thread.left_at and thread.key == EVERYONE and not thread.closed:
        # Players must have somewhere to post, so the earlier part waits for the next.
        wanted = wanted or store.threads.current(game.name, EVERYONE) is not None
    # A topic that was left is never reopened.
    return can_close and thread.closed != wanted and (wanted or not thread.left_at)
