"""Short ways to name this game's templates."""

from typing import Any

from forum_host.rules.protocol import Notice


class Refused(Exception):
    """An order cannot be taken. Its facts must be ones that the sender's seat may know."""

    def __init__(self, why: str, **facts: Any) -> None:
        super().__init__(why)
        self.facts = {"why": why, **facts}


def notice(template: str, to: str, **data: Any) -> Notice:
    return Notice(f"market/{template}", to, data)
