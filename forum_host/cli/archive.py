"""Commands for readers: the export, statistics, and checking a deal."""

import json
from pathlib import Path
from typing import Annotated

import typer

from forum_host.cli.app import (
    DEFAULT_CONFIG,
    ConfigOption,
    GameName,
    Problem,
    app,
    find_game,
    open_bot,
    say,
)
from forum_host.discourse.clock import Clock
from forum_host.discourse.errors import ForumError, Refused
from forum_host.discourse.forum import Forum
from forum_host.hosting.game.records import finished_games
from forum_host.store.database import make_private

VISITOR_REQUESTS = 150  # a minute; Discourse allows an address 200


@app.command()
def export(
    name: GameName,
    as_json: Annotated[
        bool, typer.Option("--json", help="Give JSON, printed unless there is --output.")
    ] = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The file.  [default: NAME.html]")
    ] = None,
    spoilers: Annotated[
        bool, typer.Option("--spoilers", help="Include a running game's secrets.")
    ] = False,
    config: ConfigOption = DEFAULT_CONFIG,
) -> None:
    """Writes a game as one web page, or as JSON."""
    from forum_host.archive.collecting import collect
    from forum_host.archive.page import page_of

    bot = open_bot(config, needs_key=False)
    game = collect(bot.games, find_game(bot, name), spoilers=spoilers)
    as_text = _as_ascii_json(game.model_dump(mode="json")) if as_json else None
    if as_text and output is None:
        typer.echo(as_text)
        return
    output = output or Path(f"{game.name}.html")
    needed = (config, bot.config.database, bot.config.key_file)
    if output.resolve() in [one.resolve() for one in needed if one]:
        raise Problem(f"--output: the daemon needs {output}; name another file")
    content = as_text or page_of(game, bot.draw, bot.games.get(game.name).file.templates)
    is_secret = game.spoilers is not None and not game.over
    try:
        if is_secret:
            make_private(output)
        output.write_bytes(content + b"\n")
    except OSError as error:
        raise Problem(f"{output}: cannot be written: {error.strerror}") from None
    say(f"Wrote {output}." + (" It holds a running game's secrets." if is_secret else ""))


@app.command()
def stats(
    player: Annotated[str | None, typer.Argument(help="Only this player's record.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    config: ConfigOption = DEFAULT_CONFIG,
) -> None:
    """Counts games, sides and wins, from finished games only."""
    from forum_host.archive.statistics import statistics_of, table_of

    bot = open_bot(config, needs_key=False)
    with bot.store.db.reading():
        found = statistics_of(finished_games(bot.games), player)
    if player and not found["players"]:
        raise Problem(f"{player} has had no part in a finished game")
    if as_json:
        typer.echo(_as_ascii_json(found))
    else:
        say(table_of(found))


def _as_ascii_json(data: object) -> bytes:
    """Safe on a terminal, and for whoever pastes it into a `<script>`."""
    return json.dumps(data, indent=2).replace("<", "\\u003c").encode()


@app.command()
def verify(topic_url: Annotated[str, typer.Argument(metavar="TOPIC_URL")]) -> None:
    """Redoes a finished game's deal from its public topic. Exits 0 if it matches, 1 if not."""
    from forum_host.archive.evidence import NoEvidence, gather, read_address
    from forum_host.archive.verifying import judge

    try:
        url, topic_id = read_address(topic_url)
        dealt, faults = judge(gather(Forum(url, "", None, VISITOR_REQUESTS, Clock()), topic_id))
    except NoEvidence as why:
        raise Problem(f"{topic_url}: {why}") from None
    except ForumError as error:
        raise Problem(f"{topic_url}: {_why_unread(error)}") from None
    say("\n".join(dealt))
    if faults:
        say("\n".join(["The deal does NOT match.", *faults]))
        raise typer.Exit(1)
    say("The deal matches the opening post's hash and the ending's list of cards.")


def _why_unread(error: ForumError) -> str:
    if isinstance(error, Refused) and error.is_redirect:
        return f"this redirects to {error.reason}; use the address that the browser shows"
    if isinstance(error, Refused):
        return f"the forum does not show this topic to visitors ({error})"
    return f"the topic cannot be read: {error}"
