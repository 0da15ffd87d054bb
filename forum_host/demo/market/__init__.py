"""Simulated players of Market Mafia."""

from collections.abc import Callable

from forum_host.demo.market.trader import Trader
from forum_host.demo.nights import Village
from forum_host.demo.players import Turns
from forum_host.rules.protocol import View
from forum_host.rules.roster import Seat


class Traders(Village):
    phrases = ("nights.yaml", "market/phrases.yaml")

    def player(self, seat: Seat) -> Callable[[], Turns]:
        return Trader(self, seat).play_phase

    def headlines(self, closing: View) -> list[str]:
        if closing["stage"] != "day":
            return self.death_lines() if closing["stage"] == "night" else []
        top = closing["prices"][0]
        leader = f"{self.facts.names[top['seat']]} leads at {top['price']:.1f}%"
        return [f"The market closes: {leader}.", *self.death_lines()]
