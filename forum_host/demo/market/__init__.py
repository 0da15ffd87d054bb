"""Simulated players of Market Mafia."""

from collections.abc import Callable

from forum_host.demo.cast import Turns
from forum_host.demo.market.trader import Trader
from forum_host.demo.nights import Village
from forum_host.rules.protocol import View
from forum_host.rules.roster import Seat

_ADVICE = {
    "draft": "Your side is in “Your role”. Reply there with a pick: /pick gunsmith.",
    "day": "Talk in the game topic, and trade in “Your role”: /buy $10 yes Name.",
    "night": "If you have a night order, send it in “Your role”.",
}


class Traders(Village):
    phrases = ("nights.yaml", "market/phrases.yaml")

    def player(self, seat: Seat) -> Callable[[], Turns]:
        return Trader(self, seat).play_phase

    def headlines(self, closing: View) -> list[str]:
        if closing["stage"] != "day":
            return self.obituaries() if closing["stage"] == "night" else []
        top = closing["prices"][0]
        leader = f"{self.facts.names[top['seat']]} leads at {top['price']:.1f}%"
        return [f"The market closes: {leader}.", *self.obituaries()]

    def advice(self, seat: Seat) -> str:
        if seat in self.facts.deaths:
            return "You are dead, so you can only watch."
        return _ADVICE[self.facts.public["stage"]]
