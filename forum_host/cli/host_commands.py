"""Each host command's twin on the command line."""

import getpass
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from forum_host.cli.app import (
    BAD_INPUT,
    DEFAULT_CONFIG,
    ConfigOption,
    GameName,
    app,
    find_game,
    open_bot,
    say,
    show,
)
from forum_host.hosting.commands import COMMANDS, Request
from forum_host.hosting.commands.declaration import Command
from forum_host.hosting.commands.terminal import give
from forum_host.hosting.daemon import health
from forum_host.render.catalogue import built_in
from forum_host.store import backups

_DEFINED_ELSEWHERE = ("status", "start", "export")  # with other arguments

Words = Annotated[list[str] | None, typer.Argument(help="As they follow the verb in a PM.")]
By = Annotated[str | None, typer.Option(help="Who gives it, for the journal.  [default: login]")]


def _give(command: Command, path: Path, name: str, typed: str, by: str | None, yes: bool) -> None:
    bot = open_bot(path, needs_key=any(one.asks_forum for one in command.arguments))
    name = find_game(bot, name)
    request = Request(command.name, typed, by or _login(), "command line", spoilers=False)
    reply = give(bot.games, bot.forum, name, request)
    asked = bot.games.get(name).to_confirm if reply.done and command.asks_first else None
    # `--yes` cannot say what is to become of a result that waits, so then the question stands.
    is_open = bool(asked and yes and asked.may_drop_result)
    if asked and yes and not is_open:
        reply = give(bot.games, bot.forum, name, replace(request, verb="confirm", words=asked.code))
    if is_open or not reply.done:
        say(reply.text.replace("**", ""), error=True)
        raise typer.Exit(BAD_INPUT)
    show(reply.text)
    if not command.only_looks and (yes or not asked):
        # A restore can read again what was sent by PM, but not this.
        backups.back_up(bot.store.db, bot.forum.now())
        if not health.is_running(bot.config):
            say("The daemon is not running, so nothing is posted until it is.", error=True)


def _login() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container may run as a user with no name
        return "someone"


def add_twin(command: Command) -> None:
    yes_option = typer.Option("--yes", "-y", help="Confirm at once.", hidden=not command.asks_first)

    def twin(
        name: GameName,
        words: Words = None,
        yes: Annotated[bool, yes_option] = False,
        by: By = None,
        config: ConfigOption = DEFAULT_CONFIG,
    ) -> None:
        _give(command, config, name, " ".join(words or []), by, yes)

    form, does = built_in(command.form.key), built_in(command.does.key)
    for name in (command.terminal_name or command.name, *command.synonyms):
        if name not in _DEFINED_ELSEWHERE:
            help_, is_hidden = f"{does}. By PM: {form}", name in command.synonyms
            app.command(name, help=help_, short_help=does, hidden=is_hidden)(twin)


for declared in COMMANDS.values():
    add_twin(declared)
