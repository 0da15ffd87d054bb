"""The ways in which the forum says no."""

from typing import Any


class Denied(Exception):
    """The forum published nothing. `status` and `body` are what the API answers."""

    def __init__(self, status: int, *errors: str, body: Any = None, **fields: Any) -> None:
        """`body` is for the answers that do not have the usual list of errors."""
        super().__init__(" ".join(errors))
        self.status, self.errors = status, list(errors)
        self.headers: dict[str, str] = fields.pop("headers", {})
        self.body: dict[str, Any] | str = body or {"errors": self.errors, **fields}


def invalid(*errors: str) -> Denied:
    return Denied(422, *errors)


def invalid_post(*errors: str) -> Denied:
    return Denied(422, *errors, action="create_post")


def failed(reason: str) -> Denied:
    return Denied(422, reason, body={"failed": "FAILED"})


def missing_parameter(name: str) -> Denied:
    return Denied(400, f"param is missing or the value is empty: {name}")


def bad_parameter(name: str) -> Denied:
    message = f"You supplied invalid parameters to the request: {name}"
    return Denied(400, message, error_type="invalid_parameters")


def forbidden(message: str = "You are not permitted to view the requested resource.") -> Denied:
    return Denied(403, message, error_type="invalid_access")


def require(allowed: bool) -> None:
    if not allowed:
        raise forbidden()


def bad_key() -> Denied:
    return forbidden(
        "You are not permitted to view the requested resource. The API username or key is invalid."
    )


def not_found() -> Denied:
    return Denied(404, "The requested URL or resource could not be found.", error_type="not_found")


def server_error() -> Denied:
    message = "Internal Server Error"
    return Denied(500, message, body={"status": 500, "error": message})


def too_fast(seconds: int, code: str | None) -> Denied:
    time_left = _in_words(seconds)
    return Denied(
        429,
        f"You’ve performed this action too many times. Please wait {time_left}.",
        headers=_retry_headers(seconds, code),
        error_type="rate_limit",
        extras={"wait_seconds": seconds, "time_left": time_left},
    )


def address_too_fast(seconds: int, code: str | None) -> Denied:
    # This limit sits in front of the application, so its answer is plain text.
    message = f"Slow down, too many requests from this IP address. Retry in {seconds} seconds."
    return Denied(429, message, headers=_retry_headers(seconds, code), body=message)


def _retry_headers(seconds: int, code: str | None) -> dict[str, str]:
    headers = {"Retry-After": str(seconds)}
    if code:
        headers["Discourse-Rate-Limit-Error-Code"] = code
    return headers


def _in_words(seconds: int) -> str:
    size, unit = next(u for u in [(3600, "hour"), (60, "minute"), (1, "second")] if seconds >= u[0])
    count = seconds // size
    return f"{count} {unit}{'' if count == 1 else 's'}"
