"""Checks of what the host account may do."""

from collections.abc import Iterator
from contextlib import suppress

from forum_host.discourse.errors import AsVisitor, ForumError, KeyRefused, Refused
from forum_host.discourse.forum import Forum
from forum_host.discourse.records import User
from forum_host.doctor.findings import Finding, Level, failed, ok, warning
from forum_host.hosting.course.threads.forum_warnings import about_account

SHARED_LIMIT = 60  # requests a minute, by Discourse's default


def check_rights(account: User) -> Iterator[Finding]:
    name, level = account.username, account.trust_level
    if account.moderator:
        yield ok("rights", "doctor.rights.moderator", name=name)
        return
    if level == 0:
        yield failed("rights", "doctor.rights.level_zero", name=name)
        return
    yield ok("rights", "doctor.rights.enough", name=name, level=level)
    yield from (Finding(Level.WARNING, "rights", said) for said in about_account(account))
    if not account.can_close_topics:
        yield warning("rights", "doctor.rights.cannot_close", name=name)
    if not account.can_remove_from_pms:
        yield warning("rights", "doctor.rights.cannot_remove", name=name)
    yield warning("rights", "doctor.rights.limited_edits", name=name)
    yield warning("rights", "doctor.rights.cannot_make_private", name=name)


def check_feed(forum: Forum) -> Iterator[Finding]:
    try:
        page = forum.patiently(forum.private_posts, None)
    except (Refused, KeyRefused, AsVisitor) as error:
        yield failed("feed", "doctor.feed.refused", error=error)
        return
    if page and all(post.raw is None for post in page):
        yield failed("feed", "doctor.feed.no_texts")
    else:
        yield ok("feed", "doctor.feed.ok", name=forum.username)


def check_translations(forum: Forum, account: User) -> Iterator[Finding]:
    with suppress(ForumError):  # no game needs this answer
        if forum.patiently(forum.translates_posts) and account.preferences.shows_translations:
            yield warning("language", "doctor.translated", name=account.username)


def check_budget(wanted: int) -> Iterator[Finding]:
    if wanted > SHARED_LIMIT:
        yield warning("rate limit", "doctor.too_many_requests", shared=SHARED_LIMIT, wanted=wanted)
