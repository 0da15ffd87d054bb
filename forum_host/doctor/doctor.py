"""`forum-host doctor`: the checks in their order, each run unless an earlier one rules it out.

Nothing is written, here or on the forum.
"""

from collections.abc import Generator, Iterator, Sequence
from pathlib import Path

from forum_host.discourse.account import AccountError, check_account
from forum_host.discourse.clock import Clock
from forum_host.discourse.errors import ForumError
from forum_host.discourse.forum import Forum
from forum_host.doctor import account_checks, file_checks, game_checks, site_checks
from forum_host.doctor.findings import Finding, Level, failed, ok, warning
from forum_host.files import FileError
from forum_host.files.config import Config, read_key
from forum_host.files.game_file import read_game_file


def examine(config: Config, path: Path, games: Sequence[Path], clock: Clock) -> Iterator[Finding]:
    def connect(key: str | None) -> Forum:
        url, username = config.forum.url, config.forum.username
        return Forum(url, username, key, config.requests_per_minute, clock)

    visitor = connect(None)
    address = site_checks.check_address(visitor)
    yield address
    yield from site_checks.check_encryption(visitor.url)
    member = None
    try:
        key = read_key(config, path)
    except FileError as error:
        yield failed("key", str(error))
    else:
        if address.level is not Level.FAILED:
            member = yield from _sign_in(connect(key))
    # Much can be checked without the key, if the forum lets visitors in.
    reader = member or (visitor if address.level is Level.OK else None)
    if reader:
        yield from _asking("version", site_checks.check_version(reader))
        yield site_checks.check_clock(reader)
    yield from account_checks.check_budget(config.requests_per_minute)
    yield from file_checks.check_files(config)
    games = games or file_checks.game_files_beside(path)
    if not games:
        yield warning("game file", f"there is none beside {path}. `forum-host init` writes one.")
    for game in games:
        yield from _examine_game(game, member, reader)


def _sign_in(forum: Forum) -> Generator[Finding, None, Forum | None]:
    """Gives the forum back if the account may be used. An admin's feed is never fetched."""
    try:
        account = forum.patiently(lambda: check_account(forum))
    except AccountError as error:
        yield failed("account", str(error))
        return None
    except ForumError as error:
        yield _unanswered("account", error)
        return None
    yield ok("key", f"the forum accepts it for {account.username}")
    yield from account_checks.check_rights(account)
    yield from _asking("feed", account_checks.check_feed(forum))
    return forum


def _examine_game(path: Path, member: Forum | None, reader: Forum | None) -> Iterator[Finding]:
    try:
        file, _ = read_game_file(path)
    except FileError as error:
        yield failed("game file", str(error))
        return
    templates = f"the templates in {file.templates}" if file.templates else "built-in templates"
    yield ok("game file", f"{path} is in order, with {templates}")
    if member:
        yield from _asking("category", game_checks.check_place(member, path, file))
    else:
        yield warning("category", f"{path}: not checked until the failures above are mended")
    if reader:
        yield from _asking("people", game_checks.check_people(reader, path, file))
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
