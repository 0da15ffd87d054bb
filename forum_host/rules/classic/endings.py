"""The result that hosts name, and what the last post says of any (C3, C19, C20)."""

import re

from forum_host.rules.classic.pages import HostView
from forum_host.rules.classic.winning import DRAW
from forum_host.rules.features import UnknownWinner
from forum_host.rules.night.village import Village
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


def why(village: Village, view: HostView, by_hosts: bool) -> Words:
    side, has_threat = village.book.side(village.winner or ""), _has_threat(village)
    if by_hosts:
        what = "by_hosts"
    elif village.winner == DRAW:
        what = "stalled" if view["quiet"] else "last_two" if has_threat else "nobody_left"
    else:
        what = "team" if side.team else "alone" if side.threat else "town"
    return words(f"classic.ended.{what}")


def _has_threat(village: Village) -> bool:
    return any(village.side(seat).threat for seat in village.living)


def others(village: Village, view: HostView) -> list[Words]:
    ways = {seat: village.side(seat).also_wins for seat in view["also_won"]}
    return [
        words(f"classic.also_won.{way}", seats=[seat for seat in ways if ways[seat] == way])
        for way in dict.fromkeys(filter(None, ways.values()))
    ]
