"""Going on from a backup.

The forum knows more than the backup does. So a restored game sends nothing, reads the forum, and
plays the missing stretch again: each post that it decides on has the reference that it had the
first time, and is taken as sent where the forum has that. Then a host lets it go on.
"""

import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from forum_host.discourse.clock import Clock
from forum_host.hosting.course import delivery, drafts, phases
from forum_host.hosting.course.stopping import tell_hosts
from forum_host.hosting.course.texts import Text
from forum_host.hosting.game import events as e
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.references import blank, reference, unmarked
from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.game.transaction import Site, Transaction
from forum_host.play.doubts import Doubt
from forum_host.rules.protocol import EVERYONE
from forum_host.store import backups
from forum_host.store.database import Database, StoreError
from forum_host.store.outbox import Priority
from forum_host.store.snapshots import Snapshot
from forum_host.store.store import Store
from forum_host.store.writes import Padding


def restore(backup: Path, database: Path, now: datetime) -> Path | None:
    """Put the backup in the database's place, its games held. Gives where the old one went."""
    abandoned = abandoned_by(backup, database) or []
    copy = backups.working_copy(backup, database)
    store, held = Store(copy), e.RestoreSet(at=now)
    with store.transaction():
        for name in store.journal.games():
            store.journal.append(name, now, [(held.kind, held.model_dump_json())])
    if abandoned:
        with closing(Database(database)) as old:
            for name in abandoned:
                tell_hosts(store, Store(old).threads, name, "abandoned")
    return backups.put_in_place(copy, database, now)


def abandoned_by(backup: Path, database: Path) -> list[str] | None:
    """The running games that began after the backup. None if the database cannot say."""
    with backups.opened(backup, database) as copy:
        kept = Store(copy).journal.games(finished_too=True)
    with suppress(StoreError, sqlite3.DatabaseError):
        if database.exists():
            with closing(Database(database)) as old:
                return [name for name in Store(old).journal.games() if name not in kept]
    return None


def newest_whole_backup(database: Path) -> Path | None:
    """A damaged row is copied into every backup that follows it."""
    for backup in reversed(backups.backups_of(database)):
        with suppress(StoreError), backups.opened(backup, database) as copy:
            games = Games(Store(copy), Site("", ""), Clock().now)
            if len(list(games)) == len(games.store.journal.games()):
                return backup
    return None


def catch_up_all(games: Games, until: datetime) -> bool:
    """Take the restored games as far as the forum had got by then. True if any has moved."""
    return any(catch_up(games, game, until) for game in games if game.restored_at)


def catch_up(games: Games, game: Game, until: datetime) -> bool:
    store = games.store
    # Padding carries no reference. What it was to hide is on the forum already.
    if padding := [row for row in store.outbox.unsent(game.name) if isinstance(row.write, Padding)]:
        with store.transaction():
            store.outbox.discard(padding)
    seen = ((row, store.snapshots.sighted(row.reference)) for row in store.outbox.unsent(game.name))
    # Receipts come after the messages that they answer, and need not wait their turn.
    rows = [
        row
        for row, post in seen
        if post and (post.created_at <= until or row.priority == Priority.RECEIPT)
    ]
    if delivery.confirm_sighted(games, rows):
        return True
    if game.step is not Step.PLAYING or not game.clock.is_late(until):
        return False
    with games.change(game.name, f"recovered:{game.batch}", until) as tx:
        return _publish_again(tx, until)


def _publish_again(tx: Transaction, until: datetime) -> bool:
    """If the forum shows that this phase was approved, approve it here too."""
    proposal = drafts.propose(tx)
    found = [
        (planned, post)
        for planned, cause in phases.with_causes(tx.game, proposal.public)
        if (post := tx.store.snapshots.sighted(reference(tx.game, f"{cause}:{EVERYONE}:0")))
    ]
    if not found or min(post.created_at for _, post in found) > until:
        return False
    # Posts go out in order, so a gap or another wording means a ruling that the backup lacks.
    in_order = [planned for planned, _ in found] == proposal.public[: len(found)]
    if in_order and all(_says_the_same(tx.game, planned, post) for planned, post in found):
        drafts.approve(tx, proposal)
        return True
    tx.record(*{e.Doubted(seat=None, why=Doubt.PUBLISHED_OTHERWISE)} - {*tx.game.current.doubts})
    return False


def _says_the_same(game: Game, planned: Text, post: Snapshot) -> bool:
    on_forum = "".join(unmarked(post.raw or "").split())
    text = planned.text.replace(blank(game, "chart"), blank(game, "deadline"))
    return all("".join(part.split()) in on_forum for part in text.split(blank(game, "deadline")))
