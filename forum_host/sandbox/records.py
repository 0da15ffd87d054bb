"""What the forum keeps: users, topics, posts and uploads."""

import re
from dataclasses import dataclass, field
from datetime import datetime
from enum import IntEnum

CATEGORY_ID = 1
CATEGORY_NAME = "Mafia"


@dataclass(eq=False)
class User:
    id: int
    username: str
    trust_level: int = 1
    moderator: bool = False
    admin: bool = False
    needs_approval: bool = False
    accepts_pms: bool = True
    suspended_till: datetime | None = None
    deleted: bool = False

    @property
    def staff(self) -> bool:
        return self.moderator or self.admin


class PostType(IntEnum):
    REGULAR = 1
    SMALL_ACTION = 3


@dataclass(eq=False)
class Topic:
    id: int
    title: str
    author: User
    is_pm: bool
    created_at: datetime
    members: list[User] = field(default_factory=list)
    posts: list["StoredPost"] = field(default_factory=list, repr=False)
    posts_count: int = 0
    closed: bool = False
    archived: bool = False
    external_id: str | None = None

    @property
    def slug(self) -> str:
        slug = "-".join(re.findall(r"[a-z0-9]+", self.title.lower().replace("'", "")))
        # A slug of digits would be taken for the topic's id.
        return slug if slug and not slug.isdigit() else "topic"


@dataclass(eq=False)
class StoredPost:
    id: int
    topic: Topic = field(repr=False)
    post_number: int
    author: User
    raw: str
    cooked: str = field(repr=False)
    created_at: datetime
    updated_at: datetime
    # Where the current version began. Grace edits are measured from here.
    version_at: datetime
    version_raw: str = field(repr=False)
    last_editor: User = field(repr=False)
    earlier_versions: list[str] = field(default_factory=list, repr=False)
    edit_reason: str | None = None
    reply_to_post_number: int | None = None
    action_code: str | None = None
    action_code_who: str | None = None
    user_deleted: bool = False
    # Either time may lie ahead, which spares the forum background jobs.
    trashed_at: datetime | None = None
    visible_at: datetime | None = None

    @property
    def topic_id(self) -> int:
        return self.topic.id

    @property
    def username(self) -> str:
        return self.author.username

    @property
    def version(self) -> int:
        return len(self.earlier_versions) + 1

    @property
    def post_type(self) -> PostType:
        return PostType.SMALL_ACTION if self.action_code else PostType.REGULAR


@dataclass(frozen=True)
class Upload:
    id: int
    filename: str
    content: bytes = field(repr=False)
    sha1: str
    token: str
    extension: str
    content_type: str
    width: int
    height: int

    @property
    def path(self) -> str:
        return f"/uploads/default/original/1X/{self.sha1}.{self.extension}"

    @property
    def short_path(self) -> str:
        return f"/uploads/short-url/{self.token}.{self.extension}"

    @property
    def short_url(self) -> str:
        return f"upload://{self.token}.{self.extension}"
