"""Work that keeps failing. It is tried less and less often, and holds up only its own games."""

import logging
import sqlite3
from collections.abc import Collection, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime

from forum_host.discourse.errors import ForumError, NotNow
from forum_host.discourse.forum import Forum
from forum_host.hosting.faults import log_fault
from forum_host.store.database import StoreError

log = logging.getLogger(__name__)

_TRIES = 3  # fewer failures in a row than this are a forum's ordinary hiccups
_LONGEST_REST = 30.0  # seconds


class Postponed(ForumError):
    """The work failed, or is resting after a failure. Other work can go on."""

    def __init__(self, *, is_lasting: bool) -> None:
        super().__init__("postponed")
        self.is_lasting = is_lasting


@dataclass(frozen=True)
class Failure:
    games: frozenset[str]
    topic_id: int | None
    is_bug: bool  # ours, and not the forum's
    first_at: datetime
    last_at: datetime
    tries: int
    rests_until: float

    @property
    def is_lasting(self) -> bool:
        return self.is_bug or self.tries >= _TRIES


class Failures:
    """A failure is forgotten when its work succeeds, so whoever tries something must try again."""

    def __init__(self, forum: Forum) -> None:
        self._forum = forum
        self._failures: dict[Hashable, Failure] = {}

    @contextmanager
    def trying(
        self, work: Hashable, games: Collection[str], topic_id: int | None = None
    ) -> Iterator[None]:
        """Raises `Postponed`, but for trouble that all games share, such as a spent budget."""
        before = self._failures.get(work)
        if before and self.is_resting(work):
            raise Postponed(is_lasting=before.is_lasting)
        try:
            yield
        except (Postponed, NotNow, StoreError, sqlite3.Error, OSError):
            raise
        except Exception as error:
            is_bug, whose = not isinstance(error, ForumError), ", ".join(games) or "no game"
            if is_bug:
                log_fault(log, error, f"{whose} cannot go on")
            elif not before:
                log.warning("%s: the forum: %s", whose, error)
            now, tries = self._forum.now(), before.tries + 1 if before else 1
            rests_until = self._forum.clock.monotonic() + min(2 ** min(tries, 10), _LONGEST_REST)
            first_at = before.first_at if before else now
            failure = Failure(frozenset(games), topic_id, is_bug, first_at, now, tries, rests_until)
            self._failures[work] = failure
            raise Postponed(is_lasting=failure.is_lasting) from None
        self.forget(work)

    def forget(self, work: Hashable) -> None:
        self._failures.pop(work, None)

    def is_resting(self, work: Hashable) -> bool:
        failure = self._failures.get(work)
        return failure is not None and self._forum.clock.monotonic() < failure.rests_until

    def lasting(self, game: str) -> list[Failure]:
        return [one for one in self._failures.values() if game in one.games and one.is_lasting]
