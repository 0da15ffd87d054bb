"""Simulated players of Classic Mafia."""

from collections.abc import Callable

from forum_host.demo.cast import Turns
from forum_host.demo.classic.voter import Voter
from forum_host.demo.nights import Village
from forum_host.rules.protocol import View
from forum_host.rules.roster import Seat

_ADVICE = {
    "day": "Talk and vote in the game topic: [vote]Name[/vote]. A majority ends the day at once.",
    "night": "If you have a night order, send it in “Your role”.",
}


class Voters(Village):
    phrases = ("nights.yaml", "classic/phrases.yaml")

    def player(self, seat: Seat) -> Callable[[], Turns]:
        return Voter(self, seat).play_phase

    def headlines(self, closing: View) -> list[str]:
        if closing["stage"] == "night":
            return self.obituaries()
        names = dict(enumerate(self.facts.names))
        wagons = ", ".join(
            f"{names.get(wagon['target'], 'no execution')} {len(wagon['votes'])}"
            for wagon in closing["count"]["wagons"]
        )
        how = "A hammer" if closing["count"]["hammer"] else "The deadline"
        return [f"{how} ends the day. Votes: {wagons or 'none'}.", *self.obituaries()]

    def advice(self, seat: Seat) -> str:
        if seat in self.facts.deaths:
            return "You are dead, so you can only watch."
        return _ADVICE[self.facts.public["stage"]]
