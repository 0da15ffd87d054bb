"""What the forum keeps: users, topics, posts and uploads."""

import re
from dataclasses import dataclass, field
from datetime import UTC, datetime
from enum import IntEnum, StrEnum
from functools import cache

LONG_AGO = datetime(2020, 1, 1, tzinfo=UTC)
CATEGORY_ID = 1
CATEGORY_NAME = "Mafia"
IMAGE_EXTENSIONS = ("jpg", "jpeg", "png", "gif", "webp")


class Release(StrEnum):
    RECORDED = "3.5"
    LATE_2026 = "2026"  # known only from Discourse's source


class ReviewMode(StrEnum):
    """Whose posts wait for approval. The exceptions are the members of some groups."""

    NO_ONE = "no_one"
    EVERYONE = "everyone"
    EVERYONE_EXCEPT = "everyone_except"
    NO_ONE_EXCEPT = "no_one_except"


@dataclass(slots=True)
class SiteSettings:
    """What an admin, or a later release of Discourse, may have changed."""

    public_edit_history: bool = True
    min_post_length: int = 20  # outside PMs
    max_consecutive_replies: int = 3  # 0 is no limit
    upload_extensions: tuple[str, ...] = IMAGE_EXTENSIONS
    allow_staff_to_upload_any_file_in_pm: bool = True
    auto_close_messages_post_count: int = 500  # 0 is no limit
    auto_close_topics_post_count: int = 10_000
    auto_close_topics_create_linked_topic: bool = True
    max_allowed_message_recipients: int = 30
    always_show_trimmed_content: bool = False  # of e-mailed replies outside PMs
    content_localization_enabled: bool = False
    site_archived: bool = False
    quotes_check_access: bool = False  # as in the releases that pass the quote check
    message_bus: bool = True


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
    silenced_till: datetime | None = None
    deleted: bool = False
    hides_profile: bool = False
    automatically_translate: bool = True
    profile_views: int = 0
    created_at: datetime = LONG_AGO
    first_posted_at: datetime | None = LONG_AGO
    last_posted_at: datetime | None = LONG_AGO
    own_groups: set[str] = field(default_factory=set)

    @property
    def staff(self) -> bool:
        return self.moderator or self.admin

    @property
    def groups(self) -> set[str]:
        levels = {f"trust_level_{level}" for level in range(self.trust_level + 1)}
        offices = {"moderators": self.moderator, "admins": self.admin, "staff": self.staff}
        return self.own_groups | levels | {name for name, holds in offices.items() if holds}


@dataclass(frozen=True)
class Review:
    mode: ReviewMode = ReviewMode.NO_ONE
    groups: tuple[str, ...] = ()

    def holds(self, user: User) -> bool:
        is_excepted = not user.groups.isdisjoint(self.groups)
        return (self.mode in (ReviewMode.EVERYONE, ReviewMode.EVERYONE_EXCEPT)) != is_excepted


@dataclass(eq=False)
class Category:
    id: int
    name: str
    groups: tuple[str, ...] = ()  # who may read and post; with none, everyone
    topic_review: Review = Review()
    reply_review: Review = Review()

    @property
    def slug(self) -> str:
        return _slug(self.name) or f"{self.id}-category"

    def admits(self, user: User | None) -> bool:
        # Moderators have no more access to a category than anyone else.
        return not self.groups or bool(user and (user.admin or user.groups & set(self.groups)))


class PostType(IntEnum):
    REGULAR = 1
    SMALL_ACTION = 3


@dataclass(eq=False)
class Topic:
    id: int
    title: str
    author: User
    category: Category | None  # a PM has none
    created_at: datetime
    # A PM that is made public keeps both lists, unused until it is made private again.
    members: list[User] = field(default_factory=list)
    groups: list[str] = field(default_factory=list)
    posts: list["StoredPost"] = field(default_factory=list, repr=False)
    posts_count: int = 0
    highest_post_number: int = 0
    closed: bool = False
    archived: bool = False
    visible: bool = True
    slow_mode_seconds: int = 0
    external_id: str | None = None
    part: int = 1  # of a series in which the forum has continued each full topic

    @property
    def is_pm(self) -> bool:
        return self.category is None

    @property
    def slug(self) -> str:
        return _slug(self.title) or "topic"

    @property
    def path(self) -> str:
        return f"/t/{self.slug}/{self.id}"

    def reaches(self, user: User | None) -> bool:
        """Moderators have no more access to PMs than anyone else."""
        if self.category:
            return self.category.admits(user)
        if user is None:
            return False
        return user.admin or user in self.members or any(g in user.groups for g in self.groups)


@cache
def _slug(name: str) -> str:
    slug = "-".join(re.findall(r"[a-z0-9]+", name.lower().replace("'", "")))
    return "" if slug.isdigit() else slug  # digits would be taken for an id


@dataclass
class Revision:
    """An edit that began a version. It holds the text of the version before."""

    editor: User
    at: datetime
    reason: str | None
    kept_raw: str = field(repr=False)  # as the history gives it, perhaps without its grace edits
    last_raw: str = field(repr=False)  # as it ended
    changed_topic: bool = False  # its title, category or privacy
    has_diff: bool = True


@dataclass(frozen=True)
class QueuedPost:
    """A post that waits for approval. A new topic's `topic` is not on the forum yet."""

    id: int
    author: User
    topic: Topic
    raw: str
    created_at: datetime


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
    first_grace_edit_at: datetime | None = None
    revisions: list[Revision] = field(default_factory=list, repr=False)
    locked: bool = False
    edit_reason: str | None = None
    reply_to_post_number: int | None = None
    action_code: str | None = None
    action_code_who: str | None = None
    user_deleted: bool = False
    # Either time may lie ahead, which spares the forum background jobs.
    trashed_at: datetime | None = None
    visible_at: datetime | None = None
    via_email: bool = False
    translation: str | None = field(default=None, repr=False)  # cooked; it outlives an edit

    @property
    def topic_id(self) -> int:
        return self.topic.id

    @property
    def username(self) -> str:
        return self.author.username

    @property
    def version(self) -> int:
        return len(self.revisions) + 1

    @property
    def last_editor(self) -> User:
        return self.revisions[-1].editor if self.revisions else self.author

    @property
    def earlier_versions(self) -> list[str]:
        return [revision.last_raw for revision in self.revisions]

    def change_in(self, version: int) -> tuple[str, str] | None:
        """The text before and after a version from 2 up, as its revision has it, if it changed."""
        revision, after = (
            self.revisions[version - 2],
            [*self.earlier_versions, self.raw][version - 1],
        )
        return None if after == revision.last_raw else (revision.kept_raw, after)

    def in_diffs(self, version: int) -> str:
        """A diff shows each version as the next change of the text found it."""
        changes = map(self.change_in, range(version + 1, self.version + 1))
        return next((change[0] for change in changes if change), self.raw)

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
    width: int | None
    height: int | None

    @property
    def path(self) -> str:
        return f"/uploads/default/original/1X/{self.sha1}.{self.extension}"

    @property
    def short_path(self) -> str:
        return f"/uploads/short-url/{self.token}.{self.extension}"

    @property
    def short_url(self) -> str:
        return f"upload://{self.token}.{self.extension}"
