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


def can_see(user: User | None, topic: Topic) -> bool:
    # Moderators have no more access to PMs than anyone else.
    return not topic.is_pm or (user is not None and (user.admin or user in topic.members))


def can_reply(tables: Tables, user: User, topic: Topic) -> bool:
    if not can_see(user, topic) or not tables.is_shown(topic.posts[0]):
        return False
    return can_moderate(user) or not (topic.closed or topic.archived)


def can_invite(user: User, topic: Topic) -> bool:
    return can_see(user, topic) and can_send_pms(user)


def can_remove(user: User, topic: Topic, member: User) -> bool:
    if user.staff or (user is topic.author and user.trust_level >= 2):
        return True
    return user is member and user is not topic.author and len(topic.members) > 1


def is_too_old_to_edit(tables: Tables, user: User, post: StoredPost) -> bool:
    window = timedelta(days=30 if user.trust_level >= 2 else 1)
    return not can_moderate(user) and tables.now() - post.created_at > window


def can_edit(tables: Tables, user: User, post: StoredPost) -> bool:
    if can_moderate(user):
        return user.staff or not post.action_code
    # Closing a topic does not stop edits; archiving it does.
    return _is_own_to_change(user, post) and not is_too_old_to_edit(tables, user, post)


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
