"""The parts of Discourse's replies that are used."""

from datetime import datetime

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

REGULAR, SMALL_ACTION = 1, 3


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)


class Post(Record):
    id: int
    topic_id: int
    post_number: int
    post_type: int = REGULAR
    user_id: int | None = None  # a deleted user's post has none
    username: str | None = None
    raw: str | None = Field(None, repr=False)
    cooked: str | None = Field(None, repr=False)
    created_at: AwareDatetime
    updated_at: AwareDatetime
    version: int = 1
    user_deleted: bool = False
    hidden: bool = False  # by flags; staff are still shown it
    deleted_at: AwareDatetime | None = None
    edit_reason: str | None = None
    topic_title: str | None = None
    action_code: str | None = None
    action_code_who: str | None = None

    @property
    def removed_at(self) -> datetime | None:
        """An author's deletion is an edit, and counts from then, though it is trashed later."""
        return self.updated_at if self.user_deleted else self.deleted_at


class User(Record):
    id: int
    username: str
    admin: bool = False
    moderator: bool = False
    trust_level: int = 0
    suspended_till: AwareDatetime | None = None

    @property
    def can_close_topics(self) -> bool:
        return self.moderator or self.trust_level >= 4

    @property
    def can_remove_from_pms(self) -> bool:
        return self.moderator or self.trust_level >= 2


class Details(Record):
    created_by: User | None = None
    allowed_users: list[User] = []
    allowed_groups: list[dict[str, object]] = []


class Stream(Record):
    posts: list[Post]


class Topic(Record):
    id: int
    title: str
    closed: bool = False
    deleted_at: AwareDatetime | None = None
    details: Details
    post_stream: Stream


class Category(Record):
    id: int
    name: str
    permission: int | None = None  # 1 where the account may create topics
