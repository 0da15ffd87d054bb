"""A notice on every page, through which whoever runs the sandbox can ask the visitor."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Button:
    label: str
    user: str | None = None  # whom the visitor becomes
    topic_id: int | None = None  # where the visitor is taken, if not to the list of topics


@dataclass(frozen=True)
class Link:
    label: str
    topic_id: int
    post_number: int | None = None  # else the first unread


@dataclass
class Banner:
    text: str
    buttons: tuple[Button, ...] = ()
    links: tuple[Link, ...] = ()
    news: Link | None = None  # what came of the last press. Whoever pressed is taken there
    pressed: Button | None = None

    @property
    def offers_users(self) -> bool:
        """Until one is chosen, these buttons are the only way to become a user."""
        return self.pressed is None and any(button.user for button in self.buttons)
