"""Checks of the forum itself: its address, its version and its clock."""

import math
import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from urllib.parse import urljoin, urlsplit

from forum_host.discourse.errors import ForumError, NoAnswer, Refused, Unreachable
from forum_host.discourse.forum import Forum
from forum_host.doctor.findings import Finding, failed, ok, warning

# The first release after discourse/discourse#30990 and #30991, which made the feed page by id.
OLDEST_VERSION = "3.4.0.beta4"
LARGEST_SKEW = 5  # seconds; the `Date` header is good to one

_VERSION = re.compile(r"v?(\d+)\.(\d+)\.(\d+)(?:\.beta(\d+))?")
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
_USE_FRONT_PAGE = (
    "Set forum.url to the address of the forum's front page as the browser shows it, with any "
    "subfolder, like https://example.org/forum."
)


def check_address(visitor: Forum) -> Finding:
    """Asked without the key, so that a wrong address never gets it."""
    url = visitor.url
    if (urlsplit(url).hostname or "").endswith(".example"):
        return failed("address", f"{url} is only an example. {_USE_FRONT_PAGE}")
    try:
        visitor.patiently(visitor.version)
    except Unreachable:
        return failed("address", f"{url} cannot be reached. Check forum.url and the network.")
    except Refused as refusal:
        return _refused_address(visitor, refusal)
    except NoAnswer as error:
        if str(error) == "SSLError":
            advice = "Check that the site has https and that this machine trusts its certificate."
            return failed("address", f"no secure connection to {url} can be made. {advice}")
        return _not_discourse(visitor, str(error))
    except ForumError as error:
        return failed("address", f"{url}: {error}. Try again later.")
    return ok("address", f"Discourse answers at {url}")


def _refused_address(visitor: Forum, refusal: Refused) -> Finding:
    url = visitor.url
    if 300 <= refusal.status < 400:
        target = urljoin(f"{url}/about.json", refusal.reason)
        root = target.removesuffix("/about.json")
        advice = _USE_FRONT_PAGE if root == target else "Set forum.url to that."
        return failed("address", f"{url} redirects to {root}. {advice}")
    if refusal.status == 403:
        return warning(
            "address",
            f"{url} refuses visitors. If the forum is for members only, games work but "
            "`forum-host verify` does not. If a firewall is in the way, ask the admin to let "
            "this machine through.",
        )
    return _not_discourse(visitor, str(refusal))


def _not_discourse(visitor: Forum, why: str) -> Finding:
    """People paste the address of a page, so look for the forum above it."""
    parts = urlsplit(visitor.url)
    for parent in PurePosixPath(parts.path).parents:
        above = Forum(parts._replace(path=str(parent)).geturl(), "", None, 10, visitor.clock)
        try:
            above.version()
        except ForumError:
            continue
        return failed("address", f"the forum is at {above.url}. Set forum.url to that.")
    return failed(
        "address", f"{visitor.url} does not answer as Discourse does ({why}). {_USE_FRONT_PAGE}"
    )


def check_encryption(url: str) -> Iterator[Finding]:
    parts = urlsplit(url)
    if parts.scheme == "http" and parts.hostname not in _THIS_MACHINE:
        yield warning("address", "over http, the key and the roles can be overheard. Use https.")


def check_version(forum: Forum) -> Iterator[Finding]:
    version = forum.patiently(forum.version)
    release, oldest = _release(version), _release(OLDEST_VERSION)
    assert oldest
    needed = f"Games need {OLDEST_VERSION} or later"
    # A `-dev` build is from some day before its release.
    if release is None or (release == oldest and "-dev" in version):
        yield warning("version", f"{version[:40]!r} may be too old. {needed}; ask the admin.")
    elif release < oldest:
        yield failed(
            "version",
            f"Discourse {version} can skip messages when its private feed is paged. {needed}; "
            "ask the admin to upgrade.",
        )
    else:
        yield ok("version", f"Discourse {version}")


def _release(version: str) -> tuple[float, ...] | None:
    found = _VERSION.match(version)
    return tuple(float(part or math.inf) for part in found.groups()) if found else None


def check_clock(forum: Forum) -> Finding:
    """Goes by the forum's last reply."""
    skew = forum.forum_clock.skew.total_seconds()
    if abs(skew) <= LARGEST_SKEW:
        return ok("clock", "this machine agrees with the forum")
    return warning(
        "clock",
        f"the forum is {abs(skew):,.0f} seconds {'ahead of' if skew > 0 else 'behind'} this "
        "machine. Deadlines go by the forum's clock. Turn on time syncing here "
        "(`timedatectl set-ntp true`), or tell the admin if the forum's is wrong.",
    )
