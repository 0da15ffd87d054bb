"""What a forum's admin does to accounts, and what that does to their posts."""

import re
import unicodedata

from forum_host.sandbox import refusals
from forum_host.sandbox.records import User
from forum_host.sandbox.tables import Tables, name_key

# As on a site that allows any script, and one letter, so that a rehearsal can use `a,b,c`.
# It is matched against the name with each letter, mark and digit written as `a`.
_USERNAME = re.compile(r"(?!.*[_.-]{2})(?:[a_][a_.-]{0,18})?a")


def add(tables: Tables, user: User) -> None:
    _check_name(tables, user, user.username)
    tables.users[name_key(user.username)] = user


def rename(tables: Tables, user: User, name: str) -> None:
    _check_name(tables, user, name)
    old = user.username
    del tables.users[name_key(old)]
    user.username = name
    tables.users[name_key(name)] = user
    mention = re.compile(
        rf'((?<!\w)@|\[quote="?){re.escape(old)}(?![.-]?\w)',
        re.IGNORECASE,
    )
    # The text changes, but neither `version` nor `updated_at` says so.
    for post in tables.posts.values():
        raw = mention.sub(rf"\g<1>{name}", post.raw)
        if raw != post.raw:
            post.raw, post.cooked = raw, tables.cook(raw, post.topic_id)
        if post.action_code_who == old:
            post.action_code_who = name


def delete(tables: Tables, user: User) -> None:
    del tables.users[name_key(user.username)]
    user.deleted = True
    for post in tables.posts.values():
        if post.author is user and not tables.is_trashed(post):
            post.trashed_at = tables.now()
    for topic in tables.topics.values():
        if user in topic.members:
            topic.members.remove(user)


def add_group(tables: Tables, name: str) -> int:
    if not re.fullmatch(r"[\w.-]{1,20}", name) or tables.find_group(name) or tables.find_user(name):
        raise refusals.invalid(f"The group name {name!r} is taken or not allowed.")
    tables.groups[len(tables.groups) + 1] = name
    return len(tables.groups)


def _check_name(tables: Tables, user: User, name: str) -> None:
    shape = "".join("a" if unicodedata.category(one)[0] in "LMN" else one for one in name)
    if not _USERNAME.fullmatch(shape):
        raise refusals.invalid(
            f"{name!r} is not a username: use up to 20 letters and digits, "
            "with single dots, dashes or underscores between them."
        )
    if tables.find_user(name) not in (None, user) or tables.find_group(name):
        raise refusals.invalid(f"The username {name!r} is taken.")
