"""C11: an executed vengeful chooses until the flip is published."""

from datetime import timedelta

from forum_host.reading.message import Order
from forum_host.rules.classic.events import NOBODY
from forum_host.rules.classic.state import State
from forum_host.rules.features import Question
from forum_host.rules.night.answers import awake_options
from forum_host.rules.night.orders import cancelled_part
from forum_host.rules.night.village import VENGEANCE
from forum_host.rules.protocol import HOSTS, Notice, Scene, role_pm
from forum_host.rules.roster import Seat

_WAIT = timedelta(hours=12)


def is_about_vengeance(state: State, seat: Seat, order: Order) -> bool:
    """By the card as it was dealt, which is the same in every phase."""
    options = state.dealt[seat].options
    is_only_role = options and all(option.is_vengeance for option in options)
    cancelled = cancelled_part(order.words) if order.verb == "cancel" else None
    return "avenge" in (order.verb, cancelled) or bool(is_only_role and cancelled == "action")


def question(state: State, scene: Scene) -> Question | None:
    village, day, settings = state.village, state.today, state.settings
    seat = day.outcome(settings, scene.chance).chosen if day and not day.goes_on else NOBODY
    if seat == NOBODY or not any(one.is_vengeance for one in awake_options(village, seat)):
        return None
    if village.vengeance(seat) or (seat, VENGEANCE) in village.passing:
        return None
    # Where the flip would not show the role, a long wait for it would.
    wait = _WAIT if settings.flips == "role" else timedelta(0)
    to_hosts = Notice("classic.vengeance_awaited", HOSTS, {"seat": seat})
    return Question(Notice("classic.vengeance_question", role_pm(seat)), to_hosts, wait)
