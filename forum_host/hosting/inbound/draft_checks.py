"""What must be asked of the forum between a deadline's sweep and its draft.

A PM that was made public takes its unread messages out of the feed. A deleted post leaves only a
gap, and neither a slowed topic nor a suspension gives any sign.
"""

from collections.abc import Iterator
from contextlib import suppress

from forum_host.hosting.game import threads
from forum_host.hosting.game.failures import Postponed
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.state import Game
from forum_host.hosting.inbound.gaps import Gaps
from forum_host.hosting.inbound.player_checks import PlayerChecks
from forum_host.hosting.inbound.thread_checks import ThreadChecks
from forum_host.rules.protocol import EVERYONE
from forum_host.store.threads import ThreadRecord


class DraftChecks:
    def __init__(
        self, games: Games, checks: ThreadChecks, players: PlayerChecks, gaps: Gaps
    ) -> None:
        self._store, self._checks, self._players, self._gaps = games.store, checks, players, gaps

    def are_done(self, game: Game) -> bool:
        return not (self._unchecked(game) or any(self._with_gaps(game)) or self._to_look_up(game))

    def make(self, games: list[Game]) -> bool:
        """Several games' PMs are checked together, as one list has them all. True if any was."""
        did_any = False
        while self._checks.check_some([one for game in games for one in self._unchecked(game)]):
            did_any = True
        for game in games:
            for thread, numbers in self._with_gaps(game):
                with suppress(Postponed):
                    self._gaps.fill(thread, numbers, game.current.deadline)
                    did_any = True
            for user in self._to_look_up(game):
                did_any |= self._players.look_up(game, user)
        return did_any

    def _threads(self, game: Game) -> list[ThreadRecord]:
        """Those in which this phase has been played."""
        phase, began = game.table.phase, game.current.opened_at
        has_talk = phase is not None and phase.talk
        return [
            one
            for one in ([] if game.current.draft else self._store.threads.of_game(game.name))
            if (has_talk if one.key == EVERYONE else threads.takes_orders(game, one.key))
            if (one.left_at or began) >= began
        ]

    def _unchecked(self, game: Game) -> list[int]:
        in_use = (one.topic_id for one in self._threads(game) if not one.left_at)
        deadline = game.current.deadline
        return [one for one in in_use if not self._checks.was_seen_since(one, deadline)]

    def _with_gaps(self, game: Game) -> Iterator[tuple[ThreadRecord, list[int]]]:
        current, phase = game.current, game.table.phase
        for thread in self._threads(game):
            if thread.key == EVERYONE and not (phase and phase.votes):
                continue
            highest = 0 if thread.key == EVERYONE else self._checks.highest.get(thread.topic_id, 0)
            since = current.opened_at if thread.key == EVERYONE else current.closed_before
            since = since or game.registered_at
            if numbers := self._gaps.unasked(thread, since, current.deadline, highest):
                yield thread, numbers

    def _to_look_up(self, game: Game) -> list[int]:
        """A draft that waits for a host anyway can be flagged later."""
        waits = game.current.draft or game.file.wait == "required"
        return [] if waits else self._players.missed(game)
