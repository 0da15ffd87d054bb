"""Who is at the browser, and the frame that every page shows them."""

from functools import partial
from typing import Any

from flask import Response, current_app, render_template, request
from markupsafe import Markup
from selectolax.lexbor import LexborHTMLParser

from forum_host.sandbox import refusals, rights
from forum_host.sandbox.api.calls import current_forum
from forum_host.sandbox.records import StoredPost, Topic, User
from forum_host.sandbox.refusals import Denied

COOKIE = "sandbox_user"


def visitor() -> User | None:
    # The cookie holds an id, so that a rename logs nobody out.
    if _is_choosing():  # a cookie may be left from an earlier run
        return None
    tables, user_id = current_forum().tables, request.cookies.get(COOKIE)
    user = next((user for user in tables.users.values() if str(user.id) == user_id), None)
    return None if user is None or tables.is_suspended(user) else user


def _is_choosing() -> bool:
    banner = current_forum().banner
    return banner is not None and banner.offers_users


def reader() -> str | None:
    user = visitor()
    return user.username if user else None


def username() -> str:
    if (name := reader()) is None:
        raise refusals.not_logged_in()
    return name


def opens_at(topic: Topic) -> int | None:
    """The post at which to open the topic, if not the top."""
    if visitor() is None:
        return None
    last = current_forum().tables.shown_posts(topic)[-1].post_number
    first_unread = next(iter(_unread(topic)), last)
    return first_unread if first_unread > 1 else None


def mark_read(topic: Topic, post_number: int) -> None:
    """That post has been on the visitor's screen."""
    if user := visitor():
        key, last = (user.id, topic.id), topic.posts[-1].post_number
        _read_to()[key] = max(_read_to().get(key, 0), min(post_number, last))


def _unread(topic: Topic) -> list[int]:
    """The numbers of the posts after the last that the visitor saw, or wrote."""
    if (user := visitor()) is None:
        return []
    posts = current_forum().tables.shown_posts(topic)
    own = (post.post_number for post in posts if post.author == user)
    seen = max([_read_to().get((user.id, topic.id), 0), *own])
    return [post.post_number for post in posts if post.post_number > seen]


def _read_to() -> dict[tuple[int, int], int]:
    """By user and topic. Only the pages know of it: the API's reads are the bot's."""
    read_to: dict[tuple[int, int], int] = current_app.extensions.setdefault("read_to", {})
    return read_to


def render(template: str, refusal: Denied | None = None, **context: Any) -> Response:
    forum = current_forum()
    tables = forum.tables
    html = render_template(
        template,
        me=visitor(),
        users=[u for u in tables.users.values() if u.id > 0 and not tables.is_suspended(u)],
        topics=forum.topics(reader()),
        read_only=forum.read_only,
        banner=forum.banner,
        is_choosing=_is_choosing(),
        way_in="Choose your chair below" if _is_choosing() else "Pick a user above",
        unread=_unread,
        errors=refusal.errors if refusal else [],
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
    for node in html.css('a[href^="/u/"], a[href^="/t/"], [href^="/uploads/"], [src^="/uploads/"]'):
        attribute = "href" if node.tag == "a" else "src"
        node.attrs[attribute] = f"{request.script_root}{node.attrs[attribute]}"
    for spoiler in html.css(".spoiler"):  # the focus reveals it, by a tap or the keyboard
        spoiler.attrs["tabindex"] = "0"
    assert html.body is not None
    return Markup(html.body.inner_html or "")
