"""Plays and checks one seed."""

import logging
import tempfile
from collections import Counter
from pathlib import Path

from tests.rig import KEY
from tests.simulation.checks import check
from tests.simulation.world import World

_NEVER_LOGGED = (KEY, "secrettok", "/kill", "/buy", "godfather", "goon", "townie", "mafia")
_NEVER_LOGGED += ("werewolf", "masons", "lovers", "serial killer", "/shoot")


class _Log(logging.Handler):
    def __init__(self):
        super().__init__(logging.DEBUG)
        self.lines = []

    def emit(self, record):
        self.lines.append((record.levelname, record.getMessage()))


def simulate(seed, folder=None):
    """Counts what was played and what struck. Raises `AssertionError` on a broken promise."""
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
        except Exception as failure:
            what = failure if isinstance(failure, AssertionError) else repr(failure)
            replay = f"python -m tests.simulation --first {seed} --runs 1 --keep FOLDER"
            raise AssertionError(f"seed {seed}: {what}\nReplay it with: {replay}") from failure
        finally:
            if folder:
                (folder / "forum.txt").write_text("".join(_transcript(world)), encoding="utf-8")
                (folder / "log.txt").write_text("".join(f"{line}\n" for _, line in log.lines))
            world.close()
            root.removeHandler(log)
            root.setLevel(level)
            root.propagate = propagate
    return world.count


def attempt(keep, seed):
    folder = keep and keep / str(seed)
    if folder:
        folder.mkdir()
    try:
        return simulate(seed, folder), None
    except AssertionError as failure:
        return Counter(), str(failure)


def _transcript(world):
    for post in world.forum.tables.posts.values():
        place = f"{post.topic_id}/{post.post_number} ({post.topic.title})"
        times = f"{post.created_at:%T.%f}, last changed {post.updated_at:%T.%f}"
        yield f"=== post {post.id} by {post.username} in {place} at {times}\n"
        yield f"{post.action_code or post.raw}\n"


def _check_log(lines):
    for level, line in lines:
        assert not any(word in line.lower() for word in _NEVER_LOGGED), f"a secret is in: {line}"
        assert level != "ERROR" or "disk is full" in line, f"the daemon logged: {line}"
