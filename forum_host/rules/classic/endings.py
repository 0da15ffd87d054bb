"""The side that hosts name as the winner, who else wins, and why the game ended (C19, C20)."""

import re

from forum_host.rules.classic.manual import winners
from forum_host.rules.classic.pages import HostView
from forum_host.rules.classic.state import State
from forum_host.rules.classic.winning import DRAW
from forum_host.rules.features import UnknownWinner
from forum_host.rules.night.village import Village
from forum_host.rules.roster import Seat
from forum_host.rules.words import Words, words

_AROUND_A_SIDE = re.compile(
    r"(?:(?:the|game|as|a|win|for|now|please) )*(.*?)"
    r"(?: ?\b(?:team|side|wins?|won|has|have|the|game|now|please))*"
)


def read_side(village: Village, typed: str) -> str | None:
    """By any of its names. Raises `UnknownWinner`."""
    found = _AROUND_A_SIDE.fullmatch(" ".join(re.findall(r"\w+", typed.casefold())))
    if not found or not found[1]:
        return None
    book = village.book
    # Jesters and survivors win beside the result, and are never that.
    sides = [x for x in book.sides if not x.also_wins and x.name in (village.sides or [x.name])]
    names = {name: side.name for side in sides for name in (side.name, *side.also_called)}
    for role in (one for one in book.roles if one.own and one.side in names):
        names |= dict.fromkeys(role.also_called, role.side or "")
    names[DRAW] = DRAW
    if side := names.get(found[1]) or names.get(found[1].removesuffix("s")):
        return side
    raise UnknownWinner(found[1], [one.name for one in sides])


def also_won(state: State) -> list[Seat]:
    """C3, and C23's winners, who need not be of one side."""
    village = state.village
    if state.winners.sides or state.winners.seats:
        return winners.seats(state)

    def has_won(seat: Seat) -> bool:
        death, way = village.deaths.get(seat), village.side(seat).also_wins
        if death:
            return way == "executed" and death.cause == "execution"
        return way == "alive" and village.winner is not None

    return [*filter(has_won, range(len(village.cards)))]


def why(state: State, by_hosts: bool) -> Words:
    village = state.village
    side = village.book.side(village.winner or "")
    has_threat = any(village.side(seat).threat for seat in village.living)
    if by_hosts:
        what = "by_hosts"
    elif village.winner == DRAW:
        what = "stalled" if state.quiet else "last_two" if has_threat else "nobody_left"
    else:
        what = "team" if side.team else "alone" if side.threat else "town"
    return words(f"classic.ended.{what}")


def others(village: Village, view: HostView) -> list[Words]:
    ways = {seat: village.side(seat).also_wins for seat in view["also_won"]}
    return [
        words(f"classic.also_won.{way}", seats=[seat for seat in ways if ways[seat] == way])
        for way in dict.fromkeys(filter(None, ways.values()))
    ]
