"""The tables together, and the lock that keeps a second daemon off them."""

from pathlib import Path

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


def daemon_lock(database: Path) -> BaseFileLock:
    """The system drops it with the process, however that ends."""
    return FileLock(f"{database.resolve()}.lock", timeout=0, mode=0o600)
