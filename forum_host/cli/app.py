"""What all commands share: the config, the way to the store and the forum, and plain errors."""

import re
import signal
import sys
from importlib.metadata import version
from io import TextIOWrapper
from pathlib import Path
from sqlite3 import OperationalError
from threading import Event
from typing import Annotated

import typer

from forum_host.cli.overview import GroupedCommands
from forum_host.discourse.account import AccountError
from forum_host.discourse.bus import in_background
from forum_host.discourse.clock import Clock
from forum_host.discourse.errors import ForumError
from forum_host.discourse.forum import Forum
from forum_host.files import FileError
from forum_host.files.config import read_config, read_key
from forum_host.hosting.daemon.bot import Bot
from forum_host.hosting.game.games import Games
from forum_host.store.database import Database, StoreError
from forum_host.store.store import Store

BAD_INPUT = 2
DEFAULT_CONFIG = Path("forum-host.yaml")

app = typer.Typer(
    cls=GroupedCommands,
    help="Hosts Mafia games on a Discourse forum. Each command has its own --help.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they would print local variables, and so secrets
    rich_markup_mode=None,
)

ConfigOption = Annotated[Path, typer.Option("--config", help="The config file.")]
GameName = Annotated[str, typer.Argument(metavar="NAME", help="The game's name in its game file.")]


class Problem(Exception):
    """Ends a command with one plain message and exit status 2."""


def _show_version(asked: bool) -> None:
    if asked:
        say(f"forum-host {version('forum-host')}")
        raise typer.Exit


@app.callback()
def _before_any_command(
    context: typer.Context,
    config: ConfigOption = DEFAULT_CONFIG,
    _version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_show_version, is_eager=True, help="Show the version and exit."
        ),
    ] = False,
) -> None:
    # `--config` may stand before the command or after it.
    context.default_map = {context.invoked_subcommand or "": {"config": config}}


def open_bot(path: Path, *, needs_key: bool = True, creates: bool = False) -> Bot:
    config = read_config(path)
    key = read_key(config, path) if needs_key else None
    if not creates and not config.database.exists():
        raise Problem(f"{config.database}: no game has been started yet; see `forum-host start`")
    account, budget = config.forum, config.requests_per_minute
    forum = Forum(account.url, account.username, key, budget, Clock(), bus_wait=in_background)
    return Bot(config, Store(Database(config.database)), forum, page=_public_page)


def _public_page(games: Games, name: str) -> bytes:
    from forum_host.archive.page import public_page  # few daemons ever need it in memory

    return public_page(games, name)


def find_game(bot: Bot, name: str) -> str:
    if stored := bot.store.journal.find_game(name):
        return stored
    known = ", ".join(bot.store.journal.games(finished_too=True)) or "none"
    raise Problem(f"there is no game {name}. Games: {known}")


def stop_on_signal() -> Event:
    """Set by SIGTERM or Ctrl-C."""
    stop = Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: stop.set())
    return stop


def say(text: str, *, error: bool = False) -> None:
    typer.echo(harmless(text), err=error)


def show(markdown: str) -> None:
    """Print a text that was written for the forum."""
    plain_dates = re.sub(r"\[date=(\S+) time=(\S+)[^\]]*\]", r"\1 \2 UTC", harmless(markdown))
    if sys.stdout.isatty():
        from rich.console import Console  # only here, to keep the daemon small
        from rich.markdown import Markdown

        # The forum's containers are HTML, which Rich would drop together with the text in them.
        Console().print(Markdown(re.sub(r"</?aside[^>]*>", "", plain_dates), hyperlinks=False))
    else:
        typer.echo(plain_dates)


def harmless(text: str) -> str:
    """Players' words reach the terminal, so control characters are shown and not obeyed."""
    unsafe = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
    return re.sub(unsafe, lambda found: ascii(found[0])[1:-1], text)


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):  # names and dashes must not fail an ASCII terminal
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="forum-host")
    except (Problem, FileError, StoreError, AccountError, OperationalError, OSError) as problem:
        say(f"forum-host: {problem}", error=True)
        sys.exit(BAD_INPUT)
    except ForumError as error:
        say(f"forum-host: forum.url: {error}. `forum-host doctor` may tell more.", error=True)
        sys.exit(BAD_INPUT)
