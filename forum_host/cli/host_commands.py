"""Each host command's twin on the command line."""

import getpass
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from forum_host.cli.app import (
    BAD_INPUT,
    ConfigOption,
    GameName,
    app,
    config_path,
    find_game,
    open_bot,
    say,
    show,
)
from forum_host.hosting.commands import COMMANDS, QUESTIONS, Command
from forum_host.hosting.commands.parsing import SYNONYMS
from forum_host.hosting.commands.terminal import give
from forum_host.hosting.daemon import health
from forum_host.render.renderer import SUFFIX, environment
from forum_host.store import backups

_ASKS_THE_FORUM = ("replace", "cohost", "spectator", "add", "record")
_TWIN_NAMES = {"restore": "restore-post"}  # `forum-host restore` restores a backup
_ASKS_FIRST = ("modkill", "end")

Words = Annotated[list[str] | None, typer.Argument(help="As they follow the verb in a PM.")]
By = Annotated[str | None, typer.Option(help="Who gives it, for the journal.  [default: login]")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Confirm at once.")]


def _give(verb: str, path: Path, name: str, words: list[str], by: str | None, yes: bool) -> None:
    bot = open_bot(path, needs_key=verb in _ASKS_THE_FORUM)
    name, by = find_game(bot, name), by or _login()
    reply = give(
        bot.games,
        bot.forum,
        name,
        Command(verb, " ".join(words), by, "command line", spoilers=False),
    )
    asked = bot.games.get(name).to_confirm if reply.done and verb in _ASKS_FIRST else None
    # `--yes` cannot say what is to become of a result that waits, so then the question stands.
    is_open = bool(asked and yes and asked.may_drop_result)
    if asked and yes and not is_open:
        confirming = Command("confirm", asked.code, by, "command line", spoilers=False)
        reply = give(bot.games, bot.forum, name, confirming)
    if is_open or not reply.done:
        say(reply.text.replace("**", ""), error=True)
        raise typer.Exit(BAD_INPUT)
    show(reply.text)
    if verb not in QUESTIONS and (yes or not asked):
        # A restore can read again what was sent by PM, but not this.
        backups.back_up(bot.store.db, bot.forum.now())
        if not health.is_running(bot.config):
            say("The daemon is not running, so nothing is posted until it is.", error=True)


def _login() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container may run as a user with no name
        return "someone"


def _twin(verb: str) -> Callable[..., None]:
    def plain(
        context: typer.Context,
        name: GameName,
        words: Words = None,
        by: By = None,
        config: ConfigOption = None,
    ) -> None:
        _give(verb, config_path(context, config), name, words or [], by, yes=False)

    def confirming(
        context: typer.Context,
        name: GameName,
        words: Words = None,
        yes: Yes = False,
        by: By = None,
        config: ConfigOption = None,
    ) -> None:
        _give(verb, config_path(context, config), name, words or [], by, yes)

    return confirming if verb in _ASKS_FIRST else plain


def _add_twins() -> None:
    forms = vars(environment(None).get_template(f"hosts/more_forms{SUFFIX}").module)["every"]
    for verb in COMMANDS:
        if verb != "status":  # that one has a command of its own, with more options
            form, does = forms[verb]
            app.command(
                _TWIN_NAMES.get(verb, verb), help=f"{does}. By PM: {form}", short_help=does
            )(_twin(verb))
    for synonym, verb in SYNONYMS.items():
        if synonym != "start":
            app.command(synonym, hidden=True)(_twin(verb))


_add_twins()
