"""What follows once a post is known to be on the forum."""

from dataclasses import replace

from forum_host.discourse.records import Post
from forum_host.hosting import board, phases, threads
from forum_host.hosting import events as e
from forum_host.hosting.desk import Desk, Office
from forum_host.rules.protocol import EVERYONE
from forum_host.store.outbox import Row, Stage, Write
from forum_host.store.snapshots import Snapshot
from forum_host.store.threads import ThreadRecord


def confirm(office: Office, row: Row, post: Post | Snapshot) -> None:
    with office.desk(row.game, f"sent:{row.reference}", post.created_at) as desk:
        details = row.details | {"post_id": post.id, "post_number": post.post_number}
        sent = replace(row, status=Stage.SENT, sent_at=post.created_at, details=details)
        desk.store.outbox.save(sent)
        thread = note_topic(desk, row, post)
        _follow_up(desk, sent, post)
        threads.mind_length(desk, thread, post.post_number)


def confirm_sighted(office: Office, rows: list[Row]) -> bool:
    """Settle those of the rows whose references a reading of the forum has turned up."""
    found = False
    for row in rows:
        may_be_out = row.kind == Write.POST and row.status != Stage.WAITING
        if may_be_out and (post := office.store.snapshots.sighted(row.reference)):
            confirm(office, row, post)
            found = True
    return found


def note_topic(desk: Desk, row: Row, post: Post | Snapshot) -> ThreadRecord:
    """Record the topic that a post of this thread is in."""
    store, game = desk.store, desk.game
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


def _follow_up(desk: Desk, row: Row, post: Post | Snapshot) -> None:
    details, game = row.details, desk.game
    if details.get("first"):
        board.first_posted(desk, row)
    is_opening = details.get("first") and row.thread == EVERYONE and not game.salted
    if is_opening or "of_batch" in details:
        where = {"topic_id": post.topic_id, "post_number": post.post_number}
        desk.record(e.Posted(batch=details.get("of_batch"), author=details.get("author"), **where))
    if is_opening and game.seated:
        phases.deal_roles(desk, post.id, post.created_at)
    draft = game.round and game.round.draft
    if draft and details.get("draft") == draft.code:
        unsent = desk.store.outbox.unsent(game.name)
        if not any(other.details.get("draft") == draft.code for other in unsent):
            desk.record(e.DraftDelivered(at=post.created_at))
    if row.batch is not None:
        phases.open_if_published(desk)
