"""The tables together, and the lock that keeps a second daemon off them."""

import json
from pathlib import Path
from typing import Any

from filelock import BaseFileLock, FileLock

from forum_host.store.database import Database
from forum_host.store.inbox import Inbox
from forum_host.store.journal import Journal
from forum_host.store.outbox import Outbox
from forum_host.store.snapshots import Snapshots
from forum_host.store.threads import Threads


class Store:
    def __init__(self, db: Database) -> None:
        self.db = db
        self.transaction = db.transaction
        self.journal = Journal(db)
        self.snapshots = Snapshots(db)
        self.inbox = Inbox(db)
        self.outbox = Outbox(db)
        self.threads = Threads(db)

    def note(self, key: str) -> dict[str, Any]:
        """Notes are what the daemon remembers of the forum; no game's course depends on one."""
        return dict(self.db.value("SELECT value FROM notes WHERE key = ?", key) or {})

    def take_note(self, key: str, **values: Any) -> None:
        merged = json.dumps(self.note(key) | values)
        self.db.run("INSERT OR REPLACE INTO notes VALUES (?, ?)", key, merged)


def daemon_lock(database: Path) -> BaseFileLock:
    """The system drops it with the process, however that ends."""
    return FileLock(f"{database.resolve()}.lock", timeout=0, mode=0o600)
