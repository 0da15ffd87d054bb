"""Someone else has edited a post of the bot's. Its text is put back, and the hosts are told."""

from forum_host.discourse.records import Post
from forum_host.hosting.course import board, drafts
from forum_host.hosting.game import own_posts
from forum_host.hosting.game.references import added_lines
from forum_host.hosting.game.transaction import Transaction
from forum_host.store.inbox import Item
from forum_host.store.outbox import Row
from forum_host.store.writes import DraftPost, Edit, FirstPost, PhasePost, RulesPost

_LONGEST_EXCERPT = 4000


def put_back(tx: Transaction, item: Item) -> None:
    if (row := tx.store.outbox.of_post(item.post_id)) is None:
        return
    # Taking abuse out of a player's republished post is what staff are for.
    is_players_words = isinstance(row.write, PhasePost) and row.write.author is not None
    stands = is_players_words and bool(item.actor) and not _is_among(tx, item.actor, tx.game.seats)
    topic = tx.store.threads.current(tx.game.name, row.thread)
    if isinstance(row.write, FirstPost) and topic and topic.topic_id == item.topic_id:
        board.write_again(tx, row.thread)
    elif not stands:
        tx.queue(row.thread, item.old_raw, write=Edit(post_id=item.post_id, restores=True))
    link = tx.site.link(item.topic_id, item.post_number)
    _tell(tx, row, item.actor, link, item.old_raw, item.raw, stands=stands)


def overwritten(tx: Transaction, post_id: int, editor: str, theirs: Post | None) -> None:
    """The bot's own next edit has already put it back."""
    if theirs and (row := tx.store.outbox.of_post(post_id)):
        link = tx.site.link(theirs.topic_id, theirs.post_number)
        ours = own_posts.written(tx.store, post_id)
        _tell(tx, row, editor, link, ours or "", theirs.raw or "", stands=False)


def _tell(
    tx: Transaction, row: Row, editor: str, link: str, ours: str, theirs: str, *, stands: bool
) -> None:
    by_host, added = _is_among(tx, editor, tx.game.hosts), added_lines(ours, theirs)
    if by_host and isinstance(row.write, DraftPost):
        drafts.edited_on_forum(tx)
    elif by_host and isinstance(row.write, FirstPost | RulesPost):
        # They get their words back. One edit may be found by a sweep, and as it is written over.
        tx.alert("opening_edited", once=f"opening:{added}", added=added)
    else:
        added = added[:_LONGEST_EXCERPT]
        what, once = "stands" if stands else "put_back", f"edited:{row.post_id}:{editor}:{added}"
        tx.alert(f"bot_post_edited.{what}", once=once, by=editor, link=link, added=added)


def _is_among(tx: Transaction, name: str, users: tuple[int, ...]) -> bool:
    return name.lower() in (tx.game.names[user].lower() for user in users)
