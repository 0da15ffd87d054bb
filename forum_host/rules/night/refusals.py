"""Why an order is not taken. The values are what templates compare."""

from enum import StrEnum, auto
from typing import Any

from forum_host.reading.message import Order
from forum_host.rules.protocol import Decision, Notice, role_pm
from forum_host.rules.roster import Seat


class PlayerFault(StrEnum):
    """The sender or the named player rules out any order, a trade too."""

    DEAD = auto()
    GAME_OVER = auto()
    UNKNOWN_NAME = auto()
    AMBIGUOUS_NAME = auto()
    DEAD_TARGET = auto()


class ActionFault(StrEnum):
    TOO_EARLY = auto()
    NOT_YOUR_ROLE = auto()
    SPENT = auto()
    NO_TARGET = auto()
    ONE_TARGET = auto()
    SELF_TARGET = auto()
    MAFIA_TARGET = auto()
    TOWN_PERFORMER = auto()
    COMMUTE_FORM = auto()
    PERFORMING = auto()
    COMMUTING = auto()
    UNAVAILABLE = auto()
    CANCEL_FORM = auto()


class FormFault(StrEnum):
    """Only some roles and modifiers can meet these, so all games share one template for them."""

    WRONG_NIGHT = auto()
    TARGET_COUNT = auto()


class BadOrder(Exception):
    """Its facts must be ones that the sender's seat may know."""

    def __init__(self, why: StrEnum, **facts: Any) -> None:
        super().__init__(why)
        self.why, self.facts = why, facts

    def answer(self, template: str, order: Order, seat: Seat) -> Decision:
        facts = {"order": order, "why": self.why, **self.facts}
        if isinstance(self.why, FormFault):
            template = "night/form_refused"
        return Decision(notices=[Notice(template, role_pm(seat), facts)], refused=True)
