"""New posts: replies, topics and PMs.

`skip` is the API's `skip_validations`. It lifts most checks, but not all of them.
"""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from itertools import islice

from forum_host.sandbox import rates, refusals, rights, text_checks
from forum_host.sandbox.actions import full_topics, quotes
from forum_host.sandbox.actions.editing import remove_full_quote
from forum_host.sandbox.records import CATEGORY_ID, QueuedPost, StoredPost, Topic, User
from forum_host.sandbox.tables import Tables

_TRIMMED = (
    "{}\n\n<details class='elided'>\n"
    "<summary title='Show trimmed content'>&#183;&#183;&#183;</summary>\n\n{}\n\n</details>"
)


def reply(
    tables: Tables,
    user: User,
    topic_id: int,
    raw: str,
    *,
    reply_to: int | None = None,
    skip_validations: bool = False,
) -> StoredPost:
    topic = tables.topics.get(topic_id)
    if topic is None or not rights.can_reply(tables, user, topic):
        raise refusals.invalid_post(
            "Something has gone wrong. "
            "Perhaps this topic was closed or deleted while you were looking at it?"
        )
    errors = [] if skip_validations else list(_reply_errors(tables, user, topic))
    errors += _slow_mode_errors(tables, user, topic)
    post = _publish(tables, user, topic, raw, errors, skip=skip_validations)
    if reply_to is not None and 1 <= reply_to < post.post_number:
        post.reply_to_post_number = reply_to
    remove_full_quote(tables, post)
    full_topics.close_if_full(tables, topic)
    return post


def reply_by_email(
    tables: Tables,
    user: User,
    topic_id: int,
    text: str,
    *,
    history: str = "",
    dated: datetime | None = None,
) -> StoredPost:
    """`history` is what the forum trims from the mail. `dated` is its `Date` header."""
    if history and topic_id in tables.topics and tables.topics[topic_id].is_pm:
        text = _TRIMMED.format(text, history)
    post = reply(tables, user, topic_id, text)
    post.via_email = True
    if dated and dated < post.created_at:
        post.created_at = dated.replace(microsecond=0)
    return post


def create_topic(
    tables: Tables,
    user: User,
    title: str,
    raw: str,
    *,
    category: int | None = CATEGORY_ID,
    external_id: str | None = None,
    skip_validations: bool = False,
) -> StoredPost:
    if category is None:
        raise refusals.invalid_post("Category can't be blank")
    if category not in tables.categories:
        raise refusals.bad_parameter("category")
    if not tables.categories[category].admits(user) or tables.is_silenced(user):
        raise refusals.forbidden()
    topic = tables.new_topic(text_checks.tidy_title(title), user, tables.categories[category])
    return _start(tables, topic, raw, external_id, skip=skip_validations)


def create_pm(
    tables: Tables,
    user: User,
    names: Sequence[str],
    title: str,
    raw: str,
    *,
    external_id: str | None = None,
    skip_validations: bool = False,
) -> StoredPost:
    if not rights.can_send_pms(user):
        raise refusals.invalid_post("Sorry, you cannot send a personal message to that user.")
    if not names:
        raise refusals.invalid_post("You must select a valid user.")
    recipients = [found for name in names if (found := tables.find_user(name))]
    groups = [group for name in names if (group := tables.find_group(name))]
    if len(recipients) + len(groups) < len(names):
        raise refusals.invalid_post(
            "One of the users you are sending this message to could not be found."
        )
    if not (skip_validations or user.staff):
        if len(recipients) > (most := tables.settings.max_allowed_message_recipients):
            raise refusals.invalid_post(f"You can send a message to {most} recipients.")
        for recipient in recipients:
            if tables.is_suspended(recipient):
                raise refusals.invalid_post(
                    f"Sorry, {recipient.username} is not accepting messages at the moment."
                )
    topic = tables.new_topic(text_checks.tidy_title(title), user, None)
    topic.members, topic.groups = list(dict.fromkeys([user, *recipients])), groups
    return _start(tables, topic, raw, external_id, skip=skip_validations)


