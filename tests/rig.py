"""The real daemon, store and adapter against the sandbox, on a virtual clock.

What the bot says comes back as `Said`, in which a test looks for notices: see `tests/notices.py`.
"""

from contextlib import ExitStack
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count

import yaml

from forum_host import sandbox
from forum_host.discourse.clock import Clock
from forum_host.discourse.forum import Forum
from forum_host.files.config import Config
from forum_host.files.game_file import read_game_file
from forum_host.hosting.commands import Request
from forum_host.hosting.commands.starting import register
from forum_host.hosting.commands.terminal import give
from forum_host.hosting.daemon.bot import Bot
from forum_host.hosting.daemon.loop import Daemon
from forum_host.hosting.game.status import status_of
from forum_host.store.database import Database
from forum_host.store.store import Store
from tests.notices import Recorder
from tests.wire import Wire

KEY = "the-rigs-api-key"
PLAYERS = ["ann", "boris", "cyril", "dina", "edgar", "gina", "otto"]
OTHERS = ["hana", "ivo", "sam", "zoe"]  # a host, and three people outside the game
CORRESPONDENCE = {"rules": "correspondence", "phase": "10m"}
MARKET = {"rules": "market", "draft": "10m", "day": "10m", "night": "10m"}
CASE = "I have read the whole day again, and I still do not trust the quiet ones."
# One pixel: drawing real charts takes a second each, and has tests of its own.
PNG = bytes.fromhex(
    "89504e470d0a1a0a0000000d4948445200000001000000010802000000907753de"
    "0000000c49444154789c63f8ffff3f0005fe02fe0def46b80000000049454e44ae426082"
)


class VirtualClock(Clock):
    """Stands still until someone sleeps."""

    def __init__(self, start=datetime(2030, 3, 1, 9, tzinfo=UTC)):
        self.start, self.seconds = start, 0.0

    def now(self):
        return self.start + timedelta(seconds=self.seconds)

    def monotonic(self):
        return self.seconds

    def sleep(self, seconds):
        self.seconds += seconds


class Rig:
    """The sandbox listens at `url`. Without `http` the daemon spares itself the socket.

    Without `bus` the daemon has no doorbell, and learns of each message at its next poll.
    """

    def __init__(
        self,
        folder,
        users=PLAYERS,
        *,
        rate_limits=False,
        subfolder="",
        http=False,
        bus=False,
        release="3.5",
        **config,
    ):
        self.folder, self.clock = folder, VirtualClock()
        self.forum = sandbox.Forum(
            [*OTHERS, *users], KEY, rate_limits=rate_limits, now=self.clock.now, release=release
        )
        self._stack = ExitStack()
        self.url = self._stack.enter_context(sandbox.serve(self.forum, subfolder=subfolder))
        self.wire = None if http else Wire(sandbox.create_app(self.forum), subfolder)
        self._bus_wait = self.forum.hold_poll if bus else None
        self.recorder = self._stack.enter_context(Recorder().recording())
        self.config = Config(
            forum={"url": self.url, "username": "hostbot"},
            database=folder / "forum-host.db",
            **{"requests_per_minute": 45 if rate_limits else 6000, "poll_seconds": 30, **config},
        )
        self._names = count(1)
        self.bot = None
        self.restart()

    def close(self):
        self.bot.store.db.close()
        self._stack.close()

    def open_bot(self):
        """What a new process would have."""
        budget, session = self.config.requests_per_minute, self.wire and self.wire.session()
        forum = Forum(self.url, "hostbot", KEY, budget, self.clock, session, self._bus_wait)
        store = Store(Database(self.config.database))
        store.db.run("PRAGMA synchronous = OFF")
        return Bot(self.config, store, forum, draw=lambda spec: PNG)

    def restart(self):
        if self.bot:
            self.bot.store.db.close()
        self.bot = self.open_bot()
        self.daemon = Daemon(self.bot)

    def start(self, kind=CORRESPONDENCE, *, seed="seed", wait=True, **keys):
        number = next(self._names)
        keys = {
            "name": f"game-{number}",
            "title": f"A rehearsal of Mafia, number {number}",
            "category": 1,
            "hosts": ["hana"],
            "players": PLAYERS,
            **kind,
            **keys,
        }
        path = self.folder / f"{keys['name']}.yaml"
        path.write_text(yaml.safe_dump({k: v for k, v in keys.items() if v is not None}))
        register(
            self.bot.games, self.bot.forum, path, *read_game_file(path), seed=f"{seed}-{number}"
        )
        game = RiggedGame(self, keys["name"])
        if wait and keys["players"]:
            self.run_until(lambda: game.status["phase"])
        if wait:
            self.poll()
        return game

    def work(self):
        """Let the daemon do all that it can without time passing."""
        for _ in range(10_000):
            if not self.daemon.tick():
                return
        raise AssertionError("the daemon never comes to rest")

    def run(self, seconds, step=None):
        end = self.clock.seconds + seconds
        while self.clock.seconds < end:
            self.clock.sleep(min(step or self.config.poll_seconds, end - self.clock.seconds))
            self.work()

    def poll(self):
        self.run(self.config.poll_seconds)

    def run_until(self, is_done, longest=7200, step=None):
        end = self.clock.seconds + longest
        self.work()
        while not is_done():
            assert self.clock.seconds < end, "it never happened"
            self.run(step or self.config.poll_seconds)


