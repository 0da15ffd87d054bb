"""How much of the request budget is left for receipts, which can wait where little else can."""

from collections.abc import Sequence
from math import ceil

from forum_host.discourse.forum import Forum
from forum_host.hosting.game.state import Game
from forum_host.hosting.inbound.private_feed import PrivateFeed

_CLOSE = 5  # requests: a sweep, a look at the PMs, closing the topic and a draft
_PUBLICATION = 3  # enough to begin one
_AFTER_A_POLL, _BEFORE_A_POLL = 3.5, 7.0  # seconds


def reserve(forum: Forum, games: Sequence[Game], feed: PrivateFeed, poll: float) -> int:
    """What receipts must leave free, so that no poll, board or deadline has to wait for them."""
    budget, now = forum.budget, forum.now()
    since_poll = (now - (feed.heard_at or now)).total_seconds()
    if budget.is_tight and since_poll > _AFTER_A_POLL and 0 < poll - since_poll < _BEFORE_A_POLL:
        return budget.limit  # a receipt that waits for the poll answers its messages too
    playing = [game for game in games if game.is_on_the_clock]
    undrafted = [game for game in playing if not game.current.draft]
    live_boards = sum(1 for game in undrafted if game.rules.board_interval)
    a_poll = (
        min(feed.pages_a_poll, 2)
        + sum(game.takes_votes for game in undrafted)
        + min(live_boards, 1)
    )
    closes = [
        ((game.current.deadline - now).total_seconds(), _cost_of_closing(game))
        for game in undrafted
    ]
    at_once = _PUBLICATION if len(undrafted) < len(playing) else 0

    def needed_within(seconds: float) -> float:
        closing = sum(cost for left, cost in closes if left <= seconds)
        return min(at_once + closing + a_poll * ceil(seconds / poll), budget.per_minute * 2 // 3)

    return budget.free() - budget.spare(needed_within)


def _cost_of_closing(game: Game) -> int:
    phase = game.table.phase
    is_long_sweep = phase is not None and phase.decided_by is None
    return _CLOSE + (len(game.seats) // 2 if is_long_sweep else 0)
