"""What the daemon asks of a forum, one request a method.

A refusal takes two requests, and "gone" takes three or more, as each is checked against a lost
key. So does the first reading of a post that the forum has translated.
"""

import mimetypes
import re
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from typing import Any, TypeVar, TypeVarTuple
from urllib.parse import quote, urlsplit

import requests
from pydantic import TypeAdapter

from forum_host.discourse.budget import WINDOW
from forum_host.discourse.bus import Doorbell, Wait
from forum_host.discourse.client import FEED, Client
from forum_host.discourse.clock import Clock
from forum_host.discourse.errors import NoAnswer, NotNow, Queued, Refused, Unreachable
from forum_host.discourse.originals import Originals
from forum_host.discourse.records import (
    Approval,
    Category,
    ListedTopic,
    Post,
    Revision,
    Topic,
    User,
)

Args = TypeVarTuple("Args")
T = TypeVar("T")

TOPIC_PAGE = 20
LIST_PAGE = 30
MEMBERS_PAGE = 1000
_GONE, _UNSEEN = (404, 410), (403, 404, 410)
# A proof of being signed in outlasts one wait for the request budget, and no more.
_PROOF_KEEPS = WINDOW + 5
_POSTS = TypeAdapter(list[Post])
_TOPICS = TypeAdapter(list[ListedTopic])
_USERS = TypeAdapter(list[User])
_NAMES = TypeAdapter(list[str])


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
        bus_wait: Wait | None = None,
    ) -> None:
        self._bus_wait = bus_wait
        self.url, self.username, self.clock = url.rstrip("/"), username, clock
        self._client = Client(url, username, key, per_minute, clock, session or requests.Session())
        self.budget, self.forum_clock = self._client.budget, self._client.forum_clock
        self._originals = Originals(self._original, self.budget)
        # For each request that has found nothing once: when the forum then proved to know us.
        self._found_nothing: dict[str, float] = {}

    @property
    def read_only_at(self) -> datetime | None:
        """When an answer last showed the forum to be read-only."""
        return self._client.read_only_at

    def now(self) -> datetime:
        return self.forum_clock.now()

    def patiently(self, ask: Callable[[*Args], T], *args: *Args, longest: float = 90) -> T:
        """Wait out the budget and rate limits. For commands only: the daemon never sleeps here."""
        give_up_at = self.clock.monotonic() + longest
        while True:
            try:
                return ask(*args)
            except NotNow as error:
                too_long = self.clock.monotonic() + error.wait > give_up_at
                if too_long or isinstance(error, Unreachable):
                    raise
                self.clock.sleep(error.wait + 0.01)

    def doorbell(self, user_id: int) -> Doorbell:
        """For the account of that id. Without a `bus_wait` it never works, and costs nothing."""
        return Doorbell(self._client, self.clock, user_id, self._bus_wait)

    def account(self) -> User | None:
        """The account's own profile. None most likely means that the address is no forum's."""
        body = self._ask(f"/u/{_segment(self.username)}.json", (404,), skip_track_visit="true")
        return _parse(User.model_validate, body, "user") if body else None

    def user(self, name: str) -> User | None:
        body = self._find(f"/u/{_segment(name)}.json", skip_track_visit="true")
        return _parse(User.model_validate, body, "user") if body else None

    def group_members(self, name: str) -> list[User] | None:
        """One request for each `MEMBERS_PAGE`. None if the account may see no such list."""
        path, members = f"/groups/{_segment(name)}/members.json", list[User]()
        while body := self._find(path, _UNSEEN, limit=MEMBERS_PAGE, offset=len(members)):
            page = _parse(_USERS.validate_python, body, "members")
            members += page
            if not page or len(members) >= _parse(int, body, "meta", "total"):
                return members
        return None

    def version(self) -> str:
        return _parse(str, self._client._get("/about.json"), "about", "version")

    def translates_posts(self) -> bool:
        """False too where the forum does not say."""
        settings = self._ask("/site/settings.json", _UNSEEN) or {}
        return settings.get("content_localization_enabled") is True

    def category(self, category_id: int) -> Category | None:
        body = self._find(f"/c/{category_id}/show.json")
        return _parse(Category.model_validate, body, "category") if body else None

    def category_groups(self, category_id: int) -> list[str]:
        """The groups that may read a restricted category, of those that the account may see."""
        body = self._find(f"/c/{category_id}/visible_groups.json")
        return _parse(_NAMES.validate_python, body, "groups") if body else []

    def approval(self, category: Category) -> Approval | None:
        """None if the forum does not say. Only the route by slug gives a category's settings."""
        parent = category.parent_category_id and self.category(category.parent_category_id)
        slugs = [one.slug or f"{one.id}-category" for one in (parent, category) if one]
        body = self._find(f"/c/{'/'.join(slugs)}/find_by_slug.json", _UNSEEN)
        settings = _parse(dict, body, "category").get("category_setting") if body else None
        return _parse(Approval.model_validate, settings) if settings else None

    def private_posts(self, before: int | None) -> list[Post]:
        """A page of the account's PMs, newest first."""
        body = self._get(FEED, before=before)
        return _parse(_POSTS.validate_python, body, "private_posts")

    def sent_pms(self, page: int = 0) -> list[ListedTopic]:
        """`LIST_PAGE` of the PMs that the account wrote in, the last replied to first."""
        return self._listed("private-messages-sent", page)

    def own_topics(self, page: int = 0) -> list[ListedTopic]:
        """Likewise, the public topics that the account started."""
        return self._listed("created-by", page)

    def post(self, post_id: int, version: int | None = None) -> Post | None:
        """An earlier `version` has the text that the revision after it replaced.

        Small edits in a version's first five minutes overwrite it and leave no trace. Discourse
        remembers the overwritten text for five minutes more, and gives it if the next version
        was made by then; since July 2026, only for version 1, and only if its author made
        version 2. So on every release version 1 is certainly the text as first posted when the
        author changed the text in a revision 2 dated within 300 seconds of the post. Otherwise
        it may hold such edits. A version 2 that its editor undid leaves no trace either.

        If the next revision left the text alone, the forum gives today's text. If it changed the
        title or category, the forum fails (`NoAnswer`), and where the account may not see edit
        histories it refuses. An earlier version of a translated post is None, as the forum has
        only today's `cooked` to give.
        """
        body = self._find(f"/posts/{post_id}.json", version=version)
        post = _parse(Post.model_validate, body) if body else None
        is_mixed = post and post.is_localized and version and version < post.version
        return None if is_mixed and self._client.api_key else post

    def post_by_number(self, topic_id: int, number: int) -> Post | None:
        """Staff are shown a trashed one too."""
        body = self._find(f"/posts/by_number/{topic_id}/{number}.json", _UNSEEN)
        return _parse(Post.model_validate, body) if body else None

    def revision(self, post_id: int, version: int | None = None) -> Revision | None:
        """Who made a version from 2 up, or the latest. None if the forum will not say."""
        try:
            body = self._find(f"/posts/{post_id}/revisions/{version or 'latest'}.json", _UNSEEN)
        except Refused as refusal:
            if refusal.status == 422:  # the change is too complex for a diff
                return None
            raise
        return _parse(Revision.model_validate, body) if body else None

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
        """On a current forum, None is also a topic that the account may no longer see."""
        try:
            body = self._find(f"/t/external_id/{external_id}.json", (404,))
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

    def edit(self, post_id: int, raw: str) -> int:
        """Gives the post's version afterwards."""
        return _parse(int, self._client.update_post(post_id, raw), "post", "version")

    def set_closed(self, topic_id: int, closed: bool) -> None:
        self._client.update_topic_status(topic_id, "closed", closed)

    def make_private(self, topic_id: int) -> None:
        """For staff. The PM gets its old members back, and everyone who posted meanwhile.

        The forum fails on a topic that is a PM already, and may refuse one with many posters.
        """
        self._client._put(f"/t/{topic_id}/convert-topic/private.json")

    def invite(self, topic_id: int, name: str) -> None:
        self._client._post(f"/t/{topic_id}/invite.json", user=name)

    def remove(self, topic_id: int, name: str) -> None:
        self._client._put(f"/t/{topic_id}/remove-allowed-user.json", username=name)

    def remove_group(self, topic_id: int, name: str) -> None:
        self._client._put(f"/t/{topic_id}/remove-allowed-group.json", name=name)

    def upload(self, content: bytes, filename: str = "chart.png", *, for_pm: bool = False) -> str:
        """Gives the `upload://` address. Identical files share one, so a repeat is safe.

        By default staff may upload any type of file for a PM. That makes it no more secret.
        """
        where = {"for_private_message": "true"} if for_pm else {}
        files = {"file": (filename, content, mimetypes.guess_type(filename)[0])}
        body = self._client._post("/uploads.json", files=files, upload_type="composer", **where)
        return _parse(str, body, "short_url")

    def _create(self, raw: str, **where: Any) -> Post:
        # A vote count mentions more people, and comes sooner, than a person's post may.
        # The value must be this string: the forum ignores a form's "True".
        body = self._client.create_post(raw, skip_validations="true", **where)
        if body.get("action") == "enqueued":
            raise Queued
        return _parse(Post.model_validate, body)

    def _listed(self, name: str, page: int) -> list[ListedTopic]:
        body = self._client._get(f"/topics/{name}/{_segment(self.username)}.json", page=page)
        return _parse(_TOPICS.validate_python, body, "topic_list", "topics")

    def _find_in_topic(self, path: str, **params: Any) -> dict[str, Any] | None:
        """A topic that the account may not see gives 404 or 403, by route and by site setting."""
        absent = _UNSEEN if self._client.api_key else _GONE
        return self._find(path, absent, include_raw="true", **params)

    def _find(
        self, path: str, absent: Sequence[int] = _GONE, **params: Any
    ) -> dict[str, Any] | None:
        """None only if nothing is found before, and again after, a proof of being signed in.

        A call that the budget cuts short goes on where it stopped when it is made again.
        """
        if not self._client.api_key:
            return self._ask(path, absent, **params)
        request = f"{path} {params}"
        if request not in self._found_nothing:
            if (body := self._ask(path, _UNSEEN, **params)) is not None:
                return body
            self._found_nothing[request] = float("-inf")
        if self.clock.monotonic() - self._found_nothing[request] > _PROOF_KEEPS:
            self._client.prove_signed_in()
            self._found_nothing[request] = self.clock.monotonic()
        proved_at = self._found_nothing.pop(request)
        try:
            return self._ask(path, absent, **params)
        except NotNow as error:
            if not isinstance(error, Unreachable):
                self._found_nothing[request] = proved_at
            raise

    def _ask(self, path: str, absent: Sequence[int], **params: Any) -> dict[str, Any] | None:
        try:
            return self._get(path, **params)
        except Refused as refusal:
            if refusal.status in absent:
                return None
            raise

    def _get(self, path: str, **params: Any) -> dict[str, Any]:
        """A visitor checks deals, which takes only `raw`, and so is spared the originals."""
        ask: Callable[[], dict[str, Any]] = partial(self._client._get, path, **params)
        return self._originals.read(f"{path} {params}", ask) if self._client.api_key else ask()

    def _original(self, post_id: int) -> str | None:
        body = self._find(f"/posts/{post_id}/cooked.json", _UNSEEN)
        return _parse(str, body, "cooked") if body else None


def _segment(name: str) -> str:
    return quote(name, safe="")


def _parse(make: Callable[[Any], T], body: Any, *keys: str) -> T:
    try:
        for key in keys:
            body = body[key]
        return make(body)
    except (KeyError, TypeError, ValueError):
        raise NoAnswer("the reply was not in Discourse's form") from None
