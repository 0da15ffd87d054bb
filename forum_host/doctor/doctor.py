"""`forum-host doctor`: the checks in their order, each run unless an earlier one rules it out.

Nothing is written here, and nothing on the forum but by the live trial.
"""

from collections.abc import Iterator, Sequence
from pathlib import Path

from forum_host.discourse.account import AccountError, IsAdmin, check_account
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


class Doctor:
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
            asks = account_checks.asks_without_a_key(self._reader, has_one=False)
            yield failed("key", "doctor.error", error=error).asking(*asks)
        else:
            if address.level is not Level.FAILED:
                yield from _guarded("account", self._sign_in(self._connect(key)))
        if self._reader:
            yield from _guarded("version", site_checks.check_version(self._reader))
            yield site_checks.check_clock(self._reader)
        yield from account_checks.check_budget(config.requests_per_minute)
        yield from file_checks.check_files(config)
        games = games or file_checks.game_files_beside(path)
        if not games:
            yield warning("game file", "doctor.game.none", path=path)
        for game in games:
            yield from _guarded("game file", self._check_game(game))

    def try_live(self) -> Iterator[Finding]:
        """For after a `check` in which nothing failed. It writes to the first game's first host."""
        if not (self._member and self._files):
            yield failed("live", "doctor.live.no_game")
            return
        texts = [word for file in self._files for word in (file.title, *file.hosts, *file.players)]
        trial = Trial(self._member[0], self._files[0].hosts[0], list(dict.fromkeys(texts)))
        yield from _guarded("live", trial.run())

    def _connect(self, key: str | None) -> Forum:
        forum, per_minute = self._config.forum, self._config.requests_per_minute
        return Forum(forum.url, forum.username, key, per_minute, self._clock)

    def _sign_in(self, forum: Forum) -> Iterator[Finding]:
        """An admin's feed is never fetched."""
        try:
            account = forum.patiently(check_account, forum)
        except IsAdmin as error:
            asks = ["doctor.ask.no_admin", "doctor.ask.level"]
            yield failed("account", "doctor.error", error=error).asking(*asks)
            return
        except AccountError as error:
            asks = account_checks.asks_without_a_key(self._reader, has_one=True)
            yield failed("account", "doctor.error", error=error).asking(*asks)
            return
        self._member, self._reader = (forum, account), forum
        yield ok("key", "doctor.key_accepted", name=account.username)
        yield from account_checks.check_rights(account)
        yield from account_checks.check_translations(forum, account)
        yield from _guarded("feed", account_checks.check_feed(forum))

    def _check_game(self, path: Path) -> Iterator[Finding]:
        file, _ = read_game_file(path)
        self._files.append(file)
        checks = GameChecks(path, file)
        yield checks.check_file()
        if self._member:
            yield from _guarded("category", checks.check_place(*self._member))
        else:
            yield warning("category", "doctor.not_checked", path=path)
        if self._reader:
            yield from _guarded("people", checks.check_people(self._reader))
        else:
            yield warning("people", "doctor.not_checked", path=path)


def _guarded(subject: str, check: Iterator[Finding]) -> Iterator[Finding]:
    """An error ends its own check only."""
    try:
        yield from check
    except FileError as error:
        yield failed(subject, "doctor.error", error=error)
    except ForumError as error:
        yield failed(subject, "doctor.unanswered", error=error)
