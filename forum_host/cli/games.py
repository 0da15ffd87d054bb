"""Commands that start a game and show how it stands."""

import json
from pathlib import Path
from typing import Annotated

import typer

from forum_host.cli.app import DEFAULT_CONFIG, ConfigOption, app, find_game, open_bot, say, show
from forum_host.files.game_file import read_game_file
from forum_host.hosting.commands import Request
from forum_host.hosting.commands.starting import register
from forum_host.hosting.commands.terminal import give
from forum_host.hosting.daemon import health
from forum_host.hosting.game.status import status_of


@app.command()
def start(
    game_file: Annotated[Path, typer.Argument(metavar="GAME.yaml")],
    config: ConfigOption = DEFAULT_CONFIG,
) -> None:
    """Checks a game file and registers its game. The daemon opens it."""
    file, rules = read_game_file(game_file)
    bot = open_bot(config, creates=True)
    register(bot.games, bot.forum, game_file, file, rules)
    what = "deals the roles" if file.players else "opens sign-ups"
    if health.is_running(bot.config):
        say(f"{file.name} is registered. The daemon {what} now.")
    else:
        say(f"{file.name} is registered. Start the daemon with `forum-host run`, and it {what}.")


@app.command()
def status(
    name: Annotated[str | None, typer.Argument(help="[default: list all games]")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    spoilers: Annotated[bool, typer.Option("--spoilers", help="Show roles and sides.")] = False,
    config: ConfigOption = DEFAULT_CONFIG,
) -> None:
    """Shows a game's phase, deadline, waiting draft and players."""
    bot = open_bot(config, needs_key=False)
    if name and not as_json:
        request = Request("status", "", "", "command line", spoilers)
        show(give(bot.games, bot.forum, find_game(bot, name), request).text)
        return
    names = [find_game(bot, name)] if name else bot.store.journal.games(finished_too=True)
    with bot.store.db.reading():
        found = [status_of(bot.store, bot.games.get(one), spoilers=spoilers) for one in names]
    if as_json:
        typer.echo(json.dumps(found[0] if name else found, indent=2))
        return
    for game in found:
        where = "over" if game["over"] else game["phase"] or "not begun"
        say(
            f"{game['name']}: {where}" + (f", draft {game['draft']} waits" if game["draft"] else "")
        )
