"""Whom `/end` names: any sides and players."""

import re
from collections.abc import Iterator

from forum_host.rules.classic.events import WinnersNamed
from forum_host.rules.classic.state import State
from forum_host.rules.classic.winning import DRAW
from forum_host.rules.features import UnknownWinner
from forum_host.rules.roster import Roster, Seat

_FILLERS = frozenset(
    """the game please thanks now win wins won has have as a in for and with too also both
    winner winners is are""".split()  # noqa: SIM905
)


def read(state: State, typed: str, roster: Roster) -> str | None:
    """In one spelling, which reads back the same. Raises `UnknownWinner`."""
    named = dict.fromkeys(_named(state, typed, roster))
    if DRAW in named and len(named) > 1:
        raise UnknownWinner(DRAW, _sides(state))
    return ", ".join(_spelt(state, one, roster) for one in named) or None


def named_in(state: State, winner: str, roster: Roster) -> WinnersNamed:
    named = [one for one in _named(state, winner, roster) if one != DRAW]
    return WinnersNamed(
        sides=tuple(one for one in named if isinstance(one, str)),
        seats=tuple(one for one in named if isinstance(one, int)),
    )


def seats(state: State) -> list[Seat]:
    """A modkilled player does not win with their side (C10), but does if the hosts name them."""
    named, village = state.winners, state.village
    return [
        seat
        for seat in range(len(state.dealt))
        if seat in named.seats
        or (state.face(seat).side in named.sides and not village.is_modkilled(seat))
    ]


def forfeited(state: State) -> list[Seat]:
    sides, won = state.winners.sides, seats(state)
    return [s for s in state.village.deaths if state.face(s).side in sides and s not in won]


def _sides(state: State) -> list[str]:
    return sorted({state.face(seat).side for seat in range(len(state.dealt))})


def _spelt(state: State, winner: str | Seat, roster: Roster) -> str:
    if isinstance(winner, str):
        return winner
    name = roster.names[winner]
    taken = {word for side in (*_sides(state), DRAW) for word in _words(side)}
    return f"@{name}" if taken.intersection(_words(name)) else name


def _words(text: str) -> tuple[str, ...]:
    return tuple(
        filter(None, (word.strip(".!:") for word in re.split(r"[\s,;&+]+", text.casefold())))
    )


def _named(state: State, typed: str, roster: Roster) -> Iterator[str | Seat]:
    """A side goes before a player of its name, who is `@name`, and a longer side goes first."""
    sides = {_words(side): side for side in (DRAW, *_sides(state))}
    phrases = sorted(filter(None, sides), key=len, reverse=True)
    for part in [typed] if any("," in side for side in sides.values()) else typed.split(","):
        rest = _words(part)
        while rest:
            word, phrase = rest[0], next((one for one in phrases if rest[: len(one)] == one), None)
            rest = rest[len(phrase or [word]) :]
            if phrase:
                yield sides[phrase]
            elif (seat := roster.exactly(word.removeprefix("@"))) is not None:
                yield seat
            elif word not in _FILLERS:  # a guess could give the game to the wrong people
                raise UnknownWinner(word, _sides(state))
