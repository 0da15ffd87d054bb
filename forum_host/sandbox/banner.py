"""A notice on every page, through which whoever runs the sandbox can ask the visitor."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Button:
    label: str
    user: str | None = None  # whom the visitor becomes
    topic_id: int | None = None  # where the visitor is taken, if not to the list of topics


@dataclass
class Banner:
    text: str
    buttons: tuple[Button, ...] = ()
    pressed: Button | None = None
