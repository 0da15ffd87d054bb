"""One seat's conduct: its pick, its trades, its talk and its night orders."""

from random import Random

from forum_host.demo.cast import AFTER_THE_DEADLINE, SOON, Report, Turns
from forum_host.demo.market.seat import Seat
from forum_host.demo.market.topic import Topic
from forum_host.demo.member import Member
from forum_host.demo.phrasebook import Phrasebook, misspelt
from forum_host.sandbox.forum import BOT_NAME

_FAVOURITE_ROLES = ("cop", "vigilante", "joat", "gunsmith", "tracker", "jailer")
_FOR_FRIENDS = ("protect", "guard", "empower", "neighborize", "chat", "fruit", "behold", "watch")


class Trader:
    def __init__(
        self, member: Member, topic: Topic, book: Phrasebook, chance: Random, report: Report
    ) -> None:
        self._member, self._me, self._topic = member, member.name, topic
        self._book, self._chance, self._report = book, chance, report
        self._seat = Seat(member.name, topic, chance)
        self._holds_yes: list[str] = []
        self._investigated: set[str] = set()

    def play_phase(self) -> Turns:
        if self._me not in self._topic.living:
            return
        if self._topic.phase_name.startswith("Day"):
            yield from self._day()
        elif self._topic.phase_name.startswith("Night"):
            yield from self._night()
        else:
            yield from self._draft()

    def _draft(self) -> Turns:
        yield self._chance.choice((0.1, 0.3, 0.6))
        self._read_pms()
        roles = self._seat.roles_on_offer
        weights = [2 if one in _FAVOURITE_ROLES else 1 for one in roles]
        (role,) = self._chance.choices(roles, weights)
        if self._order(f"/pick {role}") is None:
            self._report(f"{self._me} sends a pick too short for the forum, and pads it.", "")
            self._order(f"/pick {role} -- please")
        if self._seat.is_mafia:
            self._say_in("mafia chat", self._book.draw("mafia_draft", role=role))

    def _day(self) -> Turns:
        yield self._chance.uniform(0.02, 0.7)
        self._read_pms()
        trade, remark = self._choose_trade()
        self._talk(remark)
        if trade:
            yield from self._send(trade)
        if self._chance.random() < 0.5:
            yield self._chance.uniform(0.7, 0.99)
            self._read_pms()
            if trade := self._choose_trade()[0]:
                yield from self._send(trade)

    def _choose_trade(self) -> tuple[str, str]:
        """An order, if any is worth it, and what I might say of it."""
        seat, prices, draw = self._seat, self._topic.prices, self._book.draw
        edges = {name: seat.worth(name) - prices[name] for name in seat.others()}
        for name in self._holds_yes:
            if edges.get(name, 0) < -12:
                self._holds_yes.remove(name)
                return f"/sell all yes {name}", draw("selling", **self._about(name))
        # Only the top price executes, so a bet on a front runner does twice the work.
        name = max(edges, key=lambda name: abs(edges[name]) * prices[name])
        if seat.cash < 2:
            return "", draw("broke", **self._about(seat.others()[0]))
        side, worth = (
            ("yes", seat.worth(name)) if edges[name] > 0 else ("no", 100 - seat.worth(name))
        )
        stake = max(2, round(seat.cash * min(0.6, 0.05 + abs(edges[name]) / 110)))
        if side == "yes" and name not in self._holds_yes:
            self._holds_yes.append(name)
        form = draw("buy_forms", stake=stake, side=side, name=name, limit=min(99, round(worth) + 4))
        kind = "trusting" if side == "no" and prices[name] < 30 else f"buying_{side}"
        return form, draw(kind, **self._about(name))

    def _about(self, name: str) -> dict[str, object]:
        return {"name": name.capitalize(), "price": round(self._topic.prices.get(name, 0))}

    def _send(self, trade: str) -> Turns:
        name = next(word for word in trade.split() if word.lstrip("@") in self._topic.prices)
        match self._book.draw("slips") if self._chance.random() < 0.06 else None:
            case "misspells":
                yield from self._slip("misspells a name", trade.replace(name, misspelt(name)))
            case "overspends":
                yield from self._slip("bets too much", f"/buy ${self._seat.cash + 50} yes {name}")
            case "leaves out the side":
                yield from self._slip("leaves out YES or NO", f"/buy $10 {name}")
            case "is late":
                yield AFTER_THE_DEADLINE
                yield from self._slip("trades after the close", trade)
                return
            case "edits":
                post_id = self._order(trade)
                yield SOON
                self._read_pms()
                if post_id:
                    self._member.edit(post_id, f"/buy $1 no {name}")
                    yield SOON
                    self._report(f"{self._me} tries to edit a trade.", self._read_pms())
                return
        self._order(trade)

    def _slip(self, what: str, order: str) -> Turns:
        self._order(order)
        yield SOON
        self._report(f"{self._me} {what}.", self._read_pms())

    def _talk(self, remark: str) -> None:
        seat, topic, draw = self._seat, self._topic, self._book.draw
        findings = [(kind, name) for kind, name in seat.findings if name in topic.living]
        seat.findings = []
        if findings and not seat.is_mafia and self._chance.random() < 0.8:
            kind, name = findings[-1]
            text = draw(kind, **self._about(name))
        elif seat.is_mafia and topic.was_mafia and self._chance.random() < 0.05:
            text = draw("found_killer", **self._about(self._victims()[-1]))  # a lie
        elif self._me == next(iter(topic.prices)) and topic.prices[self._me] > 35:
            text = f"{draw('on_top', **self._about(self._me))} {remark}"
        elif self._chance.random() < 7 / len(topic.living):
            text = remark
        else:
            return
        self._member.reply(topic.id, text)

    def _night(self) -> Turns:
        yield self._chance.choice((0.1, 0.4, 0.7))
        self._read_pms()
        seat, topic, draw = self._seat, self._topic, self._book.draw
        if topic.last_deaths and self._chance.random() < 2 / len(topic.living):
            executed = topic.last_deaths[0]
            kind = "mafia_executed" if topic.was_mafia[executed] else "townie_executed"
            self._member.reply(topic.id, draw(kind, name=executed.capitalize()))
        for chat in ("neighbourhood", "chat of"):
            self._say_in(chat, draw("chat", **self._about(seat.others()[0])))
        if seat.is_mafia:
            self._plot()
        if order := self._night_order():
            if self._chance.random() < 0.04 and not order.startswith("/commute"):
                yield from self._slip(
                    "aims a night order at their own seat", f"{order.split()[0]} {self._me} -- ok?"
                )
            if self._order(order) is None:
                self._order(f"{order} -- please")

    def _plot(self) -> None:
        """The first of the living mafia in the alphabet orders the kill; the others have views."""
        living = [name for name in self._seat.partners if name in self._topic.living]
        victim = self._victims()[0]
        if all(self._me < name for name in living):
            reason = self._book.draw("mafia_kill", name=victim.capitalize())
            performer = f" by {self._chance.choice(living)}" if living else ""
            self._say_in("mafia chat", f"{reason}\n\n/kill {victim}{performer}")
        elif self._chance.random() < 0.3:
            self._say_in("mafia chat", self._book.draw("mafia_night", name=victim.capitalize()))

    def _victims(self) -> list[str]:
        """The townies: first any who have claimed a result, then the most trusted."""
        claimers = {claim.by for claim in self._topic.claims}
        townies = [
            name for name in reversed(self._seat.others()) if name not in self._seat.partners
        ]
        return sorted(townies, key=lambda name: name not in claimers)

    def _night_order(self) -> str | None:
        seat = self._seat
        verbs = [verb for verb, left in seat.uses.items() if left > 0]
        if not verbs:
            return None
        verb, others = self._chance.choice(verbs), seat.others()
        if verb in _FOR_FRIENDS:
            target = self._chance.choice(others[-3:])
        elif seat.is_mafia:
            target = self._chance.choice(self._victims()[:3])
        elif verb in ("check", "inspect"):
            target = min(others, key=lambda name: name in self._investigated)
            self._investigated.add(target)
        elif verb == "shoot" and seat.worth(others[0]) < 45:
            return None  # too unsure to spend a shot
        else:
            target = others[0]
        seat.uses[verb] -= 1
        return "/commute tonight" if verb == "commute" else f"/{verb} {target}"

    def _order(self, text: str) -> int | None:
        return self._member.reply(self._member.open_pms("role for")[0], text)

    def _say_in(self, chat: str, text: str) -> None:
        for topic_id in self._member.open_pms(chat)[:1]:
            self._member.reply(topic_id, text)

    def _read_pms(self) -> str:
        """Gives the bot's latest message in my role PM."""
        latest = ""
        for message in self._member.new_pms():
            if message.author == BOT_NAME and message.topic_id in self._member.open_pms("role for"):
                latest = message.text
                self._seat.read(latest)
        return latest
