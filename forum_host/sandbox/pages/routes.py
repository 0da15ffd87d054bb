"""The pages and their forms. A refused form comes back with its text and the reason."""

from functools import wraps
from typing import Any

from flask import Blueprint, Response, redirect, request, send_file, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response as BaseResponse

from forum_host.bundled_files import bundled
from forum_host.sandbox import refusals
from forum_host.sandbox.api.calls import Handler, current_forum
from forum_host.sandbox.pages.visitor import COOKIE, Visit
from forum_host.sandbox.records import StoredPost
from forum_host.sandbox.refusals import Denied
from forum_host.sandbox.text_checks import MAX_POST_LENGTH

pages = Blueprint("pages", __name__, static_folder="static", static_url_path="/sandbox/static")


def page(view: Handler) -> Handler:
    """The view gets a `Visit` first and runs under the forum's lock."""

    @wraps(view)
    def locked(**path: Any) -> ResponseReturnValue:
        # The body is read first, so that a slow client holds nobody else up.
        request.get_data(parse_form_data=True)
        with current_forum().lock:
            visit, here = Visit(current_forum()), f"{request.scheme}://{request.host}"
            try:
                # SameSite keeps the cookie from other hosts, but not from other ports of this one.
                if request.method == "POST" and request.headers.get("Origin", here) != here:
                    raise refusals.forbidden("This form was sent from another site.")
                return view(visit, **path)
            except Denied as refusal:
                return visit.render("refused.html", refusal)

    return locked


@pages.after_app_request
def _as_a_page(response: Response) -> Response:
    """A browser that strays to an unknown address, or to the API's, is not refused in JSON."""
    is_refused = response.status_code >= 400 and response.is_json
    if not (is_refused and request.accept_mimetypes.best == "text/html"):
        return response
    with current_forum().lock:
        shown = Visit(current_forum()).render("refused.html", refusals.not_found())
    shown.status_code = response.status_code
    return shown


@pages.get("/latest")
@pages.get("/")
@page
def home(visit: Visit) -> ResponseReturnValue:
    return visit.render("home.html")


@pages.post("/sandbox/user")
@page
def pick_user(visit: Visit) -> ResponseReturnValue:
    name = request.form.get("username") or None
    try:
        topic = visit.forum.topic(name, request.form.get("topic_id", 0, int))
        response = redirect(url_for(".topic", slug=topic.slug, topic_id=topic.id), 303)
    except Denied:
        response = redirect(url_for(".home"), 303)
    return _logged_in(response, name)


def _logged_in(response: BaseResponse, name: str | None) -> BaseResponse:
    user_id = str(current_forum().log_in(name).id) if name else ""
    response.set_cookie(COOKIE, user_id, httponly=True, samesite="Lax")
    return response


@pages.post("/sandbox/banner")
@page
def press_button(visit: Visit) -> ResponseReturnValue:
    """A button is known by its label, so a second click cannot press the next banner's."""
    forum, label = visit.forum, request.form.get("label")
    banner, home = forum.banner, redirect(url_for(".home"), 303)
    button = next((one for one in banner.buttons if one.label == label), None) if banner else None
    if banner is None or button is None:
        return home
    banner.pressed = banner.pressed or button
    if button.topic_id is None:
        response = home
    else:
        last = forum.posts(button.user or visit.reader, button.topic_id)[-1]
        response = _go_to(last, awaits_news=not button.user)
    return _logged_in(response, button.user) if button.user else response


@pages.get("/t/<int:topic_id>")
@pages.get("/t/<slug>/<int:topic_id>")
@page
def topic(visit: Visit, topic_id: int, slug: str = "") -> ResponseReturnValue:
    return _topic_page(visit, topic_id)


def _topic_page(visit: Visit, topic_id: int, refusal: Denied | None = None) -> Response:
    shown = visit.forum.topic(visit.reader, topic_id)
    filters, raw = request.args.get("username_filters", ""), visit.typed
    posts = visit.forum.tables.shown_posts(shown, filters)
    start = None if filters else visit.opens_at(shown)
    return visit.render(
        "topic.html", refusal, topic=shown, posts=posts, filters=filters, start=start, raw=raw
    )


