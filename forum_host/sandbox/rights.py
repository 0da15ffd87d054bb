"""Who may read and do what. `None` is a reader who has not logged in."""

from datetime import timedelta

from forum_host.sandbox.records import StoredPost, Topic, User
from forum_host.sandbox.tables import Tables


def is_staff(user: User | None) -> bool:
    return user is not None and user.staff


def can_moderate(user: User) -> bool:
    return user.staff or user.trust_level == 4


def can_send_pms(user: User) -> bool:
    return user.staff or user.trust_level >= 1


def is_newcomer(tables: Tables, user: User) -> bool:
    """Below level 2, until a day after the first post; at level 0, always."""
    first = user.first_posted_at
    is_first_day = first is None or tables.now() - first <= timedelta(days=1)
    return not user.staff and user.trust_level < 2 and (user.trust_level == 0 or is_first_day)


def is_slowed(user: User, topic: Topic) -> bool:
    return topic.slow_mode_seconds > 0 and not user.staff


def can_reply(tables: Tables, user: User, topic: Topic) -> bool:
    if not topic.reaches(user) or not tables.is_shown(topic.posts[0]):
        return False
    if tables.is_silenced(user) and not topic.is_pm:
        return False
    return can_moderate(user) or not (topic.closed or topic.archived)


def can_invite(user: User, topic: Topic) -> bool:
    return topic.reaches(user) and can_send_pms(user)


def can_remove(user: User, topic: Topic, member: User | None) -> bool:
    """A `member` of None is a group."""
    if user.staff or (user is topic.author and user.trust_level >= 2):
        return True
    return user is member and user is not topic.author and len(topic.members) > 1


def is_too_old_to_edit(tables: Tables, user: User, post: StoredPost) -> bool:
    window = timedelta(days=30 if user.trust_level >= 2 else 1)
    return not can_moderate(user) and tables.now() - post.created_at > window


def can_edit(tables: Tables, user: User, post: StoredPost) -> bool:
    if post.locked and not user.staff:
        return False
    if can_moderate(user):
        return user.staff or not post.action_code
    # Closing a topic does not stop edits; archiving it does.
    return _is_own_to_change(user, post) and not is_too_old_to_edit(tables, user, post)


def can_see_history(tables: Tables, user: User | None, post: StoredPost) -> bool:
    return tables.settings.public_edit_history or is_staff(user) or user is post.author


def can_delete(tables: Tables, user: User, post: StoredPost) -> bool:
    if post.post_number == 1 or tables.is_trashed(post):
        return False
    return user.staff or _is_own_to_change(user, post)


def can_recover(tables: Tables, user: User, post: StoredPost) -> bool:
    if tables.is_trashed(post):
        return user.staff and not post.author.deleted
    return post.user_deleted and user is post.author


def _is_own_to_change(user: User, post: StoredPost) -> bool:
    return user is post.author and not (
        post.user_deleted or post.action_code or post.topic.archived
    )
