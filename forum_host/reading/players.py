"""From typed names to seats."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from forum_host.reading.names import find_players, weakly_like
from forum_host.reading.names.spelling import literal
from forum_host.reading.orders import reads_as_names, reads_as_sentence
from forum_host.reading.page import IN_A_NAME

MOST_WORDS_IN_A_NAME = 6
_WORD = re.compile(f"{IN_A_NAME}+")
_THE_HOST = re.compile(r"\W*(?:the )?(?:mod|moderator|host)\W*", re.IGNORECASE)


class Doubt(NamedTuple):
    """Why a typed name stands for no player. With neither field set, it is simply unknown."""

    host: str | None = None  # a host or the bot, whom it fits as well as any player
    seats: tuple[int, ...] = ()  # those who fit as well as the host, or whom it is weakly like


@dataclass(frozen=True)
class Players:
    """A player is known by the number of their seat.

    It knows the dead and the hosts too, so that no vote for one is handed to a lookalike.
    """

    names: tuple[str, ...]
    aliases: Mapping[str, int] = field(default_factory=dict)
    hosts: tuple[str, ...] = ()
    bot: str = "hostbot"

    @cached_property
    def _seats(self) -> dict[str, int]:
        own = {literal(name) for name in self.names}
        aliases = {name: seat for name, seat in self.aliases.items() if literal(name) not in own}
        return {name: seat for seat, name in enumerate(self.names)} | aliases

    @cached_property
    def _folded(self) -> dict[str, int]:
        return {literal(name): seat for name, seat in self._seats.items()}

    @cached_property
    def _everyone(self) -> tuple[str, ...]:
        unseated = (name for name in (*self.hosts, self.bot) if self.exactly(name) is None)
        return (*self._seats, *unseated)

    def exactly(self, typed: str) -> int | None:
        return self._folded.get(literal(typed))

    def find(self, typed: str, *, near: bool = True) -> tuple[int, ...]:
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


def opening_name(text: str, players: Players) -> str:
    """The player's name, or the plain short form of one, with which the text opens."""
    ends = [word.end() for word in _WORD.finditer(text[:80])][:MOST_WORDS_IN_A_NAME]
    for end in reversed(ends):
        if players.exactly(text[:end]) is not None:
            return text[:end]
    first = text[: ends[0]] if ends and text[0] not in "([" else ""
    is_name = len(first) > 2 and not reads_as_sentence(first) and players.find(first, near=False)
    return first if is_name else ""


def mentions_a_player(text: str, players: Players) -> bool:
    return any(
        players.exactly(word) is not None for word in re.findall(r"\w+(?:[.-]\w+)*", text[:300])
    )


class _AnyPlayers(Players):
    """For a text that is read outside any game: whatever looks like a name is one."""

    def find(self, typed: str, *, near: bool = True) -> tuple[int, ...]:
        is_capitalised = typed[:1].isupper() or typed.startswith("@")
        return (0,) if is_capitalised and reads_as_names(typed) else ()

    def doubt(self, typed: str) -> Doubt:
        return Doubt()


ANY_PLAYERS = _AnyPlayers(())
