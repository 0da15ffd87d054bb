"""What reading needs to know of a game's people."""

import re
from typing import NamedTuple, Protocol

from forum_host.reading.orders import reads_as_names, reads_as_sentence
from forum_host.reading.page import IN_A_NAME

MOST_WORDS_IN_A_NAME = 6
_WORD = re.compile(f"{IN_A_NAME}+")


class Doubt(NamedTuple):
    """Why a typed name stands for no player. With neither field set, it is simply unknown."""

    host: str | None = None  # a host or the bot, whom it fits as well as any player
    seats: tuple[int, ...] = ()  # those who fit as well as the host, or whom it is weakly like


class Players(Protocol):
    """`rules.roster.Roster` is one. A player is known by the number of their seat."""

    @property
    def names(self) -> tuple[str, ...]: ...

    @property
    def bot(self) -> str: ...

    @property
    def hosts(self) -> tuple[str, ...]: ...

    def exactly(self, typed: str) -> int | None: ...

    def find(self, typed: str, *, near: bool = True) -> tuple[int, ...]: ...

    def doubt(self, typed: str) -> Doubt: ...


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


class AnyPlayers:
    """For a text that is read outside any game: whatever looks like a name is one."""

    bot = "hostbot"
    names: tuple[str, ...] = ()
    hosts: tuple[str, ...] = ()

    def exactly(self, typed: str) -> int | None:
        return None

    def find(self, typed: str, *, near: bool = True) -> tuple[int, ...]:
        is_capitalised = typed[:1].isupper() or typed.startswith("@")
        return (0,) if is_capitalised and reads_as_names(typed) else ()

    def doubt(self, typed: str) -> Doubt:
        return Doubt()


ANY_PLAYERS = AnyPlayers()
