"""Checks of what the host account may do."""

from collections.abc import Iterator

from forum_host.discourse.errors import AsVisitor, ForumError, KeyRefused, Refused
from forum_host.discourse.forum import Forum
from forum_host.discourse.records import User
from forum_host.doctor.findings import Finding, failed, forum_warning, ok, warning
from forum_host.hosting.course.threads.forum_warnings import about_account

SHARED_REQUESTS = 60  # a minute, by Discourse's default


def check_rights(account: User) -> Iterator[Finding]:
    name, level = account.username, account.trust_level
    if account.moderator:
        yield ok("rights", f"{name} is a moderator")
        return
    if level == 0:
        yield failed(
            "rights",
            f"{name} is at trust level 0 and cannot start PMs, so no role could be sent. Ask the "
            "admin to make it a moderator, or to raise its trust level.",
        )
        return
    yield ok("rights", f"{name} is at trust level {level}, which is enough to run games")
    yield from (forum_warning("rights", said, name) for said in about_account(account))
    if not account.can_close_topics:
        yield warning(
            "rights",
            f"{name} cannot close topics, so the game topic stays open and stray posts are "
            "reported to the hosts. Trust level 4 or moderator mends it.",
        )
    if not account.can_remove_from_pms:
        yield warning(
            "rights",
            f"{name} cannot remove people from PMs, so a PM that must lose a member goes on in a "
            "new one. Trust level 2 mends it.",
        )
    yield warning(
        "rights",
        f"{name} has a daily limit on edits. When they run out, the board is posted anew as a "
        "reply. A moderator has no limit.",
    )
    yield warning(
        "rights",
        f"{name} cannot make a PM private again if staff make it public, or see who edited a "
        "post if the forum hides edit histories. A moderator can do both.",
    )


def check_feed(forum: Forum) -> Iterator[Finding]:
    try:
        page = forum.patiently(lambda: forum.private_posts(None))
    except (Refused, KeyRefused, AsVisitor) as refusal:
        yield failed(
            "feed",
            f"the forum refuses /private-posts.json ({refusal}), by which the daemon reads its "
            "PMs. Ask the admin for a key with global scope, and to let that address and the "
            "key's headers through any proxy.",
        )
        return
    if page and all(post.raw is None for post in page):
        yield failed("feed", "/private-posts.json has no texts. Ask the admin to upgrade.")
    else:
        yield ok("feed", f"{forum.username} can read its PMs")


def check_translations(forum: Forum, account: User) -> Iterator[Finding]:
    try:
        translates = forum.patiently(forum.translates_posts)
    except ForumError:  # no game needs this answer
        return
    if translates and account.preferences.shows_translations:
        yield warning(
            "language",
            f"the forum translates posts for {account.username}, so reading each as it was "
            "written takes more requests, and earlier versions cannot be read. Ask the admin to "
            "turn off the account's preference automatically_translate, or on an older forum to "
            "turn on show_original_content.",
        )


def check_budget(requests_per_minute: int) -> Iterator[Finding]:
    if requests_per_minute > SHARED_REQUESTS:
        yield warning(
            "rate limit",
            f"all of a forum's API keys share {SHARED_REQUESTS} requests a minute. Lower "
            f"requests_per_minute from {requests_per_minute}, unless the admin has raised that.",
        )
