"""Vote counts. They wait until the game topic is read to its end, so an outage ends in one."""

from dataclasses import replace
from datetime import datetime

from forum_host.hosting.game.state import Game, Step
from forum_host.hosting.game.transaction import Transaction
from forum_host.rules.protocol import EVERYONE, Decision


def due(game: Game, now: datetime, read_up_to: datetime | None) -> Decision:
    if read_up_to is None or game.step is not Step.PLAYING or game.current.draft:
        return Decision()
    rules, is_closed = game.table.topic_votes, game.clock.is_late(now)
    if rules is None or (is_closed and read_up_to < game.current.deadline):
        return Decision()
    return rules.counts_due(game.table.state, replace(game.scene(now), is_closed=is_closed))


def post(tx: Transaction, counts: Decision) -> None:
    tx.record(*counts.events)
    for event, notice in zip(counts.events, counts.notices, strict=True):
        # Without its time, so that a restored game knows the count if it is on the forum already.
        what = event.model_dump_json(exclude={"at"})
        tx.say(EVERYONE, notice, cause=f"count:{tx.game.batch}:{what}")
