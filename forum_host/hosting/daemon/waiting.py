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
        self._started_at = games.now()

    def report(self, name: str, heard_at: datetime) -> None:
        failures = self._failures.lasting(name)
        # If the feed has worked in between, it is this game's trouble and not the whole forum's.
        own = [one for one in failures if one.is_bug or one.first_at < heard_at <= one.last_at]
        if told := self._games.store.note(WAITING).get(name):
            since = datetime.fromisoformat(told["since"])
            # After a restart, the failure gets time to show itself again.
            is_too_soon = since < self._started_at and heard_at < self._started_at + _TO_SHOW
            if not failures and not is_too_soon:
                with self._games.change(name, f"waited:{told['since']}") as tx:
                    _all_clear(tx, since, None if told["is_bug"] else told["topic_id"])
        elif own:
            with self._games.change(name, f"waits:{own[0].first_at.isoformat()}") as tx:
                _alert(tx, own[0])
        elif any(heard_at <= one.first_at for one in failures):
            self._poll_soon()


def _alert(tx: Transaction, failure: Failure) -> None:
    facts = {"since": failure.first_at.isoformat(), "topic_id": failure.topic_id}
    tx.store.take_note(WAITING, **{tx.game.name: facts | {"is_bug": failure.is_bug}})
    link = failure.topic_id and tx.site.link(failure.topic_id)
    tx.alert("fault" if failure.is_bug else "forum_fails", link=link)


def _all_clear(tx: Transaction, since: datetime, failed_topic: int | None) -> None:
    topic = tx.store.threads.current(tx.game.name, EVERYONE)
    if topic and topic.topic_id == failed_topic and tx.at - since >= lockouts.BRIEF:
        lockouts.note(tx, Hindrance.FORUM_DOWN, None, since)
    tx.store.take_note(WAITING, **{tx.game.name: None})
    tx.alert("all_clear.waiting")
