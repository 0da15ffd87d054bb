"""The loop. It has one thread and never sleeps on a rate limit. It may be killed at any line."""

import logging
import sqlite3
from collections.abc import Callable
from datetime import datetime

from forum_host.discourse.account import AccountError, check_account
from forum_host.discourse.errors import (
    AsVisitor,
    ForumError,
    KeyRefused,
    NotNow,
    Refused,
    Unreachable,
)
from forum_host.hosting.course.threads import lockouts
from forum_host.hosting.daemon.bot import Bot
from forum_host.hosting.daemon.rounds import Rounds
from forum_host.hosting.faults import log_fault
from forum_host.hosting.game.failures import Postponed
from forum_host.play.doubts import Doubt

log = logging.getLogger(__name__)

_LONGEST_NAP = 0.2  # how soon a command from the command line is noticed
_AFTER_FAULT = 5.0


class Daemon:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._clock = bot.forum.clock
        self._rounds: Rounds | None = None
        self._rest_until = float("-inf")
        self._trouble = ""
        self._outage: list[datetime] = []  # its first failure and its last

    def run(self, should_stop: Callable[[], bool]) -> None:
        """Raises `AccountError` if the account must not, or cannot, be used."""
        nap = min(self._bot.config.poll_seconds / 2, _LONGEST_NAP)
        while not should_stop():
            if not self.tick():
                self._clock.sleep(nap)

    def tick(self) -> bool:
        """Do what is due. True if there may be more to do at once."""
        if self._clock.monotonic() < self._rest_until:
            return False
        try:
            if self._rounds is None:
                self._rounds = Rounds(self._bot, check_account(self._bot.forum), self._report)
            return self._rounds.tick()
        except ForumError as error:
            self._report(error)
        except (sqlite3.Error, OSError) as error:
            # Nothing was half done, and nothing is sent without a row on disk, so just try again.
            log.error("the database cannot be used: %s", error)
            self._rest_until = self._clock.monotonic() + _AFTER_FAULT
        except AccountError:
            raise
        except Exception as error:  # a traceback's last line could print a secret
            log_fault(log, error, "the loop failed")
            self._rest_until = self._clock.monotonic() + _AFTER_FAULT
        return False

    def _report(self, error: ForumError | None) -> None:
        """Log the forum's trouble when it begins, changes and ends, not at every try."""
        if isinstance(error, NotNow | Postponed) and not isinstance(error, Unreachable):
            return
        self._note_outage(error)
        trouble = str(error or "")
        if isinstance(error, Refused):  # no back-off has been set, and asking again will not help
            self._bot.forum.budget.wait(self._bot.config.poll_seconds)
        if trouble != self._trouble:
            log.warning("the forum: %s", trouble or "answering again")
        self._trouble = trouble

    def _note_outage(self, error: ForumError | None) -> None:
        """The players may have been shut out too, unless the trouble was with the bot's key."""
        if error is None and self._outage:
            since, until = self._outage[0], self._outage[-1]
            if until - since >= lockouts.BRIEF:
                lockouts.note_for_all(self._bot.games, Doubt.FORUM_DOWN, since, until)
            self._outage = []
        elif error is not None and not isinstance(error, KeyRefused | AsVisitor | Refused):
            self._outage = [*self._outage[:1], self._bot.forum.now()]
