"""The sandbox and the daemon, wired as `forum-host run` wires them, but on the fast clock."""

import secrets
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import BaseModel

from forum_host import sandbox
from forum_host.demo.clock import FastClock
from forum_host.demo.member import Member, local_session
from forum_host.discourse.forum import Forum
from forum_host.files.config import Config, ForumConfig
from forum_host.files.game_file import GameFile, read_game_file
from forum_host.hosting.commands.starting import register
from forum_host.hosting.daemon.bot import Bot
from forum_host.hosting.daemon.loop import Daemon
from forum_host.hosting.game.status import status_of
from forum_host.store.database import Database
from forum_host.store.store import Store

POLL_SECONDS = 1
_NO_LIMIT = 100_000  # requests a minute


class Status(BaseModel):
    """The part of `forum-host status` that sets the pace. No simulated person is shown it."""

    phase: str | None
    deadline: datetime | None
    topic_id: int
    draft: str | None
    paused: bool
    over: bool
    winner: str | None


@dataclass(frozen=True)
class Stage:
    file: GameFile
    clock: FastClock
    forum: sandbox.Forum
    url: str
    bot: Bot
    daemon: Daemon

    def member(self, name: str) -> Member:
        return Member(self.url, self.forum.api_key, name)

    def work(self) -> None:
        """Let a poll fall due, and the daemon do all that comes of it."""
        self.clock.sleep(POLL_SECONDS)
        while self.daemon.tick():
            pass

    def status(self) -> Status:
        game = self.bot.games.get(self.file.name)
        return Status.model_validate(status_of(self.bot.store, game, spoilers=False))


@contextmanager
def set_stage(game_file: Path, seed: str, port: int) -> Iterator[Stage]:
    """Yields once the game topic is up and the roles are out."""
    file, rules = read_game_file(game_file)
    clock, key = FastClock(), secrets.token_hex()
    users = [*file.hosts, *file.players]
    forum = sandbox.Forum(users, key, rate_limits=False, now=clock.now, vote_plugin=True)
    with TemporaryDirectory(prefix="forum-host-") as folder, sandbox.serve(forum, port) as url:
        config = Config(
            forum=ForumConfig(url=url, username=forum.bot.username),
            database=Path(folder) / "forum-host.db",
            poll_seconds=POLL_SECONDS,
            settle_seconds=5,
            requests_per_minute=_NO_LIMIT,
        )
        adapter = Forum(url, forum.bot.username, key, _NO_LIMIT, clock, local_session())
        with closing(Database(config.database)) as database:
            database.run("PRAGMA synchronous = OFF")  # nothing here need outlive a power cut
            bot = Bot(config, Store(database), adapter)
            register(bot.games, bot.forum, game_file, file, rules, seed)
            stage = Stage(file, clock, forum, url, bot, Daemon(bot))
            stage.work()
            yield stage
