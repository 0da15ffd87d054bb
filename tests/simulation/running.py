"""Plays and checks one seed."""

import logging
import tempfile
from pathlib import Path

from tests.rig import KEY
from tests.simulation.checks import check
from tests.simulation.world import World

_NEVER_LOGGED = (KEY, "secrettok", "/kill", "/buy", "godfather", "goon", "townie", "mafia")


class _Log(logging.Handler):
    def __init__(self):
        super().__init__(logging.DEBUG)
        self.lines = []

    def emit(self, record):
        self.lines.append((record.levelname, record.getMessage()))


def simulate(seed, folder=None):
    """Gives the count of each fault that struck. Raises `AssertionError` on a broken promise."""
    log, root = _Log(), logging.getLogger("forum_host")
    level, propagate = root.level, root.propagate
    root.addHandler(log)
    root.setLevel(logging.DEBUG)
    root.propagate = False
    with tempfile.TemporaryDirectory() as scratch:
        world = World(seed, folder or Path(scratch))
        try:
            with world.recorder.recording():
                world.play()
            _check_log(log.lines)
            check(world)
        except AssertionError as failure:
            replay = f"python -m tests.simulation --first {seed} --games 1 --keep FOLDER"
            raise AssertionError(f"seed {seed}: {failure}\nReplay it with: {replay}") from failure
        finally:
            world.close()
            root.removeHandler(log)
            root.setLevel(level)
            root.propagate = propagate
    return world.faults.count


def _check_log(lines):
    for level, line in lines:
        assert not any(word in line.lower() for word in _NEVER_LOGGED), f"a secret is in: {line}"
        assert level != "ERROR" or "disk is full" in line, f"the daemon logged: {line}"
