"""What follows from deaths, by day or by night: more deaths, and backups (C13, C17, C19)."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from forum_host.rules.night.book import Passive
from forum_host.rules.night.events import Follower, Inherited
from forum_host.rules.night.village import Village
from forum_host.rules.protocol import without
from forum_host.rules.roster import Seat


def followers(
    village: Village, dying: Collection[Seat], spared: Collection[Seat] = ()
) -> list[Follower]:
    """Who dies with these. What they enable lasts until their deaths are published."""
    before = replace(village, deaths=without(village.deaths, *dying))
    mourned = [seat for seat in dying if not village.is_modkilled(seat)]
    found: list[Follower] = []
    while True:
        living = [seat for seat in before.living if seat not in dying]
        bound = (*_lovers(before, mourned, living), *_leftovers(before, living))
        follower = next((one for one in bound if one.seat not in spared), None)
        if follower is None:
            return found
        found.append(follower)
        dying, mourned = [*dying, follower.seat], [*mourned, follower.seat]


def _lovers(village: Village, dead: list[Seat], living: list[Seat]) -> Iterator[Follower]:
    for gone in sorted(dead):
        groups = {power.name for power in village.working(gone, Passive.LOVES)}
        for seat in living if groups else ():
            if any(power.name in groups for power in village.working(seat, Passive.LOVES)):
                yield Follower(seat=seat, why="lover", after=gone)


def _leftovers(village: Village, living: list[Seat]) -> Iterator[Follower]:
    for team in (side.name for side in village.book.sides if side.kill):
        left = [seat for seat in living if village.sides[seat] == team]
        if not any(map(village.team_of, left)):
            yield from (Follower(seat=seat, why="traitor") for seat in left)
        elif village.house.white_flag and len(left) == 1:
            yield Follower(seat=left[0], why="white_flag")


def heirs(village: Village, dead: Collection[Seat]) -> Iterator[Inherited]:
    for seat in village.living:
        if village.working(seat, Passive.INHERITS):
            friends = (x for x in sorted(dead) if village.faction(x) == village.faction(seat))
            for source in [*filter(village.bequest, friends)][:1]:
                yield Inherited(seat=seat, source=source)


def woken(village: Village, dead: Collection[Seat]) -> list[Seat]:
    """The backups whose roles these deaths have woken."""
    before = replace(village, deaths=without(village.deaths, *dead))
    return [
        seat
        for seat in village.living
        if any(
            before.sleeps(seat, power) and not village.sleeps(seat, power)
            for power in village.cards[seat].powers
        )
    ]
