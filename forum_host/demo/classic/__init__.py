"""Simulated players of Classic Mafia."""

from collections.abc import Callable

from forum_host.demo.classic.voter import Voter
from forum_host.demo.nights import Village
from forum_host.demo.players import Turns
from forum_host.rules.protocol import View
from forum_host.rules.roster import Seat


class Voters(Village):
    phrases = ("nights.yaml", "classic/phrases.yaml")

    def player(self, seat: Seat) -> Callable[[], Turns]:
        return Voter(self, seat).play_phase

    def headlines(self, closing: View) -> list[str]:
        if closing["stage"] == "night":
            return self.death_lines()
        names = dict(enumerate(self.facts.names))
        wagons = ", ".join(
            f"{names.get(wagon['target'], 'no execution')} {wagon['size']}"
            for wagon in closing["count"]["wagons"]
        )
        how = "A hammer" if closing["count"]["hammer"] else "The deadline"
        return [f"{how} ends the day. Votes: {wagons or 'none'}.", *self.death_lines()]
