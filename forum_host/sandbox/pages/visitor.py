"""Who is at the browser, and the frame that every page shows them."""

from functools import partial
from typing import Any

from flask import Response, render_template, request
from markupsafe import Markup
from selectolax.lexbor import LexborHTMLParser

from forum_host.sandbox import rights
from forum_host.sandbox.api.calls import Call
from forum_host.sandbox.forum import Forum
from forum_host.sandbox.records import StoredPost, Topic
from forum_host.sandbox.refusals import Denied

COOKIE = "sandbox_user"


class Visit(Call):
    """A call from a browser, whose user is known by a cookie and not by the key."""

    def __init__(self, forum: Forum) -> None:
        tables = forum.tables
        self._is_choosing = forum.banner is not None and forum.banner.offers_users
        # The cookie holds an id, so that a rename logs nobody out. It may be an earlier run's.
        cookie = None if self._is_choosing else request.cookies.get(COOKIE)
        user = next((one for one in tables.users.values() if str(one.id) == cookie), None)
        super().__init__(forum, None if user and tables.is_suspended(user) else user, request.form)

    @property
    def typed(self) -> str:
        # A form sends CRLF where Discourse's editor sends LF.
        return self.params.get("raw", "").replace("\r\n", "\n")

    def opens_at(self, topic: Topic) -> int | None:
        """The post at which to open the topic, if not the top."""
        last = self.forum.tables.shown_posts(topic)[-1].post_number
        first_unread = next(iter(self._unread(topic)), last)
        return first_unread if self.user and first_unread > 1 else None

    def mark_read(self, topic: Topic, post_number: int) -> None:
        """That post has been on the visitor's screen."""
        if self.user:
            key, seen = (self.user.id, topic.id), min(post_number, topic.posts[-1].post_number)
            self.forum.read_to[key] = max(self.forum.read_to.get(key, 0), seen)

    def _unread(self, topic: Topic) -> list[int]:
        """The numbers of the posts after the last that the visitor saw, or wrote."""
        if self.user is None:
            return []
        posts = self.forum.tables.shown_posts(topic)
        own = (post.post_number for post in posts if post.author == self.user)
        seen = max([self.forum.read_to.get((self.user.id, topic.id), 0), *own])
        return [post.post_number for post in posts if post.post_number > seen]

    def render(self, template: str, refusal: Denied | None = None, **context: Any) -> Response:
        forum, tables = self.forum, self.forum.tables
        html = render_template(
            template,
            me=self.user,
            users=[u for u in tables.users.values() if u.id > 0 and not tables.is_suspended(u)],
            topics=forum.topics(self.reader),
            read_only=forum.read_only,
            banner=forum.banner,
            is_choosing=self._is_choosing,
            way_in="Choose your chair below" if self._is_choosing else "Pick a user above",
            unread=self._unread,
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
