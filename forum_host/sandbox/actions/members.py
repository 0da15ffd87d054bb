"""Changing who is in a PM."""

from forum_host.sandbox import rates, refusals, rights
from forum_host.sandbox.records import Topic, User
from forum_host.sandbox.tables import Tables


def invite(tables: Tables, user: User, topic: Topic, name: str) -> User:
    refusals.require(rights.can_invite(user, topic))
    invitee = tables.find_user(name)
    if invitee is None:
        raise refusals.failed(f"There is no user called {name}.")
    if invitee in topic.members:
        raise refusals.invalid("Sorry, that user has already been invited.")
    if not user.staff:
        if len(topic.members) >= (most := tables.settings.max_allowed_message_recipients):
            raise refusals.invalid(f"A message can have at most {most} recipients.")
        tables.rates.spend(user, rates.INVITES)
    # An invitation to a public topic is only a notification.
    if topic.is_pm:
        topic.members.append(invitee)
        _note_invitation(tables, user, topic, "invited_user", invitee.username)
    return invitee


def invite_group(tables: Tables, user: User, topic: Topic, name: str) -> None:
    if (group := tables.find_group(name)) is None:
        raise refusals.not_found()
    refusals.require(rights.can_invite(user, topic))
    if not topic.is_pm or group in topic.groups:
        raise refusals.failed(f"{name} cannot be invited here.")
    topic.groups.append(group)
    _note_invitation(tables, user, topic, "invited_group", group)


def _note_invitation(tables: Tables, user: User, topic: Topic, code: str, who: str) -> None:
    # The note is a post by the inviter, so in a closed PM most people leave none.
    if rights.can_reply(tables, user, topic):
        tables.add_small_action(topic, user, code, who=who)


def remove(tables: Tables, user: User, topic: Topic, name: str) -> None:
    member = tables.find_user(name)
    # Unlike every other route, this one minds the letter case.
    if member is None or member.username != name:
        raise refusals.not_found()
    refusals.require(rights.can_remove(user, topic, member))
    if member not in topic.members:
        raise refusals.failed(f"{name} is not in this message.")
    topic.members.remove(member)
    tables.add_small_action(
        topic, user, "user_left" if member is user else "removed_user", who=name
    )


def remove_group(tables: Tables, user: User, topic: Topic, name: str) -> None:
    refusals.require(rights.can_remove(user, topic, None))
    if name not in topic.groups:
        raise refusals.failed(f"{name} is not in this message.")
    topic.groups.remove(name)
    tables.add_small_action(topic, user, "removed_group", who=name)
