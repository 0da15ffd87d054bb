"""Someone other than its author has changed a message. That counts for nothing."""

from forum_host.hosting.course.deadlines import takes_votes
from forum_host.hosting.game import events as e
from forum_host.hosting.game import threads
from forum_host.hosting.game.alerts import Hindrance
from forum_host.hosting.game.state import Step
from forum_host.hosting.game.transaction import Transaction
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
            tx.record(e.Doubted(seat=seat, why=Hindrance.UNKNOWN_EDITOR))
