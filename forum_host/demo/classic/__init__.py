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

    def advice(self, seat: Seat) -> str:
        abilities = self.facts.known_to(seat)["abilities"] if seat in self.facts.living else ()
        can_act = any(one["by_day"] and one["usable"] for one in abilities)
        is_day = self.facts.public["stage"] == "day"
        return super().advice(seat) + f" {self.draw('advice_by_day')}" * (can_act and is_day)

    def headlines(self, closing: View) -> list[str]:
        if closing["stage"] == "night":
            return self.death_lines()
        if self.facts.label == closing["label"]:
            return [*self.death_lines(), "The day goes on, with its votes cleared."]
        if self.facts.public["count"] and self.facts.over:  # a death has ended it in mid-day
            return self.death_lines()
        names = dict(enumerate(self.facts.names))
        wagons = ", ".join(
            f"{names.get(wagon['target'], 'no execution')} {wagon['size']}"
            for wagon in closing["count"]["wagons"]
        )
        how = "A hammer" if closing["count"]["hammer"] else "The deadline"
        return [f"{how} ends the day. Votes: {wagons or 'none'}.", *self.death_lines()]
