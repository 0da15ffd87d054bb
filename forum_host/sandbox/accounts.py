"""What a forum's admin does to accounts, and what that does to their posts."""

import re

from forum_host.sandbox import refusals
from forum_host.sandbox.records import User
from forum_host.sandbox.tables import Tables

# As on a site whose shortest username is set to 1, so that a rehearsal can use `a,b,c`.
_USERNAME = re.compile(r"(?!.*[_.-]{2})(?:\w[\w.-]{0,18})?[A-Za-z0-9]", re.ASCII)


def add(tables: Tables, user: User) -> None:
    _check_name(tables, user, user.username)
    tables.users[user.username.lower()] = user


def rename(tables: Tables, user: User, name: str) -> None:
    _check_name(tables, user, name)
    old = user.username
    del tables.users[old.lower()]
    user.username = name
    tables.users[name.lower()] = user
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
    del tables.users[user.username.lower()]
    user.deleted = True
    for post in tables.posts.values():
        if post.author is user and not tables.is_trashed(post):
            post.trashed_at = tables.now()
    for topic in tables.topics.values():
        if user in topic.members:
            tables.remove_member(topic, user)


def _check_name(tables: Tables, user: User, name: str) -> None:
    if not _USERNAME.fullmatch(name):
        raise refusals.invalid(
            f"{name!r} is not a username: use up to 20 letters and digits, "
            "with single dots, dashes or underscores between them."
        )
    if tables.users.get(name.lower(), user) is not user:
        raise refusals.invalid(f"The username {name!r} is taken.")
