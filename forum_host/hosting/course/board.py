"""The first posts of the game topic and the sign-up topic, which are kept current."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from forum_host.hosting.course import openings, proofs, rules_posts
from forum_host.hosting.game.references import marked, references_in
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.game.threads import SIGNUPS, left_thread
from forum_host.hosting.game.transaction import LONGEST_POST, Transaction
from forum_host.render.filters import unlinked
from forum_host.render.pages import Board, Opening, Signups
from forum_host.rules.protocol import EVERYONE
from forum_host.rules.words import words
from forum_host.store.notes import Note
from forum_host.store.outbox import Priority, Row
from forum_host.store.store import Store
from forum_host.store.threads import ThreadRecord
from forum_host.store.writes import Edit, FirstPost, PhasePost, RulesPost

# When edits have run out, each new version is a post that readers must scroll past.
_BETWEEN_REPOSTS = timedelta(hours=1)
_LAST_MINUTES, _BETWEEN_LIVE_EDITS = timedelta(minutes=10), timedelta(seconds=5)
_BACKLOG = 10  # receipts
_ROOM_TO_GROW = 8000  # characters that a new first post leaves for its board


@dataclass
class _Board:
    digest: str | None = None  # of the text as last queued
    references: Sequence[str] = ()
    edited_at: datetime | None = None
    no_edits_until: datetime | None = None
    reposted_at: datetime | None = None
    reposted_in: tuple[int, str] | None = None  # the game's batch and step


_BOARD = Note("board", _Board)  # by game and thread


def post_first(tx: Transaction, key: str) -> None:
    text = first_text(tx, key)
    is_long = len(text) > LONGEST_POST - _ROOM_TO_GROW
    if is_long:
        text = _whole(tx, key, _live_part(tx, key), None, rules_posts.pointer(tx))
    tx.queue(key, text, write=FirstPost(), cause="first")
    if is_long:
        rules_posts.write(tx, key)


def first_text(tx: Transaction, key: str) -> str:
    """For a new topic, or a new part of one."""
    text = _whole(tx, key, _live_part(tx, key), _earlier_part(tx, key))
    with _BOARD.change(tx.store, tx.game.name, key) as note:
        note.digest = _digest(text)
    return text


def next_look(store: Store, game: Game, key: str) -> datetime | None:
    """The earliest time for the next edit, if there is a limit.

    Near a deadline, and whenever receipts fall behind, one edit tells every player at once.
    """
    edited_at = _BOARD.get(store, game.name, key).edited_at
    if key != EVERYONE or edited_at is None:
        return None
    usual, soon = edited_at + game.rules.board_interval, edited_at + _BETWEEN_LIVE_EDITS
    if usual <= soon or not game.round:
        return usual
    if store.outbox.count_waiting(game.name, Priority.RECEIPT) >= _BACKLOG:
        return soon
    return min(usual, max(soon, game.round.deadline - _LAST_MINUTES))


def refresh(tx: Transaction, key: str) -> datetime | None:
    """Queue an edit if the post has changed. Gives a time at which to ask again, if not now."""
    game, store = tx.game, tx.store
    topic = store.threads.current(game.name, key)
    unsent = [row for row in store.outbox.unsent(game.name) if row.thread == key]
    if not topic or any(isinstance(row.write, PhasePost) for row in unsent):
        return None  # the links are not all known, and each of those posts brings us back here
    if _rules_are_on_their_way(tx, key):
        return tx.at + _BETWEEN_LIVE_EDITS
    note, live = _BOARD.get(store, game.name, key), _live_part(tx, key)
    text = _whole(tx, key, live, _earlier_part(tx, key))
    shows_rules = key == EVERYONE or not (game.seats or game.step is Step.OVER)
    if shows_rules and (len(text) > LONGEST_POST or rules_posts.are_apart(tx, key)):
        rules_posts.write(tx, key)
        if _rules_are_on_their_way(tx, key):
            return tx.at + _BETWEEN_LIVE_EDITS
    if _digest(text) == note.digest:
        return None
    if note.no_edits_until and tx.at < note.no_edits_until:
        is_same_phase = note.reposted_in == (game.batch, game.step.name)
        if is_same_phase and note.reposted_at and tx.at < note.reposted_at + _BETWEEN_REPOSTS:
            return note.reposted_at + _BETWEEN_REPOSTS
        tx.say(key, "hosting.board_anew", Priority.BOARD, board=live)
        note.reposted_at, note.reposted_in = tx.at, (game.batch, game.step.name)
    else:
        _drop_edits(tx, unsent)  # the newest wins
        edit = Edit(post_id=topic.first_post_id, board=True)
        tx.queue(key, marked(text, note.references), Priority.BOARD, write=edit)
    _BOARD.put(store, replace(note, digest=_digest(text)), game.name, key)
    return None


def _rules_are_on_their_way(tx: Transaction, key: str) -> bool:
    """The first post is edited once it can link to them."""
    unsent = tx.store.outbox.unsent(tx.game.name)
    return any(row.thread == key and isinstance(row.write, RulesPost) for row in unsent)


def _drop_edits(tx: Transaction, unsent: list[Row]) -> None:
    for row in unsent:
        if isinstance(row.write, Edit) and row.write.board:
            tx.store.outbox.drop(row, text="")


def first_posted(tx: Transaction, row: Row) -> None:
    """Edits keep the post's reference, by which a restored database knows it."""
    if row.post_number == 1 and (earlier := _earlier_part(tx, row.thread)):
        _point_onwards(tx, earlier)
    with _BOARD.change(tx.store, tx.game.name, row.thread) as note:
        note.references = references_in(row.text) or [row.reference]


