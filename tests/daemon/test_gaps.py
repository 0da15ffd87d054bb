"""Posts that a topic's numbers show to exist, and that were never seen."""

from forum_host.hosting.inbound.gaps import Gaps
from forum_host.store.inbox import Change
from tests.daemon.classic import CLASSIC


def test_a_gap_that_is_found_again_after_a_restart_waits_in_the_inbox_once(rig):
    game, bot = rig.start(CLASSIC), rig.bot
    for _ in range(2):
        Gaps(bot.store, bot.forum, None, None)._report(game.status["topic_id"], 99)
    assert [item.kind for item in bot.store.inbox.to_read()] == [Change.MISSING]
