"""Someone has changed another's message, which counts for nothing, or a whole thread."""

from forum_host.hosting.course.deadlines import takes_votes
from forum_host.hosting.course.threads import lockouts
from forum_host.hosting.game import events as e
from forum_host.hosting.game import threads
from forum_host.hosting.game.alerts import Hindrance
from forum_host.hosting.game.state import Step
from forum_host.hosting.game.transaction import Transaction
from forum_host.play.lateness import Doubt
from forum_host.rules.protocol import EVERYONE, HOSTS, role_pm
from forum_host.store.inbox import Change, Item
from forum_host.store.outbox import Priority

KINDS = (Change.ALTERED, Change.TAKEN_DOWN, Change.MOVED)
_LONGEST_EXCERPT = 4000


def report(tx: Transaction, item: Item, key: str) -> None:
    game = tx.game
    seat = game.seat_of(item.user_id, item.at)
    facts = {
        "what": Change(item.kind),
        "by": item.actor,
        "link": tx.site.link(item.topic_id, item.post_number),
    }
    tx.say(
        HOSTS,
        "threads/interference",
        Priority.RECEIPT,
        who=item.username,
        public=threads.is_public(key),
        earlier=item.old_raw[:_LONGEST_EXCERPT],
        text=item.raw[:_LONGEST_EXCERPT] if item.kind == Change.ALTERED else "",
        **facts,
    )
    if seat is None or game.step is not Step.PLAYING:
        return
    # Talk stays talk, whoever edits it, unless it was never seen as its author wrote it.
    is_unread_vote = key == EVERYONE and takes_votes(game) and not item.old_raw
    if threads.owner_of(key) == seat or game.shown.thread(key).verbs or is_unread_vote:
        tx.say(
            role_pm(seat),
            "threads/not_your_doing",
            Priority.RECEIPT,
            was_read=bool(item.old_raw),
            **facts,
        )
        if (
            item.kind == Change.ALTERED
            and not item.actor
            and not game.clock.is_late(item.created_at)
        ):
            where = (item.topic_id, item.post_number) if is_unread_vote else None
            tx.record(e.Doubted(seat=seat, why=Hindrance.UNKNOWN_EDITOR, where=where))


def note_thread_change(tx: Transaction, item: Item, key: str) -> None:
    """The forum's notes say what happened while the daemon was down, even if it has been undone."""
    game = tx.game
    if item.kind == Change.CONTINUED:
        link = tx.site.link(int(item.raw))
        tx.alert("continued", once=f"continued:{item.topic_id}", link=link)
    elif game.step is not Step.PLAYING:
        return
    elif item.kind == Change.MISSING:
        matters = takes_votes(game) if key == EVERYONE else threads.takes_orders(game, key)
        if (
            matters
            and item.created_at <= game.current.deadline
            and item.at > game.current.opened_at
        ):
            where = (item.topic_id, item.post_number)
            tx.record(e.Doubted(seat=threads.owner_of(key), why=Doubt.REMOVED_UNREAD, where=where))
    elif item.raw.endswith(("closed.enabled", "archived.enabled")) and _was_in_use(tx, item, key):
        if key == EVERYONE:
            lockouts.note(tx, Hindrance.TOPIC_SHUT, None, item.at)
        elif threads.takes_orders(game, key) and not threads.closed_wanted(game, key):
            for seat in threads.seats_in(game, key):
                lockouts.note(tx, Hindrance.PM_SHUT, seat, item.at)


def _was_in_use(tx: Transaction, item: Item, key: str) -> bool:
    """Not once its thread had a later part. A player's own PM is never their only place."""
    parts = tx.store.threads.history(tx.game.name, key)
    later = (tx.store.outbox.of_post(x.first_post_id) for x in parts if x.topic_id > item.topic_id)
    has_later = any(row and row.sent_at and row.sent_at <= item.at for row in later)
    return not (has_later or threads.is_borrowed(key))
