"""The sandbox and the daemon, wired as `forum-host run` wires them, but on the fast clock."""

import json
import secrets
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import requests

from forum_host import sandbox
from forum_host.archive.page import public_page
from forum_host.demo.clock import FastClock
from forum_host.demo.facts import Facts
from forum_host.discourse.forum import Forum
from forum_host.files.config import Config, ForumConfig
from forum_host.files.game_file import GameFile, game_from
from forum_host.hosting.commands.starting import register
from forum_host.hosting.daemon.bot import Bot
from forum_host.hosting.daemon.loop import Daemon
from forum_host.render import charts
from forum_host.sandbox.records import StoredPost
from forum_host.store.database import Database
from forum_host.store.store import Store

POLL_SECONDS = 1
_NO_LIMIT = 100_000  # requests a minute


class LocalGame:
    def __init__(self, file: GameFile, clock: FastClock, forum: sandbox.Forum, bot: Bot) -> None:
        self.file, self.clock, self.forum, self.bot = file, clock, forum, bot
        self.host, self._daemon = file.hosts[0], Daemon(bot)
        self.facts = Facts(bot, file.name)

    def work(self) -> None:
        """Let a poll fall due, and the daemon do all that comes of it."""
        self.clock.sleep(POLL_SECONDS)
        while self._daemon.tick():
            pass
        self.facts.refresh()

    def post(self, name: str, thread: str, text: str) -> int | None:
        """Gives the post's id, or None if the forum turns it away: too short, say, or closed."""
        try:
            return self.forum.reply(name, self.facts.topic_id(thread) or 0, text).id
        except sandbox.Denied:
            return None

    def posts(self, thread: str) -> list[StoredPost]:
        return self.forum.posts(self.forum.bot.username, self.facts.topic_id(thread) or 0)

    def last_answer(self, thread: str) -> str:
        """The thread's last post as HTML, if it is the bot's. It is shown, and never parsed."""
        last = self.posts(thread)[-1]
        return last.cooked if last.author == self.forum.bot else ""


@cache
def _picture(spec: str) -> bytes:
    """Each chart is wanted twice: for its post, and for the saved page."""
    return charts.draw(json.loads(spec))


def _draw(spec: dict[str, Any]) -> bytes:
    return _picture(json.dumps(spec))


@contextmanager
def open_game(keys: Any, game_file: Path, seed: str, port: int) -> Iterator[LocalGame]:
    """Yields once the game topic is up and the roles are out. `keys` stand for the file's own."""
    file, rules = game_from(keys, game_file, on_disk=True)
    clock, key = FastClock(), secrets.token_hex()
    users = [*file.hosts, *file.players]
    forum = sandbox.Forum(users, key, rate_limits=False, now=clock.now, vote_plugin=True)
    # The account that admins are asked for. A moderator can do all that it can.
    forum.change_user(forum.bot.username, moderator=False, trust_level=4)
    forum.settings.upload_extensions += ("html",)  # so that the host can try `/export`
    with TemporaryDirectory(prefix="forum-host-") as folder, sandbox.serve(forum, port) as url:
        config = Config(
            forum=ForumConfig(url=url, username=forum.bot.username),
            database=Path(folder) / "forum-host.db",
            poll_seconds=POLL_SECONDS,
            settle_seconds=5,
            requests_per_minute=_NO_LIMIT,
        )
        session = requests.Session()
        session.trust_env = False  # the sandbox is on this machine, whatever proxy is set
        adapter = Forum(url, forum.bot.username, key, _NO_LIMIT, clock, session)
        with closing(Database(config.database)) as database:
            database.run("PRAGMA synchronous = OFF")  # nothing here need outlive a power cut
            bot = Bot(
                config, Store(database), adapter, _draw, page=partial(public_page, draw=_draw)
            )
            register(bot.games, bot.forum, game_file, file, rules, seed)
            local = LocalGame(file, clock, forum, bot)
            local.work()
            yield local
