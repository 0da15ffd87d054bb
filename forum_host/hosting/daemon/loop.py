"""The loop. It has one thread and never sleeps on a rate limit. Any line may be its last."""

import logging
import sqlite3
from collections.abc import Callable

from forum_host.discourse.account import AccountError, check_account
from forum_host.discourse.errors import ForumError, NotNow, Refused, Unreachable
from forum_host.hosting.daemon.bot import Bot
from forum_host.hosting.daemon.rounds import Rounds
from forum_host.hosting.faults import log_fault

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
                self._rounds = Rounds(self._bot, check_account(self._bot.forum), self._note)
            return self._rounds.tick()
        except ForumError as error:
            self._note(error)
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

    def _note(self, error: ForumError | None) -> None:
        """Log the forum's trouble when it begins, changes and ends, not at every try."""
        if isinstance(error, NotNow) and not isinstance(error, Unreachable):
            return
        trouble = str(error or "")
        if isinstance(error, Refused):  # no back-off has been set, and asking again will not help
            self._bot.forum.budget.wait(self._bot.config.poll_seconds)
        if trouble != self._trouble:
            log.warning("the forum: %s", trouble or "answering again")
        self._trouble = trouble
