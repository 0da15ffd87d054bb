"""Simulated players of Market Mafia: their picks, their trades and their talk."""

import math

from forum_host.demo.nights import Village, Villager
from forum_host.demo.phrasebook import misspelt
from forum_host.demo.players import AFTER_THE_DEADLINE, SOON, Turns
from forum_host.rules.protocol import EVERYONE, View, role_pm
from forum_host.rules.roster import Seat

_FAVOURITE_ROLES = ("cop", "vigilante", "joat", "gunsmith", "tracker", "jailer")
_ONE_IN_FOUR = -1.1  # as log odds


class Traders(Village):
    phrases = ("nights", "market")

    def headlines(self, closing: View) -> list[str]:
        if closing["stage"] != "day":
            return self.death_lines() if closing["stage"] == "night" else []
        top = closing["prices"][0]
        leader = f"{self.facts.names[top['seat']]} leads at {top['price']:.1f}%"
        return [f"The market closes: {leader}.", *self.death_lines()]


class Trader(Villager):
    def play_phase(self) -> Turns:
        if self.me in self.facts.living:
            self.read_results()
            phases = {"draft": self._draft, "day": self._day, "night": self._night}
            yield from phases[self.facts.public["stage"]]()

    def suspicion(self, seat: Seat) -> float:
        """What I would pay for YES, in percent. The mafia pay to steer, not to profit."""
        price = min(max(self._price(seat), 5), 95)
        # The price may hold what others know, so everyone leans a little on it.
        crowd = (math.log(price / (100 - price)) - _ONE_IN_FOUR) / 2
        return 100 / (1 + math.exp(-(_ONE_IN_FOUR + crowd + self.odds(seat))))

    def _price(self, seat: Seat) -> float:
        return next((row["price"] for row in self.facts.public["prices"] if row["seat"] == seat), 0)

    def _draft(self) -> Turns:
        yield self.chance.choice((0.1, 0.3, 0.6))
        roles = [role["name"] for role in self.facts.public["roles"]]
        (role,) = self.chance.choices(roles, [1 + (one in _FAVOURITE_ROLES) for one in roles])
        self.order(f"/pick {role}")
        for chat in self.facts.chats_of(self.me):
            self.post(chat.key, self.draw("mafia_draft", role=role))

    def _day(self) -> Turns:
        yield self.chance.uniform(0.02, 0.7)
        trade, target, remark = self._choose_trade()
        self._talk(remark)
        yield from self._send(trade, target)
        if self.chance.random() < 0.5:
            yield self.chance.uniform(0.7, 0.99)
            yield from self._send(*self._choose_trade()[:2])

    def _choose_trade(self) -> tuple[str, Seat, str]:
        """An order, if I can afford any, whom it is about, and what I might say of it."""
        portfolio, names, others = self.view["portfolio"], self.facts.names, self.others()
        edges = {seat: self.suspicion(seat) - self._price(seat) for seat in others}
        for held in portfolio["holdings"]:
            if held["share"] == "yes" and edges.get(seat := held["target"], 0) < -12:
                return f"/sell all yes {names[seat]}", seat, self._say("selling", seat)
        if (cash := portfolio["cash"] // 100) < 2:
            return "", others[0], self._say("broke", others[0])
        # Only the top price executes, so a bet on a front runner does twice the work.
        seat = max(edges, key=lambda seat: abs(edges[seat]) * self._price(seat))
        side, worth = "yes" if edges[seat] > 0 else "no", self.suspicion(seat)
        stake = max(2, round(cash * min(0.6, 0.05 + abs(edges[seat]) / 110)))
        limit = min(99, round(worth if side == "yes" else 100 - worth) + 4)
        form = self.draw("buy_forms", stake=stake, side=side, name=names[seat], limit=limit)
        kind = "trusting" if side == "no" and self._price(seat) < 30 else f"buying_{side}"
        return form, seat, self._say(kind, seat)

    def _say(self, kind: str, about: Seat) -> str:
        return self.draw(kind, name=self.called(about), price=round(self._price(about)))

    def _send(self, trade: str, target: Seat) -> Turns:
        if not trade:
            return
        name, thread = self.facts.names[target], role_pm(self.me)
        wrong_orders = {
            "misspells a name": trade.replace(name, misspelt(name)),
            "bets too much": f"/buy $9000 yes {name}",
            "leaves out YES or NO": f"/buy $10 {name}",
        }
        slip = self.draw("slips") if self.chance.random() < 0.06 else None
        if slip == "trades after the close":
            yield AFTER_THE_DEADLINE
        post_id = self.order(wrong_orders.get(slip or "", trade))
        if slip == "tries to edit a trade" and post_id:
            yield SOON
            self.group.local.forum.edit(self.name, post_id, f"/buy $1 no {name}")
        if slip:
            yield from self.show_receipt(f"{slip}.", thread)
        if slip in wrong_orders:
            self.order(trade)

    def _talk(self, remark: str) -> None:
        if claim := self.claim():
            self.post(EVERYONE, claim)
        elif self.me == self.facts.public["prices"][0]["seat"] and self._price(self.me) > 35:
            self.post(EVERYONE, f"{self._say('on_top', self.me)} {remark}")
        elif self.chance.random() < 7 / len(self.facts.living):
            self.post(EVERYONE, remark)

    def _night(self) -> Turns:
        yield self.chance.choice((0.1, 0.4, 0.7))
        if self.group.last_deaths and self.chance.random() < 2 / len(self.facts.living):
            executed = self.group.last_deaths[0]
            kind = "mafia_executed" if self.group.was_mafia(executed) else "townie_executed"
            self.post(EVERYONE, self._say(kind, executed))
        for chat in self.facts.chats_of(self.me):
            if "kill" not in chat.verbs:
                self.post(chat.key, self._say("chat", self.others()[0]))
        yield from self.act_by_night()
