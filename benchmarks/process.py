"""`forum-host run` as a process of its own, against a stage's sandbox. Needs Linux's /proc."""

import compileall
import os
import re
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import yaml

import forum_host
from forum_host.files.config import KEY_VARIABLE
from tests.rig import KEY

_LONGEST_LIFE = 90


class Process:
    def __init__(self, child):
        self._child, self._started = child, time.perf_counter()

    def wait_for_log(self, words):
        """Gives the seconds from the start of the process to that line."""
        skipped = []
        for line in self._child.stderr:
            if words in line:
                return time.perf_counter() - self._started
            skipped.append(line)
        raise RuntimeError(f"the daemon never logged {words!r}:\n{''.join(skipped)}")

    def resident_megabytes(self):
        status = Path(f"/proc/{self._child.pid}/status").read_text()
        return int(re.search(r"VmRSS:\s+(\d+)", status)[1]) * 1024 / 1e6


@contextmanager
def run_daemon(stage, **config):
    """The stage's own daemon must rest meanwhile."""
    compileall.compile_dir(forum_host.__path__[0], quiet=1)  # as installing it does
    config |= {"forum": {"url": stage.url, "username": "hostbot"}}
    (stage.folder / "forum-host.yaml").write_text(yaml.safe_dump(config))
    with (
        stage.clock.flowing(),
        subprocess.Popen(
            [sys.executable, "-m", "forum_host", "run"],
            cwd=stage.folder,
            env=os.environ | {KEY_VARIABLE: KEY, "no_proxy": "127.0.0.1"},
            stderr=subprocess.PIPE,
            text=True,
        ) as child,
    ):
        watchdog = threading.Timer(_LONGEST_LIFE, child.kill)
        watchdog.start()
        try:
            yield Process(child)
        finally:
            watchdog.cancel()
            child.kill()
