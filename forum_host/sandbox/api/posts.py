"""Routes for posts and the two feeds."""

from flask import Response, request

from forum_host.sandbox import refusals, rights
from forum_host.sandbox.api import shapes
from forum_host.sandbox.api.calls import Call, route
from forum_host.sandbox.api.shapes import Json
from forum_host.sandbox.records import StoredPost
from forum_host.sandbox.refusals import Denied


@route("GET", "/private-posts.json")
def private_feed(call: Call) -> Json:
    if call.user is None:
        raise refusals.not_found()
    page = call.forum.tables.feed(call.user, call.number("before") or None, private=True)
    return {"private_posts": [shapes.post(call, post, in_feed=True) for post in page]}


@route("GET", "/posts.json")
def public_feed(call: Call) -> Json:
    page = call.forum.tables.feed(call.user, call.number("before") or None, private=False)
    return {"latest_posts": [shapes.post(call, post, in_feed=True) for post in page]}


@route("POST", "/posts.json")
def create_post(call: Call) -> tuple[Json | str, int]:
    """The same request within two minutes gets the first answer again, even a 422."""
    memo = call.forum.recent_answers
    params = tuple(sorted(call.params.items(multi=True)))
    signature = (call.username, request.remote_addr, request.user_agent.string, params)
    if (result := memo.get(signature)) is None:
        try:
            result = shapes.post(call, _create(call)), 200
        except Denied as refusal:
            if refusal.status not in (200, 422):
                raise
            result = refusal.body, refusal.status
        memo.put(signature, result)
    return result


def _create(call: Call) -> StoredPost:
    forum, params = call.forum, call.params
    raw = call.required("raw")
    skip = call.is_true("skip_validations")
    is_pm = params.get("archetype") == "private_message"
    if (topic_id := call.number("topic_id")) is not None:
        if is_pm:
            raise refusals.invalid_post("Sorry, you can't create a PM on an existing topic.")
        reply_to = call.number("reply_to_post_number")
        return forum.reply(call.username, topic_id, raw, reply_to=reply_to, skip_validations=skip)
    title, external_id = params.get("title", ""), params.get("external_id") or None
    if is_pm:
        names = call.names("target_recipients")
        return forum.create_pm(
            call.username, names, title, raw, external_id=external_id, skip_validations=skip
        )
    category = call.number("category")
    return forum.create_topic(
        call.username, title, raw, category=category, external_id=external_id, skip_validations=skip
    )


@route("GET", "/posts/<int:post_id>.json")
def show_post(call: Call, post_id: int) -> Json:
    post = call.forum.post(call.reader, post_id)
    shape = shapes.post(call, post)
    version = call.number("version")
    if version and version < post.version:
        _check_history(call, post)
        if post.revisions[version - 1].changed_topic:
            raise refusals.server_error()  # Discourse tries to give the post its topic's fields
        # Discourse undoes the next revision alone. Where that left the text, today's text stays.
        if change := post.change_in(version + 1):
            shape["raw"] = change[0]
            if not shape.get("is_localized"):
                shape["cooked"] = call.forum.tables.cook(change[0], post.topic_id)
    return shape


@route("GET", "/posts/<int:post_id>/cooked.json")
def show_cooked(call: Call, post_id: int) -> Json:
    return {"cooked": call.forum.post(call.reader, post_id).cooked}


@route(
    "GET",
    "/posts/<int:post_id>/revisions/<int:version>.json",
    "/posts/<int:post_id>/revisions/latest.json",
)
def revision(call: Call, post_id: int, version: int | None = None) -> Json:
    post = call.forum.post(call.reader, post_id)
    if version is not None and version < 2:
        raise refusals.bad_parameter("revision")
    if not 2 <= (number := version or post.version) <= post.version:
        raise refusals.not_found()
    _check_history(call, post)
    if version is None and not post.revisions[-1].has_diff:
        raise refusals.invalid("The difference is too complex to be shown.")
    return shapes.revision(call, post, number)


def _check_history(call: Call, post: StoredPost) -> None:
    refusals.require(rights.can_see_history(call.forum.tables, call.user, post))


@route("PUT", "/posts/<int:post_id>/locked.json")
def lock(call: Call, post_id: int) -> Json:
    call.forum.set_locked(call.username, post_id, call.is_true("locked"))
    return {"locked": call.is_true("locked")}


@route("GET", "/posts/by_number/<int:topic_id>/<int:post_number>.json")
def show_by_number(call: Call, topic_id: int, post_number: int) -> Json:
    return shapes.post(call, _numbered(call, topic_id, post_number))


@route("GET", "/raw/<int:topic_id>/<int:post_number>")
def show_raw(call: Call, topic_id: int, post_number: int) -> Response:
    try:
        post = _numbered(call, topic_id, post_number)
    except Denied:
        raise refusals.not_found() from None
    if (version := call.number("revision")) is None:
        return Response(post.raw, mimetype="text/plain")
    if not 2 <= version <= post.version:
        raise refusals.not_found()
    _check_history(call, post)
    if (change := post.change_in(version)) is None:
        raise refusals.server_error()  # the revision holds no text, and Discourse does not check
    return Response(change[1], mimetype="text/plain")


def _numbered(call: Call, topic_id: int, post_number: int) -> StoredPost:
    for post in call.forum.topic(call.reader, topic_id).posts:
        if post.post_number == post_number:
            return call.forum.post(call.reader, post.id)
    raise refusals.not_found()


@route("PUT", "/posts/<int:post_id>.json")
def update_post(call: Call, post_id: int) -> Json:
    username = call.username
    if "post[raw]" not in call.params:
        raise refusals.missing_parameter("post")
    raw, reason = call.params["post[raw]"], call.params.get("post[edit_reason]")
    return {"post": shapes.post(call, call.forum.edit(username, post_id, raw, reason=reason))}


@route("DELETE", "/posts/<int:post_id>.json")
def delete_post(call: Call, post_id: int) -> Response:
    call.forum.delete(call.username, post_id)
    return Response(mimetype="text/plain")


@route("PUT", "/posts/<int:post_id>/recover.json")
def recover_post(call: Call, post_id: int) -> Json:
    return shapes.post(call, call.forum.recover(call.username, post_id))
