"""What the last post says of the result (C3, C19, C20)."""

from forum_host.rules.classic.pages import HostView
from forum_host.rules.classic.winning import DRAW
from forum_host.rules.night.village import Village
from forum_host.rules.words import Words, words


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
