"""Looks the players up, for renames and suspensions: all the living in each phase's last hour."""

from datetime import datetime, timedelta
from functools import partial

from forum_host.discourse.forum import Forum
from forum_host.hosting.course.threads import people
from forum_host.hosting.game.failures import Failures, Postponed
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.state import Game
from forum_host.hosting.inbound.routine_checks import Check

_LAST_HOUR = timedelta(hours=1)
_LAST_MINUTES = timedelta(minutes=2)


class PlayerChecks:
    def __init__(self, games: Games, forum: Forum, failures: Failures) -> None:
        self._games, self._forum, self._failures = games, forum, failures
        self._started_at = forum.now()
        self._looked_up: dict[tuple[str, int], datetime] = {}
        self._has_polled = False

    def note_poll(self) -> None:
        self._has_polled = True

    def step(self) -> bool:
        """Make one look-up, if any is due. The last hour's are spread, one to a poll."""
        now = self._forum.now()
        for game in (game for game in self._games if game.is_on_the_clock):
            if now < (since := _last_hour(game)) or game.current.delivered_at:
                continue
            deadline = game.current.deadline
            closing = deadline - min(_LAST_MINUTES, (deadline - since) / 5)
            idle = game.rules.waiting_on(game.table.state) if closing <= now < deadline else ()
            users = self._unseen(game, list(idle), closing)
            if users := users or (self._unseen_living(game) if self._has_polled else []):
                self._has_polled = False
                return self.look_up(game, users[0])
        return False

    def missed(self, game: Game) -> list[int]:
        """Who is still to be looked up, if the daemon was down for some of the last hour."""
        return self._unseen_living(game) if self._started_at > _last_hour(game) else []

    def look_up(self, game: Game, user: int) -> bool:
        """False if it must be tried again later. A profile that keeps failing is passed over."""
        try:
            with self._failures.trying(("user", user), ()):
                people.look_up(self._games, self._forum, game, user)
        except Postponed as failure:
            if not failure.is_lasting:
                return False
        self._looked_up[game.name, user] = self._forum.now() + timedelta.resolution
        return True

    def _unseen_living(self, game: Game) -> list[int]:
        living = [seat for seat, player in enumerate(game.table.players) if player.alive]
        return self._unseen(game, living, _last_hour(game))

    def _unseen(self, game: Game, seats: list[int], since: datetime) -> list[int]:
        users = (game.seats[seat] for seat in seats)
        return [user for user in users if self._looked_up.get((game.name, user), since) <= since]

    def routine(self) -> list[Check]:
        seats = ((game.name, user) for game in self._games for user in game.seats)
        return [partial(self._look_up_if_playing, name, user) for name, user in seats]

    def _look_up_if_playing(self, name: str, user: int) -> None:
        for game in self._games:
            if game.name == name and user in game.seats:
                self.look_up(game, user)


def _last_hour(game: Game) -> datetime:
    return max(game.current.deadline - _LAST_HOUR, game.current.opened_at)
