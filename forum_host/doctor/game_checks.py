"""Checks of a game file against the forum."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from forum_host.discourse.forum import Forum
from forum_host.doctor.findings import Finding, failed, ok
from forum_host.files import FileError
from forum_host.files.game_file import GameFile
from forum_host.hosting.commands.starting import check_category


def check_place(forum: Forum, path: Path, file: GameFile) -> Iterator[Finding]:
    try:
        check_category(forum, path, file)
    except FileError as error:
        yield failed("category", str(error))
    else:
        yield ok("category", f"{path}: {forum.username} may start topics in {file.category}")


def check_people(forum: Forum, path: Path, file: GameFile) -> Iterator[Finding]:
    """Unlike `forum-host start`, this goes on to the last name."""
    names = [
        (key, name) for key in ("hosts", "players", "spectators") for name in getattr(file, key)
    ]
    all_well = True
    for key, name in names:
        if problem := _problem_with(forum, name):
            all_well = False
            yield failed("people", f"{path}: {key}: {problem}")
    if all_well:
        yield ok("people", f"{path}: the forum knows every name, and nobody is suspended")


def _problem_with(forum: Forum, name: str) -> str | None:
    if name.casefold() == forum.username.casefold():
        return f"{name} is the daemon's account. Name a person."
    user = forum.patiently(partial(forum.user, name))
    if user is None:
        return f"the forum has no user {name}. Write the username as it stands after an @."
    if user.suspended_till and user.suspended_till > forum.now():
        until = f"{user.suspended_till:%Y-%m-%d}"
        return f"{name} is suspended until {until} and cannot log in. Wait, or name someone else."
    return None
