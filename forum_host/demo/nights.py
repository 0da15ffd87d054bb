"""Night orders, what is learnt from them, and claims: the same in any game with nights."""

from abc import abstractmethod
from collections import defaultdict
from random import Random
from typing import NamedTuple, TypeVar

from forum_host.demo.local_game import LocalGame
from forum_host.demo.players import Group, Player, Report, Turns
from forum_host.rules.protocol import role_pm
from forum_host.rules.roster import Seat

_FOR_FRIENDS = ("protect", "guard", "empower", "neighborize", "chat", "fruit", "behold", "watch")
# What each finding says for its subject's being mafia, as log odds. Each is a kind of phrase.
_WEIGHTS = {"found_mafia": 8, "found_town": -8, "found_gun": 2, "found_no_gun": -3}
_WEIGHTS |= {"found_killer": 4, "found_visitor": 3}


class Claim(NamedTuple):
    """A player's word for someone's side. It may be a lie."""

    by: Seat
    about: Seat
    is_mafia: bool


class Village(Group):
    def __init__(self, local: LocalGame, chance: Random, report: Report) -> None:
        super().__init__(local, chance, report)
        self.claims: list[Claim] = []

    def advice(self, seat: Seat) -> str:
        if seat in self.facts.deaths:
            return "You are dead, so you can only watch."
        return self.draw(f"advice_{self.facts.public['stage']}")

    def was_mafia(self, seat: Seat) -> bool:
        return seat in self.facts.deaths and self.facts.deaths[seat]["side"] == "mafia"

    def death_lines(self) -> list[str]:
        deaths = [self.facts.deaths[seat] for seat in self.last_deaths]
        return [
            f"{self.facts.names[death['seat']]} dies: {death['side']} {death['role'] or ''}".strip()
            + "."
            for death in deaths
        ] or ["Nobody dies."]


OwnVillage = TypeVar("OwnVillage", bound=Village)


class Villager(Player[OwnVillage]):
    def __init__(self, group: OwnVillage, seat: Seat) -> None:
        super().__init__(group, seat)
        self.is_mafia: bool = self.view["side"] == "mafia"
        self.partners: list[Seat] = self.view["partners"]
        self._evidence: defaultdict[Seat, float] = defaultdict(float)
        self._untold: list[tuple[str, Seat]] = []
        self._reports_read = 0

    @abstractmethod
    def suspicion(self, seat: Seat) -> float:
        """The higher, the more I want them dead."""

    def others(self) -> list[Seat]:
        others = [seat for seat in self.facts.living if seat != self.me]
        return sorted(others, key=self.suspicion, reverse=True)

    def odds(self, seat: Seat) -> float:
        """What my hunch, my results and the claims say against a player, as log odds."""
        odds, was_mafia = self.hunches[seat] / 2, self.group.was_mafia
        for claim in self.group.claims:
            if claim.about == seat and not was_mafia(claim.by):
                odds += 2 if claim.is_mafia else -2
            elif claim.by == seat and claim.about in self.facts.deaths:
                odds += -1.5 if was_mafia(claim.about) == claim.is_mafia else 3
        if self.is_mafia:
            return odds - 2 * (seat in self.partners)
        return odds + self._evidence[seat]

    def read_results(self) -> None:
        reports = self.view["reports"]
        for fact in (fact for report in reports[self._reports_read :] for fact in report["facts"]):
            found, died = [], self.group.last_deaths
            if fact.kind in ("side", "threat"):
                found = [(f"found_{fact.words[0]}", fact.about)]
            elif fact.kind == "gun":
                found = [("found_gun" if "yes" in fact.words else "found_no_gun", fact.about)]
            elif fact.kind == "did" and "kill" in fact.words:
                found = [("found_killer", fact.about)]
            elif fact.kind == "visited" and set(fact.seats) & set(died):
                found = [("found_visitor", fact.about)]
            elif fact.kind == "visitors" and fact.about in died:
                found = [("found_visitor", seat) for seat in fact.seats]
            for kind, seat in found:
                self._evidence[seat] += _WEIGHTS[kind]
            self._untold += found
        self._reports_read = len(reports)

    def claim(self) -> str:
        """A finding that I will now make public, or a mafioso's lie, or nothing."""
        untold = [(kind, seat) for kind, seat in self._untold if seat in self.facts.living]
        self._untold = []
        if untold and not self.is_mafia and self.chance.random() < 0.8:
            kind, seat = untold[-1]
        elif self.is_mafia and self.facts.deaths and self.chance.random() < 0.05:
            kind, seat = "found_killer", self._victims()[-1]
        else:
            return ""
        self.group.claims.append(Claim(self.me, seat, _WEIGHTS[kind] > 0))
        return self.draw(kind, name=self.called(seat))

    def act_by_night(self) -> Turns:
        if self.is_mafia:
            self._order_kill()
        if order := self._night_order():
            if self.chance.random() < 0.04 and not order.startswith("/commute"):
                self.order(f"{order.split()[0]} {self.name}")
                yield from self.show_receipt("aims an order at their own seat.", role_pm(self.me))
            self.order(order)

    def _order_kill(self) -> None:
        """Whoever comes first orders the kill, so it waits on no one. The rest comment."""
        chats = (chat.key for chat in self.facts.chats_of(self.me) if "kill" in chat.verbs)
        chat, victim = next(chats, role_pm(self.me)), self._victims()[0]
        if self.view["kill"] is None:
            reason = self.draw("mafia_kill", name=self.called(victim))
            self.post(chat, f"{reason}\n\n/kill {self.facts.names[victim]}")
        elif self.chance.random() < 0.3:
            self.post(chat, self.draw("mafia_night", name=self.called(victim)))

    def _victims(self) -> list[Seat]:
        """The townies: first any who have claimed a result, then the most trusted."""
        claimers = {claim.by for claim in self.group.claims}
        townies = [seat for seat in reversed(self.others()) if seat not in self.partners]
        return sorted(townies, key=lambda seat: seat not in claimers)

    def _night_order(self) -> str | None:
        verbs = [one["verb"] for one in self.view["abilities"] if one["uses_left"] != 0]
        if not verbs:
            return None
        verb, others = self.chance.choice(verbs), self.others()
        if verb in _FOR_FRIENDS:
            target = self.chance.choice(others[-3:])
        elif self.is_mafia:
            target = self.chance.choice(self._victims()[:3])
        elif verb in ("check", "inspect"):
            target = min(others, key=lambda seat: self._evidence[seat] != 0)
        elif verb == "shoot" and self.odds(others[0]) < 0.9:
            return None  # too unsure to spend a shot
        else:
            target = others[0]
        return "/commute tonight" if verb == "commute" else f"/{verb} {self.facts.names[target]}"
