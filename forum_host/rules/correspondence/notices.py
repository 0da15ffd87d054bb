"""Short ways to name this game's templates."""

from typing import Any

from forum_host.rules.protocol import Decision, Notice


def notice(template: str, to: str, **data: Any) -> Notice:
    return Notice(f"correspondence/{template}", to, data)


def refusal(template: str, to: str, why: str, **data: Any) -> Decision:
    return Decision(notices=[notice(template, to, why=why, **data)], refused=True)
