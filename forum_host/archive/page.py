"""A game's record as one HTML file."""

import hashlib
from base64 import b64encode
from collections.abc import Callable
from contextlib import suppress
from itertools import groupby
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from forum_host.archive.bodies import body_of
from forum_host.archive.record import GameRecord
from forum_host.bundled_files import bundled
from forum_host.render.charts import ChartError


def page_of(game: GameRecord, draw: Callable[[dict[str, Any]], bytes]) -> str:
    """The page holds no JSON, and its policy lets only its own style and script run."""

    def body(markdown: str, chart: dict[str, Any] | None = None) -> str:
        picture = None
        with suppress(ChartError):  # then the page links to the forum's copy
            picture = draw(chart) if chart else None
        return body_of(markdown, game.forum, picture)

    folder = bundled("templates") / "export"
    jinja = Environment(
        loader=FileSystemLoader(folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    private = game.spoilers.posts if game.spoilers else []
    posts = sorted([*game.posts, *private], key=lambda post: post.order)
    style, script = ((folder / name).read_text("utf-8") for name in ("page.css", "page.js"))
    return jinja.get_template("page.html").render(
        game=game,
        sections=[(label, list(run)) for label, run in groupby(posts, lambda post: post.phase)],
        phase_names={phase.label: phase.name for phase in game.phases},
        body=body,
        style=style,
        script=script,
        policy=(
            f"default-src 'none'; img-src data:; style-src {_allowed(style)}; "
            f"script-src {_allowed(script)}; base-uri 'none'; form-action 'none'"
        ),
    )


def _allowed(source: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
