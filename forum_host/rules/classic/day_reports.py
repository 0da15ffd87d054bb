"""What a player, the hosts and the referee are shown of the day actions (C21)."""

from collections.abc import Iterator

from forum_host.rules.classic.events import Acted
from forum_host.rules.classic.state import State
from forum_host.rules.night import phrases
from forum_host.rules.night.views import spelt
from forum_host.rules.night.village import Village
from forum_host.rules.roster import Roster, Seat
from forum_host.rules.words import Words, words


def of_one(village: Village, acted: Acted, seat: Seat) -> list[Words]:
    """The seat's own order, and what it has learned by anyone's."""
    own = acted.deeds[:1] if acted.seat == seat else ()
    orders = [words("night.your_order", order=phrases.order(village, deed)) for deed in own]
    return orders + [phrases.told(village.book, fact) for fact in acted.told.get(seat, ())]


def status_lines(state: State, seat: Seat) -> Iterator[Words]:
    for day in state.all_days:
        if parts := [part for one in day.acts for part in of_one(state.village, one, seat)]:
            yield words("classic.by_day.report", day=day.number, parts=parts, then=None)


def spoilers(state: State) -> Iterator[Words]:
    for day in state.all_days:
        lines = []
        waiting = day.shots if day is state.today else ()
        for acted in day.acts:
            what = "spared" if acted in day.spared else "waiting" if acted in waiting else "done"
            deeds = (phrases.deed(state.village, deed) for deed in acted.deeds)
            lines += [words(f"classic.by_day.deed.{what}", deed=deed) for deed in deeds]
        if lines:
            yield words("classic.by_day.history", day=day.number, lines=lines)


def told(state: State, roster: Roster) -> dict[str, list[str]]:
    """Of the last day that was played, as a referee's script writes it."""
    days = state.all_days if state.village.over else state.days
    facts: dict[str, set[str]] = {}
    for acted in days[-1].acts if days else ():
        for seat, learned in acted.told.items():
            facts.setdefault(roster.names[seat], set()).update(spelt(x, roster) for x in learned)
    return {name: sorted(spellings) for name, spellings in facts.items()}
