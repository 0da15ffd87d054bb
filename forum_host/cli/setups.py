"""A look at a set-up before any game has it."""

from pathlib import Path
from typing import Annotated, Any

import typer

from forum_host.cli.app import Problem, app, show
from forum_host.files import normal_key, parse_yaml, read_text
from forum_host.files.game_file import game_from
from forum_host.files.pasted_lists import is_bare_list
from forum_host.files.ready_setups import RULES, setup_called
from forum_host.files.setup_preview import preview_of
from forum_host.render.renderer import Renderer

# What a game needs and a look at its cards does not.
_STAND_INS = {"name": "game", "title": "A game", "rules": RULES, "category": "1", "hosts": "host"}


@app.command()
def setup(
    file: Annotated[
        Path, typer.Argument(help="A game file, a list of cards, or a ready set-up's name.")
    ],
) -> None:
    """Shows how a set-up's cards are read, and each one's role PM."""
    data = _keys_in(file)
    given = {normal_key(key) for key in data}
    data |= {key: value for key, value in _STAND_INS.items() if key not in given}
    game, rules = game_from(data, file, on_disk=True)
    if (preview := preview_of(game, rules, data)) is None:
        raise Problem(f"{file}: only a {RULES} game has a set-up, and this one is {game.rules}")
    heading = Renderer().say("organising.setup.role_pms")
    pages = (page for _, page in preview.role_pms)
    show("\n\n---\n\n".join(["\n\n".join([*preview.lists, heading]), *pages]))


def _keys_in(file: Path) -> dict[str, Any]:
    if not file.exists() and setup_called(str(file)):
        return {"setup": str(file)}
    text = read_text(file)
    if is_bare_list(text):
        return {"setup": f"{text}\n"}
    data = parse_yaml(text, file)
    is_game = isinstance(data, dict) and {"setup", "rules"} & {normal_key(key) for key in data}
    return data if is_game else {"setup": data}
