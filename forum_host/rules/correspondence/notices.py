"""Short ways to name the messages in `templates/correspondence.yaml`."""

from collections.abc import Sequence
from typing import Any

from forum_host.rules.protocol import Decision, Notice
from forum_host.rules.roster import Seat
from forum_host.rules.words import RoleName, Words


def say(key: str, /, **facts: Any) -> Words:
    return Words(f"correspondence.{key}", facts)


def notice(key: str, to: str, /, **facts: Any) -> Notice:
    return Notice(f"correspondence.{key}", to, facts)


def refusal(key: str, to: str, /, **facts: Any) -> Decision:
    return Decision(notices=[notice(key, to, **facts)], refused=True)


def role_name(role: str) -> Words:
    return RoleName(f"correspondence.role.{role}", role=role, renamed="correspondence.role.renamed")


def victims(targets: Sequence[Seat]) -> Words:
    first, second, *_ = *targets, None, None
    return say("victims" if targets else "no_victim", first=first, second=second)
