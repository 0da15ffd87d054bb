"""One run: a forum, a daemon that keeps dying, and the people of its games, on a timetable."""

import random
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from itertools import count
from typing import NamedTuple

import yaml

from forum_host import sandbox
from forum_host.discourse.account import AccountError
from forum_host.discourse.forum import Forum
from forum_host.files.config import Config
from forum_host.files.game_file import read_game_file
from forum_host.hosting.commands.starting import register
from forum_host.hosting.daemon.bot import Bot
from forum_host.hosting.daemon.loop import Daemon
from forum_host.hosting.game.state import Step
from forum_host.rules.protocol import EVERYONE, role_pm
from forum_host.store.database import Database
from forum_host.store.store import Store
from tests.notices import Recorder
from tests.rig import KEY, PNG
from tests.simulation import mix
from tests.simulation.classic_players import ClassicPlayers
from tests.simulation.faults import Crash, Faults, FaultyDatabase, FaultyWire, MachineClock
from tests.simulation.host import Host
from tests.simulation.match import Match
from tests.simulation.mishaps import OUTSIDER, Mishaps
from tests.simulation.players import Players
from tests.simulation.staff import Staff
from tests.simulation.traffic import Traffic
from tests.timetable import Timetable
from tests.wire import Wire

URL = "http://localhost"
POLL = 20
LONGEST_RUN = 12 * 3600


class Exposure(NamedTuple):
    """From this moment someone outside the game can read the PM."""

    topic_id: int
    at: datetime
    was_down: bool


