"""New posts: replies, topics and PMs.

`skip` is the API's `skip_validations`. It lifts most checks, but not all of them.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from forum_host.sandbox import rates, refusals, rights, text_checks
from forum_host.sandbox.editing import remove_full_quote
from forum_host.sandbox.records import CATEGORY_ID, StoredPost, Topic, User
from forum_host.sandbox.tables import Tables

MAX_RECIPIENTS = 30
PM_CLOSES_AT = 500
TOPIC_CLOSES_AT = 10_000


def reply(
    tables: Tables, user: User, topic_id: int, raw: str, reply_to: int | None, *, skip: bool
) -> StoredPost:
    topic = tables.topics.get(topic_id)
    if topic is None or not rights.can_reply(tables, user, topic):
        raise refusals.invalid_post(
            "Something has gone wrong. "
            "Perhaps this topic was closed or deleted while you were looking at it?"
        )
    errors = [] if skip else list(_reply_errors(tables, user, topic))
    post = _publish(tables, user, topic, raw, errors, skip=skip)
    if reply_to is not None and 1 <= reply_to < post.post_number:
        post.reply_to_post_number = reply_to
    remove_full_quote(tables, post)
    _close_if_full(tables, topic)
    return post


def create_topic(
    tables: Tables,
    user: User,
    title: str,
    raw: str,
    category: int | None,
    external_id: str | None,
    *,
    skip: bool,
) -> StoredPost:
    if category is None:
        raise refusals.invalid_post("Category can't be blank")
    if category != CATEGORY_ID:
        raise refusals.bad_parameter("category")
    return _start(tables, user, title, raw, [], external_id, skip=skip)


def create_pm(
    tables: Tables,
    user: User,
    names: Sequence[str],
    title: str,
    raw: str,
    external_id: str | None,
    *,
    skip: bool,
) -> StoredPost:
    if not rights.can_send_pms(user):
        raise refusals.invalid_post("Sorry, you cannot send a personal message to that user.")
    if not names:
        raise refusals.invalid_post("You must select a valid user.")
    if any(name.lower() not in tables.users for name in names):
        raise refusals.invalid_post(
            "One of the users you are sending this message to could not be found."
        )
    recipients = [tables.users[name.lower()] for name in names]
    if not (skip or user.staff):
        if len(recipients) > MAX_RECIPIENTS:
            raise refusals.invalid_post(f"You can send a message to {MAX_RECIPIENTS} recipients.")
        for recipient in recipients:
            if not recipient.accepts_pms or tables.is_suspended(recipient):
                raise refusals.invalid_post(
                    f"Sorry, {recipient.username} is not accepting messages at the moment."
                )
    members = list(dict.fromkeys([user, *recipients]))
    return _start(tables, user, title, raw, members, external_id, skip=skip)


def _start(
    tables: Tables,
    user: User,
    title: str,
    raw: str,
    members: list[User],
    external_id: str | None,
    *,
    skip: bool,
) -> StoredPost:
    topic = Topic(
        id=len(tables.topics) + 1,
        title=text_checks.tidy_title(title),
        author=user,
        is_pm=bool(members),
        created_at=tables.now(),
        members=members,
        external_id=external_id,
    )
    errors: list[str] = []
    if not skip or not topic.title:
        errors += text_checks.title_errors(tables, topic.title, is_pm=topic.is_pm)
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
    tables.topics[topic.id] = topic
    if external_id:
        tables.external_ids[external_id.lower()] = topic
    return post


def _publish(
    tables: Tables, user: User, topic: Topic, raw: str, errors: list[str], *, skip: bool
) -> StoredPost:
    raw = text_checks.tidy_body(raw)
    if not skip or not raw:
        errors += text_checks.body_errors(raw, is_pm=topic.is_pm)
        errors += text_checks.repeat_errors(tables, user, raw, is_pm=topic.is_pm)
    if not (skip and user.staff):
        errors += text_checks.blocked_word_errors(tables, raw)
    if errors:
        raise refusals.invalid_post(*errors)
    cooked = tables.cook(raw, topic.id)
    if not skip and (errors := list(text_checks.content_errors(user, cooked))):
        raise refusals.invalid_post(*errors)
    if user.needs_approval and not (user.staff or topic.is_pm):
        tables.review_queue[user].append(raw)
        raise refusals.enqueued(len(tables.review_queue[user]))
    if not (skip or user.staff):
        tables.rates.spend(user, *_limits(user, topic))
    post = tables.add_post(topic, user, raw, cooked)
    tables.recent_texts.put((user, topic.is_pm, raw), post)
    return post


def _limits(user: User, topic: Topic) -> Iterator[rates.Limit]:
    yield rates.NEW_USER_POSTS if user.trust_level == 0 else rates.POSTS
    if not topic.posts:
        yield rates.TOPICS
        yield rates.DAILY_PMS if topic.is_pm else rates.DAILY_TOPICS


def _reply_errors(tables: Tables, user: User, topic: Topic) -> Iterator[str]:
    if user.staff or topic.is_pm or user is topic.author:
        return
    if user.trust_level == 0 and sum(post.author is user for post in topic.posts) >= 3:
        yield "We're sorry, but new users are temporarily limited to 3 replies in the same topic."
    newest = (p for p in reversed(topic.posts) if not p.action_code and tables.is_shown(p))
    if [post.author for post in islice(newest, 3)] == [user] * 3:
        yield "No more than 3 consecutive replies are allowed."


def _close_if_full(tables: Tables, topic: Topic) -> None:
    limit = PM_CLOSES_AT if topic.is_pm else TOPIC_CLOSES_AT
    if not topic.closed and topic.posts_count >= limit:
        topic.closed = True
        note = f"Closed automatically at the limit of {limit} posts."
        tables.add_small_action(topic, tables.system, "closed.enabled", raw=note)
