"""How a host's command is refused."""

from typing import Any


class Refusal(Exception):
    """The command changes nothing. Its message may also show `{not_done}` and `{usage}`."""

    def __init__(self, key: str = "commands.refused.form", /, **facts: Any) -> None:
        super().__init__(key)
        self.key, self.facts = key, facts