@pages.get("/t/<int:topic_id>/<int:post_number>")
@pages.get("/t/<slug>/<int:topic_id>/<int:post_number>")
def numbered_post(topic_id: int, post_number: int, slug: str | None = None) -> ResponseReturnValue:
    address = url_for(
        ".topic",
        slug=slug,
        topic_id=topic_id,
        username_filters=request.args.get("username_filters"),
        _anchor=f"post-{post_number}",
    )
    return redirect(address)


@pages.post("/sandbox/topics/<int:topic_id>/read")
@page
def read(visit: Visit, topic_id: int) -> ResponseReturnValue:
    shown = visit.forum.topic(visit.reader, topic_id)
    visit.mark_read(shown, request.form.get("post_number", 0, int))
    return "", 204


@pages.post("/sandbox/topics/<int:topic_id>/reply")
@page
def reply(visit: Visit, topic_id: int) -> ResponseReturnValue:
    try:
        return _go_to(visit.forum.reply(visit.username, topic_id, visit.typed))
    except Denied as refusal:
        try:
            return _topic_page(visit, topic_id, refusal)
        except Denied:
            # The writer lost the topic while typing, but need not lose the text too.
            return visit.render("refused.html", refusal, raw=visit.typed)


@pages.get("/u/<name>")
def user(name: str) -> ResponseReturnValue:
    return redirect(url_for(".new_message", username=name))


@pages.route("/new-message", methods=["GET", "POST"])
@page
def new_message(visit: Visit) -> ResponseReturnValue:
    to = request.values.get("username", visit.forum.bot.username)
    title = request.values.get("title", "")
    refusal = None
    if request.method == "POST":
        names = [name.removeprefix("@") for name in to.replace(",", " ").split()]
        try:
            return _go_to(visit.forum.create_pm(visit.username, names, title, visit.typed))
        except Denied as error:
            refusal = error
    raw = visit.typed or request.args.get("body", "")
    return visit.render("new_message.html", refusal, to=to, title=title, raw=raw)


@pages.route("/sandbox/posts/<int:post_id>/edit", methods=["GET", "POST"])
@page
def edit(visit: Visit, post_id: int) -> ResponseReturnValue:
    post = visit.forum.post(visit.username, post_id)
    if request.method != "POST":
        return visit.render("edit.html", post=post, topic=post.topic, raw=post.raw)
    try:
        return _go_to(visit.forum.edit(visit.username, post_id, visit.typed))
    except Denied as refusal:
        return visit.render("edit.html", refusal, post=post, topic=post.topic, raw=visit.typed)


@pages.post("/sandbox/posts/<int:post_id>/delete")
@page
def delete(visit: Visit, post_id: int) -> ResponseReturnValue:
    return _go_to(visit.forum.delete(visit.username, post_id))


@pages.post("/sandbox/posts/<int:post_id>/recover")
@page
def recover(visit: Visit, post_id: int) -> ResponseReturnValue:
    return _go_to(visit.forum.recover(visit.username, post_id))


@pages.get("/sandbox/posts/<int:post_id>/quote")
@page
def quote(visit: Visit, post_id: int) -> ResponseReturnValue:
    post = visit.forum.post(visit.reader, post_id)
    header = f"{post.username}, post:{post.post_number}, topic:{post.topic_id}"
    return {"header": header, "raw": post.raw}


@pages.post("/sandbox/preview")
@page
def preview(visit: Visit) -> ResponseReturnValue:
    if len(raw := visit.typed) > MAX_POST_LENGTH:
        raise refusals.invalid("That is too long for one post.")
    return {"cooked": visit.forum.tables.cook(raw, request.form.get("topic_id", type=int))}


@pages.get("/sandbox/static/count-characters.js")
def counter() -> ResponseReturnValue:
    """The theme component's own module, so that a rehearsal tries it too."""
    module = bundled("theme") / "javascripts/discourse/lib/count-characters.js"
    return send_file(module, mimetype="text/javascript")


def _go_to(post: StoredPost, *, awaits_news: bool = False) -> BaseResponse:
    address = url_for(
        ".topic",
        slug=post.topic.slug,
        topic_id=post.topic_id,
        news=1 if awaits_news else None,
        _anchor=f"post-{post.post_number}",
    )
    return redirect(address, 303)
