"""The games in memory, kept level with the journal, to which a command may also be writing."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from functools import cache
from typing import Any

from forum_host.hosting.faults import log_fault
from forum_host.hosting.game import events
from forum_host.hosting.game.state import Game
from forum_host.hosting.game.transaction import Site, Transaction
from forum_host.play import table
from forum_host.rules.protocol import Event, Rules
from forum_host.store.database import Damaged, reading_rows_of
from forum_host.store.store import Store

log = logging.getLogger(__name__)

_EVENTS_AT_ONCE = 200  # read whole, a long journal leaves the process larger for good


class Games:
    """Only what was read back from the journal is kept, so a rollback leaves nothing behind."""

    def __init__(self, store: Store, site: Site, now: Callable[[], datetime]) -> None:
        self.store, self.site, self.now = store, site, now
        self._journal = store.journal
        self._loaded: dict[str, tuple[int, Game]] = {}
        self._running: list[str] = []
        self._seq = -1
        self.damaged = store.outbox.damaged  # stopped for as long as this process runs

    def get(self, name: str) -> Game:
        """Call this before a transaction has added to the game's journal, never after."""
        seq, game = self._loaded.get(name, (0, None))
        with reading_rows_of(name):
            while rows := self._journal.after(name, seq, _EVENTS_AT_ONCE):
                seq = rows[-1][0]
                if game is None:
                    first = events.Registered.model_validate_json(rows.pop(0)[2])
                    game = Game.registered(first, self.site.bot)
                parsers = parsers_for(type(game.rules))
                game = game.after(parsers[kind](data) for _, kind, data in rows)
            assert game, "a registered game has events"
        self._loaded[name] = seq, game
        return game

    @contextmanager
    def change(self, name: str, cause: str, at: datetime | None = None) -> Iterator[Transaction]:
        with self.store.transaction():
            yield Transaction(self.store, self.site, self.get(name), cause, at or self.now())

    def __iter__(self) -> Iterator[Game]:
        """The games that the daemon runs. Shelved ones are not loaded."""
        if (seq := self._journal.last_seq()) != self._seq:
            self._running = self._journal.games()
            for name in set(self._running) - self.damaged:
                try:
                    if name not in self._loaded:
                        self.store.outbox.unsent(name)
                    self.get(name)
                except Damaged as error:
                    log_fault(log, error.__cause__ or error, f"{name} is damaged, and stopped")
                    self.damaged.add(name)
            self._seq = seq
        return iter([self._loaded[name][1] for name in self._running if name not in self.damaged])

    def shelve(self, name: str) -> None:
        self._journal.set_finished(name, True)
        self._running.remove(name)
        del self._loaded[name]

    def unshelve(self, name: str) -> None:
        """For as long as a finished game has something to say."""
        self._journal.set_finished(name, False)
        self._seq = -1


@cache
def parsers_for(rules: type[Rules[Any]]) -> dict[str, Callable[[str | bytes], Event]]:
    """As `model_validate_json`, whose handling of its options is a quarter of its time."""
    types: list[type[Event]] = [*events.EVENT_TYPES, *table.EVENT_TYPES, *rules.event_types]
    return {one.kind: one.__pydantic_validator__.validate_json for one in types}
