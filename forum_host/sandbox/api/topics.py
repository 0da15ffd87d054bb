"""Routes for topics and PMs."""

from flask import redirect, request, url_for
from flask.typing import ResponseReturnValue

from forum_host.sandbox import refusals, rights
from forum_host.sandbox.api import shapes
from forum_host.sandbox.api.calls import Call, route
from forum_host.sandbox.api.shapes import OK, POSTS_PER_PAGE, Json, topic_list
from forum_host.sandbox.records import CATEGORY_ID, StoredPost, Topic
from forum_host.sandbox.refusals import Denied


@route(
    "GET",
    "/t/<int:topic_id>.json",
    "/t/<slug>/<int:topic_id>.json",
    "/t/<int:topic_id>/<int:near>.json",
    "/t/<slug>/<int:topic_id>/<int:near>.json",
)
def show_topic(call: Call, topic_id: int, slug: str = "", near: int = 0) -> ResponseReturnValue:
    try:
        topic = call.forum.topic(call.reader, topic_id)
    except Denied:
        # This route does not admit that a PM exists.
        raise refusals.not_found() from None
    stream = _stream(call, topic)
    start = ((call.number("page") or 1) - 1) * POSTS_PER_PAGE
    if start and start >= len(stream):
        return _redirect_to(topic, page=(len(stream) - 1) // POSTS_PER_PAGE + 1)
    page = _around(stream, near) if near else stream[start : start + POSTS_PER_PAGE]
    return shapes.topic_view(call, topic, stream, page)


@route("GET", "/t/<int:topic_id>/posts.json")
def topic_posts(call: Call, topic_id: int) -> Json:
    tables = call.forum.tables
    topic = call.forum.topic(call.reader, topic_id)
    number = call.number("post_number")
    if wanted := set(call.numbers("post_ids[]")):
        can_see = tables.is_committed if rights.is_staff(call.user) else tables.is_shown
        page = [post for post in topic.posts if post.id in wanted and can_see(post)]
    elif number is None or "asc" not in call.params:
        page = _around(_stream(call, topic), number or 1)
    elif call.is_true("asc"):
        # Discourse counts from the nearest post that exists, so asking after 0 skips the first.
        page = [post for post in _stream(call, topic) if post.post_number > max(number, 1)]
        page = page[:POSTS_PER_PAGE]
    else:
        page = [post for post in reversed(_stream(call, topic)) if post.post_number < number]
        page = page[:POSTS_PER_PAGE]
    shaped = [shapes.post(call, post, raw="include_raw" in call.params) for post in page]
    return {"post_stream": {"posts": shaped}, "id": topic.id}


def _stream(call: Call, topic: Topic) -> list[StoredPost]:
    return call.forum.tables.shown_posts(topic, call.params.get("username_filters", ""))


def _around(stream: list[StoredPost], post_number: int) -> list[StoredPost]:
    """A page that begins a few posts before the given one."""
    earlier = sum(post.post_number < post_number for post in stream)
    start = max(0, min(earlier - POSTS_PER_PAGE // 4, len(stream) - POSTS_PER_PAGE))
    return stream[start : start + POSTS_PER_PAGE]


@route("GET", "/t/external_id/<external_id>.json")
def by_external_id(call: Call, external_id: str) -> ResponseReturnValue:
    topic = call.forum.tables.external_ids.get(external_id.lower())
    if topic is None:
        raise refusals.not_found()
    return _redirect_to(call.forum.topic(call.reader, topic.id))


def _redirect_to(topic: Topic, page: int = 1) -> ResponseReturnValue:
    address = url_for(
        ".show_topic",
        slug=topic.slug,
        topic_id=topic.id,
        page=page if page > 1 else None,
        include_raw=request.args.get("include_raw"),
        _external=True,
    )
    return redirect(address, 301)


@route("PUT", "/t/<int:topic_id>.json", "/t/<slug>/<int:topic_id>.json")
def update_topic(call: Call, topic_id: int, slug: str = "") -> Json:
    category = call.number("category_id")
    if category is None or "title" in call.params:
        call.forum.retitle(call.username, topic_id, call.required("title"))
    if category is not None:
        call.forum.move_topic(call.username, topic_id, category)
    return {"basic_topic": shapes.basic_topic(call.forum.tables.topics[topic_id])}


@route("DELETE", "/t/<int:topic_id>.json")
def delete_topic(call: Call, topic_id: int) -> Json:
    call.forum.set_deleted(call.username, topic_id)
    return OK


@route("PUT", "/t/<int:topic_id>/recover.json")
def recover_topic(call: Call, topic_id: int) -> Json:
    call.forum.set_deleted(call.username, topic_id, False)
    return OK


@route("PUT", "/t/<int:topic_id>/slow_mode.json")
def slow_mode(call: Call, topic_id: int) -> Json:
    call.forum.set_slow_mode(call.username, topic_id, call.number("seconds") or 0)
    return OK


@route("PUT", "/t/<int:topic_id>/convert-topic/<any(public, private):kind>.json")
def convert(call: Call, topic_id: int, kind: str) -> Json:
    if kind == "public":
        call.forum.make_public(call.username, topic_id, call.number("category_id") or CATEGORY_ID)
    else:
        call.forum.make_private(call.username, topic_id)
    return _moved_to(call.forum.tables.topics[topic_id])


@route("POST", "/t/<int:topic_id>/move-posts.json")
def move_posts(call: Call, topic_id: int) -> Json:
    to = call.number("destination_topic_id") or call.required("title")
    return _moved_to(call.forum.move_posts(call.username, topic_id, call.numbers("post_ids[]"), to))


def _moved_to(topic: Topic) -> Json:
    return {"success": True, "url": f"{request.script_root}{topic.path}"}


@route("PUT", "/t/<int:topic_id>/status.json")
def status(call: Call, topic_id: int) -> Json:
    enabled = call.required("enabled") == "true"
    call.forum.set_status(call.username, topic_id, call.required("status"), enabled)
    return {"success": "OK", "topic_status_update": None}


@route("POST", "/t/<int:topic_id>/invite.json")
def invite(call: Call, topic_id: int) -> Json:
    name = call.params.get("email") or call.required("user")
    return {"user": shapes.basic_user(call.forum.invite(call.username, topic_id, name))}


@route("PUT", "/t/<int:topic_id>/remove-allowed-user.json")
def remove_allowed_user(call: Call, topic_id: int) -> Json:
    call.forum.remove(call.username, topic_id, call.required("username"))
    return OK


@route("POST", "/t/<int:topic_id>/invite-group.json")
def invite_group(call: Call, topic_id: int) -> Json:
    call.forum.invite_group(call.username, topic_id, call.required("group"))
    return {"group": {"name": call.required("group")}}


@route("PUT", "/t/<int:topic_id>/remove-allowed-group.json")
def remove_allowed_group(call: Call, topic_id: int) -> Json:
    call.forum.remove_group(call.username, topic_id, call.required("name"))
    return OK


@route("GET", "/latest.json", "/topics/created-by/<name>.json")
def public_topics(call: Call, name: str | None = None) -> Json:
    author, sees_unlisted = name and call.forum.user(name), rights.is_staff(call.user)
    topics = call.forum.topics(call.reader)
    public = [topic for topic in topics if not topic.is_pm and (topic.visible or sees_unlisted)]
    return topic_list(call, [topic for topic in public if author in (None, topic.author)])


@route("GET", "/topics/private-messages/<name>.json")
def inbox(call: Call, name: str) -> Json:
    # A PM that the user started reaches their inbox with the first answer.
    return topic_list(
        call, [topic for topic, posters in _pms(call, name) if posters - {name.lower()}]
    )


@route("GET", "/topics/private-messages-sent/<name>.json")
def sent(call: Call, name: str) -> Json:
    return topic_list(
        call, [topic for topic, posters in _pms(call, name) if name.lower() in posters]
    )


def _pms(call: Call, name: str) -> list[tuple[Topic, set[str]]]:
    """A user's PMs, each with the lower-case names of those who wrote in it."""
    caller, owner = call.forum.user(call.username), call.forum.user(name)
    if caller is not owner and not caller.admin:
        raise refusals.forbidden()
    shown_posts = call.forum.tables.shown_posts
    return [
        (topic, {post.username.lower() for post in shown_posts(topic) if not post.action_code})
        for topic in call.forum.topics(name)
        if topic.is_pm and owner in topic.members
    ]
