"""The routes by which staff change users, groups, categories and the site, and empty the queue."""

import re
from datetime import UTC, datetime

from forum_host.sandbox import refusals
from forum_host.sandbox.api import shapes
from forum_host.sandbox.api.calls import Call, route
from forum_host.sandbox.api.shapes import OK, Json
from forum_host.sandbox.records import LONG_AGO

_PERMISSION = re.compile(r"permissions\[(.+)\]")


def _username(call: Call, user_id: int) -> str:
    for user in call.forum.tables.users.values():
        if user.id == user_id:
            return user.username
    raise refusals.not_found()


@route("PUT", "/admin/users/<int:user_id>/suspend.json", only="staff")
def suspend(call: Call, user_id: int) -> Json:
    name = _username(call, user_id)
    try:
        until = datetime.fromisoformat(call.required("suspend_until"))
    except ValueError:
        raise refusals.bad_parameter("suspend_until") from None
    call.forum.suspend(name, until.replace(tzinfo=until.tzinfo or UTC))
    return OK


@route("PUT", "/admin/users/<int:user_id>/unsuspend.json", only="staff")
def unsuspend(call: Call, user_id: int) -> Json:
    call.forum.suspend(_username(call, user_id), LONG_AGO)
    return OK


@route("DELETE", "/admin/users/<int:user_id>.json", only="staff")
def delete_user(call: Call, user_id: int) -> Json:
    call.forum.delete_user(_username(call, user_id))
    return {"deleted": True}


@route("PUT", "/admin/users/<int:user_id>/trust_level.json", only="staff")
def trust_level(call: Call, user_id: int) -> Json:
    name, level = _username(call, user_id), call.number("level")
    if level not in range(5):
        raise refusals.bad_parameter("level")
    call.forum.change_user(name, trust_level=level)
    return OK


@route("PUT", "/admin/users/<int:user_id>/<any(grant, revoke):verb>_moderation.json", only="admins")
def moderation(call: Call, user_id: int, verb: str) -> Json:
    call.forum.change_user(_username(call, user_id), moderator=verb == "grant")
    return OK


@route("POST", "/admin/groups.json", only="admins")
def create_group(call: Call) -> Json:
    name = call.required("group[name]")
    group_id = call.forum.add_group(name, call.names("group[usernames]"))
    return {"basic_group": {"id": group_id, "name": name}}


@route("PUT", "/groups/<int:group_id>/members.json", only="admins")
def add_members(call: Call, group_id: int) -> Json:
    call.forum.join_group(call.forum.tables.groups.get(group_id, ""), *call.names("usernames"))
    return OK


@route("POST", "/categories.json", only="admins")
def create_category(call: Call) -> Json:
    return _set_up_category(call, call.forum.add_category(call.required("name")))


@route("PUT", "/categories/<int:category_id>.json", only="admins")
def update_category(call: Call, category_id: int) -> Json:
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


@route("POST", "/admin/customize/watched_words.json", only="staff")
def block_word(call: Call) -> Json:
    if call.required("action_key") != "block":
        raise refusals.bad_parameter("action_key")
    call.forum.block_words(*call.forum.tables.blocked_words, call.required("word"))
    return OK


@route("PUT", "/admin/backups/readonly.json", only="admins")
def read_only(call: Call) -> Json:
    call.forum.read_only = call.is_true("enable")
    return OK


@route("GET", "/review.json")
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


@route("PUT", "/review/<int:queued_id>/perform/<any(approve, reject):verb>_post.json")
def review(call: Call, queued_id: int, verb: str) -> Json:
    post = call.forum.review(call.username, queued_id, approve=verb == "approve")
    made = {"created_post_id": post.id, "created_post_topic_id": post.topic_id} if post else {}
    return {"reviewable_perform_result": {"success": True, **made}}
