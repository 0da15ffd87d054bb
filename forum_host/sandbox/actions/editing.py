"""Changes to a post that exists: edits, versions, deletion and recovery."""

import re
from datetime import timedelta

from rapidfuzz.distance import Indel
from selectolax.lexbor import LexborHTMLParser

from forum_host.sandbox import rates, refusals, rights, text_checks
from forum_host.sandbox.actions import quotes
from forum_host.sandbox.records import Revision, StoredPost, Topic, User
from forum_host.sandbox.tables import Tables

GRACE_PERIOD = timedelta(seconds=300)
STUB = "(post deleted by author)"
STUB_LIFETIME = timedelta(hours=24)

_OPENING_QUOTE = re.compile(r"\s*\[quote.+\[/quote\]", re.IGNORECASE | re.DOTALL)


def edit(tables: Tables, user: User, post: StoredPost, raw: str, reason: str | None) -> None:
    _check_editor(tables, user, post)
    raw = text_checks.tidy_body(raw)
    if raw == post.raw:
        return
    is_pm = post.topic.is_pm
    errors = [
        *text_checks.body_errors(tables, raw, is_pm=is_pm),
        *text_checks.repeat_errors(tables, user, raw, is_pm=is_pm, editing=post),
        *text_checks.blocked_word_errors(tables, raw),
    ]
    if post.post_number == 1:
        errors += text_checks.title_errors(post.topic.title, is_pm=is_pm)
        errors += text_checks.blocked_word_errors(tables, post.topic.title)
    if errors:
        raise refusals.invalid(*errors)
    cooked = quotes.marked(tables, user, tables.cook(raw, post.topic_id))
    if errors := list(text_checks.content_errors(user, cooked)):
        raise refusals.invalid(*errors)

    has_new_reason = bool(reason) and reason != post.edit_reason
    if has_new_reason or not _is_grace_edit(tables, user, post, raw):
        if rights.is_slowed(user, post.topic):
            raise refusals.invalid("This topic is in slow mode, so its posts cannot be edited.")
        _spend_edit(tables, user)
        _begin_version(tables, user, post, raw, reason)
    else:
        post.first_grace_edit_at = post.first_grace_edit_at or tables.now()
        last = post.revisions[-1] if post.revisions else None
        if last and last.kept_raw == raw and not last.changed_topic:
            # The edit undoes the last revision, which then never happened.
            post.version_raw = post.revisions.pop().kept_raw
    post.raw, post.cooked = raw, cooked
    _touch(tables, post)


def retitle(tables: Tables, user: User, topic: Topic, title: str) -> None:
    _check_editor(tables, user, topic.posts[0])
    title = text_checks.tidy_title(title)
    if title == topic.title:
        return
    errors = [
        *text_checks.title_errors(title, is_pm=topic.is_pm),
        *text_checks.used_title_errors(tables, topic, title),
        *text_checks.blocked_word_errors(tables, title),
    ]
    if errors:
        raise refusals.invalid(*errors)
    revise_topic(tables, user, topic)
    topic.title = title


def revise_topic(tables: Tables, user: User, topic: Topic) -> None:
    """Put a change of title, category or privacy in the first post's history."""
    first = topic.posts[0]
    if tables.is_2026 or not _is_grace_edit(tables, user, first, first.raw):
        _spend_edit(tables, user)
        _begin_version(tables, user, first, first.raw, None)
    if first.revisions:
        first.revisions[-1].changed_topic = True
    _touch(tables, first)
    tables.bus.announce_topic(topic)


def set_locked(tables: Tables, user: User, post: StoredPost, locked: bool = True) -> None:
    refusals.require(user.staff)
    post.locked = locked


def delete(tables: Tables, user: User, post: StoredPost) -> StoredPost:
    refusals.require(rights.can_delete(tables, user, post))
    if rights.can_moderate(user):
        post.trashed_at = tables.now()
        tables.bus.announce_post(post, "deleted")
    else:
        _rewrite(tables, user, post, STUB)
        post.user_deleted = True
        post.trashed_at = tables.now() + STUB_LIFETIME
    return post


def recover(tables: Tables, user: User, post: StoredPost) -> StoredPost:
    refusals.require(rights.can_recover(tables, user, post))
    if post.user_deleted:
        _rewrite(tables, user, post, post.earlier_versions[-1])
    post.user_deleted = False
    post.trashed_at = None
    tables.bus.announce_post(post, "recovered")
    return post


def remove_full_quote(tables: Tables, post: StoredPost) -> None:
    """The forum itself edits out an opening quote that repeats the whole previous post."""
    opening = _OPENING_QUOTE.match(post.raw)
    if not opening or not (rest := post.raw[opening.end() :].strip()):
        return
    quotes = LexborHTMLParser(post.cooked).css("body > aside.quote > blockquote")
    previous = next((one for one in tables.newest_posts(post.topic) if one is not post), None)
    if len(quotes) != 1 or previous is None:
        return
    if quotes[0].text().split() == LexborHTMLParser(previous.cooked).text().split():
        reason = "Automatically removed quote of whole previous post."
        _rewrite(tables, tables.system, post, rest, reason)


def _check_editor(tables: Tables, user: User, post: StoredPost) -> None:
    if user is post.author and rights.is_too_old_to_edit(tables, user, post):
        raise refusals.invalid("That post was created too long ago. It can no longer be edited.")
    refusals.require(rights.can_edit(tables, user, post))


def _is_grace_edit(tables: Tables, user: User, post: StoredPost, raw: str) -> bool:
    allowance = 400 if user.staff or user.trust_level >= 2 else 100
    return (
        user is post.last_editor
        and tables.now() - post.version_at <= GRACE_PERIOD
        and Indel.distance(post.version_raw, raw, score_cutoff=allowance) <= allowance
    )


def _spend_edit(tables: Tables, user: User) -> None:
    if not user.staff:
        tables.rates.spend(user, rates.LEADER_EDITS if user.trust_level == 4 else rates.EDITS)


def _rewrite(
    tables: Tables, user: User, post: StoredPost, raw: str, reason: str | None = None
) -> None:
    _begin_version(tables, user, post, raw, reason)
    post.raw, post.cooked = raw, tables.cook(raw, post.topic_id)
    _touch(tables, post)


def _begin_version(
    tables: Tables, user: User, post: StoredPost, raw: str, reason: str | None
) -> None:
    kept = post.version_raw if _skips_grace_edits(tables, user, post) else post.raw
    post.revisions.append(Revision(user, tables.now(), reason or None, kept, post.raw))
    post.version_at, post.first_grace_edit_at = tables.now(), None
    post.version_raw = raw
    post.edit_reason = reason or None


def _skips_grace_edits(tables: Tables, user: User, post: StoredPost) -> bool:
    """Whether the history will give the ending version as it began.

    Discourse remembers that text for one grace period from the edit that first overwrote it.
    """
    since = post.first_grace_edit_at
    if since is None or tables.now() - since > GRACE_PERIOD:
        return False
    return not tables.is_2026 or (post.version == 1 and user is post.author)


def _touch(tables: Tables, post: StoredPost) -> None:
    # An edit always shows in `updated_at`, even on a test's clock that stands still.
    post.updated_at = max(tables.now(), post.updated_at + timedelta(milliseconds=1))
    tables.bus.announce_post(post, "revised")
