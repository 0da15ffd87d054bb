"""Why an order is not taken."""

from typing import Any

from forum_host.rules.protocol import Decision, Notice


class Refused(Exception):
    """`why` ends a message's key. The facts must be ones that the sender may know."""

    def __init__(self, why: str, **facts: Any) -> None:
        super().__init__(why)
        self.why, self.facts = why, facts


def refusal(key: str, to: str, /, **facts: Any) -> Decision:
    return Decision(notices=[Notice(key, to, facts)], refused=True)