class RiggedGame:
    """One game, as its people see it."""

    def __init__(self, rig, name):
        self.rig, self.forum, self.name = rig, rig.forum, name

    @property
    def status(self):
        bot = self.rig.bot
        return status_of(bot.store, bot.games.get(self.name), spoilers=True)

    @property
    def deadline(self):
        return datetime.fromisoformat(self.status["deadline"])

    def named(self, **wanted):
        """The players with, say, `role="goon"` or `side="town", alive=True`."""
        players = self.status["players"].items()
        return [name for name, player in players if wanted.items() <= player.items()]

    def role_pm(self, name):
        return self.status["players"][name]["role_pm"]

    def posting_pm(self, name):
        return self.status["players"][name]["posting_pm"]

    def write(self, name, topic_id, text):
        self.rig.clock.sleep(0.01)
        return self.forum.reply(name, topic_id, text)

    def post(self, name, text):
        return self.write(name, self.posting_pm(name), text)

    def order(self, name, text):
        return self.write(name, self.role_pm(name), text)

    def edit(self, name, post, text):
        self.rig.clock.sleep(0.01)
        self.forum.edit(name, post.id, text)

    def host(self, text, by="hana"):
        """Send a command by PM, and give the bot's answer."""
        return self.answer(self.write(by, self.status["control_pm"], text))

    def confirm(self, text):
        """Send a command that asks first, confirm it, and give the answer to that."""
        return self.host(f"/confirm {self.host(text).the('commands', code=bool)['code']}")

    def command(self, verb, words=""):
        """Give a command as the command line does, through a connection of its own."""
        bot = self.rig.open_bot()
        try:
            command = Request(verb, words, "operator", "command line")
            reply = give(bot.games, bot.forum, self.name, command)
        finally:
            bot.store.db.close()
        return replace(reply, text=self.rig.recorder.said(reply.text))

    def said(self, topic_id):
        """Each of the bot's posts in a topic."""
        posts = self.forum.posts("hostbot", topic_id)
        own = (post for post in posts if post.author is self.forum.bot and not post.action_code)
        return [self.rig.recorder.said(post.raw) for post in own]

    def thread(self, topic_id, skip=0):
        """All of the bot's posts in a topic as one, but for the first `skip`."""
        return self.rig.recorder.said(*self.said(topic_id)[skip:])

    def answer(self, post):
        """What the bot says in the post's thread after its next poll."""
        before = len(self.said(post.topic_id))
        self.rig.poll()
        return self.thread(post.topic_id, before)

    @property
    def topic(self):
        return self.thread(self.status["topic_id"])

    @property
    def control(self):
        return self.thread(self.status["control_pm"])

    def skip_to(self, seconds_from_deadline):
        """Let time pass with the daemon down."""
        moment = self.deadline + timedelta(seconds=seconds_from_deadline)
        self.rig.clock.sleep(max(0, (moment - self.rig.clock.now()).total_seconds()))

    def to_draft(self):
        self.skip_to(0)
        self.rig.run_until(lambda: self.status["draft"])
        return self.status["draft"]

    def finish_phase(self):
        phase = self.status["phase"]
        self.host(f"/approve {self.to_draft()}")
        self.rig.run_until(lambda: self.status["phase"] != phase)
        self.rig.poll()

    def vote_out(self, target):
        for name in self.named(alive=True):
            self.post(name, f"Enough talk in {self.status['phase']}. [vote]{target}[/vote]")
        self.finish_phase()

    def told(self, name, post):
        """What the bot says in the player's role PM after its next poll, wherever they wrote."""
        before = len(self.said(self.role_pm(name)))
        assert post.username == name
        self.rig.poll()
        return self.thread(self.role_pm(name), before)

    def own_pm(self, name, title, text, also=()):
        self.rig.clock.sleep(0.01)
        return self.forum.create_pm(name, ["hostbot", *also], title, text)

    def delete(self, name, post):
        self.rig.clock.sleep(0.01)
        return self.forum.delete(name, post.id)

    def last(self, topic_id):
        return self.said(topic_id)[-1]

    def title(self, topic_id):
        return self.rig.recorder.said(self.forum.topic("hostbot", topic_id).title)

    def members(self, topic_id):
        return {user.username for user in self.forum.topic("hostbot", topic_id).members}

    @property
    def board(self):
        return self.said(self.status["topic_id"])[0]

    @property
    def is_closed(self):
        return self.forum.topic("hostbot", self.status["topic_id"]).closed
