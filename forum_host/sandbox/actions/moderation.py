"""What staff and leaders do to a whole topic. Most changes leave a small action, but not all."""

from collections.abc import Sequence

from forum_host.sandbox import refusals, rights
from forum_host.sandbox.actions.editing import revise_topic
from forum_host.sandbox.records import CATEGORY_ID, Topic, User
from forum_host.sandbox.tables import Tables


def set_status(tables: Tables, user: User, topic: Topic, status: str, enabled: bool) -> None:
    if status not in ("closed", "archived", "visible"):
        raise refusals.bad_parameter("status")
    refusals.require(rights.can_moderate(user))
    if getattr(topic, status) != enabled:
        setattr(topic, status, enabled)
        tables.add_small_action(topic, user, f"{status}.{'enabled' if enabled else 'disabled'}")


def set_slow_mode(tables: Tables, user: User, topic: Topic, seconds: int) -> None:
    refusals.require(rights.can_moderate(user))
    topic.slow_mode_seconds = seconds


def set_deleted(tables: Tables, user: User, topic: Topic, deleted: bool = True) -> None:
    """A topic comes and goes with its first post."""
    refusals.require(user.staff)
    topic.posts[0].trashed_at = tables.now() if deleted else None
    tables.bus.announce_post(topic.posts[0], "deleted" if deleted else "recovered")


def move_topic(tables: Tables, user: User, topic: Topic, category_id: int) -> None:
    category = tables.categories.get(category_id)
    if category is None or topic.is_pm:
        raise refusals.bad_parameter("category_id")
    refusals.require(rights.can_edit(tables, user, topic.posts[0]) and category.admits(user))
    if category is not topic.category:
        revise_topic(tables, user, topic)
        topic.category = category


def convert(
    tables: Tables,
    user: User,
    topic: Topic,
    category_id: int | None = CATEGORY_ID,
    *,
    silent: bool = False,
) -> None:
    """To a public topic in that category, or with none to a PM. A bulk action is `silent`."""
    refusals.require(user.staff)
    if category_id is None:
        topic.members = _members_as_pm(tables, user, topic)
    elif category_id not in tables.categories:
        raise refusals.bad_parameter("category_id")
    elif not topic.is_pm:
        return
    if silent:
        tables.bus.announce_topic(topic)
    else:
        revise_topic(tables, user, topic)
    topic.category = None if category_id is None else tables.categories[category_id]
    if not silent:
        tables.add_small_action(topic, user, "private_topic" if topic.is_pm else "public_topic")


def _members_as_pm(tables: Tables, user: User, topic: Topic) -> list[User]:
    if topic.is_pm:
        raise refusals.server_error()  # Discourse trips over the missing category
    posters = [post.author for post in tables.shown_posts(topic) if not post.action_code]
    members = list(dict.fromkeys([*topic.members, *posters, user]))
    if len(members) > (most := tables.settings.max_allowed_message_recipients):
        raise refusals.invalid(f"A message can have at most {most} recipients.")
    return members


def move_posts(
    tables: Tables, user: User, topic: Topic, post_ids: Sequence[int], to: Topic | str
) -> Topic:
    """Into another topic, or into a new one with that title. The posts keep their ids."""
    refusals.require(rights.can_moderate(user))
    posts = [post for post in topic.posts[1:] if post.id in post_ids and not post.action_code]
    if not posts or len(posts) < len(set(post_ids)) or to is topic or not to:
        raise refusals.failed("Choose replies of this topic, and another topic for them.")
    if isinstance(to, str):
        to = tables.new_topic(to, posts[0].author, topic.category)
        to.members = list(topic.members) if to.is_pm else []
        tables.topics[to.id] = to
    vacated = posts[0].post_number
    for post in posts:
        topic.posts.remove(post)
        to.highest_post_number += 1
        post.topic, post.post_number, post.updated_at = to, to.highest_post_number, tables.now()
        to.posts.append(post)
    topic.posts_count -= len(posts)
    to.posts_count += len(posts)
    # The note takes the first moved post's number, so it is not among the topic's newest posts.
    words = f"Posts were moved to [{to.title}]({to.path})."
    tables.add_small_action(topic, user, "split_topic", raw=words).post_number = vacated
    topic.highest_post_number -= 1
    topic.posts.sort(key=lambda post: post.post_number)
    return to
