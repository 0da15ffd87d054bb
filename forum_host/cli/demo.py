"""`forum-host demo`. The demo is imported only when it runs, to keep the daemon small."""

import logging
import random
import signal
from enum import StrEnum
from typing import Annotated

import typer

from forum_host.cli.app import app, say

INTERRUPTED = 130


class Game(StrEnum):
    classic = "classic"
    correspondence = "correspondence"
    market = "market"


@app.command()
def demo(
    game: Annotated[Game, typer.Argument(case_sensitive=False)] = Game.correspondence,
    seed: Annotated[int | None, typer.Option(help="Play the same game again.")] = None,
    play: Annotated[
        bool, typer.Option("--play", help="Take a seat, or the host's chair, in the browser.")
    ] = False,
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The sandbox's port; 0 takes a free one.")
    ] = 0,
) -> None:
    """Play a whole game on the sandbox, with simulated players."""
    from forum_host.demo.director import Stalled
    from forum_host.demo.show import show

    logging.basicConfig(format="%(levelname)s %(message)s")
    # Both unwind the stack, so that the temporary folder is removed.
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, signal.default_int_handler)
    try:
        show(game, random.randrange(10_000) if seed is None else seed, play=play, port=port)
    except KeyboardInterrupt:
        raise typer.Exit(0 if play else INTERRUPTED) from None
    except Stalled as error:
        say(f"forum-host: the demo stalled: {error}", error=True)
        raise typer.Exit(1) from None
