"""The daemon's heartbeat, and what a service monitor makes of it."""

from datetime import datetime, timedelta

from filelock import Timeout

from forum_host.files.config import Config
from forum_host.hosting.daemon.bot import Bot
from forum_host.hosting.daemon.waiting import WAITING
from forum_host.store.store import HEARTBEAT, Store, daemon_lock

BEAT_SECONDS = 30.0


def beat(bot: Bot, heard_at: datetime) -> None:
    skew = bot.forum.forum_clock.skew
    with bot.store.transaction():
        bot.store.take_note(
            HEARTBEAT,
            heard_at=heard_at.isoformat(),
            skew=skew.total_seconds(),
            damaged=sorted(bot.games.damaged),
        )


def is_running(config: Config) -> bool:
    try:
        with daemon_lock(config.database).acquire(timeout=0):
            return False
    except Timeout:
        return True


def problems(config: Config, store: Store, local: datetime) -> list[str]:
    """None of them holds a secret, so a monitor may pass them on."""
    found = []
    heard_at = store.note(HEARTBEAT).get("heard_at")
    patience = timedelta(seconds=max(5 * 60, 5 * config.poll_seconds))
    if not is_running(config):
        found.append("the daemon is not running")
    elif not heard_at:
        found.append("the daemon has not read the forum yet")
    elif store.forum_time(local) - datetime.fromisoformat(heard_at) > patience:
        found.append(f"the daemon has not read the forum since {heard_at[:19]} UTC")
    stuck = {row.game for row in store.outbox.unsent() if row.game and row.is_stuck}
    for game in sorted({*store.note(HEARTBEAT).get("damaged", ()), *store.outbox.damaged}):
        found.append(
            f"{game}: stopped by a damaged record; stop the daemon and run `forum-host restore`"
        )
    running = store.journal.games()
    for game, told in sorted(store.note(WAITING).items()):
        if told and game in running:
            why = "forum-host has a fault" if told["is_bug"] else "the forum keeps failing"
            found.append(f"{game}: waiting since {told['since'][:19]} UTC, as {why}; see the log")
    return found + [f"{game}: a post is stuck; see the control PM" for game in sorted(stuck)]
