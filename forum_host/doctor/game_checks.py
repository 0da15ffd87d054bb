"""Checks of a game file against the forum."""

from collections.abc import Iterator
from pathlib import Path

from forum_host.discourse.forum import Forum
from forum_host.discourse.records import User
from forum_host.discourse.titles import title_fault
from forum_host.doctor.findings import Finding, failed, ok, warning
from forum_host.files import FileError
from forum_host.files.game_file import GameFile
from forum_host.hosting.commands.starting import check_category
from forum_host.hosting.course.threads import forum_warnings
from forum_host.rules.words import Words


class GameChecks:
    def __init__(self, path: Path, file: GameFile) -> None:
        self._path, self._file = path, file
        self._place: forum_warnings.Place | None = None

    def check_file(self) -> Finding:
        if problem := title_fault(self._file.title):
            return failed("game file", "doctor.game.bad_title", path=self._path, problem=problem)
        key = "doctor.game.ok_with_templates" if self._file.templates else "doctor.game.ok"
        return ok("game file", key, path=self._path, folder=self._file.templates)

    def check_place(self, forum: Forum, account: User) -> Iterator[Finding]:
        path, name, category = self._path, forum.username, self._file.category
        try:
            check_category(forum, path, self._file)
        except FileError as error:
            found = failed("category", "doctor.error", error=error, category=category)
            yield found.asking("doctor.ask.category")
            return
        yield ok("category", "doctor.game.category", path=path, name=name, category=category)
        self._place = forum.patiently(forum_warnings.look_at_place, forum, category)
        for said in forum_warnings.about_place(self._place, account):
            yield self._warning("category", said)

    def check_people(self, forum: Forum) -> Iterator[Finding]:
        """Unlike `forum-host start`, this goes on to the last name."""
        path, problems, writers = self._path, 0, []
        for key in ("hosts", "players", "spectators"):
            for name in getattr(self._file, key):
                user = forum.patiently(forum.user, name)
                if problem := _problem_with(forum, name, user):
                    problems += 1
                    until = user and user.suspended_till and user.suspended_till.date()
                    yield failed("people", problem, path=path, key=key, name=name, until=until)
                elif user and key != "spectators":
                    writers.append(user)
        if not problems:
            yield ok("people", "doctor.people.ok", path=path)
        for said in forum_warnings.about_people(writers, self._place, forum.now()):
            yield self._warning("people", said)

    def _warning(self, subject: str, said: Words) -> Finding:
        """Each of the warnings that hosts get has a request of the same name."""
        found = warning(subject, "doctor.game.warning", path=self._path, said=said, **said.facts)
        return found.asking(f"doctor.ask.{said.key}")


def _problem_with(forum: Forum, name: str, user: User | None) -> str | None:
    if name.casefold() == forum.username.casefold():
        return "doctor.people.is_the_bot"
    if user is None:
        return "doctor.people.unknown"
    if user.suspended_till and user.suspended_till > forum.now():
        return "doctor.people.suspended"
    return None
