"""Routes for users, the category, uploads and the forum itself."""

from flask import Response, request

from forum_host.sandbox import refusals, rights, uploads
from forum_host.sandbox.api import shapes
from forum_host.sandbox.api.calls import Call, Routes, current_forum
from forum_host.sandbox.api.shapes import Json
from forum_host.sandbox.records import CATEGORY_ID, CATEGORY_NAME

VERSION = "3.5.0"
FULL_PERMISSION = 1

routes = Routes("site")


@routes("GET", "/about.json")
def about(call: Call) -> Json:
    return {"about": {"title": "Sandbox", "locale": "en", "https": False, "version": VERSION}}


@routes("GET", "/session/current.json")
def current_user(call: Call) -> Json | Response:
    if call.user is None:
        return Response(status=404, mimetype="text/plain")
    shape = shapes.user_with_rights(call.user)
    shape["staff"] = call.user.staff
    shape["can_send_private_messages"] = rights.can_send_pms(call.user)
    return {"current_user": shape}


@routes("GET", "/u/<name>.json", "/users/<name>.json")
def show_user(call: Call, name: str) -> Json:
    user = call.forum.user(name)
    shape = shapes.user_with_rights(user)
    is_suspended = call.forum.tables.is_suspended(user)
    if is_suspended:
        shape["suspended_till"] = shapes.timestamp(user.suspended_till)
    shape["can_send_private_message_to_user"] = call.user is not None and (
        call.user.staff
        or (rights.can_send_pms(call.user) and user.accepts_pms and not is_suspended)
    )
    return {"user": shape}


@routes("GET", "/c/<int:category_id>/show.json")
def show_category(call: Call, category_id: int) -> Json:
    if category_id != CATEGORY_ID:
        raise refusals.not_found()
    category = {
        "id": CATEGORY_ID,
        "name": CATEGORY_NAME,
        "slug": CATEGORY_NAME.lower(),
        "read_restricted": False,
        "permission": FULL_PERMISSION if call.user else None,
    }
    return {"category": category}


@routes("POST", "/uploads.json")
def upload(call: Call) -> Json:
    username = call.username
    if not call.params.get("type"):
        call.required("upload_type")
    if (file := request.files.get("file")) is None:
        raise refusals.invalid("Sorry, you must provide a file to upload.")
    stored = call.forum.upload(username, file.filename or "", file.read())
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


@routes.blueprint.get("/uploads/<path:path>")
def download(path: str) -> Response:
    """Anyone who has the address gets the file, even one that was posted in a PM."""
    forum = current_forum()
    with forum.lock:
        stored = uploads.find(forum.tables, path)
    if stored is None:
        raise refusals.not_found()
    return Response(stored.content, mimetype=stored.content_type)
