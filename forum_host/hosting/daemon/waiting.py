"""Tells a game's hosts when a failure makes it wait, and when that is over."""

from collections.abc import Callable
from datetime import datetime, timedelta

from forum_host.hosting.course.threads import lockouts
from forum_host.hosting.game.alerts import Hindrance
from forum_host.hosting.game.failures import Failure, Failures
from forum_host.hosting.game.games import Games
from forum_host.hosting.game.transaction import Transaction
from forum_host.rules.protocol import EVERYONE

WAITING = "waiting"  # the key of a note: for each such game, since when and why
_TO_SHOW = timedelta(minutes=1)


class WaitingGames:
    """Kept in a note, for `health`, and so that a restart does not tell the hosts again."""

    def __init__(self, games: Games, failures: Failures, poll_soon: Callable[[], None]) -> None:
        self._games, self._failures, self._poll_soon = games, failures, poll_soon
        self._told = games.store.note(WAITING)
        self._started_at = games.now()

    def report(self, name: str, heard_at: datetime) -> None:
        failures = self._failures.lasting(name)
        if self._told.get(name):
            # After a restart, the failure gets time to show itself again.
            is_from_before = datetime.fromisoformat(self._told[name]["since"]) < self._started_at
            if not failures and not (is_from_before and heard_at < self._started_at + _TO_SHOW):
                with self._games.change(name, f"waited:{self._told[name]['since']}") as tx:
                    self._all_clear(tx)
                self._told = self._games.store.note(WAITING)
        # If the feed has worked in between, it is this game's trouble and not the whole forum's.
        elif own := [
            one for one in failures if one.is_bug or one.first_at < heard_at <= one.last_at
        ]:
            with self._games.change(name, f"waits:{own[0].first_at.isoformat()}") as tx:
                self._alert(tx, own[0])
            self._told = self._games.store.note(WAITING)
        elif any(heard_at <= one.first_at for one in failures):
            self._poll_soon()

    def _alert(self, tx: Transaction, failure: Failure) -> None:
        facts = {"since": failure.first_at.isoformat(), "topic_id": failure.topic_id}
        tx.store.take_note(WAITING, **{tx.game.name: facts | {"is_bug": failure.is_bug}})
        link = failure.topic_id and tx.site.link(failure.topic_id)
        tx.alert("fault" if failure.is_bug else "forum_fails", link=link)

    def _all_clear(self, tx: Transaction) -> None:
        told, topic = self._told[tx.game.name], tx.store.threads.current(tx.game.name, EVERYONE)
        since = datetime.fromisoformat(told["since"])
        was_the_topic = topic and topic.topic_id == told["topic_id"] and not told["is_bug"]
        if was_the_topic and tx.at - since >= lockouts.BRIEF:
            lockouts.note(tx, Hindrance.FORUM_DOWN, None, since)
        tx.store.take_note(WAITING, **{tx.game.name: None})
        tx.alert("all_clear.waiting")
