"""Receipts leave enough of the budget for what cannot wait."""

from functools import partial
from itertools import pairwise
from unittest.mock import patch

from benchmarks.stage import GAMES, NO_BUDGET, TRADERS, set_stage
from forum_host.hosting.daemon import pacing
from tests.rig import MARKET, PLAYERS


def test_prices_stay_fresh_while_everyone_trades_as_fast_as_the_forum_allows():
    with set_stage(**NO_BUDGET) as stage:
        game = stage.start(GAMES["Market"])
        game.finish_phase()
        game.skip_to(-300)
        stage.go_live(bus=False)
        start = stage.clock.seconds_of(game.deadline) - 120
        role_pms = {name: game.role_pm(name) for name in TRADERS}
        for number in range(360):
            name = TRADERS[number % len(TRADERS)]
            order = f"/buy 0.1 yes {TRADERS[0]} -- {number}"
            trade = partial(stage.forum.reply, name, role_pms[name], order)
            stage.clock.at(start + number / 4, trade)
        opening = stage.forum.posts(None, game.status["topic_id"])[0]
        stage.loop(until=start)
        boards = stage.watch(lambda: opening.raw)
        stage.loop(until=start + 90)

        times = [*(at for at, _ in boards), stage.clock.seconds]
        assert max(later - earlier for earlier, later in pairwise(times)) <= 15
        assert stage.bot.store.outbox.unsent(), "it is the receipts that wait"


def test_a_short_sweep_does_not_pass_for_the_end_of_a_rush(rig):
    """Or receipts would spend what the next polls' second pages need."""
    game = rig.start(MARKET, day="1h")
    game.finish_phase()
    game.skip_to(-110)
    for number in range(60):
        game.order(PLAYERS[number % len(PLAYERS)], f"/buy 0.1 yes ann -- {number}")
    game.skip_to(-100)
    with patch.object(pacing, "reserve", wraps=pacing.reserve) as reserve:
        rig.work()
    feed = reserve.call_args.args[2]
    polled_at = feed.heard_at
    assert feed.pages_a_poll == 2

    game.skip_to(-89)  # just past the sweep that comes before a deadline
    rig.work()
    assert feed.heard_at > polled_at and feed.pages_a_poll == 2
    rig.poll()
    assert feed.pages_a_poll == 1
