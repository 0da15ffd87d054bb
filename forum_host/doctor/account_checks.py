"""Checks of what the host account may do."""

from collections.abc import Iterator
from contextlib import suppress

from forum_host.discourse.errors import AsVisitor, ForumError, KeyRefused, Refused
from forum_host.discourse.forum import Forum
from forum_host.discourse.records import User
from forum_host.doctor.findings import Finding, failed, ok, warning

SHARED_LIMIT = 60  # requests a minute, by Discourse's default

_LEVEL, _KEY = "doctor.ask.level", "doctor.ask.key"


def check_rights(account: User) -> Iterator[Finding]:
    name, level = account.username, account.trust_level
    if account.moderator:
        yield ok("rights", "doctor.rights.moderator", name=name)
        return
    if level == 0:
        yield failed("rights", "doctor.rights.level_zero", name=name).asking(_LEVEL)
        return
    yield ok("rights", "doctor.rights.enough", name=name, level=level)
    yield ok("rights", "doctor.rights.no_moderator", name=name)
    if not account.can_close_topics:
        yield warning("rights", "doctor.rights.cannot_close", name=name).asking(_LEVEL)
    if not account.can_remove_from_pms:
        yield warning("rights", "doctor.rights.cannot_remove", name=name).asking(_LEVEL)


def asks_without_a_key(visitor: Forum | None, *, has_one: bool) -> list[str]:
    """A visitor can often see whether the account is there, which saves asking twice."""
    everything = ["doctor.ask.account", _LEVEL, _KEY, "doctor.ask.any_category"]
    with suppress(ForumError):
        if visitor:
            account = visitor.patiently(visitor.user, visitor.username)
            if account is None:
                return everything
            if account.admin:
                return ["doctor.ask.no_admin", _LEVEL, _KEY]
            return [_KEY] if account.profile_hidden or account.can_close_topics else [_LEVEL, _KEY]
    return [_KEY] if has_one else everything


def check_feed(forum: Forum) -> Iterator[Finding]:
    try:
        page = forum.patiently(forum.private_posts, None)
    except (Refused, KeyRefused, AsVisitor) as error:
        yield failed("feed", "doctor.feed.refused", error=error).asking("doctor.ask.feed")
        return
    if page and all(post.raw is None for post in page):
        yield failed("feed", "doctor.feed.no_texts").asking("doctor.ask.upgrade")
    else:
        yield ok("feed", "doctor.feed.ok", name=forum.username)


def check_translations(forum: Forum, account: User) -> Iterator[Finding]:
    with suppress(ForumError):  # no game needs this answer
        if forum.patiently(forum.translates_posts) and account.preferences.shows_translations:
            found = warning("language", "doctor.translated", name=account.username)
            yield found.asking("doctor.ask.translation")


def check_budget(wanted: int) -> Iterator[Finding]:
    if wanted > SHARED_LIMIT:
        yield warning("rate limit", "doctor.too_many_requests", shared=SHARED_LIMIT, wanted=wanted)