class World:
    def __init__(self, seed, folder):
        self.seed, self.rng = seed, random.Random(seed)
        self.clock, self.recorder = Timetable(), Recorder()
        self.machine = MachineClock(self.clock)
        rng, storm, plans = self.rng, mix.is_storm(seed), mix.plans_for(seed, self.rng)
        users = [mix.HOST, OUTSIDER, *mix.PEOPLE]
        release = rng.choice(["3.5", "2026"])
        self.forum = sandbox.Forum(
            users, KEY, rate_limits=not storm, now=self.clock.now, release=release
        )
        self.url, self.traffic = URL, Traffic(self.clock)
        self.first_names = {}  # by each name that someone has been given since
        self.before_renames = {}  # which rewrite the mentions in old posts
        self.app = sandbox.create_app(self.forum)
        rate = 0 if storm else rng.choice([0.005, 0.02, 0.05])
        self.faults = Faults(random.Random(f"faults {seed}"), self.clock, rate=rate, storm=storm)
        self.count = self.faults.count
        is_moderator = rng.random() >= 0.5
        if not is_moderator:
            self.forum.change_user("hostbot", moderator=False, trust_level=4)
        self.count["runs as a moderator" if is_moderator else "runs at trust level 4"] += 1
        self._has_bus = rng.random() < 0.5
        self.count[f"runs on Discourse {release}"] += 1
        longest = rng.choice([24, 40, 10_000, 10_000, 10_000])
        self.forum.settings.auto_close_topics_post_count = longest
        self.config = Config(
            forum={"url": URL, "username": "hostbot"},
            database=folder / "sim.db",
            poll_seconds=POLL,
            auto_close_topics_post_count=longest,
        )
        self.bot = self.daemon = None
        self.down_until = 0.0
        self.exposures = []
        self._tokens = count(1)

        self.store = Store(Database(self.config.database))
        self.store.db.run("PRAGMA synchronous = OFF")
        operator = Bot(self.config, self.store, self._connect(Wire(self.app)))
        self.games, self.matches = operator.games, []
        for plan in plans:
            path = folder / f"{plan.keys['name']}.yaml"
            path.write_text(yaml.safe_dump(plan.keys))
            secret = f"seed-{seed}-{path.stem}"
            file, rules = read_game_file(path)
            register(self.games, operator.forum, path, file, rules, seed=secret)
            self.matches.append(Match(self, plan, rules, secret))
        self._people = {match.name: (match, _players(match), Host(match)) for match in self.matches}
        self._troublemakers = [Mishaps(self), Staff(self)]
        if rng.random() < 0.5:
            self.machine.skew = timedelta(seconds=rng.uniform(-900, 900))
            self.count["clock skews"] += 1

    @property
    def is_down(self):
        return self.daemon is None

    def token(self):
        """A word that is in no other message."""
        return f"tok{next(self._tokens)}x"

    def at(self, seconds, action):
        self.clock.at(seconds, partial(_unless_denied, action))

    def expose(self, topic, how):
        self.exposures.append(Exposure(topic.id, self.clock.now(), self.is_down))
        self.count[how] += 1

    def play(self):
        while self.store.journal.games():
            assert self.clock.seconds < LONGEST_RUN, f"{self.store.journal.games()} never end"
            for game in self.games:
                match, players, host = self._people[game.name]
                if game.step is Step.PLAYING and match.planned < game.batch <= match.phases:
                    match.planned = game.batch
                    players.plan(game)
                    host.plan(game)
                    self._plan_trouble(match, self.clock.seconds_of(game.current.deadline))
                _unless_denied(partial(host.look, game))
            self.clock.sleep(0.01 if self._tick() else self.rng.uniform(2, 8))
        self.clock.sleep(mix.PHASE * 2)  # staff undo what they still have to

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
        except AccountError:  # it will not start on a refused key, and its service tries again
            self._stop(30)
            return False

    def _connect(self, wire):
        budget, bus_wait = (
            self.config.requests_per_minute,
            self.forum.hold_poll if self._has_bus else None,
        )
        return Forum(URL, "hostbot", KEY, budget, self.machine, wire.session(), bus_wait)

    def _boot(self):
        database = FaultyDatabase(self.config.database)
        database.run("PRAGMA synchronous = OFF")
        database.faults = self.faults
        self.traffic.note_restart()
        forum = self._connect(FaultyWire(self.app, self.forum, self.faults, self.traffic))
        self.bot = Bot(self.config, Store(database), forum, draw=lambda spec: PNG)
        self.daemon = Daemon(self.bot)

    def _stop(self, seconds):
        if self.bot:
            self.bot.store.db.close()
        self.bot = self.daemon = None
        self.down_until = max(self.down_until, self.clock.seconds + seconds)

    def _plan_trouble(self, match, deadline):
        rng, faults, forum, clock = self.rng, self.faults, self.forum, self.clock
        for troublemaker in self._troublemakers:
            troublemaker.plan(match, clock.seconds, deadline)

        def around_deadline(name, chance, begin):
            if rng.random() < chance / len(self.matches) ** 0.5:  # it strikes every game
                length = rng.choice(
                    [20, 90, 200, 3 * mix.PHASE]
                )  # the last spans several deadlines
                start = max(clock.seconds, deadline - rng.uniform(0, min(length, mix.PHASE)))
                self.at(start, lambda: (self.count.update([name]), begin(length)))

        def until(owner, name):
            return lambda length: setattr(owner, name, clock.seconds + length)

        def read_only(length):
            forum.read_only = True
            self.at(clock.seconds + length, lambda: setattr(forum, "read_only", False))

        def break_a_thread(length):
            key = rng.choice([EVERYONE, EVERYONE, role_pm(rng.randrange(len(match.users)))])
            if topic := match.topic(key):
                faults.broken_until[topic.id] = clock.seconds + length

        def change_clock(_):
            self.machine.skew += timedelta(hours=rng.choice([-1, 1]))

        around_deadline("spells with the daemon down", 0.3, until(self, "down_until"))
        around_deadline("outages of the forum", 0.12, until(faults, "unreachable_until"))
        around_deadline("outages of the key", 0.12, forum.refuse_key)
        around_deadline("spells of answers as to a visitor", 0.08, forum.overload)
        around_deadline("full disks", 0.1, until(faults, "disk_full_until"))
        around_deadline("read-only spells", 0.1, read_only)
        around_deadline("clock changes", 0.1, change_clock)
        around_deadline("spells in which one thread fails", 0.2, break_a_thread)


def _players(match):
    return (ClassicPlayers if match.keys["rules"] == "classic" else Players)(match)


def _unless_denied(action):
    """What the forum refuses was never sent."""
    with suppress(sandbox.Denied):
        action()
