"""The first posts of the game topic and the sign-up topic, which are kept current."""

import hashlib
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from forum_host.hosting.course import openings
from forum_host.hosting.game.references import marked, references_in
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.game.threads import SIGNUPS, left_thread
from forum_host.hosting.game.transaction import Transaction
from forum_host.play.deal import seed_hash
from forum_host.rules.lineup import seal
from forum_host.rules.protocol import EVERYONE
from forum_host.rules.words import words
from forum_host.store.outbox import Priority, Progress, Row
from forum_host.store.store import Store
from forum_host.store.threads import ThreadRecord
from forum_host.store.writes import Edit, FirstPost, PhasePost

# When edits have run out, each new version is a post that readers must scroll past.
_BETWEEN_REPOSTS = timedelta(hours=1)
_LAST_MINUTES, _BETWEEN_LIVE_EDITS = timedelta(minutes=10), timedelta(seconds=5)
_BACKLOG = 10  # receipts


def post_first(tx: Transaction, key: str) -> None:
    tx.queue(key, first_text(tx, key), write=FirstPost(), cause="first")


def first_text(tx: Transaction, key: str) -> str:
    """For a new topic, or a new part of one."""
    text = _whole(tx, key, _live_part(tx, key), _earlier_part(tx, key))
    tx.store.take_note(_note(tx.game, key), digest=_digest(text))
    return text


def next_look(store: Store, game: Game, key: str) -> datetime | None:
    """The earliest time for the next edit, if there is a limit.

    Near a deadline, and whenever receipts fall behind, one edit tells every player at once.
    """
    note = store.note(_note(game, key))
    if key != EVERYONE or "edited_at" not in note:
        return None
    edited_at = datetime.fromisoformat(note["edited_at"])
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
    note = store.note(_note(game, key))
    live = _live_part(tx, key)
    text = _whole(tx, key, live, _earlier_part(tx, key))
    if _digest(text) == note.get("digest"):
        return None
    if note.get("no_edits_until") and tx.at < datetime.fromisoformat(note["no_edits_until"]):
        if note.get("reposted_in") == [game.batch, game.step.name]:
            due = datetime.fromisoformat(note["reposted_at"]) + _BETWEEN_REPOSTS
            if tx.at < due:
                return due
        tx.queue(key, tx.render("hosting/board_anew", board=live), Priority.BOARD)
        store.take_note(
            _note(game, key),
            reposted_at=tx.at.isoformat(),
            reposted_in=[game.batch, game.step.name],
        )
    else:
        _queue_edit(tx, key, topic.first_post_id, marked(text, note["references"]), unsent)
    store.take_note(_note(game, key), digest=_digest(text))
    return None


def _queue_edit(tx: Transaction, key: str, post_id: int, text: str, unsent: list[Row]) -> None:
    _drop_edits(tx, unsent)  # the newest wins
    tx.queue(key, text, Priority.BOARD, write=Edit(post_id=post_id, board=True))


def _drop_edits(tx: Transaction, unsent: list[Row]) -> None:
    for row in unsent:
        if isinstance(row.write, Edit) and row.write.board:
            tx.store.outbox.save(replace(row, status=Progress.DROPPED, text=""))


def first_posted(tx: Transaction, row: Row) -> None:
    """Edits keep the post's reference, by which a restored database knows it."""
    if row.post_number == 1 and (earlier := _earlier_part(tx, row.thread)):
        _point_onwards(tx, earlier)
    references = references_in(row.text) or [row.reference]
    tx.store.take_note(_note(tx.game, row.thread), references=references)


def _earlier_part(tx: Transaction, key: str, back: int = 1) -> ThreadRecord | None:
    left = [one for one in tx.store.threads.history(tx.game.name, key) if one.left_at]
    return left[-back] if len(left) >= back else None


