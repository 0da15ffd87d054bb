"""Checks of the forum itself: its address, its version and its clock."""

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePosixPath
from urllib.parse import urljoin, urlsplit

from forum_host.discourse.errors import ForumError, NoAnswer, Refused, Unreachable
from forum_host.discourse.forum import Forum
from forum_host.doctor.findings import Finding, failed, ok, warning
from forum_host.rules.words import words

# The first release after discourse/discourse#30990 and #30991, which made the feed page by id.
OLDEST = "3.4.0.beta4"
LARGEST_SKEW = 5  # seconds; the `Date` header is good to one

_VERSION = re.compile(r"v?(\d+)\.(\d+)\.(\d+)(?:\.beta(\d+))?")
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
_ADVICE = words("doctor.address.use_front_page")


def check_address(visitor: Forum) -> Finding:
    """Asked without the key, so that a wrong address never gets it."""
    url = visitor.url
    if (urlsplit(url).hostname or "").endswith(".example"):
        return failed("address", "doctor.address.example", url=url, advice=_ADVICE)
    try:
        visitor.patiently(visitor.version)
    except Unreachable:
        return failed("address", "doctor.address.unreachable", url=url)
    except Refused as refusal:
        return _refused_address(visitor, refusal)
    except NoAnswer as error:
        if str(error) == "SSLError":
            return failed("address", "doctor.address.insecure", url=url)
        return _not_discourse(visitor, error)
    except ForumError as error:
        return failed("address", "doctor.address.try_later", url=url, error=error)
    return ok("address", "doctor.address.ok", url=url)


def _refused_address(visitor: Forum, refusal: Refused) -> Finding:
    url = visitor.url
    if refusal.is_redirect:
        target = urljoin(f"{url}/about.json", refusal.reason)
        root = target.removesuffix("/about.json")
        key = "doctor.address.redirects" if root == target else "doctor.address.moved"
        return failed("address", key, url=url, root=root, advice=_ADVICE)
    if refusal.status == 403:
        return warning("address", "doctor.address.no_visitors", url=url)
    return _not_discourse(visitor, refusal)


def _not_discourse(visitor: Forum, error: ForumError) -> Finding:
    """People paste the address of a page, so look for the forum above it."""
    url, parts = visitor.url, urlsplit(visitor.url)
    for parent in PurePosixPath(parts.path).parents:
        above = Forum(parts._replace(path=str(parent)).geturl(), "", None, 10, visitor.clock)
        with suppress(ForumError):
            above.version()
            return failed("address", "doctor.address.above", url=above.url)
    return failed("address", "doctor.address.not_discourse", url=url, error=error, advice=_ADVICE)


def check_encryption(url: str) -> Iterator[Finding]:
    parts = urlsplit(url)
    if parts.scheme == "http" and parts.hostname not in _THIS_MACHINE:
        yield warning("address", "doctor.address.http")


def check_version(forum: Forum) -> Iterator[Finding]:
    version = forum.patiently(forum.version)
    release, oldest = _release(version), _release(OLDEST)
    # A `-dev` build is from some day before its release.
    if not release or (release == oldest and "-dev" in version):
        found = warning(
            "version", "doctor.version.unsure", version=repr(version[:40]), oldest=OLDEST
        )
        yield found.asking("doctor.ask.version")
    elif release < oldest:
        found = failed("version", "doctor.version.too_old", version=version, oldest=OLDEST)
        yield found.asking("doctor.ask.version")
    else:
        yield ok("version", "doctor.version.ok", version=version)


def _release(version: str) -> tuple[float, ...]:
    found = _VERSION.match(version)
    return tuple(float(part or math.inf) for part in found.groups()) if found else ()


def check_clock(forum: Forum) -> Finding:
    """Goes by the forum's last reply."""
    skew = forum.forum_clock.skew.total_seconds()
    if abs(skew) <= LARGEST_SKEW:
        return ok("clock", "doctor.clock.ok")
    side = words("doctor.clock.ahead" if skew > 0 else "doctor.clock.behind")
    return warning("clock", "doctor.clock.skew", seconds=round(abs(skew)), side=side)
