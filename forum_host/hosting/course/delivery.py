"""What follows once a post is known to be on the forum."""

from dataclasses import replace

from forum_host.discourse.records import Post
from forum_host.hosting.course import board, phases
from forum_host.hosting.daemon.bot import Bot
from forum_host.hosting.game import events as e
from forum_host.hosting.game import threads
from forum_host.hosting.game.transaction import Transaction
from forum_host.rules.protocol import EVERYONE
from forum_host.store.outbox import Progress, Row, Write
from forum_host.store.snapshots import Snapshot
from forum_host.store.threads import ThreadRecord


def confirm(bot: Bot, row: Row, post: Post | Snapshot) -> None:
    with bot.games.change(row.game, f"sent:{row.reference}", post.created_at) as tx:
        details = row.details | {"post_id": post.id, "post_number": post.post_number}
        sent = replace(row, status=Progress.SENT, sent_at=post.created_at, details=details)
        tx.store.outbox.save(sent)
        thread = note_topic(tx, row, post)
        _follow_up(tx, sent, post)
        threads.mind_length(tx, thread, post.post_number)


def confirm_sighted(bot: Bot, rows: list[Row]) -> bool:
    """Settle those of the rows whose references a reading of the forum has turned up."""
    found = False
    for row in rows:
        may_be_out = row.kind == Write.POST and row.status != Progress.WAITING
        if may_be_out and (post := bot.store.snapshots.sighted(row.reference)):
            confirm(bot, row, post)
            found = True
    return found


def note_topic(tx: Transaction, row: Row, post: Post | Snapshot) -> ThreadRecord:
    """Record the topic that a post of this thread is in."""
    store, game = tx.store, tx.game
    known = [thread for thread in store.threads.at(post.topic_id) if thread.game == game.name]
    if known:
        thread = next((thread for thread in known if thread.key == row.thread), known[0])
        thread = replace(thread, last_number=max(thread.last_number, post.post_number))
    else:
        if earlier := store.threads.current(game.name, row.thread):  # moved before a restore
            store.threads.put(replace(earlier, left_at=post.created_at))
        members = row.details.get("members") or sorted(threads.members_wanted(game, row.thread))
        thread = ThreadRecord(
            game.name, row.thread, post.topic_id, post.id, post.post_number, members
        )
    store.threads.put(thread)
    return thread


def _follow_up(tx: Transaction, row: Row, post: Post | Snapshot) -> None:
    details, game = row.details, tx.game
    if details.get("first"):
        board.first_posted(tx, row)
    is_opening = details.get("first") and row.thread == EVERYONE and not game.salted
    if is_opening or "of_batch" in details:
        where = {"topic_id": post.topic_id, "post_number": post.post_number}
        tx.record(e.Posted(batch=details.get("of_batch"), author=details.get("author"), **where))
    if is_opening and game.seated:
        phases.deal_roles(tx, post.id, post.created_at)
    draft = game.round and game.round.draft
    if draft and details.get("draft") == draft.code:
        unsent = tx.store.outbox.unsent(game.name)
        if not any(other.details.get("draft") == draft.code for other in unsent):
            tx.record(e.DraftDelivered(at=post.created_at))
    if row.batch is not None:
        phases.open_if_published(tx)
