"""A topic as one HTML file that needs no server."""

import base64
import re
from urllib.parse import urlsplit

from markupsafe import Markup
from selectolax.lexbor import LexborHTMLParser

from forum_host.sandbox import refusals, uploads
from forum_host.sandbox.forum import Forum
from forum_host.sandbox.pages.rendering import STATIC, templates
from forum_host.sandbox.records import StoredPost
from forum_host.sandbox.tables import Tables

_TOPIC_PATH = re.compile(r"/t/(?:(?![0-9]+/)[^/]+/)?([0-9]+)(?:/([0-9]+))?/?$")


def topic_page(forum: Forum, topic_id: int) -> str:
    """The topic or PM as it stands, with its styles, script and uploaded images inside."""
    with forum.lock:
        topic = forum.tables.topics.get(topic_id)
        if topic is None:
            raise refusals.not_found()
        return templates.get_template("saved.html").render(
            topic=topic,
            posts=forum.tables.shown_posts(topic),
            body_of=lambda post: _portable_body(forum.tables, post),
            styles=_inline("forum.css", "cooked.css"),
            script=_inline("dates.js", "saved.js"),
        )


def _inline(*names: str) -> Markup:
    return Markup("\n".join((STATIC / name).read_text(encoding="utf-8") for name in names))


def _portable_body(tables: Tables, post: StoredPost) -> Markup:
    html = LexborHTMLParser(post.cooked)
    for image in html.css('img[src*="/uploads/"]'):
        if upload := uploads.find(tables, image.attrs["src"] or ""):
            content = base64.b64encode(upload.content).decode()
            image.attrs["src"] = f"data:{upload.content_type};base64,{content}"
    for link in html.css("a[href]"):
        if address := _portable_address(link.attrs["href"] or "", post.topic_id):
            link.attrs["href"] = address
        else:
            del link.attrs["href"]
    assert html.body is not None
    return Markup(html.body.inner_html or "")


def _portable_address(address: str, topic_id: int) -> str | None:
    """Links to this topic stay in the file. The rest of the forum will be gone."""
    try:
        url = urlsplit(address)
    except ValueError:
        return None
    if url.scheme and url.hostname not in ("127.0.0.1", "localhost"):
        return address
    target = _TOPIC_PATH.search(url.path)
    if target is None or target[1] != str(topic_id):
        return None
    return f"?{url.query}#post-{target[2] or 1}"
