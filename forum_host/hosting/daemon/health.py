"""The daemon's heartbeat, and what a service monitor makes of it."""

from datetime import datetime, timedelta

from filelock import Timeout

from forum_host.files.config import Config
from forum_host.hosting.daemon.bot import Bot
from forum_host.hosting.daemon.waiting import WAITING
from forum_host.store.heartbeat import HEARTBEAT, Heartbeat, forum_time
from forum_host.store.store import Store, daemon_lock

BEAT_SECONDS = 30.0
_TIME = "%Y-%m-%dT%H:%M:%S UTC"


def beat(bot: Bot, heard_at: datetime | None) -> None:
    skew = bot.forum.forum_clock.skew.total_seconds()
    if heard_at:
        HEARTBEAT.put(bot.store, Heartbeat(heard_at, skew, tuple(bot.games.damaged)))


def is_running(config: Config) -> bool:
    try:
        with daemon_lock(config.database).acquire(timeout=0):
            return False
    except Timeout:
        return True


def problems(config: Config, store: Store, local: datetime) -> list[str]:
    """None of them holds a secret, so a monitor may pass them on."""
    found = []
    last = HEARTBEAT.get(store)
    patience = timedelta(seconds=max(5 * 60, 5 * config.poll_seconds))
    if not is_running(config):
        found.append("the daemon is not running")
    elif not last.heard_at:
        found.append("the daemon has not read the forum yet")
    elif forum_time(store, local) - last.heard_at > patience:
        found.append(f"the daemon has not read the forum since {last.heard_at:{_TIME}}")
    stuck = {row.game for row in store.outbox.unsent() if row.game and row.is_stuck}
    for game in sorted({*last.damaged, *store.outbox.damaged}):
        found.append(
            f"{game}: stopped by a damaged record; stop the daemon and run `forum-host restore`"
        )
    running = store.journal.games()
    for game, told in sorted(WAITING.get(store).items()):
        if told and game in running:
            why = "forum-host has a fault" if told.is_bug else "the forum keeps failing"
            found.append(f"{game}: waiting since {told.since:{_TIME}}, as {why}; see the log")
    return found + [f"{game}: a post is stuck; see the control PM" for game in sorted(stuck)]
