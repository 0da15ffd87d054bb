"""Commands for whoever keeps the daemon running."""

import logging
import sys
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Annotated

import typer
from filelock import Timeout

from forum_host.cli.app import (
    DEFAULT_CONFIG,
    ConfigOption,
    Problem,
    app,
    open_bot,
    say,
    stop_on_signal,
)
from forum_host.discourse.clock import Clock
from forum_host.files.config import Config, read_config
from forum_host.hosting.course import recovery
from forum_host.hosting.daemon import health as heartbeat
from forum_host.hosting.daemon.loop import Daemon
from forum_host.render.filters import listed
from forum_host.store import backups
from forum_host.store.store import daemon_lock

log = logging.getLogger("forum_host")


@app.command()
def run(
    config: ConfigOption = DEFAULT_CONFIG,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Log each request.")] = False,
) -> None:
    """Runs the daemon, for every game that has been started."""
    stop = stop_on_signal()
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    log.setLevel(logging.DEBUG if verbose else logging.INFO)
    bot = open_bot(config, creates=True)
    with _only_daemon(bot.config):
        Daemon(bot).run(stop.is_set)
    bot.store.db.close()
    log.info("stopped")


@app.command()
def health(config: ConfigOption = DEFAULT_CONFIG) -> None:
    """Checks that the daemon runs, reads the forum and has no stuck game. Exits 1 if not."""
    bot = open_bot(config, needs_key=False)
    problems = heartbeat.problems(bot.config, bot.store, Clock().now())
    say("\n".join(problems) or "ok")
    raise typer.Exit(1 if problems else 0)


@app.command()
def restore(
    backup: Annotated[Path | None, typer.Argument(help="[default: the newest whole one]")] = None,
    config: ConfigOption = DEFAULT_CONFIG,
) -> None:
    """Puts a backup in the database's place. Its games start paused."""
    settings = read_config(config)
    with _only_daemon(settings):
        backup = backup or recovery.newest_whole_backup(settings.database)
        if backup is None:
            raise Problem(f"{backups.folder_of(settings.database)}: there are no backups to use")
        _warn_of_abandoned(recovery.abandoned_by(backup, settings.database))
        aside = recovery.restore(backup, settings.database, Clock().now())
    say(f"Restored {backup}." + (f" The earlier database is now {aside}." if aside else ""))
    say("Start the daemon. It checks the forum, and each running game waits for a host's `resume`.")


def _warn_of_abandoned(games: list[str] | None) -> None:
    if games is None:
        say("The database cannot be read. If a game began after this backup, tell its hosts.")
    elif games:
        say(f"This backup is from before {listed(games)} began, which it would abandon.")
        if sys.stdin.isatty():
            typer.confirm("Restore it all the same?", abort=True)
        say("The daemon will tell the hosts.")


def _only_daemon(config: Config) -> AbstractContextManager[object]:
    try:
        return daemon_lock(config.database).acquire(timeout=1)  # a health check holds it briefly
    except Timeout:
        raise Problem(f"{config.database}: a daemon is already running on it") from None
