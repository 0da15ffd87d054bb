"""What the forum keeps: users, topics, posts and uploads."""

import hashlib
import re
import string
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache, cached_property

LONG_AGO = datetime(2020, 1, 1, tzinfo=UTC)
CATEGORY_ID = 1
CATEGORY_NAME = "Mafia"
IMAGE_EXTENSIONS = ("jpg", "jpeg", "png", "gif", "webp")
# Each release's version. The later one is known only from Discourse's source.
RELEASES = {"3.5": "3.5.0.beta9-dev", "2026": "2026.11.0"}


@dataclass(slots=True)
class SiteSettings:
    """What an admin, or a later release of Discourse, may have changed."""

    version: str
    quotes_check_access: bool  # as in the releases that pass the quote check
    public_edit_history: bool = True
    min_post_length: int = 20  # outside PMs
    max_consecutive_replies: int = 3  # 0 is no limit
    upload_extensions: tuple[str, ...] = IMAGE_EXTENSIONS
    allow_staff_to_upload_any_file_in_pm: bool = True
    auto_close_messages_post_count: int = 500  # 0 is no limit
    auto_close_topics_post_count: int = 10_000
    max_allowed_message_recipients: int = 30
    content_localization_enabled: bool = False
    site_archived: bool = False
    message_bus: bool = True


@dataclass(eq=False, slots=True)  # so that a misspelt field cannot be set
class User:
    id: int
    username: str
    trust_level: int = 1
    moderator: bool = False
    admin: bool = False
    needs_approval: bool = False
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
    """Whether posts wait for approval. For members of the `except_groups` it is the reverse."""

    is_needed: bool = False
    except_groups: Sequence[str] = ()

    @property
    def mode(self) -> str:
        """As Discourse names it."""
        usual = "everyone" if self.is_needed else "no_one"
        return f"{usual}_except" if self.except_groups else usual

    def holds(self, user: User) -> bool:
        return self.is_needed == user.groups.isdisjoint(self.except_groups)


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
        return user is not None and (user.admin or self.includes(user))

    def includes(self, user: User) -> bool:
        """An admin can read every PM, but is not in them all."""
        return user in self.members or any(group in user.groups for group in self.groups)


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
        revision = self.revisions[version - 2]
        after = [*self.earlier_versions, self.raw][version - 1]
        return None if after == revision.last_raw else (revision.kept_raw, after)

    def in_diffs(self, version: int) -> str:
        """A diff shows each version as the next change of the text found it."""
        changes = map(self.change_in, range(version + 1, self.version + 1))
        return next((change[0] for change in changes if change), self.raw)


@dataclass(frozen=True)
class Upload:
    id: int
    filename: str
    content: bytes = field(repr=False)
    extension: str
    width: int | None
    height: int | None

    @cached_property
    def sha1(self) -> str:
        return hashlib.sha1(self.content, usedforsecurity=False).hexdigest()

    @cached_property
    def token(self) -> str:
        """A short URL is the file's hash in base 62."""
        number, token = int(self.sha1, 16), ""
        while number:
            number, digit = divmod(number, 62)
            token = (string.digits + string.ascii_letters)[digit] + token
        return token

    @property
    def path(self) -> str:
        return f"/uploads/default/original/1X/{self.sha1}.{self.extension}"

    @property
    def short_path(self) -> str:
        return f"/uploads/short-url/{self.token}.{self.extension}"

    @property
    def short_url(self) -> str:
        return f"upload://{self.token}.{self.extension}"
