"""Checks of the files on this machine. The database is never opened, as that would change it."""

import os
import re
import shlex
from collections.abc import Iterator
from pathlib import Path

from forum_host.doctor.findings import Finding, failed, ok, warning
from forum_host.files import FileError, read_text
from forum_host.files.config import Config
from forum_host.store import backups

# By the look of the text, so that a game file with broken YAML is found too.
_GAME_KEY = re.compile(r"(?im)^[ \t{\"']*(rules|category)[ \t\"']*:")


def game_files_beside(config_path: Path) -> list[Path]:
    paths = sorted(config_path.parent.iterdir())
    return [path for path in paths if path.suffix.lower() in (".yaml", ".yml") and _is_game(path)]


def _is_game(path: Path) -> bool:
    try:
        return _GAME_KEY.search(read_text(path)) is not None
    except FileError:
        return False


def check_files(config: Config) -> Iterator[Finding]:
    database = config.database
    if config.key_file and config.key_file.is_file():
        yield _check_private("key file", config.key_file, "the key")
    if not (database.parent.is_dir() and os.access(database.parent, os.W_OK | os.X_OK)):
        yield failed("database", "doctor.files.no_folder", path=database.parent)
    elif not database.exists():
        yield ok("database", "doctor.files.no_database_yet", path=database)
    elif not (database.is_file() and os.access(database, os.R_OK | os.W_OK)):
        yield failed("database", "doctor.files.not_writable", path=database)
    else:
        yield _check_private("database", database, "every role")
    if backups.folder_of(database).is_dir():
        yield _check_private("backups", backups.folder_of(database), "every role")


def _check_private(subject: str, path: Path, secret: str) -> Finding:
    if os.name == "posix" and path.stat().st_mode & 0o077:
        typed = shlex.quote(str(path))
        return warning(subject, "doctor.files.open", path=path, secret=secret, typed=typed)
    return ok(subject, "doctor.files.private", path=path)
