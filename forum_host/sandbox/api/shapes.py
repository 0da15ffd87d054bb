"""Records as the JSON that Discourse sends."""

from datetime import UTC, datetime
from functools import lru_cache
from html import escape
from typing import Any
from urllib.parse import quote

from flask import request

from forum_host.sandbox import rights
from forum_host.sandbox.api import diffs
from forum_host.sandbox.api.calls import Call
from forum_host.sandbox.records import Category, StoredPost, Topic, User

Json = dict[str, Any]

OK = {"success": "OK"}
FULL_PERMISSION = 1
REGULAR, SMALL_ACTION = 1, 3
POSTS_PER_PAGE, TOPICS_PER_PAGE = 20, 30


@lru_cache(1024)  # a feed asks for the same hundred at every poll
def timestamp(time: datetime | None) -> str | None:
    if time is None:
        return None
    return time.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


@lru_cache(1024)
def _avatar(username: str, root: str) -> str:
    return f"{root}/letter_avatar/{quote(username.lower())}/{{size}}/letter.png"


def basic_user(user: User) -> Json:
    avatar = _avatar(user.username, request.script_root)
    return {"id": user.id, "username": user.username, "name": None, "avatar_template": avatar}


def category(call: Call, record: Category) -> Json:
    return {
        "id": record.id,
        "name": record.name,
        "slug": record.slug,
        "read_restricted": bool(record.groups),
        "permission": FULL_PERMISSION if call.user else None,
    }


def user_with_rights(user: User) -> Json:
    return {
        **basic_user(user),
        "admin": user.admin,
        "moderator": user.moderator,
        "trust_level": user.trust_level,
    }


def post(call: Call, post: StoredPost, *, raw: bool = True, in_feed: bool = False) -> Json:
    """A feed also names each post's topic."""
    tables, user, root = call.forum.tables, call.user, request.script_root
    author, topic = post.author, post.topic
    shape: Json = {
        "id": post.id,
        "name": None,
        "username": None if author.deleted else author.username,
        "user_id": None if author.deleted else author.id,
        "avatar_template": None if author.deleted else _avatar(author.username, root),
        "created_at": timestamp(post.created_at),
        "updated_at": timestamp(post.updated_at),
        "cooked": post.cooked,
        "post_number": post.post_number,
        "post_type": SMALL_ACTION if post.action_code else REGULAR,
        "posts_count": topic.posts_count,
        "reply_to_post_number": post.reply_to_post_number,
        "topic_id": topic.id,
        "topic_slug": topic.slug,
        "post_url": f"{root}{topic.path}/{post.post_number}",
        "version": post.version,
        "yours": user is author,
        "can_edit": user is not None and rights.can_edit(tables, user, post),
        "can_delete": user is not None and rights.can_delete(tables, user, post),
        "can_recover": user is not None and rights.can_recover(tables, user, post),
        "moderator": author.moderator,
        "admin": author.admin,
        "staff": author.staff,
        "trust_level": author.trust_level,
        "hidden": False,
        "wiki": False,
        "deleted_at": timestamp(post.trashed_at) if tables.is_trashed(post) else None,
        "user_deleted": post.user_deleted,
        "edit_reason": post.edit_reason,
    }
    if raw:
        shape["raw"] = post.raw
    if tables.settings.content_localization_enabled:
        translation = post.translation if user is None or user.automatically_translate else None
        shape.update(cooked=translation or post.cooked, is_localized=bool(translation))
    for name in ("via_email", "locked", "action_code", "action_code_who"):
        if value := getattr(post, name):  # else Discourse leaves it out
            shape[name] = value
    if in_feed:
        shape["topic_title"] = topic.title
        shape["topic_html_title"] = escape(topic.title)
        shape["category_id"] = topic.category and topic.category.id
    return shape


