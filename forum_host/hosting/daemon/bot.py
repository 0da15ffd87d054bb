"""One installation: its config, its database and its account on the forum."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from forum_host.discourse.forum import Forum
from forum_host.files.config import Config
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.transaction import Site
from forum_host.render import charts
from forum_host.render.charts import Pictures
from forum_host.store.store import Store


@dataclass
class Bot:
    """The daemon has one, and so has each command. They hand on only the parts that are needed."""

    config: Config
    store: Store
    forum: Forum
    draw: Callable[[dict[str, Any]], bytes] = charts.draw
    page: Callable[[Games, str], bytes] | None = None  # a game's export, which `archive` makes

    def __post_init__(self) -> None:
        limits = (
            self.config.auto_close_messages_post_count,
            self.config.auto_close_topics_post_count,
        )
        site = Site(self.forum.url, self.forum.username, *limits)
        self.games = Games(self.store, site, self.forum.now)
        self.pictures = Pictures(self.draw)
