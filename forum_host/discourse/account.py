"""The host account: who it is, and whether it may be used."""

from forum_host.discourse.errors import KeyRefused, Refused
from forum_host.discourse.forum import Forum
from forum_host.discourse.records import User


class AccountError(Exception):
    """No game can be run with this address, account and key. The message says how to mend it."""


class IsAdmin(AccountError):
    """The account sees more than a game may."""


def check_account(forum: Forum) -> User:
    name = forum.username
    try:
        account = forum.account()
    except (KeyRefused, Refused) as refusal:
        if isinstance(refusal, Refused) and refusal.is_redirect:
            raise AccountError(
                f"forum.url: {forum.url} redirects to {refusal.reason}. Use the address that the "
                "browser shows, with https and any subfolder."
            ) from None
        raise AccountError(
            f"the forum refuses the API key for {name}. Check forum.username, and ask "
            "the admin for a single-user key with global scope."
        ) from None
    if account is None:
        raise AccountError(
            f"{forum.url} has no user {name}. Check forum.username, and that forum.url is the "
            "forum's own address, with any subfolder."
        )
    if account.admin:
        raise IsAdmin(
            f"{name} is an admin, whose feed holds everyone's PMs. Use an account at trust level "
            "4, or a moderator."
        )
    return account
