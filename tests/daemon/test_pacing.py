"""Receipts leave enough of the budget for what cannot wait."""

from functools import partial
from itertools import pairwise

from benchmarks.stage import GAMES, NO_BUDGET, TRADERS, set_stage


def test_prices_stay_fresh_while_everyone_trades_as_fast_as_the_forum_allows():
    """Each poll takes two pages, but the sweep 90 seconds before the deadline finds only one."""
    with set_stage(**NO_BUDGET) as stage:
        game = stage.start(GAMES["Market"])
        game.finish_phase()
        game.skip_to(-352)  # so that a poll comes two seconds before that sweep
        stage.go_live(bus=False)
        start = stage.clock.seconds_of(game.deadline) - 160
        role_pms = {name: game.role_pm(name) for name in TRADERS}
        for number in range(480):
            name = TRADERS[number % len(TRADERS)]
            order = f"/buy 0.1 yes {TRADERS[0]} -- {number}"
            trade = partial(stage.forum.reply, name, role_pms[name], order)
            stage.clock.at(start + number / 4, trade)
        opening = stage.forum.posts(None, game.status["topic_id"])[0]
        stage.loop(until=start)
        boards = stage.watch(lambda: opening.raw)
        stage.loop(until=start + 120)

        times = [*(at for at, _ in boards), stage.clock.seconds]
        assert max(later - earlier for earlier, later in pairwise(times)) <= 15
        assert stage.bot.store.outbox.unsent(), "it is the receipts that wait"
