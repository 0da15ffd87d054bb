"""Makes a game's page for `/export`, on a thread of its own: its charts take a second each."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing

from forum_host.hosting.game.games import Games
from forum_host.store.database import Database
from forum_host.store.store import Store

Page = Callable[[Games, str], bytes]

_LONGEST_WAIT = 0.05  # seconds, in one round of the daemon


class Exports:
    def __init__(self, games: Games, page: Page) -> None:
        self._games, self._page = games, page
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._latest: tuple[str, Future[bytes]] | None = None

    def page(self, name: str, reference: str) -> bytes | None:
        """None until it is ready. It is made once for a reference, however often it is asked."""
        if self._latest is None or self._latest[0] != reference:
            self._latest = reference, self._worker.submit(self._make, name)
        _, making = self._latest
        return making.result() if wait([making], _LONGEST_WAIT).done else None

    def forget(self) -> None:
        self._latest = None

    def _make(self, name: str) -> bytes:
        """A connection serves one thread. This one also keeps a shelved game out of the daemon."""
        games = self._games
        with closing(Database(games.store.db.path)) as db:
            return self._page(Games(Store(db), games.site, games.now), name)
