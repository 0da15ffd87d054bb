"""`forum-host doctor`: the checks in their order, each run unless an earlier one rules it out.

Nothing is written here, and nothing on the forum but by the live trial.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path

from forum_host.discourse.account import AccountError, check_account
from forum_host.discourse.clock import Clock
from forum_host.discourse.errors import ForumError
from forum_host.discourse.forum import Forum
from forum_host.discourse.records import User
from forum_host.doctor import account_checks, file_checks, site_checks
from forum_host.doctor.findings import Finding, Level, failed, ok, warning
from forum_host.doctor.game_checks import GameChecks
from forum_host.doctor.live_checks import Trial
from forum_host.files import FileError
from forum_host.files.config import Config, read_key
from forum_host.files.game_file import GameFile, read_game_file


class Examination:
    def __init__(self, config: Config, path: Path, clock: Clock) -> None:
        self._config, self._path, self._clock = config, path, clock
        self._member: tuple[Forum, User] | None = None  # once the account is known to be fit
        self._reader: Forum | None = None
        self._files: list[GameFile] = []

    def check(self, games: Sequence[Path]) -> Iterator[Finding]:
        config, path, visitor = self._config, self._path, self._connect(None)
        address = site_checks.check_address(visitor)
        yield address
        yield from site_checks.check_encryption(visitor.url)
        # Much can be checked without the key, if the forum lets visitors in.
        self._reader = visitor if address.level is Level.OK else None
        try:
            key = read_key(config, path)
        except FileError as error:
            yield failed("key", str(error))
        else:
            if address.level is not Level.FAILED:
                yield from self._sign_in(self._connect(key))
        if self._reader:
            yield from _asking("version", site_checks.check_version(self._reader))
            yield site_checks.check_clock(self._reader)
        yield from account_checks.check_budget(config.requests_per_minute)
        yield from file_checks.check_files(config)
        games = games or file_checks.game_files_beside(path)
        if not games:
            yield warning(
                "game file", f"there is none beside {path}. `forum-host init` writes one."
            )
        for game in games:
            yield from self._check_game(game)

    def try_live(self) -> Iterator[Finding]:
        """For after a `check` in which nothing failed. It writes to the first game's first host."""
        if not (self._member and self._files):
            yield failed("live", "the trial writes to a game's host, so it needs a game file.")
            return
        words = [word for file in self._files for word in (file.title, *file.hosts, *file.players)]
        trial = Trial(self._member[0], self._files[0].hosts[0], list(dict.fromkeys(words)))
        yield from _asking("live", trial.run())

    def _connect(self, key: str | None) -> Forum:
        forum, per_minute = self._config.forum, self._config.requests_per_minute
        return Forum(forum.url, forum.username, key, per_minute, self._clock)

    def _sign_in(self, forum: Forum) -> Iterator[Finding]:
        """An admin's feed is never fetched."""
        try:
            account = forum.patiently(lambda: check_account(forum))
        except AccountError as error:
            yield failed("account", str(error))
            return
        except ForumError as error:
            yield _unanswered("account", error)
            return
        self._member, self._reader = (forum, account), forum
        yield ok("key", f"the forum accepts it for {account.username}")
        yield from account_checks.check_rights(account)
        yield from account_checks.check_translations(forum, account)
        yield from _asking("feed", account_checks.check_feed(forum))

    def _check_game(self, path: Path) -> Iterator[Finding]:
        try:
            file, _ = read_game_file(path)
        except FileError as error:
            yield failed("game file", str(error))
            return
        self._files.append(file)
        checks = GameChecks(path, file)
        templates = f"the templates in {file.templates}" if file.templates else "built-in templates"
        in_order = ok("game file", f"{path} is in order, with {templates}")
        yield from list(checks.check_title()) or [in_order]
        if self._member:
            yield from _asking("category", checks.check_place(*self._member))
        else:
            yield warning("category", f"{path}: not checked until the failures above are mended")
        if self._reader:
            yield from _asking("people", checks.check_people(self._reader))
        else:
            yield warning("people", f"{path}: not checked until the failures above are mended")


def _asking(subject: str, check: Iterator[Finding]) -> Iterator[Finding]:
    """A request that goes wrong ends its own check only."""
    try:
        yield from check
    except ForumError as error:
        yield _unanswered(subject, error)


def _unanswered(subject: str, error: ForumError) -> Finding:
    return failed(subject, f"could not be checked ({error}). Try again, or ask the admin.")