def _earlier_part(tx: Transaction, key: str, back: int = 1) -> ThreadRecord | None:
    left = [one for one in tx.store.threads.history(tx.game.name, key) if one.left_at]
    return left[-back] if len(left) >= back else None


def _point_onwards(tx: Transaction, earlier: ThreadRecord) -> None:
    """At the end of the full topic, and in the place of its board, which would go stale."""
    game, there, cause = tx.game, left_thread(earlier.topic_id), f"moved:{earlier.topic_id}"
    news = words("hosting.news.next_part")
    tx.say(there, "hosting.news.post", cause=cause, news=news, living=game.shown.living)
    _drop_edits(tx, [row for row in tx.store.outbox.unsent(game.name) if row.thread == EVERYONE])
    onwards = tx.render("hosting.moved.board")
    text = _whole(tx, EVERYONE, onwards, _earlier_part(tx, EVERYONE, back=2))
    text = marked(text, _BOARD.get(tx.store, game.name, EVERYONE).references)
    edit = Edit(post_id=earlier.first_post_id, restores=True)  # like those, it may fail unsaid
    tx.queue(there, text, Priority.BOARD, write=edit, cause=f"{cause}:board")


def edited(tx: Transaction, key: str) -> None:
    with _BOARD.change(tx.store, tx.game.name, key) as note:
        if note.no_edits_until:
            tx.alert("all_clear.edits")
        note.edited_at, note.no_edits_until = tx.at, None


def write_again(tx: Transaction, key: str) -> None:
    with _BOARD.change(tx.store, tx.game.name, key) as note:
        note.digest = None
    refresh(tx, key)


def edits_ran_out(tx: Transaction, key: str, until: datetime) -> None:
    with _BOARD.change(tx.store, tx.game.name, key) as note:
        if not note.no_edits_until:
            tx.alert("no_edits")
        note.digest, note.no_edits_until = None, until


def _whole(
    tx: Transaction, key: str, live: str, earlier: ThreadRecord | None, rules: str = ""
) -> str:
    game, rules = tx.game, rules or rules_posts.for_first_post(tx, key)
    if key == SIGNUPS:
        started, over = bool(game.seats), game.step is Step.OVER
        view = Signups(board=live, opening=rules, started=started, over=over)
        return tx.render("hosting/signups", **view)
    if earlier:
        why, old = words("hosting.moved.because.full"), tx.site.link(earlier.topic_id)
        live = f"{tx.render('hosting.moved.carries_on', why=why, old=old)}\n\n{live}"
    # The deal depends on the very first post, so no later part repeats its promise.
    commitment = "" if earlier else proofs.commitment(tx)
    first = Opening(board=live, opening=rules, commitment=commitment)
    if len(text := tx.render("hosting/opening", **first)) <= LONGEST_POST:
        return text
    return tx.render("hosting/opening", **(first | {"board": unlinked(live)}))


def _live_part(tx: Transaction, key: str) -> str:
    game = tx.game
    if key == SIGNUPS:
        return openings.signup_list(tx)
    starts: dict[int, str] = {}  # by batch
    index: dict[int, list[tuple[str, str]]] = {seat: [] for seat in range(len(game.seats))}
    for post in game.posted:
        url = tx.site.link(post.topic_id, post.post_number)
        if post.batch is not None:
            starts[post.batch] = url
            if post.author is not None:
                index[post.author].append((game.labels[post.batch - 1], url))
    # A phase that went on after an interruption is linked where it began.
    firsts = {label: game.labels.index(label) for label in game.labels}
    view = Board(
        label=game.round.label if game.round else None,
        paused=game.paused_at is not None,
        over=game.step is Step.OVER,
        winner=game.shown.winner,
        board=tx.render(f"{game.rules.name}/board", view=game.rules.public_view(game.shown.state)),
        phases=[(label, starts[batch]) for label, batch in firsts.items() if batch in starts],
        ending=starts.get(game.batch) if game.step is Step.OVER else None,
        index=index,
        sealed=game.table.sealed_posts is not None,
    )
    return tx.render("hosting/board", **view)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
