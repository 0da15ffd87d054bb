"""What the daemon asks of a forum, one request a method."""

import re
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any, TypeVar
from urllib.parse import quote, urlsplit

import requests
from pydantic import TypeAdapter

from forum_host.discourse.client import Client
from forum_host.discourse.clock import Clock
from forum_host.discourse.errors import NoAnswer, NotNow, Queued, Refused, Unreachable
from forum_host.discourse.records import Category, Post, Topic, User

T = TypeVar("T")

TOPIC_PAGE = 20
_POSTS = TypeAdapter(list[Post])


class Forum:
    """Every method may raise a `ForumError`. Without a key it reads as a visitor does."""

    def __init__(
        self,
        url: str,
        username: str,
        key: str | None,
        per_minute: int,
        clock: Clock,
        session: requests.Session | None = None,
    ) -> None:
        self.url, self.username, self.clock = url.rstrip("/"), username, clock
        self._client = Client(url, username, key, per_minute, clock, session or requests.Session())
        self.budget, self.forum_clock = self._client.budget, self._client.forum_clock

    def now(self) -> datetime:
        return self.forum_clock.now()

    def patiently(self, ask: Callable[[], T], longest: float = 90) -> T:
        """Wait out the budget and rate limits. For commands only: the daemon never sleeps here."""
        give_up_at = self.clock.monotonic() + longest
        while True:
            try:
                return ask()
            except NotNow as error:
                too_long = self.clock.monotonic() + error.wait > give_up_at
                if too_long or isinstance(error, Unreachable):
                    raise
                self.clock.sleep(error.wait + 0.01)

    def user(self, name: str) -> User | None:
        body = self._find(f"/u/{quote(name, safe='')}.json")
        return _parse(User.model_validate, body, "user") if body else None

    def version(self) -> str:
        return _parse(str, self._client._get("/about.json"), "about", "version")

    def category(self, category_id: int) -> Category | None:
        body = self._find(f"/c/{category_id}/show.json")
        return _parse(Category.model_validate, body, "category") if body else None

    def private_posts(self, before: int | None) -> list[Post]:
        """A page of the account's PMs, newest first."""
        body = self._client._get("/private-posts.json", before=before)
        return _parse(_POSTS.validate_python, body, "private_posts")

    def post(self, post_id: int, version: int | None = None) -> Post | None:
        body = self._find(f"/posts/{post_id}.json", version=version)
        return _parse(Post.model_validate, body) if body else None

    def topic(self, topic_id: int) -> Topic | None:
        body = self._find_in_topic(f"/t/{topic_id}.json")
        topic = _parse(Topic.model_validate, body) if body else None
        return None if topic and topic.deleted_at else topic  # staff are shown a trashed one

    def posts_after(self, topic_id: int, post_number: int) -> list[Post]:
        """The topic's next `TOPIC_PAGE` posts; none if the topic is gone."""
        if post_number:
            path = f"/t/{topic_id}/posts.json"
            body = self._find_in_topic(path, post_number=post_number, asc="true")
        else:  # that route would take 0 for the nearest post, and so leave out the first
            body = self._find_in_topic(f"/t/{topic_id}.json")
        posts = _parse(_POSTS.validate_python, body, "post_stream", "posts") if body else []
        return [post for post in posts if post.post_number > post_number]

    def topic_id(self, external_id: str) -> int | None:
        try:
            body = self._find(f"/t/external_id/{external_id}.json")
        except Refused as refusal:
            found = re.search(r"/t/(?:[^/]+/)?(\d+)(?:\.json)?$", urlsplit(refusal.reason).path)
            if refusal.status not in (301, 302) or not found:
                raise
            return int(found[1])
        return _parse(int, body, "id") if body else None

    def reply(self, topic_id: int, raw: str) -> Post:
        return self._create(raw, topic_id=topic_id)

    def start_topic(self, title: str, raw: str, external_id: str, category: int) -> Post:
        return self._create(raw, title=title, external_id=external_id, category_id=category)

    def start_pm(self, title: str, raw: str, external_id: str, to: Sequence[str]) -> Post:
        return self._create(
            raw,
            title=title,
            external_id=external_id,
            archetype="private_message",
            target_recipients=",".join(to),
        )

    def edit(self, post_id: int, raw: str) -> None:
        self._client.update_post(post_id, raw)

    def set_closed(self, topic_id: int, closed: bool) -> None:
        self._client.update_topic_status(topic_id, "closed", closed)

    def invite(self, topic_id: int, name: str) -> None:
        self._client._post(f"/t/{topic_id}/invite.json", user=name)

    def remove(self, topic_id: int, name: str) -> None:
        self._client._put(f"/t/{topic_id}/remove-allowed-user.json", username=name)

    def upload(self, png: bytes) -> str:
        """Gives the `upload://` address. Identical files share one, so a repeat is safe."""
        files = {"file": ("chart.png", png, "image/png")}
        body = self._client._post("/uploads.json", files=files, upload_type="composer")
        return _parse(str, body, "short_url")

    def _create(self, raw: str, **where: Any) -> Post:
        # A vote count mentions more people, and comes sooner, than a person's post may.
        # The value must be this string: the forum ignores a form's "True".
        body = self._client.create_post(raw, skip_validations="true", **where)
        if body.get("action") == "enqueued":
            raise Queued
        return _parse(Post.model_validate, body)

    def _find_in_topic(self, path: str, **params: Any) -> dict[str, Any] | None:
        """A topic that the account may not see gives 404 or 403, by route and by site setting."""
        try:
            return self._find(path, include_raw="true", **params)
        except Refused as refusal:
            if refusal.status != 403 or not self._client.api_key:
                raise
        self.user(self.username)  # raises if it is the key that is refused, and not the topic
        return None

    def _find(self, path: str, **params: Any) -> dict[str, Any] | None:
        try:
            body: dict[str, Any] = self._client._get(path, **params)
        except Refused as refusal:
            if refusal.status in (404, 410):
                return None
            raise
        return body


def _parse(make: Callable[[Any], T], body: Any, *keys: str) -> T:
    try:
        for key in keys:
            body = body[key]
        return make(body)
    except (KeyError, TypeError, ValueError):
        raise NoAnswer("the reply was not in Discourse's form") from None
