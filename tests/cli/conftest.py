"""The command as a user runs it: a process of its own, in real time."""

import os
import subprocess
import sys
import time
from contextlib import closing

import pytest
import yaml

from forum_host import sandbox
from forum_host.cli.app import open_bot
from forum_host.hosting.game.status import status_of
from tests.rig import KEY, OTHERS, PLAYERS


class Site:
    """A folder with a config, and a forum at `url`."""

    def __init__(self, folder, forum, url):
        self.folder, self.forum, self.url = folder, forum, url
        self.environment = {**os.environ, "FORUM_HOST_API_KEY": KEY}
        self.daemons = []
        self.configure()

    def configure(self, **keys):
        config = {
            "forum": {"url": self.url, "username": "hostbot"},
            "poll_seconds": 0.1,
            "settle_seconds": 0.2,
            "requests_per_minute": 60_000,
        }
        (self.folder / "forum-host.yaml").write_text(yaml.safe_dump(config | keys))

    def write_game(self, **keys):
        game = {
            "name": "letters",
            "title": "Correspondence Mafia for seven",
            "rules": "correspondence",
            "category": 1,
            "hosts": ["hana"],
            "players": PLAYERS,
        }
        (self.folder / "game.yaml").write_text(yaml.safe_dump(game | keys))

    def _popen(self, words, **streams):
        command = [sys.executable, "-m", "forum_host", *words]
        return subprocess.Popen(
            command, cwd=self.folder, env=self.environment, text=True, **streams
        )

    def run(self, *words, exits=0):
        process = self._popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        out, error = process.communicate(timeout=60)
        assert process.returncode == exits, out + error
        assert "Traceback" not in error
        return error if exits == 2 else out

    def start_daemon(self):
        with (self.folder / "daemon.log").open("a") as log:
            self.daemons.append(self._popen(["run", "--verbose"], stderr=log))
        return self.daemons[-1]

    def status(self):
        """Read in this process: it is polled, and a new one takes a second or two to start."""
        bot = open_bot(self.folder / "forum-host.yaml", needs_key=False)
        with closing(bot.store.db), bot.store.db.reading():
            return status_of(bot.store, bot.games.get("letters"), spoilers=True)

    def wait_for(self, find):
        give_up_at = time.monotonic() + 60
        while not (found := find()):
            assert time.monotonic() < give_up_at, (self.folder / "daemon.log").read_text()[-2000:]
            time.sleep(0.1)
        return found


@pytest.fixture
def site(tmp_path):
    forum = sandbox.Forum([*OTHERS, *PLAYERS], KEY, rate_limits=False)
    with sandbox.serve(forum) as url:
        site = Site(tmp_path, forum, url)
        yield site
        for daemon in site.daemons:
            daemon.kill()
            daemon.wait()
