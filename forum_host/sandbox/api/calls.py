"""What every API route has in common: parameters, the key, request limits and the lock."""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from flask import Blueprint, Response, after_this_request, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from forum_host.sandbox import rates, refusals
from forum_host.sandbox.forum import Forum
from forum_host.sandbox.records import User
from forum_host.sandbox.refusals import Denied

FORUM = "forum_host.sandbox"  # its key in a request's WSGI environment
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")
_ALLOWED_WHEN_READ_ONLY = ("api.read_only", "api.poll_bus")

api = Blueprint("api", __name__)


@dataclass
class Call:
    forum: Forum
    user: User | None
    params: MultiDict[str, str]

    @property
    def reader(self) -> str | None:
        return self.user.username if self.user else None

    @property
    def username(self) -> str:
        if self.user is None:
            raise Denied(403, "You need to be logged in to do that.", error_type="not_logged_in")
        return self.user.username

    def required(self, name: str) -> str:
        value = self.params.get(name, "")
        if not value.strip():
            raise refusals.missing_parameter(name)
        return value

    def number(self, name: str) -> int | None:
        return next(iter(self.numbers(name)), None)

    def numbers(self, name: str) -> list[int]:
        values = [value for value in self.params.getlist(name) if value]
        if not all(re.fullmatch(r"[0-9]{1,18}", value) for value in values):
            raise refusals.bad_parameter(name)
        return [int(value) for value in values]

    def names(self, name: str) -> list[str]:
        return [one for one in self.params.get(name, "").split(",") if one]

    def is_true(self, name: str) -> bool:
        # Python's "True" is not true to Discourse.
        return self.params.get(name) == "true"


Handler = Callable[..., ResponseReturnValue]


def route(method: str, *rules: str, only: str | None = None) -> Callable[[Handler], Handler]:
    """The handler gets a `Call` first and runs under the forum's lock. `only` is a group."""

    def register(handler: Handler) -> Handler:
        def view(**path: Any) -> ResponseReturnValue:
            # The body is read first, so that a slow client holds nobody else up.
            forum, params = current_forum(), read_params()
            with forum.lock:
                user = admit(forum)
                if only and not (user and only in user.groups):
                    raise refusals.not_found()  # Discourse does not admit that the route exists
                return handler(Call(forum, user, params), **path)

        for rule in rules:
            api.add_url_rule(rule, handler.__name__, view, methods=[method])
        return handler

    return register


def current_forum() -> Forum:
    forum: Forum = request.environ[FORUM]
    return forum


def admit(forum: Forum) -> User | None:
    """Find out who calls, and charge the request to them."""
    forum.tables.run_due_jobs()
    now = forum.tables.now()
    if now < forum.throttled_until:
        wait = math.ceil((forum.throttled_until - now).total_seconds())
        raise refusals.address_too_fast(wait, rates.ADDRESS_BURST.code)
    key = request.headers.get("Api-Key")
    if key != forum.api_key:
        forum.tables.rates.spend(request.remote_addr, rates.ADDRESS_BURST, rates.ADDRESS)
    if key is None:
        return None
    name = request.headers.get("Api-Username", "").encode("latin-1").decode(errors="replace")
    if key != forum.api_key or forum.tables.find_user(name) is None:
        raise refusals.bad_key()
    user, is_reading = forum.log_in(name), request.method in ("GET", "HEAD")
    # The other users stand for people in browsers, who would not be using the key.
    if user is forum.bot:
        if is_reading and now < forum.overloaded_until:
            if forum.marks_overload:
                after_this_request(_mark_overload)
            return None
        if now < forum.key_refused_until:
            raise refusals.bad_key()
        forum.tables.rates.spend(user, rates.API_KEY)
    if not is_reading and request.endpoint not in _ALLOWED_WHEN_READ_ONLY:
        forum.check_writable()
    return user


def _mark_overload(response: Response) -> Response:
    response.set_cookie("dosp", "1")
    return response


def read_params() -> MultiDict[str, str]:
    params = MultiDict([*request.args.items(multi=True), *request.form.items(multi=True)])
    if request.is_json and request.get_data():
        body = request.get_json(silent=True)
        if not isinstance(body, dict):
            raise refusals.bad_parameter("the body is not a JSON object")
        for name, value in body.items():
            params.update(_as_form_fields(name, value))
    for name, value in params.items(multi=True):
        if _NOT_TEXT.search(value):
            raise refusals.bad_parameter(name)
    return params


def _as_form_fields(name: str, value: object) -> Iterator[tuple[str, str]]:
    """Spell JSON the way a form does, as in `post[raw]` and `post_ids[]`."""
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _as_form_fields(f"{name}[{key}]", inner)
    elif isinstance(value, list):
        for item in value:
            yield from _as_form_fields(f"{name}[]", item)
    elif isinstance(value, bool):
        yield name, str(value).lower()
    elif value is not None:
        yield name, str(value)
