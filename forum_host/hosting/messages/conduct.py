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
    """The seat that this item speaks for, if any, once the hosts have been told what is amiss."""
    game = tx.game
    seat = game.seat_of(item.user_id, item.at)
    owner = threads.owner_of(key)
    if owner is not None and owner == seat:
        return seat  # in one's own PMs, edits and deletions are part of the game
    if owner is not None or key == HOSTS:
        seat = None
    if item.status == Status.UNREAD and (what := _amiss(game, item, key, seat)):
        earlier = "" if item.kind in (Change.NEW, Change.DELETED_UNREAD) else item.old_raw
        tx.say(
            HOSTS,
            "hosts/conduct",
            Priority.RECEIPT,
            what=what,
            who=item.username,
            public=key == EVERYONE,
            link=tx.site.link(item.topic_id, item.post_number),
            earlier=earlier[:_LONGEST_EXCERPT],
            text=item.raw[:_LONGEST_EXCERPT] if item.kind in (Change.NEW, Change.EDITED) else "",
        )
    return seat


def _amiss(game: Game, item: Item, key: str, seat: Seat | None) -> Breach | None:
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
    return not phase.talk or (phase.talk_ends_at_deadline and game.clock.is_late(item.at - grace))
