"""The operator's side of the forum: its users, groups and categories, and its faults."""

import itertools
import re
import threading
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime, timedelta

from forum_host.sandbox import refusals
from forum_host.sandbox.bus import HeldPoll, Places
from forum_host.sandbox.records import LONG_AGO, Category, Review, User
from forum_host.sandbox.tables import AUTOMATIC_GROUPS, Tables, name_key

# As on a site that allows any script, and one letter, so that a rehearsal can use `a,b,c`.
# It is matched against the name with each letter, mark and digit written as `a`.
_USERNAME = re.compile(r"(?!.*[_.-]{2})(?:[a_][a_.-]{0,18})?a")


class Controls:
    """No method here asks who is acting."""

    def __init__(self, tables: Tables) -> None:
        self.tables, self.settings = tables, tables.settings
        self.lock = threading.RLock()
        self.read_only = False
        self.throttled_until = self.key_refused_until = self.overloaded_until = LONG_AGO
        self.marks_overload = True
        self.bus_overloaded_until, self.bus_retry_after = LONG_AGO, 0
        self._user_ids = itertools.count(1)

    def user(self, name: str) -> User:
        if (user := self.tables.find_user(name)) is None:
            raise refusals.not_found()
        return user

    def add_user(
        self,
        name: str,
        trust_level: int = 1,
        moderator: bool = False,
        admin: bool = False,
        *,
        new: bool = False,
    ) -> User:
        """A `new` user has just joined and never posted. The others have been here for years."""
        with self.lock:
            user = User(next(self._user_ids), name, trust_level, moderator, admin)
            if new:
                user.created_at = self.tables.now()
                user.first_posted_at = user.last_posted_at = None
            self._check_name(user, name)
            self.tables.users[name_key(name)] = user
            return user

    def change_user(self, name: str, **settings: object) -> None:
        """Change those fields of the `User`, such as `trust_level` or `hides_profile`."""
        with self.lock:
            for setting, value in settings.items():
                setattr(self.user(name), setting, value)

    def rename(self, name: str, new_name: str) -> None:
        with self.lock:
            tables, user = self.tables, self.user(name)
            self._check_name(user, new_name)
            old, user.username = user.username, new_name
            tables.users[name_key(new_name)] = tables.users.pop(name_key(old))
            mention = re.compile(rf'(?i)((?<!\w)@|\[quote="?){re.escape(old)}(?![.-]?\w)')
            # The text changes, but neither `version` nor `updated_at` says so.
            for post in tables.posts.values():
                raw = mention.sub(rf"\g<1>{new_name}", post.raw)
                if raw != post.raw:
                    post.raw, post.cooked = raw, tables.cook(raw, post.topic_id)
                if post.action_code_who == old:
                    post.action_code_who = new_name

    def _check_name(self, user: User, name: str) -> None:
        shape = "".join("a" if unicodedata.category(one)[0] in "LMN" else one for one in name)
        if not _USERNAME.fullmatch(shape):
            raise refusals.invalid(
                f"{name!r} is not a username: use up to 20 letters and digits, "
                "with single dots, dashes or underscores between them."
            )
        if self.tables.find_user(name) not in (None, user) or self.tables.find_group(name):
            raise refusals.invalid(f"The username {name!r} is taken.")

    def suspend(self, name: str, until: datetime | None = None) -> None:
        """Suspend for a year unless told otherwise. A time in the past lifts a suspension."""
        self.user(name).suspended_till = until or self.tables.now() + timedelta(days=365)

    def delete_user(self, name: str) -> None:
        """Trash the user's posts, and with them the topics that the user started."""
        with self.lock:
            tables, user = self.tables, self.user(name)
            del tables.users[name_key(name)]
            user.deleted = True
            for post in tables.posts.values():
                if post.author is user and not tables.is_trashed(post):
                    post.trashed_at = tables.now()
            for topic in tables.topics.values():
                if user in topic.members:
                    topic.members.remove(user)

    def add_group(self, name: str, members: Iterable[str] = ()) -> int:
        with self.lock:
            users = [self.user(member).username for member in members]
            is_taken = self.tables.find_group(name) or self.tables.find_user(name)
            if is_taken or not re.fullmatch(r"[\w.-]{1,20}", name):
                raise refusals.invalid(f"The group name {name!r} is taken or not allowed.")
            self.tables.groups[len(self.tables.groups) + 1] = name
            self.join_group(name, *users)
            return len(self.tables.groups)

    def join_group(self, name: str, *members: str) -> None:
        with self.lock:
            group = self.tables.find_group(name)
            if group is None or group in AUTOMATIC_GROUPS:
                raise refusals.invalid(f"Nobody can be added to a group {name!r}.")
            for user in [self.user(member) for member in members]:
                user.own_groups.add(group)

    def add_category(self, name: str) -> int:
        with self.lock:
            category = Category(len(self.tables.categories) + 1, name)
            self.tables.categories[category.id] = category
            return category.id

    def change_category(
        self,
        category_id: int,
        *,
        groups: Iterable[str] | None = None,
        topics_need_approval: bool | None = None,
        replies_need_approval: bool | None = None,
        except_groups: Sequence[str] = (),
    ) -> None:
        """Only admins and members of the `groups` may read it. With no groups, everyone may.

        For members of the `except_groups`, what is said here of approval is reversed.
        """
        with self.lock:
            if (category := self.tables.categories.get(category_id)) is None:
                raise refusals.not_found()
            if except_groups and not self.tables.is_2026:
                raise refusals.invalid("This release has no approval by group.")
            if groups is not None:
                category.groups = tuple(groups)
            if topics_need_approval is not None:
                category.topic_review = Review(topics_need_approval, except_groups)
            if replies_need_approval is not None:
                category.reply_review = Review(replies_need_approval, except_groups)

    def block_words(self, *words: str) -> None:
        """Replace the list of words that no post may contain."""
        self.tables.blocked_words = set(words)

    def hide_until(self, post_id: int, when: datetime) -> None:
        """Keep a post from every read until then, like a transaction that commits late."""
        self.tables.posts[post_id].visible_at = when

    def translate(self, post_id: int, text: str) -> None:
        """Readers are shown this in place of the post, given `content_localization_enabled`."""
        post = self.tables.posts[post_id]
        post.translation = self.tables.cook(text, post.topic_id)

    def drop_diff(self, post_id: int, version: int | None = None) -> None:
        """Make a revision, or the latest, too complex to be shown as a diff."""
        post = self.tables.posts[post_id]
        post.revisions[(version or post.version) - 2].has_diff = False

    def throttle(self, seconds: float) -> None:
        """Answer every API request with the plain-text 429 of the per-address limit."""
        self.throttled_until = self.tables.now() + timedelta(seconds=seconds)

    def refuse_key(self, seconds: float) -> None:
        """Answer the bot as if its key had been revoked."""
        self.key_refused_until = self.tables.now() + timedelta(seconds=seconds)

    def overload(self, seconds: float, *, cookie: bool = True) -> None:
        """Serve the bot's GETs as a visitor's, with or without the `dosp` cookie that says so."""
        self.overloaded_until = self.tables.now() + timedelta(seconds=seconds)
        self.marks_overload = cookie

    def overload_bus(self, seconds: float, *, retry_after: int = 90) -> None:
        """Answer every poll of the message bus with a plain-text 429."""
        self.bus_overloaded_until = self.tables.now() + timedelta(seconds=seconds)
        self.bus_retry_after = retry_after

    def hold_poll(self, places: Places, poll: Callable[[], object]) -> HeldPoll:
        """The adapter's `bus_wait`, for a forum on a test's clock."""
        return HeldPoll(self.tables.bus, self.tables.now, places, poll)
