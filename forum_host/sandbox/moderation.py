"""Closing topics, and changing who is in a PM. Each change leaves a small action."""

from forum_host.sandbox import rates, refusals, rights
from forum_host.sandbox.posting import MAX_RECIPIENTS
from forum_host.sandbox.records import Topic, User
from forum_host.sandbox.tables import Tables


def set_status(tables: Tables, user: User, topic: Topic, status: str, enabled: bool) -> None:
    if status not in ("closed", "archived"):
        raise refusals.bad_parameter("status")
    if not rights.can_moderate(user):
        raise refusals.forbidden()
    if getattr(topic, status) != enabled:
        setattr(topic, status, enabled)
        tables.add_small_action(topic, user, f"{status}.{'enabled' if enabled else 'disabled'}")


def invite(tables: Tables, user: User, topic: Topic, name: str) -> User:
    if not rights.can_invite(user, topic):
        raise refusals.forbidden()
    invitee = tables.users.get(name.lower())
    if invitee is None:
        raise refusals.failed(f"There is no user called {name}.")
    if invitee in topic.members:
        raise refusals.invalid("Sorry, that user has already been invited.")
    if not user.staff:
        if len(topic.members) >= MAX_RECIPIENTS:
            raise refusals.invalid(f"A message can have at most {MAX_RECIPIENTS} recipients.")
        if not invitee.accepts_pms:
            raise refusals.invalid(f"Sorry, {name} is not accepting messages at the moment.")
        tables.rates.spend(user, rates.INVITES)
    # An invitation to a public topic is only a notification.
    if topic.is_pm:
        tables.add_member(topic, invitee)
        tables.add_small_action(topic, user, "invited_user", who=invitee)
    return invitee


def remove(tables: Tables, user: User, topic: Topic, name: str) -> None:
    member = tables.users.get(name.lower())
    # Unlike every other route, this one minds the letter case.
    if member is None or member.username != name:
        raise refusals.not_found()
    if not rights.can_remove(user, topic, member):
        raise refusals.forbidden()
    if member not in topic.members:
        raise refusals.failed(f"{name} is not in this message.")
    tables.remove_member(topic, member)
    code = "user_left" if member is user else "removed_user"
    tables.add_small_action(topic, user, code, who=member)
