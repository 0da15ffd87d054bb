"""What the daemon leaves for the commands that run beside it."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from forum_host.store.notes import Note
from forum_host.store.store import Store


@dataclass(frozen=True)
class Heartbeat:
    heard_at: datetime | None = None  # when it last read the feed
    skew: float = 0  # the seconds by which the forum's clock is ahead
    damaged: tuple[str, ...] = ()  # games


HEARTBEAT = Note("daemon", Heartbeat)


def forum_time(store: Store, local: datetime) -> datetime:
    """The forum's time as the daemon last knew it, for a command that makes no request."""
    return local + timedelta(seconds=HEARTBEAT.get(store).skew)
