"""One simulated game: a forum, a daemon that keeps dying, and people who act on a timetable."""

import heapq
import random
from datetime import timedelta
from itertools import count

import yaml

from forum_host import sandbox
from forum_host.discourse.forum import Forum
from forum_host.files.config import Config
from forum_host.files.game_file import read_game_file
from forum_host.hosting.commands.starting import register
from forum_host.hosting.daemon.bot import Bot
from forum_host.hosting.daemon.loop import Daemon
from forum_host.hosting.game.state import Step
from forum_host.store.database import Database
from forum_host.store.store import Store
from tests.notices import Recorder
from tests.rig import KEY, PLAYERS, PNG, VirtualClock
from tests.simulation.faults import Crash, Faults, FaultyDatabase, FaultyWire, MachineClock
from tests.simulation.people import HOST, OUTSIDER, People
from tests.wire import Wire

NAME = "sim"
PHASE = 240  # seconds
POLL = 20
LONGEST_GAME = 12 * 3600


def game_keys(seed, rng, *, short):
    keys = {
        "name": NAME,
        "title": "A simulated game of Mafia",
        "category": 1,
        "hosts": [HOST],
        "players": PLAYERS,
        "approval": rng.choice(["required", "required", "auto", "40s"]),
    }
    if seed % 2:
        lengths = dict.fromkeys(["draft", "day", "night"], f"{PHASE}s")
        secret = {"close_window": "30s"} if rng.random() < 0.3 else {}
        players = PLAYERS[:4] if short else [*PLAYERS, "petra"]
        return keys | lengths | secret | {"rules": "market", "players": players}
    days = {"phases_per_day": 1 if short else rng.choice([1, 2, 2, 3]), "reminders": ["1m"]}
    return keys | days | {"rules": "correspondence", "phase": f"{PHASE}s"}


class World:
    """Even seeds play Correspondence and odd ones Market; 98 and 99 in each hundred are storms."""

    def __init__(self, seed, folder):
        self.seed, self.rng = seed, random.Random(seed)
        self.clock = VirtualClock()
        self.recorder = Recorder()
        self.machine = MachineClock(self.clock)
        storm = seed % 100 >= 98
        self.keys = game_keys(seed, self.rng, short=storm)
        users = [HOST, OUTSIDER, *self.keys["players"]]
        self.forum = sandbox.Forum(users, KEY, rate_limits=not storm, now=self.clock.now)
        if self.rng.random() < 0.15:
            self.forum.change_user("hostbot", moderator=False, trust_level=4)
        rate = 0 if storm else self.rng.choice([0.005, 0.02, 0.05])
        self.faults = Faults(random.Random(f"faults {seed}"), self.clock, rate=rate, storm=storm)
        self.app = sandbox.create_app(self.forum)
        self.config = Config(
            forum={"url": "http://localhost", "username": "hostbot"},
            database=folder / "sim.db",
            poll_seconds=POLL,
        )
        self._timetable, self._order = [], count()
        self.bot = self.daemon = None
        self.down_until = 0.0

        # The people look over the daemon's shoulder to learn the deadline and their threads.
        self.store = Store(Database(self.config.database))
        path = folder / "sim.yaml"
        path.write_text(yaml.safe_dump(self.keys))
        bot = Bot(self.config, self.store, self._connect(Wire(self.app)))
        self._games = bot.games
        register(bot.games, bot.forum, path, *read_game_file(path), seed=f"seed-{seed}")
        self.people = People(self)
        if self.rng.random() < 0.5:
            self.machine.skew = timedelta(seconds=self.rng.uniform(-900, 900))
            self.faults.count["clock skew"] += 1

    @property
    def game(self):
        return self._games.get(NAME)

    @property
    def is_down(self):
        return self.daemon is None

    def at(self, seconds, action):
        heapq.heappush(self._timetable, (seconds, next(self._order), action))

    def seconds_of(self, moment):
        return (moment - self.clock.start).total_seconds()

    def pass_time(self, seconds):
        end = self.clock.seconds + seconds
        while self._timetable and self._timetable[0][0] <= end:
            when, _, action = heapq.heappop(self._timetable)
            # No two things happen in one millisecond, so their order is never in doubt.
            self.clock.seconds = max(self.clock.seconds + 0.002, when)
            action()
        self.clock.seconds = max(self.clock.seconds + 0.002, end)

    def play(self):
        planned = 0
        while self.store.journal.games():
            assert self.clock.seconds < LONGEST_GAME, "the game never ends"
            game = self.game
            if game.step is Step.PLAYING and game.batch > planned:
                planned = game.batch
                self.people.plan(game)
                self._plan_trouble(self.seconds_of(game.current.deadline))
            self.people.host_looks(game)
            self.pass_time(0.01 if self._tick() else self.rng.uniform(2, 8))

    def close(self):
        self._stop(0)
        self.store.db.close()

    def _tick(self):
        if self.clock.seconds < self.down_until:
            self._stop(0)
            return False
        try:
            if self.daemon is None:
                self._boot()
            return self.daemon.tick()
        except Crash:
            # Some gaps outlast the forum's own memory of a repeated request, which hides doubles.
            self._stop(0 if self.faults.storm else self.rng.choice([1, 1, 5, 30, 130, 200]))
            return True

    def _connect(self, wire):
        return Forum("http://localhost", "hostbot", KEY, 45, self.machine, wire.session())

    def _boot(self):
        database = FaultyDatabase(self.config.database)
        database.run("PRAGMA synchronous = OFF")
        database.faults = self.faults
        forum = self._connect(FaultyWire(self.app, self.forum, self.faults, self.pass_time))
        self.bot = Bot(self.config, Store(database), forum, draw=lambda spec: PNG)
        self.daemon = Daemon(self.bot)

    def _stop(self, seconds):
        if self.bot:
            self.bot.store.db.close()
        self.bot = self.daemon = None
        self.down_until = max(self.down_until, self.clock.seconds + seconds)

    def _plan_trouble(self, deadline):
        rng, faults = self.rng, self.faults

        def around_deadline(name, chance, begin):
            if rng.random() < chance:
                length = rng.choice([20, 90, 200, 3 * PHASE])  # the last spans several deadlines
                start = max(self.clock.seconds, deadline - rng.uniform(0, min(length, PHASE)))
                self.at(start, lambda: (faults.count.update([name]), begin(start + length)))

        def read_only(until):
            self.forum.read_only = True
            self.at(until, lambda: setattr(self.forum, "read_only", False))

        def change_clock(_):
            self.machine.skew += timedelta(hours=rng.choice([-1, 1]))

        around_deadline("daemon down", 0.3, lambda until: setattr(self, "down_until", until))
        around_deadline("outage", 0.15, lambda until: setattr(faults, "unreachable_until", until))
        around_deadline("full disk", 0.1, lambda until: setattr(faults, "disk_full_until", until))
        around_deadline("read-only", 0.1, read_only)
        around_deadline("clock change", 0.1, change_clock)
