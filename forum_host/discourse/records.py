"""The parts of Discourse's replies that are used."""

from datetime import datetime

from pydantic import AliasPath, AwareDatetime, BaseModel, ConfigDict, Field
from selectolax.lexbor import LexborHTMLParser

REGULAR, SMALL_ACTION = 1, 3
_NO_REVIEW = (None, "no_one")


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)


class Post(Record):
    id: int
    topic_id: int
    topic_slug: str | None = None
    post_number: int
    post_type: int = REGULAR
    user_id: int | None = None  # a deleted user's post has none
    username: str | None = None  # the author's, whoever edited it
    avatar_template: str | None = None
    trust_level: int | None = None
    raw: str | None = Field(None, repr=False)
    cooked: str | None = Field(None, repr=False)
    is_localized: bool = False  # readers are shown a translation; `Forum` puts the original here
    via_email: bool = False  # then `created_at` is the mail's own date, which its sender chose
    created_at: AwareDatetime
    updated_at: AwareDatetime
    version: int = 1
    user_deleted: bool = False
    hidden: bool = False  # by flags; staff are still shown it
    deleted_at: AwareDatetime | None = None
    deleted_by: str | None = Field(None, validation_alias=AliasPath("deleted_by", "username"))
    staff: bool = False  # whether its author is
    edit_reason: str | None = None
    action_code: str | None = None
    action_code_who: str | None = None

    @property
    def received_at(self) -> datetime:
        """For a post that is seen for the first time. An e-mail can claim any earlier date."""
        return self.updated_at if self.via_email else self.created_at

    @property
    def removed_at(self) -> datetime | None:
        """An author's deletion is an edit, and counts from then, though it is trashed later."""
        return self.updated_at if self.user_deleted else self.deleted_at


class Revision(Record):
    """The edit that made one version of a post."""

    version: int = Field(validation_alias="current_revision")
    editor: str = Field(validation_alias="display_username")  # as named today
    created_at: AwareDatetime
    edit_reason: str | None = None
    diff: str | None = Field(
        None, validation_alias=AliasPath("body_changes", "side_by_side_markdown"), repr=False
    )

    @property
    def changed_text(self) -> bool:
        """A new title or category makes a version of the first post too.

        Only a table whose every row has the same text twice shows that the text was left alone.
        """
        diff = LexborHTMLParser(self.diff or "")
        rows = [[cell.text() for cell in row.iter()] for row in diff.css("tr")]
        is_same = all(len(cells) == 2 and cells[0] == cells[1] for cells in rows)
        return not (is_same and any(cells[0] for cells in rows)) or bool(diff.css("ins, del"))


class Group(Record):
    name: str


class Preferences(Record):
    automatically_translate: bool = True
    show_original_content: bool = False  # its opposite, before July 2026

    @property
    def shows_translations(self) -> bool:
        return self.automatically_translate and not self.show_original_content


class User(Record):
    id: int
    username: str
    avatar_template: str | None = None  # an address with `{size}` in it
    admin: bool = False
    moderator: bool = False
    trust_level: int = 0
    suspended_till: AwareDatetime | None = None  # only while it lasts
    silenced_till: AwareDatetime | None = None
    created_at: AwareDatetime | None = None
    last_posted_at: AwareDatetime | None = None
    post_count: int | None = None  # told only to staff
    groups: list[Group] = []  # those that the account may see
    profile_hidden: bool = False  # then only the id, name and avatar are known
    preferences: Preferences = Field(Preferences(), validation_alias="user_option")  # if told

    @property
    def suspended(self) -> bool:
        return self.suspended_till is not None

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


class _TopicState(Record):
    id: int
    title: str
    archetype: str = "regular"
    closed: bool = False
    archived: bool = False
    visible: bool = True  # false when unlisted
    category_id: int | None = None
    created_at: AwareDatetime | None = None
    highest_post_number: int = 0

    @property
    def is_pm(self) -> bool:
        return self.archetype == "private_message"


class ListedTopic(_TopicState):
    """A row of a list of topics."""

    allowed_user_count: int = 0  # a PM's members, the account included
    groups: list[str] = Field([], validation_alias="participant_groups")


class Topic(_TopicState):
    slow_mode_seconds: int = 0
    deleted_at: AwareDatetime | None = None
    details: Details
    post_stream: Stream

    @property
    def groups(self) -> list[str]:
        return [str(group.get("name")) for group in self.details.allowed_groups]


class Category(Record):
    id: int
    name: str
    slug: str = ""
    parent_category_id: int | None = None
    read_restricted: bool = False
    permission: int | None = None  # 1 where the account may create topics


class Approval(Record):
    """What waits for a moderator in a category, for some people at least. Staff never wait."""

    require_topic_approval: bool | None = False
    require_reply_approval: bool | None = False
    # Current forums can except groups, and then leave the two above false.
    topic_posting_review_mode: str | None = None
    reply_posting_review_mode: str | None = None

    @property
    def topics(self) -> bool:
        return bool(self.require_topic_approval) or self.topic_posting_review_mode not in _NO_REVIEW

    @property
    def replies(self) -> bool:
        return bool(self.require_reply_approval) or self.reply_posting_review_mode not in _NO_REVIEW