def revision(call: Call, record: StoredPost, version: int) -> Json:
    made = record.revisions[version - 2]
    changes: Json = {"body_changes": None, "diff_error": True}
    if made.has_diff:
        before, after = record.in_diffs(version - 1), record.in_diffs(version)
        table = diffs.side_by_side(before, after, is_2026=call.forum.tables.is_2026)
        changes = {"body_changes": {"side_by_side_markdown": table}}
    return {
        "created_at": timestamp(made.at),
        "post_id": record.id,
        "first_revision": 2,
        "current_revision": version,
        "last_revision": record.version,
        "current_version": version,
        "version_count": record.version,
        "username": made.editor.username.lower(),
        "display_username": made.editor.username,
        "edit_reason": made.reason,
        **changes,
    }


def basic_topic(topic: Topic) -> Json:
    return {
        "id": topic.id,
        "title": topic.title,
        "fancy_title": escape(topic.title),
        "slug": topic.slug,
        "posts_count": topic.posts_count,
    }


def _topic(call: Call, topic: Topic) -> Json:
    tables = call.forum.tables
    highest = next((post for post in reversed(topic.posts) if tables.is_shown(post)), None)
    return {
        **basic_topic(topic),
        "archetype": "private_message" if topic.is_pm else "regular",
        "category_id": topic.category and topic.category.id,
        "created_at": timestamp(topic.created_at),
        "last_posted_at": timestamp(tables.last_post(topic).created_at),
        "highest_post_number": highest.post_number if highest else 0,
        "visible": topic.visible,
        "closed": topic.closed,
        "archived": topic.archived,
    }


def topic_list(call: Call, topics: list[Topic]) -> Json:
    """The page of them that the call asks for."""
    start = (call.number("page") or 0) * TOPICS_PER_PAGE
    users: dict[int, Json] = {}
    rows = []
    for topic in topics[start : start + TOPICS_PER_PAGE]:
        last = call.forum.tables.last_post(topic)
        row = _topic(call, topic)
        if call.forum.tables.is_2026:  # a list has the stored counter, which skips small actions
            row["highest_post_number"] = last.post_number
        row["bumped_at"] = timestamp(last.created_at)
        row["last_poster_username"] = last.username
        posters = dict.fromkeys([topic.author, last.author])
        row["posters"] = [{"user_id": user.id} for user in posters]
        if topic.is_pm:
            row["allowed_user_count"] = len(topic.members)
            row["participant_groups"] = topic.groups
            row["participants"] = [{"user_id": u.id} for u in topic.members if u is not call.user]
        users.update({user.id: basic_user(user) for user in [*posters, *topic.members]})
        rows.append(row)
    page = {"per_page": TOPICS_PER_PAGE, "topics": rows}
    return {"users": list(users.values()), "topic_list": page}


def topic_view(call: Call, topic: Topic, stream: list[StoredPost], page: list[StoredPost]) -> Json:
    tables, first = call.forum.tables, topic.posts[0]
    details: Json = {
        "created_by": basic_user(topic.author),
        "last_poster": basic_user(tables.last_post(topic).author),
    }
    if topic.is_pm:
        details["allowed_users"] = [basic_user(member) for member in topic.members]
        details["allowed_groups"] = [{"name": name} for name in topic.groups]
    if user := call.user:
        abilities = {
            "can_edit": rights.can_edit(tables, user, first),
            "can_create_post": rights.can_reply(tables, user, topic),
            "can_invite_to": rights.can_invite(user, topic),
            "can_close_topic": rights.can_moderate(user),
        }
        # Discourse leaves out what the reader cannot do.
        details.update({name: True for name, allowed in abilities.items() if allowed})
    view = {
        **_topic(call, topic),
        "post_stream": {
            "posts": [post(call, one, raw="include_raw" in call.params) for one in page],
            "stream": [one.id for one in stream],
        },
        "user_id": None if topic.author.deleted else topic.author.id,
        "deleted_at": timestamp(first.trashed_at) if tables.is_trashed(first) else None,
        "slow_mode_seconds": topic.slow_mode_seconds,
        "chunk_size": POSTS_PER_PAGE,
        "details": details,
    }
    if topic.external_id:
        view["external_id"] = topic.external_id
    return view
