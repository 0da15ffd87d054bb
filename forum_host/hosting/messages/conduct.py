"""Reports to the hosts what should not happen in the game topic and the chats.

Nobody is punished here: that is for a host to decide.
"""

from datetime import timedelta
from enum import StrEnum, auto

from forum_host.hosting.game import threads
from forum_host.hosting.game.state import Game
from forum_host.hosting.game.transaction import Transaction
from forum_host.rules.protocol import EVERYONE, HOSTS
from forum_host.rules.roster import Seat
from forum_host.rules.words import words
from forum_host.store.inbox import Change, Item, Status
from forum_host.store.outbox import Priority

_LONGEST_EXCERPT = 4000
# After a hammer, or a close that overtime may have moved, nobody can know that the day is over.
_UNSURE = timedelta(minutes=1)


class Breach(StrEnum):
    EDITED = auto()
    DELETED = auto()
    RESTORED = auto()
    OUTSIDER = auto()
    DEAD = auto()
    CLOSED = auto()


def speaker(tx: Transaction, item: Item, key: str) -> Seat | None:
    """The seat that this item speaks for, if any, once the hosts have been told of any breach."""
    game = tx.game
    seat = game.seat_of(item.user_id, item.at)
    owner = threads.owner_of(key)
    if owner is not None and owner == seat:
        return seat  # in one's own PMs, edits and deletions are part of the game
    if owner is not None or key == HOSTS:
        seat = None
    if item.status == Status.UNREAD and (what := _breach(game, item, key, seat)):
        earlier = "" if item.kind in (Change.NEW, Change.DELETED_UNREAD) else item.old_raw
        text = item.raw if item.kind in (Change.NEW, Change.EDITED) else ""
        shown = "" if what is Breach.RESTORED else earlier
        tell_hosts(tx, item, key, f"conduct.{what}", shown, text, is_unseen=not earlier)
    return seat


def tell_hosts(
    tx: Transaction, item: Item, key: str, what: str, earlier: str, text: str, **facts: object
) -> None:
    """Of a post, with what it said and what it says now."""
    place = words(f"alerts.place.{key if threads.is_public(key) else 'pm'}")
    link = tx.site.link(item.topic_id, item.post_number)
    news = words(f"alerts.{what}", who=item.username, place=place, link=link, **facts)
    texts = {"earlier": earlier[:_LONGEST_EXCERPT], "text": text[:_LONGEST_EXCERPT]}
    tx.say(HOSTS, "alerts.with_texts", Priority.RECEIPT, news=news, **texts)


def _breach(game: Game, item: Item, key: str, seat: Seat | None) -> Breach | None:
    if item.kind != Change.NEW:
        return Breach.DELETED if item.kind == Change.DELETED_UNREAD else Breach(item.kind)
    if seat is None:
        return Breach.OUTSIDER
    is_dead = seat in game.died_at and item.at > game.died_at[seat]
    if is_dead and seat not in game.shown.thread(key).seats:  # the dead may have a chat
        return Breach.DEAD
    if _was_closed(game, item, key):
        return Breach.CLOSED
    return Breach.EDITED if item.edited_at and not item.actor else None


def _was_closed(game: Game, item: Item, key: str) -> bool:
    """Whether talk was over, though the account could not close the thread, or not in time."""
    phase, current = game.table.phase, game.current
    if item.at < current.opened_at:  # an earlier phase's
        return key == EVERYONE and game.table.sealed_posts is not None
    if key != EVERYONE:
        return not game.shown.thread(key).open
    assert phase
    grace = _UNSURE if current.ended_early or phase.may_run_over else timedelta(0)
    rules = game.table.day_rulings
    # Players see a hammer, but learn of a ruling or a death only when they are told.
    if game.table.rulings or (rules and rules.is_interrupted(game.table.state)):
        grace += current.time_left
    return not phase.talk or (phase.talk_ends_at_deadline and game.clock.is_late(item.at - grace))