def _start(
    tables: Tables, topic: Topic, raw: str, external_id: str | None, *, skip: bool
) -> StoredPost:
    user = topic.author
    errors: list[str] = []
    if not skip or not topic.title:
        errors += text_checks.title_errors(topic.title, is_pm=topic.is_pm)
        errors += text_checks.used_title_errors(tables, topic, topic.title)
    if not (skip and user.staff):
        errors += text_checks.blocked_word_errors(tables, topic.title)
    if external_id and not re.fullmatch(r"[A-Za-z0-9_-]{1,50}", external_id):
        errors.append("External ID is invalid")
    if external_id and external_id.lower() in tables.external_ids:
        if skip:
            # With the validation skipped, only the database's unique index is left to object.
            raise refusals.server_error()
        errors.append("External ID has already been taken")
    post = _publish(tables, user, topic, raw, errors, skip=skip)
    if external_id:  # a topic that went to the queue never gets here, and so loses its id
        topic.external_id = external_id
        tables.external_ids[external_id.lower()] = topic
    return post


def _publish(
    tables: Tables, user: User, topic: Topic, raw: str, errors: list[str], *, skip: bool
) -> StoredPost:
    raw = text_checks.tidy_body(raw)
    if not skip or not raw:
        errors += text_checks.body_errors(tables, raw, is_pm=topic.is_pm)
        errors += text_checks.repeat_errors(tables, user, raw, is_pm=topic.is_pm)
    if not (skip and user.staff):
        errors += text_checks.blocked_word_errors(tables, raw)
    if errors:
        raise refusals.invalid_post(*errors)
    cooked = quotes.marked(tables, user, tables.cook(raw, topic.id))
    if not skip and (errors := list(text_checks.content_errors(user, cooked))):
        raise refusals.invalid_post(*errors)
    if _needs_approval(user, topic):
        raise _enqueue(tables, user, topic, raw)
    if not (skip or user.staff):
        tables.rates.spend(user, *_limits(tables, user, topic))
    post = tables.add_post(topic, user, raw, cooked)
    tables.recent_texts.put((user, topic.is_pm, raw), post)
    return post


def _needs_approval(user: User, topic: Topic) -> bool:
    if user.staff or not (category := topic.category):
        return False
    review = category.reply_review if topic.posts else category.topic_review
    return user.needs_approval or review.holds(user)


def _enqueue(tables: Tables, user: User, topic: Topic, raw: str) -> refusals.Denied:
    queued = QueuedPost(next(tables.queue_ids), user, topic, raw, tables.now())
    tables.review_queue[queued.id] = queued
    pending = sum(one.author is user for one in tables.review_queue.values())
    # A success to HTTP, although nothing appears on the forum.
    body = {"action": "enqueued", "success": True, "pending_count": pending}
    return refusals.Denied(200, "Your post waits for a moderator's approval.", body=body)


def review(
    tables: Tables, user: User, queued_id: int, *, approve: bool = True
) -> StoredPost | None:
    """An approved post is new as of now, and is held to no other rule."""
    refusals.require(user.staff)
    if (queued := tables.review_queue.pop(queued_id, None)) is None:
        raise refusals.not_found()
    if not approve:
        return None
    topic = queued.topic
    if not topic.posts:
        topic.id, topic.created_at = len(tables.topics) + 1, tables.now()
    return tables.add_post(topic, queued.author, queued.raw)


def _limits(tables: Tables, user: User, topic: Topic) -> Iterator[rates.Limit]:
    yield rates.NEW_USER_POSTS if user.trust_level == 0 else rates.POSTS
    if not topic.posts:
        yield rates.TOPICS
        yield rates.DAILY_PMS if topic.is_pm else rates.DAILY_TOPICS
    elif rights.is_newcomer(tables, user):
        yield rates.FIRST_DAY_REPLIES


def _slow_mode_errors(tables: Tables, user: User, topic: Topic) -> Iterator[str]:
    if rights.is_slowed(user, topic):
        since = tables.now() - timedelta(seconds=topic.slow_mode_seconds)
        if any(post.author is user and post.created_at > since for post in topic.posts):
            yield "This topic is in slow mode."


def _reply_errors(tables: Tables, user: User, topic: Topic) -> Iterator[str]:
    if user.staff or topic.is_pm or user is topic.author:
        return
    if user.trust_level == 0 and sum(post.author is user for post in topic.posts) >= 3:
        yield "We're sorry, but new users are temporarily limited to 3 replies in the same topic."
    most = tables.settings.max_consecutive_replies
    if most and [post.author for post in islice(tables.newest_posts(topic), most)] == [user] * most:
        yield f"No more than {most} consecutive replies are allowed."
