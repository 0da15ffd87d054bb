"""A game's record as one HTML file."""

import hashlib
import logging
from base64 import b64encode
from collections.abc import Callable
from itertools import groupby
from pathlib import Path
from typing import Any

from jinja2 import FileSystemLoader, StrictUndefined
from jinja2.sandbox import ImmutableSandboxedEnvironment

from forum_host.archive.bodies import Links, body_of, embedded
from forum_host.archive.collecting import collect
from forum_host.archive.record import GameRecord
from forum_host.bundled_files import bundled
from forum_host.hosting.game.games import Games
from forum_host.render import charts

log = logging.getLogger(__name__)
Draw = Callable[[dict[str, Any]], bytes]


def public_page(games: Games, name: str, draw: Draw = charts.draw) -> bytes:
    """For `/export`. It holds no secret while the game runs."""
    return page_of(collect(games, name, spoilers=False), draw, games.get(name).file.templates)


def page_of(
    game: GameRecord, draw: Draw, templates: Path | None = None, *, forum_lasts: bool = True
) -> bytes:
    """Files in the host's `templates/export/` take the place of the built-in ones."""
    built_in = bundled("templates") / "export"
    if templates:
        try:
            return _page([templates / "export", built_in], game, draw, forum_lasts)
        except Exception as error:  # a host's page can raise anything
            log.warning("%s failed (%s), so the built-in page is used", templates / "export", error)
    return _page([built_in], game, draw, forum_lasts)


def _page(folders: list[Path], game: GameRecord, draw: Draw, forum_lasts: bool) -> bytes:
    """The page holds no JSON, and its policy lets only its own style and script run."""
    anchors = {post.url: f"#post-{post.order}" for post in game.posts if post.url}
    if game.url and game.posts:  # posts link to the topic itself for its opening post
        anchors[game.url] = f"#post-{game.posts[0].order}"
    links = Links(game.forum, anchors, forum_lasts)

    def picture(chart: dict[str, Any] | None) -> bytes | None:
        try:
            return draw(chart) if chart else None
        except (
            charts.ChartError
        ):  # then a post links to the forum's copy, and a day has only its list
            return None

    def body(markdown: str, chart: dict[str, Any] | None = None) -> str:
        return body_of(markdown, links, picture(chart))

    loader = FileSystemLoader(folders, encoding="utf-8-sig")
    jinja = ImmutableSandboxedEnvironment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    private = game.spoilers.posts if game.spoilers else []
    posts = sorted([*game.posts, *private], key=lambda post: post.order)
    style, script = (loader.get_source(jinja, name)[0] for name in ("page.css", "page.js"))
    page = jinja.get_template("page.html").render(
        game=game,
        forum_lasts=forum_lasts,
        sections=[(label, list(run)) for label, run in groupby(posts, lambda post: post.phase)],
        phase_names={phase.label: phase.name for phase in game.phases},
        days={day.phase: day for day in game.days if day.votes},
        links=links,
        body=body,
        picture=picture,
        embedded=embedded,
        style=style,
        script=script,
        policy=(
            f"default-src 'none'; img-src data:; style-src {_allowed(style)}; "
            f"script-src {_allowed(script)}; base-uri 'none'; form-action 'none'"
        ),
    )
    return page.encode(errors="replace")


def _allowed(source: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
