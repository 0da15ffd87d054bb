"""`forum-host.yaml`: the forum, the account and the database."""

import os
from datetime import timedelta
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PositiveInt, field_validator

from forum_host.files import FileError, read_text, read_yaml, validate
from forum_host.files.game_file import Username, Usernames

KEY_VARIABLE = "FORUM_HOST_API_KEY"
_LOWEST_POST_LIMIT = 10


class _Keys(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class ForumConfig(_Keys):
    url: str
    username: Username
    key_file: Path | None = None

    @field_validator("url")
    @classmethod
    def _is_an_address(cls, url: str) -> str:
        parts = urlsplit(url.strip())
        has_extras = parts.query or parts.fragment or parts.username or parts.port == 0
        if parts.scheme not in ("http", "https") or not parts.hostname or has_extras:
            raise ValueError("write the forum's address in full, like https://forum.example")
        return url.strip().rstrip("/")


class Config(_Keys):
    forum: ForumConfig
    key_file: Path | None = None  # as good here as under `forum`
    database: Path = Path("forum-host.db")
    poll_seconds: float = Field(10, gt=0, le=3600)
    settle_seconds: float = Field(5, ge=0, le=3600)
    requests_per_minute: int = Field(45, ge=10)
    # The forum's own settings of these names, which the account cannot read.
    auto_close_messages_post_count: int = 500
    auto_close_topics_post_count: int = 10_000
    organisers: Usernames = ()  # users, or groups of them, who may start games by PM
    organiser_categories: Annotated[
        tuple[PositiveInt, ...],
        BeforeValidator(lambda typed: typed.split(",") if isinstance(typed, str) else typed),
    ] = ()

    @field_validator("auto_close_messages_post_count", "auto_close_topics_post_count")
    @classmethod
    def _is_a_post_limit(cls, posts: int) -> int:
        if posts and posts < _LOWEST_POST_LIMIT:
            raise ValueError(f"write {_LOWEST_POST_LIMIT} or more, or 0 for no limit")
        return posts

    @property
    def settle(self) -> timedelta:
        return timedelta(seconds=self.settle_seconds)


def read_config(path: Path) -> Config:
    """Paths in the file are taken from its own folder, so a service finds them from anywhere."""
    if not path.exists():
        raise FileError(f"{path}: no such file. `forum-host init` writes one.")
    config = validate(Config, read_yaml(path), path)
    if config.organisers and not config.organiser_categories:
        raise FileError(f"{path}: organiser_categories: list where organisers may host, like [5]")
    key_file = config.forum.key_file or config.key_file
    return config.model_copy(
        update={
            "database": path.parent / config.database.expanduser(),
            "key_file": key_file and path.parent / key_file.expanduser(),
        }
    )


def read_key(config: Config, path: Path) -> str:
    source, key = KEY_VARIABLE, os.environ.get(KEY_VARIABLE, "").strip()
    if not key and config.key_file:
        try:
            source, key = str(config.key_file), read_text(config.key_file).strip()
        except FileError as error:
            raise FileError(f"{path}: key_file: {error}") from None
    if not key:
        raise FileError(
            f"{path}: no API key. Set {KEY_VARIABLE}, or put the key in a file named by key_file."
        )
    if not (key.isascii() and key.isprintable()) or " " in key:
        raise FileError(f"{source}: this should hold the API key and nothing else")
    return key
