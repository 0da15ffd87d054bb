"""The test rig, with meters on its clock and on its wire."""

import time
from contextlib import ExitStack, closing, contextmanager
from datetime import timedelta
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from forum_host import sandbox
from forum_host.discourse.budget import WINDOW
from forum_host.discourse.forum import Forum
from forum_host.files.config import Config
from forum_host.hosting.daemon.bot import Bot
from forum_host.render import charts
from forum_host.store.database import Database
from forum_host.store.store import Store
from tests.notices import Recorder
from tests.rig import KEY, PLAYERS, Rig
from tests.timetable import Timetable
from tests.wire import Wire

TRADERS = [
    *PLAYERS,
    *["farah", "hugo", "ines", "jonas", "kira", "lev", "mira", "nadia", "pia"],
    *["quentin", "rosa", "sven", "tomas", "uma", "viktor", "wanda", "yusuf"],
]
GAMES = {
    "Correspondence": {"rules": "correspondence", "phase": "24h", "players": PLAYERS},
    "Market": {"rules": "market", "draft": "24h", "day": "36h", "night": "12h", "players": TRADERS},
    "Classic": {
        "rules": "classic",
        "setup": ["town cop", "9 townie", "3 goon"],
        "day": "48h",
        "night": "24h",
        "players": TRADERS[:13],
    },
}
NO_BUDGET = {"requests_per_minute": 6000}  # for setting a scene without waiting
LATENCY = 0.3  # seconds from a request to its answer, once a stage has gone live
_LONGEST_WAIT = 3600


class HybridClock(Timetable):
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


class MeteredWire(Wire):
    """The clock stops for the forum's work, and its processor time is kept apart."""

    def __init__(self, app, clock):
        super().__init__(app)
        self._clock = clock
        self.requests = 0
        self.forum_seconds = self.latency = 0.0
        self.after_write = lambda: None

    def send(self, request, **options):
        is_long_poll = "/message-bus/" in request.url
        is_write = request.method != "GET" and not is_long_poll
        self.requests += 1
        if not is_long_poll:  # which has been waiting at the forum
            self._clock.sleep(self.latency / 2)
        start = time.thread_time()
        with self._clock.flowing(False):
            response = super().send(request, **options)
        self.forum_seconds += time.thread_time() - start
        if is_write:
            self.after_write()
        self._clock.sleep(self.latency / 2)
        return response


class Stage(Rig):
    """Its own daemon calls the sandbox directly. Another process can reach it at `url`."""

    def __init__(self, folder, **config):
        self.folder, self.clock = folder, HybridClock()
        self.forum = sandbox.Forum(["hana", *TRADERS], KEY, rate_limits=False, now=self.clock.now)
        self.wire = MeteredWire(sandbox.create_app(self.forum), self.clock)
        self._stack, self._names, self.bot, self._bus = ExitStack(), count(1), None, False
        self.url = self._stack.enter_context(sandbox.serve(self.forum))
        self.recorder = Recorder()  # off until the stage goes live, as it adds to processor times
        self.configure(**config)

    def configure(self, **config):
        """Restart with the default config, but for these keys."""
        account = {"url": self.url, "username": "hostbot"}
        self.config = Config(forum=account, database=self.folder / "forum-host.db", **config)
        self.restart()

    def go_live(self, *, bus):
        """The scene is set. From here the daemon has its default budget, and requests take time."""
        self.drain()
        self.clock.sleep(WINDOW)
        self._bus, self.wire.latency = bus, LATENCY
        self._stack.enter_context(self.recorder.recording())
        self.configure()

    def loop(self, *, until):
        """The daemon's own loop, naps and all, up to a time or until something holds."""
        is_done = until if callable(until) else lambda: self.clock.seconds >= until
        give_up_at = self.clock.seconds + _LONGEST_WAIT if callable(until) else until
        self.daemon.run(lambda: bool(is_done()) or self.clock.monotonic() > give_up_at)
        assert is_done(), "the daemon is stuck"

    def watch(self, look):
        """A list that gets the time and what `look` sees, after each write that changes that."""
        changes = [(self.clock.seconds, look())]

        def note():
            if (seen := look()) != changes[-1][1]:
                changes.append((self.clock.seconds, seen))

        self.wire.after_write = note
        return changes

    def open_bot(self):
        budget = self.config.requests_per_minute
        bus_wait = self.forum.hold_poll if self._bus else None
        forum = Forum(self.url, "hostbot", KEY, budget, self.clock, self.wire.session(), bus_wait)
        store = Store(Database(self.config.database))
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
def set_stage(**config):
    with TemporaryDirectory() as folder, closing(Stage(Path(folder), **config)) as stage:
        yield stage
