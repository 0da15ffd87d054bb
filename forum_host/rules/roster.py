"""From typed names to seats."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from forum_host.reading.names import find_players, weakly_like
from forum_host.reading.names.spelling import literal
from forum_host.reading.orders import split_list
from forum_host.reading.players import Doubt

Seat = int

_NOBODY = {"nobody", "no one", "noone", "no-one", "none", "cancel"}
_THE_HOST = re.compile(r"\W*(?:the )?(?:mod|moderator|host)\W*", re.IGNORECASE)


@dataclass(frozen=True)
class Roster:
    """It knows the dead and the hosts too, so that no vote for one is handed to a lookalike."""

    names: tuple[str, ...]
    aliases: Mapping[str, Seat] = field(default_factory=dict)
    hosts: tuple[str, ...] = ()
    bot: str = "hostbot"

    @cached_property
    def _seats(self) -> dict[str, Seat]:
        own = {literal(name) for name in self.names}
        aliases = {name: seat for name, seat in self.aliases.items() if literal(name) not in own}
        return {name: seat for seat, name in enumerate(self.names)} | aliases

    @cached_property
    def _folded(self) -> dict[str, Seat]:
        return {literal(name): seat for name, seat in self._seats.items()}

    @cached_property
    def _everyone(self) -> tuple[str, ...]:
        unseated = (name for name in (*self.hosts, self.bot) if self.exactly(name) is None)
        return (*self._seats, *unseated)

    def exactly(self, typed: str) -> Seat | None:
        return self._folded.get(literal(typed))

    def find(self, typed: str, *, near: bool = True) -> tuple[Seat, ...]:
        """One seat when sure, the candidates when several fit, else none: `doubt` says why."""
        if (seat := self.exactly(typed)) is not None:
            return (seat,)
        host, seats = self._sort_out(self._fitting(typed, near=near))
        # "Ann, thanks hana" only speaks to the host.
        is_aside = self.exactly(typed.partition(" ")[0].rstrip(",.!")) in seats
        return () if host and not is_aside else seats

    def doubt(self, typed: str) -> Doubt:
        """For a name that `find` gave to nobody."""
        found = self._fitting(typed, near=True) or weakly_like(typed, tuple(self._seats))
        return self._sort_out(found)

    def _fitting(self, typed: str, *, near: bool) -> tuple[str, ...]:
        found = find_players(typed, self._everyone, near=near)
        return (*self.hosts[:1], *found) if _THE_HOST.fullmatch(typed) else found

    def _sort_out(self, names: tuple[str, ...]) -> Doubt:
        host = next((name for name in names if name not in self._seats), None)
        seats = {self._seats[name] for name in names if name in self._seats}
        return Doubt(host, tuple(sorted(seats)))

    def means_nobody(self, typed: str) -> bool:
        return typed.casefold().strip(" .!") in _NOBODY and self.exactly(typed) is None

    def split(self, words: str) -> list[str]:
        """The names in a list. Spaces split it only where each word names a different player."""
        names = []
        for item in split_list(words):
            pieces = item.split()
            found = [self.find(piece, near=False) for piece in pieces[: len(self.names) + 1]]
            several = all(len(seats) == 1 for seats in found) and len(set(found)) > 1
            names += pieces if several and self.exactly(item) is None else [item]
        return names