def _point_onwards(tx: Transaction, earlier: ThreadRecord) -> None:
    """At the end of the full topic, and in the place of its board, which would go stale."""
    game, there, cause = tx.game, left_thread(earlier.topic_id), f"moved:{earlier.topic_id}"
    living = [seat for seat, player in enumerate(game.shown.players) if player.alive]
    news = tx.render("hosting.news.post", news=words("hosting.news.next_part"), living=living)
    tx.queue(there, news, cause=cause)
    _drop_edits(tx, [row for row in tx.store.outbox.unsent(game.name) if row.thread == EVERYONE])
    onwards = tx.render("hosting/moved", why="board", old="")
    text = _whole(tx, EVERYONE, onwards, _earlier_part(tx, EVERYONE, back=2))
    text = marked(text, tx.store.note(_note(game, EVERYONE))["references"])
    edit = Edit(post_id=earlier.first_post_id, restores=True)  # like those, it may fail unsaid
    tx.queue(there, text, Priority.BOARD, write=edit, cause=f"{cause}:board")


def edited(tx: Transaction, key: str) -> None:
    if tx.store.note(_note(tx.game, key)).get("no_edits_until"):
        tx.alert("all_clear.edits")
    tx.store.take_note(_note(tx.game, key), edited_at=tx.at.isoformat(), no_edits_until=None)


def write_again(tx: Transaction, key: str) -> None:
    tx.store.take_note(_note(tx.game, key), digest=None)
    refresh(tx, key)


def edits_ran_out(tx: Transaction, key: str, until: datetime) -> None:
    spell = tx.store.note(_note(tx.game, key)).get("no_edits_until")
    tx.store.take_note(_note(tx.game, key), digest=None, no_edits_until=until.isoformat())
    if not spell:
        tx.alert("no_edits")


def _live_part(tx: Transaction, key: str) -> str:
    game = tx.game
    if key == SIGNUPS:
        return tx.render(
            "hosting/signup_list",
            **openings.signup_lists(game),
            seats=game.seat_count,
            started=bool(game.seats),
            over=game.step is Step.OVER,
        )
    view = game.rules.public_view(game.shown.state)
    return tx.render(
        "hosting/board",
        label=game.round.label if game.round else None,
        over=game.step is Step.OVER,
        winner=game.rules.winner(game.shown.state),
        paused=game.paused_at is not None,
        board=tx.render(f"{game.rules.name}/board", view=view),
        **_links(tx),
    )


def _whole(tx: Transaction, key: str, live: str, earlier: ThreadRecord | None) -> str:
    game = tx.game
    rules = openings.rules_text(tx)
    if key == SIGNUPS:
        return tx.render(
            "hosting/signups",
            board=live,
            opening=rules,
            started=bool(game.seats),
            over=game.step is Step.OVER,
        )
    if earlier:  # the deal hangs on the very first post, so no other repeats its promise
        moved = tx.render("hosting/moved", why="full", old=tx.site.link(earlier.topic_id))
        return tx.render(
            "hosting/opening", board=f"{moved}\n\n{live}", opening=rules, commitment=""
        )
    return tx.render("hosting/opening", board=live, opening=rules, commitment=_commitment(tx))


def _commitment(tx: Transaction) -> str:
    game = tx.game
    assert game.seated
    commitment = tx.render(
        "hosting/commitment",
        seed_hash=seed_hash(game.secret.seed),
        players=[person.name for person in game.seated.players],
        deck=game.seated.deck,
    )
    if lineup := game.lineup:
        sealed = tx.render("hosting/lineup_seal", seal=seal(lineup.model_dump_json(), game.secret))
        commitment = f"{commitment}\n\n{sealed}"
    return commitment


def _links(tx: Transaction) -> dict[str, Any]:
    """Where each phase begins, and where each seat's republished posts are."""
    game = tx.game
    starts: dict[int, str] = {}
    index: dict[int, list[tuple[str, str]]] = {seat: [] for seat in range(len(game.seats))}
    for post in game.posted:
        url = tx.site.link(post.topic_id, post.post_number)
        if post.batch is not None:
            starts[post.batch] = url
            if post.author is not None:
                index[post.author].append((game.labels[post.batch - 1], url))
    return {
        "phases": [
            (label, starts[batch]) for batch, label in enumerate(game.labels) if batch in starts
        ],
        "ending": starts.get(game.batch) if game.step is Step.OVER else None,
        "index": index,
        "sealed": game.table.sealed_posts is not None,
    }


def _note(game: Game, key: str) -> str:
    return f"board:{game.name}:{key}"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
