"""pydiscourse, with a transport that suits a daemon.

Its own has no session and no timeout, sleeps through a 429, and logs the bodies of replies,
which here would be roles and orders.
"""

import logging
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from http.cookiejar import DefaultCookiePolicy
from typing import Any

import requests
from pydiscourse import DiscourseClient
from urllib3.exceptions import NewConnectionError

from forum_host.discourse.budget import Budget
from forum_host.discourse.clock import Clock, ForumClock
from forum_host.discourse.errors import (
    AsVisitor,
    KeyRefused,
    NoAnswer,
    NotNow,
    Refused,
    TooOften,
    Unreachable,
)

log = logging.getLogger(__name__)

TIMEOUT = (5, 25)  # seconds to connect, and to answer
BUS_TIMEOUT = (5, 40)  # the bus holds a poll for 25
FEED = "/private-posts.json"
READ_ONLY_WAIT = 10.0
UNNAMED_WAIT = 10.0


@dataclass(frozen=True)
class Busy:
    """The message bus is overloaded. The rest of the forum may be well."""

    wait: float


class Client(DiscourseClient):  # type: ignore[misc]
    def __init__(
        self,
        url: str,
        username: str,
        key: str | None,
        per_minute: int,
        clock: Clock,
        session: requests.Session,
    ) -> None:
        super().__init__(url.rstrip("/"), username, key)
        self.budget = Budget(per_minute, clock)
        self.forum_clock = ForumClock(clock)
        self.read_only_at: datetime | None = None
        self.key_is_refused = False
        self._clock, self._session = clock, session
        # No cookie is needed, and an empty jar is safe to share with the bus's thread.
        session.cookies.set_policy(DefaultCookiePolicy(allowed_domains=[]))
        session.headers.update({"Accept": "application/json", "User-Agent": "forum-host"})
        # An auth hook, so that requests does not fall back on credentials in ~/.netrc.
        session.auth = self._sign

    def _sign(self, request: requests.PreparedRequest) -> requests.PreparedRequest:
        if self.api_key:
            # Headers go out as Latin-1, and the forum reads their bytes as UTF-8.
            name = self.api_username.encode().decode("latin-1")
            request.headers.update({"Api-Key": self.api_key, "Api-Username": name})
        return request

    def prove_signed_in(self) -> None:
        """Raise unless the forum knows who is asking. It shows the feed to no visitor."""
        self._get(FEED, before=1)

    def long_poll(self, client_id: str, places: Mapping[str, int]) -> object:
        """The bus's JSON, `Busy` or None. It changes nothing here, so any thread may call it."""
        try:
            response = self._session.post(
                f"{self.host}/message-bus/{client_id}/poll",
                data=dict(places),
                headers={"Dont-Chunk": "true"},
                timeout=BUS_TIMEOUT,
                allow_redirects=False,
            )
            log.debug("POST /message-bus: %s", response.status_code)
            if response.status_code == 429:
                return Busy(_asked_wait(response, {}))
            return response.json() if response.status_code == 200 else None
        except requests.RequestException:
            return None

    def _request(self, verb: str, path: str, **request: Any) -> dict[str, Any]:
        request.pop("override_request_kwargs", None)  # pydiscourse's own
        writing = verb != "GET"
        self.budget.spend(writing=writing)
        asked_at = self._clock.monotonic()
        try:
            # A redirect could carry the key to another site.
            response = self._session.request(
                verb, self.host + path, timeout=TIMEOUT, allow_redirects=False, **request
            )
        except requests.RequestException as error:
            wait = self.budget.back_off()
            if _never_connected(error):
                raise Unreachable("the forum cannot be reached", wait) from None
            raise NoAnswer(type(error).__name__) from None
        # Only the first part of the path: whom the daemon looks up, and when, can be a secret.
        log.debug("%s /%s: %s", verb, path.split("/")[1], response.status_code)
        if response.status_code < 500:
            self.forum_clock.hear(response.headers.get("Date", ""), asked_at)
        if response.headers.get("Discourse-Readonly"):
            self.read_only_at = self.forum_clock.now()
        body = _json(response)
        if self.api_key:
            self._check_signed_in(path, response, body or {})
        return self._read(response, body, writing)

    def _check_signed_in(
        self, path: str, response: requests.Response, body: dict[str, Any]
    ) -> None:
        status = response.status_code
        if (
            "dosp" in response.cookies  # the forum's own mark on what it served under load
            or body.get("error_type") == "not_logged_in"
            or (path == FEED and status == 404)
        ):
            raise AsVisitor("the forum answers as if there were no key", self.budget.back_off())
        if status == 403:
            # A bad key and a missing right differ only in a sentence, which forums translate.
            if path == FEED or self.key_is_refused:
                self.key_is_refused = True
                raise KeyRefused("the forum refuses the API key", self.budget.back_off())
            self.prove_signed_in()
        elif status < 300:
            self.key_is_refused = False

    def _read(
        self, response: requests.Response, body: dict[str, Any] | None, writing: bool
    ) -> dict[str, Any]:
        status = response.status_code
        if status == 429:
            wait = _asked_wait(response, body or {})
            if writing and body and "Discourse-Rate-Limit-Error-Code" not in response.headers:
                raise TooOften("the forum limits this kind of write", wait)
            self.budget.wait(wait)
            raise NotNow("the forum's rate limit was reached", wait)
        if status == 503 and body and _takes_no_writes(body, writing):
            self.read_only_at = self.forum_clock.now()
            self.budget.wait(READ_ONLY_WAIT, writes_only=writing)
            raise NotNow("the forum is read-only", READ_ONLY_WAIT)
        if status >= 500 or status == 408 or (status < 300 and body is None):
            self.budget.back_off()
            raise NoAnswer(f"HTTP {status}" if status >= 300 else "the reply was not JSON")
        self.budget.answered()
        if 300 <= status < 400:
            raise Refused(status, response.headers.get("Location", ""))
        if status >= 400 or body is None:
            errors = (body or {}).get("errors") or [response.reason]
            raise Refused(status, " ".join(map(str, errors)))
        return body


def _takes_no_writes(body: dict[str, Any], writing: bool) -> bool:
    """Discourse gives its own 503, read-only or archived, before it acts. A proxy's may follow."""
    match body:
        case {"error_type": "read_only"}:
            return True
        case {"errors": [str(), *_]}:
            return writing
    return False


def _never_connected(error: requests.RequestException) -> bool:
    reason = getattr(error.args[0], "reason", None) if error.args else None
    return isinstance(error, requests.ConnectTimeout) or isinstance(reason, NewConnectionError)


def _json(response: requests.Response) -> dict[str, Any] | None:
    try:
        body = response.json()
    except ValueError:
        return None
    return body if isinstance(body, dict) else None


def _asked_wait(response: requests.Response, body: dict[str, Any]) -> float:
    asked = response.headers.get("Retry-After") or (body.get("extras") or {}).get("wait_seconds")
    try:
        return float(str(asked)) + 1  # the forum rounds down
    except ValueError:
        return UNNAMED_WAIT
