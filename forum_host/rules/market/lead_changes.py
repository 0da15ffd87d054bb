"""What follows when the top price changes hands: overtime, and prices in the topic."""

from collections.abc import Sequence
from datetime import timedelta

from forum_host.rules.market.events import CloseMoved, PricesPosted
from forum_host.rules.market.state import State
from forum_host.rules.market.views import top_prices
from forum_host.rules.protocol import EVERYONE, Decision, Notice, Scene
from forum_host.rules.roster import Seat

_BETWEEN_PRICE_POSTS = timedelta(minutes=15)
_PRICES_POSTED = 5


def after_trade(before: State, after: State, scene: Scene) -> Decision:
    was, now, posted = before.leaders, after.leaders, after.today.posted
    event = PricesPosted(at=scene.now, leaders=tuple(now))
    if _changes_hands(was, now) and (moved := _overtime(after, scene)):
        final = moved.to == moved.scheduled + after.settings.overtime_limit
        key = "market.overtime.final" if final else "market.overtime.extended"
        told = Notice(key, EVERYONE, {**top_prices(after, _PRICES_POSTED), "closes": moved.to})
        return Decision([moved, event], [told], closes_at=moved.to)
    # A change that came too soon after the last post goes out with the first trade that may.
    due = posted is None or scene.now >= posted.at + _BETWEEN_PRICE_POSTS
    if due and _changes_hands(posted.leaders if posted else was, now):
        facts = {**top_prices(after, _PRICES_POSTED), "at": scene.now}
        return Decision([event], [Notice("market.new_leader", EVERYONE, facts)])
    return Decision()


def _changes_hands(was: Sequence[Seat], now: Sequence[Seat]) -> bool:
    """A tie that only loses some of its members has not."""
    return not set(now) <= set(was) or len(now) == 1 < len(was)


def _overtime(state: State, scene: Scene) -> CloseMoved | None:
    """B28. If the hosts set a close outside this overtime, the limit counts from theirs."""
    settings, last = state.settings, state.today.moved
    if settings.overtime is None:
        return None
    scheduled = close = scene.deadline
    if last and last.scheduled <= close <= last.to:
        scheduled = last.scheduled
        if last.at == scene.now:  # by an earlier trade in this message, which the scene predates
            close = last.to
    to = min(scene.now + settings.overtime, scheduled + settings.overtime_limit)
    return CloseMoved(at=scene.now, scheduled=scheduled, to=to) if to > close else None
