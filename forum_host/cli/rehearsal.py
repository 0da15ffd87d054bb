"""The demo and the sandbox. Each is imported only when it runs, to keep the daemon small."""

import logging
import random
import shlex
import signal
from typing import Annotated, Literal

import typer

from forum_host.cli.app import Problem, app, say, stop_on_signal
from forum_host.files.config import KEY_VARIABLE

INTERRUPTED = 130
Game = Literal["classic", "correspondence", "market"]


@app.command()
def demo(
    game: Annotated[
        Game | None, typer.Argument(case_sensitive=False, show_default="correspondence")
    ] = None,
    setup: Annotated[
        str | None, typer.Option(metavar="NAME", help="Play this ready set-up of Classic.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Play the same game again.")] = None,
    play: Annotated[
        bool, typer.Option("--play", help="Take a seat, or the host's chair, in the browser.")
    ] = False,
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The sandbox's port; 0 takes a free one.")
    ] = 0,
) -> None:
    """Plays a whole game on the sandbox, with simulated players."""
    from forum_host.demo.run import run_demo
    from forum_host.demo.runner import Stalled

    game = game or ("correspondence" if setup is None else "classic")
    if setup is not None and game != "classic":
        raise Problem(f"--setup: {game} has no set-ups; write `demo classic --setup NAME`")
    seed = random.randrange(10_000) if seed is None else seed
    logging.basicConfig(format="%(levelname)s %(message)s")
    # Both unwind the stack, so that the temporary folder is removed.
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, signal.default_int_handler)
    try:
        run_demo(game, seed, setup=setup, play=play, port=port)
    except KeyboardInterrupt:
        raise typer.Exit(0 if play else INTERRUPTED) from None
    except Stalled as error:
        say(f"forum-host: the demo stalled: {error}", error=True)
        raise typer.Exit(1) from None


@app.command()
def sandbox(
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8080,
    users: Annotated[str, typer.Option(help="Usernames, split by commas.")] = (
        "hana,ann,boris,cyril,dina,edgar,gina,otto"
    ),
    moderators: Annotated[str, typer.Option(help="More users, or some of those: moderators.")] = "",
    leaders: Annotated[str, typer.Option(help="Likewise: users at trust level 4.")] = "",
    api_key: Annotated[str, typer.Option(help="Acts as any Api-Username.")] = "sandbox",
    rate_limits: Annotated[bool, typer.Option(help="Limit request and post rates.")] = True,
    release: Annotated[str, typer.Option(help="The Discourse to answer as: 3.5 or 2026.")] = "3.5",
) -> None:
    """Serves a small local forum with Discourse's API, for rehearsals."""
    from forum_host.sandbox import RELEASES, Denied, Forum, serve

    if release not in RELEASES:
        raise Problem(f"--release: write {' or '.join(RELEASES)}")
    forum = Forum([], api_key, release=release, rate_limits=rate_limits)
    for option, names in (("users", users), ("moderators", moderators), ("leaders", leaders)):
        for name in filter(None, map(str.strip, names.split(","))):
            try:
                if forum.tables.find_user(name) is None:
                    forum.add_user(name)
            except Denied as error:
                raise Problem(f"--{option}: {error}") from None
            if option == "moderators":
                forum.change_user(name, moderator=True)
            elif option == "leaders":
                forum.change_user(name, trust_level=4)
    stop = stop_on_signal()
    with serve(forum, port) as url:
        say(f"The sandbox is at {url}, with hostbot as moderator and category 1. Ctrl-C stops it.")
        if member := next(iter(users.replace(",", " ").split()), None):
            say("\nTo host on it, run these in another terminal, in an empty folder:\n")
            say(f"  forum-host init --url {url} --host {member} --organisers {member} --category 1")
            say(f"  {KEY_VARIABLE}={shlex.quote(api_key)} forum-host run")
            say(f"\nThen open the sandbox, switch to {member}, and PM hostbot: /new game please")
        stop.wait()
