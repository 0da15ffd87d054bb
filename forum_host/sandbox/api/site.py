"""Routes for users, groups, categories, uploads, the message bus and the forum itself."""

import re
from io import BytesIO

from flask import Response, jsonify, request, send_file

from forum_host.sandbox import refusals, rights, uploads
from forum_host.sandbox.api import shapes
from forum_host.sandbox.api.calls import Call, admit, api, current_forum, read_params, route
from forum_host.sandbox.api.shapes import Json
from forum_host.sandbox.records import Category
from forum_host.sandbox.refusals import Denied

MEMBERS_PER_PAGE = 50


@route("GET", "/about.json")
def about(call: Call) -> Json:
    version = call.forum.settings.version
    return {"about": {"title": "Sandbox", "locale": "en", "https": False, "version": version}}


@route("GET", "/site/settings.json")
def settings_for_browsers(call: Call) -> Json:
    return {"content_localization_enabled": call.forum.settings.content_localization_enabled}


@route("GET", "/u/<name>.json", "/users/<name>.json")
def show_user(call: Call, name: str) -> Json:
    tables, user = call.forum.tables, call.forum.user(name)
    is_suspended = tables.is_suspended(user)
    shape = shapes.basic_user(user)
    shape["can_send_private_message_to_user"] = call.user is not None and (
        call.user.staff or (rights.can_send_pms(call.user) and not is_suspended)
    )
    if user.hides_profile and call.user is not user and not rights.is_staff(call.user):
        return {"user": {**shape, "profile_hidden": True}}
    if call.user is not user and "skip_track_visit" not in call.params:
        user.profile_views += 1
    shape.update(
        shapes.user_with_rights(user),
        created_at=shapes.timestamp(user.created_at),
        last_posted_at=shapes.timestamp(user.last_posted_at),
        profile_view_count=user.profile_views,
        groups=[{"name": group} for group in sorted(user.groups)],
    )
    if call.user is user and tables.is_2026:
        shape["user_option"] = {"automatically_translate": user.automatically_translate}
    if is_suspended:
        shape["suspended_till"] = shapes.timestamp(user.suspended_till)
    if tables.is_silenced(user):
        shape["silenced_till"] = shapes.timestamp(user.silenced_till)
    return {"user": shape}


@route("GET", "/groups/<name>/members.json")
def group_members(call: Call, name: str) -> Json:
    tables = call.forum.tables
    if (group := tables.find_group(name)) is None:
        raise refusals.not_found()
    members = [user for user in tables.users.values() if user.id > 0 and group in user.groups]
    offset, limit = call.number("offset") or 0, call.number("limit") or MEMBERS_PER_PAGE
    return {
        "members": [shapes.user_with_rights(user) for user in members[offset : offset + limit]],
        "meta": {"total": len(members), "limit": limit, "offset": offset},
    }


@route("GET", "/c/<int:category_id>/show.json")
def show_category(call: Call, category_id: int) -> Json:
    return {"category": shapes.category(call, _category(call, category_id))}


@route("GET", "/c/<int:category_id>/visible_groups.json")
def category_groups(call: Call, category_id: int) -> Json:
    return {**shapes.OK, "groups": _category(call, category_id).groups}


@route("GET", "/c/<slug>/find_by_slug.json")
def category_by_slug(call: Call, slug: str) -> Json:
    for category in call.forum.tables.categories.values():
        if category.slug == slug and category.admits(call.user):
            return {"category": {**shapes.category(call, category), **_approval(call, category)}}
    raise refusals.not_found()


def _approval(call: Call, category: Category) -> Json:
    tables = call.forum.tables
    setting: Json = {}
    shape: Json = {"category_setting": setting}
    for kind, review in (("topic", category.topic_review), ("reply", category.reply_review)):
        setting[f"require_{kind}_approval"] = review.mode == "everyone"
        if tables.is_2026:
            setting[f"{kind}_posting_review_mode"] = review.mode
            ids = [number for number, name in tables.groups.items() if name in review.except_groups]
            shape[f"{kind}_posting_review_group_ids"] = ids
    return shape


def _category(call: Call, category_id: int) -> Category:
    if (category := call.forum.tables.categories.get(category_id)) is None:
        raise refusals.not_found()
    refusals.require(category.admits(call.user))
    return category


@route("POST", "/uploads.json")
def upload(call: Call) -> Json:
    username = call.username
    if not call.params.get("type"):
        call.required("upload_type")
    if (file := request.files.get("file")) is None:
        raise refusals.invalid("Sorry, you must provide a file to upload.")
    for_pm = call.is_true("for_private_message")
    name = file.filename or ""
    stored = call.forum.upload(username, name, file.read(), for_private_message=for_pm)
    return {
        "id": stored.id,
        "url": request.script_root + stored.path,
        "original_filename": stored.filename,
        "filesize": len(stored.content),
        "width": stored.width,
        "height": stored.height,
        "extension": stored.extension,
        "short_url": stored.short_url,
        "short_path": request.script_root + stored.short_path,
    }


@api.get("/uploads/<path:path>")
def download(path: str) -> Response:
    """Anyone who has the address gets the file, even one that was posted in a PM."""
    forum = current_forum()
    with forum.lock:
        stored = forum.tables.find_upload(path)
    if stored is None:
        raise refusals.not_found()
    kind = f"image/{stored.extension}" if stored.width else "application/octet-stream"
    return send_file(BytesIO(stored.content), kind, not stored.width, stored.filename)


@api.get("/letter_avatar/<name>/<int:size>/<file>.png")
def avatar(name: str, size: int, file: str) -> Response:
    return Response(uploads.avatar(current_forum().user(name).username), mimetype="image/png")


@api.post("/message-bus/<client_id>/poll")
def poll_bus(client_id: str) -> Response:
    forum, params = current_forum(), read_params()
    if not forum.settings.message_bus:
        raise refusals.not_found()
    if forum.tables.now() < forum.bus_overloaded_until:
        text, wait = "The message bus is overloaded.", str(forum.bus_retry_after)
        raise Denied(429, text, headers={"Retry-After": wait}, body=text)
    places = {
        channel: int(place)
        for channel, place in params.items()
        if channel.startswith("/") and re.fullmatch(r"-?[0-9]{1,18}", place)
    }
    with forum.lock:
        try:
            reader = admit(forum)
        except Denied:  # past the key's limit, or with a bad key, the bus serves a visitor
            reader = None
    return jsonify(forum.tables.bus.poll(reader, places, forum.long_poll_seconds))
