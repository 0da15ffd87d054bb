"""What follows once a write is known to be on the forum."""

from contextlib import AbstractContextManager
from dataclasses import replace
from urllib.parse import quote

from forum_host.discourse.records import Post
from forum_host.hosting.course import board, phases, rules_posts
from forum_host.hosting.course.threads import membership
from forum_host.hosting.game import events as e
from forum_host.hosting.game import own_posts, threads
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.transaction import Transaction
from forum_host.rules.protocol import EVERYONE
from forum_host.store.outbox import Progress, Row
from forum_host.store.snapshots import Snapshot
from forum_host.store.threads import ThreadRecord
from forum_host.store.writes import DraftPost, Edit, FirstPost, NewPost, PhasePost, RulesPost

_LONGEST_SLUG = 60  # a count repeats it in up to a hundred links


def change_for(games: Games, row: Row, what: str) -> AbstractContextManager[Transaction]:
    """A transaction on the row's game, for something that has happened to the row."""
    assert row.game
    return games.change(row.game, f"{what}:{row.reference}")


def confirm(games: Games, row: Row, post: Post | Snapshot) -> None:
    sent = replace(row, status=Progress.SENT, sent_at=post.created_at)
    if row.game is None:
        games.store.outbox.save(sent)
        return
    with games.change(row.game, f"sent:{row.reference}", post.created_at) as tx:
        row = replace(sent, post_id=post.id, post_number=post.post_number)
        tx.store.outbox.save(row)
        thread = note_topic(tx, row, post)
        if row.thread == EVERYONE and isinstance(post, Post):
            _note_slug(tx, post)
        _follow_up(tx, row, post)
        if row.is_stuck:
            link = tx.site.link(post.topic_id, post.post_number)
            tx.alert("all_clear.stuck", link=link)
        membership.move_on_if_full(tx, thread, post.post_number)


def confirm_sighted(games: Games, rows: list[Row]) -> bool:
    """Settle those of the rows whose references a reading of the forum has turned up."""
    found = False
    for row in rows:
        may_be_out = isinstance(row.write, NewPost) and row.status != Progress.WAITING
        if may_be_out and (post := games.store.snapshots.sighted(row.reference)):
            confirm(games, row, post)
            found = True
    return found


def edited(tx: Transaction, row: Row, edit: Edit, version: int) -> None:
    own_posts.note_edit(tx.store, edit.post_id, row.text, version)
    # The text is dropped: a live board has thousands of versions.
    tx.store.outbox.save(replace(row, status=Progress.SENT, text="", sent_at=tx.at))
    if edit.board:
        board.edited(tx, row.thread)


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
        members = row.attempt.members or sorted(threads.members_wanted(game, row.thread))
        thread = ThreadRecord(
            game.name, row.thread, post.topic_id, post.id, post.post_number, members
        )
    store.threads.put(thread)
    return thread


def _note_slug(tx: Transaction, post: Post) -> None:
    """A new one, from a new title, waits for the next phase's posts so that it voids no draft."""
    slug = quote(post.topic_slug or "", safe="%")
    if 0 < len(slug) <= _LONGEST_SLUG and not (tx.game.round and tx.game.round.draft):
        with threads.SLUGS.change(tx.store, tx.game.name) as slugs:
            slugs[post.topic_id] = slug


def _follow_up(tx: Transaction, row: Row, post: Post | Snapshot) -> None:
    game, where = tx.game, {"topic_id": post.topic_id, "post_number": post.post_number}
    match row.write:
        case FirstPost():
            board.first_posted(tx, row)
            if row.thread == EVERYONE and not game.salted:
                tx.record(e.Posted(batch=None, author=None, **where))
                phases.deal_roles(tx, post.id, post.created_at)
        case RulesPost():
            rules_posts.posted(tx, row, post)
        case PhasePost(of_batch=batch, author=author):
            tx.record(e.Posted(batch=batch, author=author, **where))
        case DraftPost(draft=code) if game.round and game.round.draft:
            is_whole = all(one.write != row.write for one in tx.store.outbox.unsent(game.name))
            if is_whole and code == game.round.draft.code:
                tx.record(e.DraftDelivered(at=post.created_at))
    if row.batch is not None:
        phases.open_if_published(tx)
