"""The test rig, with meters on its clock and on its wire."""

import time
from contextlib import ExitStack, closing, contextmanager
from datetime import timedelta
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from forum_host import sandbox
from forum_host.discourse.forum import Forum
from forum_host.files.config import Config
from forum_host.hosting.daemon.bot import Bot
from forum_host.render import charts
from forum_host.store.database import Database
from forum_host.store.store import Store
from tests.notices import Recorder
from tests.rig import KEY, PLAYERS, Rig, VirtualClock
from tests.wire import Wire

TRADERS = [
    *PLAYERS,
    *["farah", "hugo", "ines", "jonas", "kira", "lev", "mira", "nadia", "pia"],
    *["quentin", "rosa", "sven", "tomas", "uma", "viktor", "wanda", "yusuf"],
]
GAMES = {
    "Correspondence": {"rules": "correspondence", "phase": "24h", "players": PLAYERS},
    "Market": {"rules": "market", "draft": "24h", "day": "36h", "night": "12h", "players": TRADERS},
}
NO_BUDGET = {"requests_per_minute": 6000}  # for setting a scene without waiting


class HybridClock(VirtualClock):
    """Sleeping takes no real time. While the clock flows, real time passes on it too."""

    def __init__(self):
        super().__init__()
        self._flows_since = None

    def monotonic(self):
        since = self._flows_since
        return self.seconds + (0 if since is None else time.perf_counter() - since)

    def now(self):
        return self.start + timedelta(seconds=self.monotonic())

    @contextmanager
    def flowing(self, flows=True):
        flowed = self._flows_since is not None
        self._switch(flows)
        try:
            yield
        finally:
            self._switch(flowed)

    def _switch(self, flows):
        self.seconds, self._flows_since = self.monotonic(), time.perf_counter() if flows else None


class Request(NamedTuple):
    at: float  # by the stage's clock
    method: str


class MeteredWire(Wire):
    """The forum answers at once: the clock stops for it, and its processor time is kept apart."""

    def __init__(self, app, clock):
        super().__init__(app)
        self._clock = clock
        self.requests = []
        self.forum_seconds = 0.0

    def send(self, request, **options):
        self.requests.append(Request(self._clock.monotonic(), request.method))
        start = time.thread_time()
        with self._clock.flowing(False):
            response = super().send(request, **options)
        self.forum_seconds += time.thread_time() - start
        return response


class Stage(Rig):
    """Its own daemon calls the sandbox directly. Another process can reach it at `url`."""

    def __init__(self, folder, *, sync, **config):
        self.folder, self.clock, self._sync = folder, HybridClock(), sync
        self.forum = sandbox.Forum(["hana", *TRADERS], KEY, rate_limits=False, now=self.clock.now)
        self.wire = MeteredWire(sandbox.create_app(self.forum), self.clock)
        self._stack, self._names, self.bot = ExitStack(), count(1), None
        self.url = self._stack.enter_context(sandbox.serve(self.forum))
        self.recorder = Recorder()  # never switched on, as that would add to the times
        self.configure(**config)

    def configure(self, **config):
        """Restart with the default config, but for these keys."""
        account = {"url": self.url, "username": "hostbot"}
        self.config = Config(forum=account, database=self.folder / "forum-host.db", **config)
        self.restart()

    def open_bot(self):
        budget = self.config.requests_per_minute
        forum = Forum(self.url, "hostbot", KEY, budget, self.clock, self.wire.session())
        store = Store(Database(self.config.database))
        if not self._sync:
            store.db.run("PRAGMA synchronous = OFF")
        return Bot(self.config, store, forum, draw=charts.draw)

    def drain(self):
        """Run until all that was written has been read and answered."""
        self.poll()
        store = self.bot.store
        self.run_until(lambda: not store.inbox.to_read() and not store.outbox.unsent())

    def daemon_milliseconds(self, work):
        """The processor time that `work` takes, less the forum's."""
        start = time.thread_time() - self.wire.forum_seconds
        work()
        return (time.thread_time() - self.wire.forum_seconds - start) * 1000


@contextmanager
def set_stage(*, sync=False, **config):
    with TemporaryDirectory() as folder, closing(Stage(Path(folder), sync=sync, **config)) as stage:
        yield stage
