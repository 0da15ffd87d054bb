"""Who is at the browser, and the frame that every page shows them."""

from functools import partial
from typing import Any

from flask import Response, request, url_for
from markupsafe import Markup
from selectolax.lexbor import LexborHTMLParser

from forum_host.sandbox import refusals, rights
from forum_host.sandbox.api.calls import current_forum
from forum_host.sandbox.pages.rendering import templates
from forum_host.sandbox.records import StoredPost, User
from forum_host.sandbox.refusals import Denied

COOKIE = "sandbox_user"


def visitor() -> User | None:
    # The cookie holds an id, so that a rename logs nobody out.
    tables, user_id = current_forum().tables, request.cookies.get(COOKIE)
    user = next((user for user in tables.users.values() if str(user.id) == user_id), None)
    return None if user is None or tables.is_suspended(user) else user


def reader() -> str | None:
    user = visitor()
    return user.username if user else None


def username() -> str:
    if (name := reader()) is None:
        raise refusals.not_logged_in()
    return name


def render(template: str, refusal: Denied | None = None, **context: Any) -> Response:
    forum = current_forum()
    tables = forum.tables
    html = templates.get_template(template).render(
        me=visitor(),
        users=[u for u in tables.users.values() if u.id > 0 and not tables.is_suspended(u)],
        topics=forum.topics(reader()),
        read_only=forum.read_only,
        banner=forum.banner,
        errors=refusal.errors if refusal else [],
        url_for=url_for,
        body_of=_body_of,
        last_post=tables.last_post,
        can_reply=partial(rights.can_reply, tables),
        can_edit=partial(rights.can_edit, tables),
        can_delete=partial(rights.can_delete, tables),
        can_recover=partial(rights.can_recover, tables),
        **{"topic": None, **context},
    )
    response = Response(html, refusal.status if refusal else 200)
    response.headers["Content-Security-Policy"] = "script-src 'self'; frame-ancestors 'none'"
    # Open pages poll for news, and mostly get a 304.
    response.cache_control.no_cache = True
    if refusal is None:
        response.add_etag()
        response.make_conditional(request)
    return response


def _body_of(post: StoredPost) -> Markup:
    """Cooking sanitised the post, but it knows nothing of a subfolder."""
    html = LexborHTMLParser(post.cooked)
    for node in html.css('a[href^="/u/"], a[href^="/t/"], img[src^="/uploads/"]'):
        attribute = "href" if node.tag == "a" else "src"
        node.attrs[attribute] = f"{request.script_root}{node.attrs[attribute]}"
    assert html.body is not None
    return Markup(html.body.inner_html or "")
