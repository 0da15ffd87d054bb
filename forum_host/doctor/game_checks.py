"""Checks of a game file against the forum."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from forum_host.discourse.forum import Forum
from forum_host.discourse.records import User
from forum_host.discourse.titles import title_fault
from forum_host.doctor.findings import Finding, failed, forum_warning, ok
from forum_host.files import FileError
from forum_host.files.game_file import GameFile
from forum_host.hosting.commands.starting import check_category
from forum_host.hosting.course.threads.forum_warnings import (
    Place,
    about_people,
    about_place,
    look_at_place,
)


class GameChecks:
    def __init__(self, path: Path, file: GameFile) -> None:
        self._path, self._file = path, file
        self._place: Place | None = None

    def check_title(self) -> Iterator[Finding]:
        if fault := title_fault(self._file.title):
            why = "or the forum refuses every edit of the opening post"
            yield failed("game file", f"{self._path}: title: it {fault}, {why}.")

    def check_place(self, forum: Forum, account: User) -> Iterator[Finding]:
        path, category = self._path, self._file.category
        try:
            check_category(forum, path, self._file)
        except FileError as error:
            yield failed("category", str(error))
            return
        yield ok("category", f"{path}: {forum.username} may start topics in {category}")
        self._place = forum.patiently(lambda: look_at_place(forum, category))
        for said in about_place(self._place, account):
            yield forum_warning("category", said, forum.username, f"{path}: ")

    def check_people(self, forum: Forum) -> Iterator[Finding]:
        """Unlike `forum-host start`, this goes on to the last name."""
        problems, writers = 0, []
        for key in ("hosts", "players", "spectators"):
            for name in getattr(self._file, key):
                user = forum.patiently(partial(forum.user, name))
                if problem := _problem_with(forum, name, user):
                    problems += 1
                    yield failed("people", f"{self._path}: {key}: {problem}")
                elif user and key != "spectators":
                    writers.append(user)
        if not problems:
            yield ok("people", f"{self._path}: the forum knows every name, and nobody is suspended")
        for said in about_people(writers, self._place, forum.now()):
            yield forum_warning("people", said, forum.username, f"{self._path}: ")


def _problem_with(forum: Forum, name: str, user: User | None) -> str | None:
    if name.casefold() == forum.username.casefold():
        return f"{name} is the daemon's account. Name a person."
    if user is None:
        return f"the forum has no user {name}. Write the username as it stands after an @."
    if user.suspended_till and user.suspended_till > forum.now():
        until = f"{user.suspended_till:%Y-%m-%d}"
        return f"{name} is suspended until {until} and cannot log in. Wait, or name someone else."
    return None
