"""The routes by which staff change users, groups, categories and the site, and empty the queue."""

import re
from datetime import UTC, datetime

from forum_host.sandbox import refusals
from forum_host.sandbox.api import shapes
from forum_host.sandbox.api.calls import Call, Routes
from forum_host.sandbox.api.shapes import OK, Json
from forum_host.sandbox.records import LONG_AGO

_PERMISSION = re.compile(r"permissions\[(.+)\]")

routes = Routes("admin")


def _require(call: Call, office: str) -> None:
    # Discourse does not admit to others that these routes exist.
    if call.user is None or office not in call.user.groups:
        raise refusals.not_found()


def _username(call: Call, user_id: int, office: str = "staff") -> str:
    _require(call, office)
    for user in call.forum.tables.users.values():
        if user.id == user_id:
            return user.username
    raise refusals.not_found()


@routes("PUT", "/admin/users/<int:user_id>/suspend.json")
def suspend(call: Call, user_id: int) -> Json:
    name = _username(call, user_id)
    try:
        until = datetime.fromisoformat(call.required("suspend_until"))
    except ValueError:
        raise refusals.bad_parameter("suspend_until") from None
    call.forum.suspend(name, until.replace(tzinfo=until.tzinfo or UTC))
    return OK


@routes("PUT", "/admin/users/<int:user_id>/unsuspend.json")
def unsuspend(call: Call, user_id: int) -> Json:
    call.forum.suspend(_username(call, user_id), LONG_AGO)
    return OK


@routes("DELETE", "/admin/users/<int:user_id>.json")
def delete_user(call: Call, user_id: int) -> Json:
    call.forum.delete_user(_username(call, user_id))
    return {"deleted": True}


@routes("PUT", "/admin/users/<int:user_id>/trust_level.json")
def trust_level(call: Call, user_id: int) -> Json:
    name, level = _username(call, user_id), call.number("level")
    if level not in range(5):
        raise refusals.bad_parameter("level")
    call.forum.change_user(name, trust_level=level)
    return OK


@routes("PUT", "/admin/users/<int:user_id>/<any(grant, revoke):verb>_moderation.json")
def moderation(call: Call, user_id: int, verb: str) -> Json:
    call.forum.change_user(_username(call, user_id, "admins"), moderator=verb == "grant")
    return OK


@routes("POST", "/admin/groups.json")
def create_group(call: Call) -> Json:
    _require(call, "admins")
    name = call.required("group[name]")
    group_id = call.forum.add_group(name, call.names("group[usernames]"))
    return {"basic_group": {"id": group_id, "name": name}}


@routes("PUT", "/groups/<int:group_id>/members.json")
def add_members(call: Call, group_id: int) -> Json:
    _require(call, "admins")
    call.forum.join_group(call.forum.tables.groups.get(group_id, ""), *call.names("usernames"))
    return OK


@routes("POST", "/categories.json")
def create_category(call: Call) -> Json:
    _require(call, "admins")
    return _set_up_category(call, call.forum.add_category(call.required("name")))


@routes("PUT", "/categories/<int:category_id>.json")
def update_category(call: Call, category_id: int) -> Json:
    _require(call, "admins")
    return _set_up_category(call, category_id)


def _set_up_category(call: Call, category_id: int) -> Json:
    def switch(setting: str) -> bool | None:
        name = f"category_setting_attributes[{setting}]"
        return call.is_true(name) if name in call.params else None

    groups = [found[1] for name in call.params if (found := _PERMISSION.fullmatch(name))]
    call.forum.change_category(
        category_id,
        groups=[] if "everyone" in groups else groups or None,
        topics_need_approval=switch("require_topic_approval"),
        replies_need_approval=switch("require_reply_approval"),
    )
    return {"category": shapes.category(call, call.forum.tables.categories[category_id])}


@routes("POST", "/admin/customize/watched_words.json")
def block_word(call: Call) -> Json:
    _require(call, "staff")
    if call.required("action_key") != "block":
        raise refusals.bad_parameter("action_key")
    call.forum.block_words(*call.forum.tables.blocked_words, call.required("word"))
    return OK


@routes("PUT", "/admin/backups/readonly.json")
def read_only(call: Call) -> Json:
    _require(call, "admins")
    call.forum.read_only = call.is_true("enable")
    return OK


@routes("GET", "/review.json")
def queue(call: Call) -> Json:
    waiting = [
        {
            "id": queued.id,
            "type": "ReviewableQueuedPost",
            "created_at": shapes.timestamp(queued.created_at),
            "target_created_by_id": queued.author.id,
            "topic_id": queued.topic.id if queued.topic.posts else None,
            "payload": {"raw": queued.raw, "title": queued.topic.title},
        }
        for queued in call.forum.queue(call.username)
    ]
    return {"reviewables": waiting}


@routes("PUT", "/review/<int:queued_id>/perform/<any(approve, reject):verb>_post.json")
def review(call: Call, queued_id: int, verb: str) -> Json:
    post = call.forum.review(call.username, queued_id, approve=verb == "approve")
    made = {"created_post_id": post.id, "created_post_topic_id": post.topic_id} if post else {}
    return {"reviewable_perform_result": {"success": True, **made}}
