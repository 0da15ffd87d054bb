"""Tells a game's hosts when a failure makes it wait, and when that is over."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from forum_host.hosting.course.threads import lockouts
from forum_host.hosting.game.failures import Failure, Failures
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.transaction import Transaction
from forum_host.play.doubts import Doubt
from forum_host.rules.protocol import EVERYONE
from forum_host.store.notes import Note

_TIME_TO_RECUR = timedelta(minutes=1)


@dataclass(frozen=True)
class Wait:
    since: datetime
    topic_id: int | None
    is_bug: bool


WAITING = Note("waiting", dict[str, Wait | None])  # by game


class WaitingGames:
    """Kept in a note, for `health`, and so that a restart does not tell the hosts again."""

    def __init__(self, games: Games, failures: Failures, poll_soon: Callable[[], None]) -> None:
        self._games, self._failures, self._poll_soon = games, failures, poll_soon
        self._started_at = games.now()

    def report(self, name: str, heard_at: datetime) -> None:
        failures = self._failures.lasting(name)
        # If the feed has worked in between, it is this game's trouble and not the whole forum's.
        own = [one for one in failures if one.is_bug or one.first_at < heard_at <= one.last_at]
        if told := WAITING.get(self._games.store).get(name):
            # After a restart, the failure gets time to show itself again.
            is_too_soon = max(told.since, heard_at - _TIME_TO_RECUR) < self._started_at
            if not failures and not is_too_soon:
                with self._games.change(name, f"waited:{told.since.isoformat()}") as tx:
                    _all_clear(tx, told)
        elif own:
            with self._games.change(name, f"waits:{own[0].first_at.isoformat()}") as tx:
                _alert(tx, own[0])
        elif any(heard_at <= one.first_at for one in failures):
            self._poll_soon()


def _alert(tx: Transaction, failure: Failure) -> None:
    with WAITING.change(tx.store) as waiting:
        waiting[tx.game.name] = Wait(failure.first_at, failure.topic_id, failure.is_bug)
    link = failure.topic_id and tx.site.link(failure.topic_id)
    tx.alert("fault" if failure.is_bug else "forum_fails", link=link)


def _all_clear(tx: Transaction, wait: Wait) -> None:
    topic = tx.store.threads.current(tx.game.name, EVERYONE)
    was_down = topic and topic.topic_id == wait.topic_id and not wait.is_bug
    if was_down and tx.at - wait.since >= lockouts.BRIEF:
        lockouts.note(tx, Doubt.FORUM_DOWN, None, wait.since)
    with WAITING.change(tx.store) as waiting:
        del waiting[tx.game.name]
    tx.alert("all_clear.waiting")
