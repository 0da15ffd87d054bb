"""What one player knows from their PMs, and what they make of it and of the topic."""

import math
import re
from collections import defaultdict
from random import Random

from forum_host.demo.market.topic import Topic

_CARD = re.compile(r"^## \w+, you are (?:the )?(Town|Mafia)", re.MULTILINE)
_PARTNERS = re.compile(r"With you (?:are|is) \*\*(.+?)\*\*")
_ROLES = re.compile(r"The roles are (.+?)\. ")
_ABILITY = re.compile(r"^\| `/(\w+) (?:Name|tonight)` \| (?:On (\d+))?", re.MULTILINE)
_CASH = re.compile(r"(?:Cash:|You have) \$([\d,]+)")
_SIDE = re.compile(r"went through: (\w+) is \*\*(mafia|town)\*\*")
_GUN = re.compile(r"went through: (\w+) has \*\*(a|no) gun\*\*")
_KILLER = re.compile(r"went through: (\w+) used \*\*[^*]*kill")
_VISITS = re.compile(r"went through: (\w+) (visited|was visited by) \*\*(.+?)\*\*")

# Evidence is added up as log odds.
_PROOF = 8.0
_AT_THE_START = -1.1  # one in four


class Seat:
    def __init__(self, me: str, topic: Topic, chance: Random) -> None:
        self._me, self._topic = me, topic
        self._hunches: defaultdict[str, float] = defaultdict(lambda: chance.gauss(0, 0.5))
        self._evidence: defaultdict[str, float] = defaultdict(float)
        self.is_mafia = False
        self.partners: list[str] = []
        self.roles_on_offer: list[str] = []
        self.uses: dict[str, float] = {}  # how many are left, by verb
        self.cash = 0  # whole dollars
        self.findings: list[tuple[str, str]] = []  # not yet told: a kind of phrase, and of whom

    def read(self, text: str) -> None:
        """Take in one message from the bot."""
        if card := _CARD.search(text):
            self.is_mafia = card[1] == "Mafia"
            abilities = _ABILITY.findall(text)
            self.uses = {verb: float(uses or "inf") for verb, uses in abilities if verb != "kill"}
        if partners := _PARTNERS.search(text):
            self.partners = _names(partners[1])
        if roles := _ROLES.search(text):
            self.roles_on_offer = re.findall(r"`(.+?)`", roles[1])
        if "You were **vanillized**" in text:
            self.uses = {}
        for dollars in _CASH.findall(text):
            self.cash = int(dollars.replace(",", ""))
        self._read_results(text)

    def _read_results(self, text: str) -> None:
        for name, side in _SIDE.findall(text):
            self._found(f"found_{side}", name, _PROOF if side == "mafia" else -_PROOF)
        for name, gun in _GUN.findall(text):
            self._found(
                "found_gun" if gun == "a" else "found_no_gun", name, 2 if gun == "a" else -3
            )
        for name in _KILLER.findall(text):
            self._found("found_killer", name, 4)
        for name, how, others in _VISITS.findall(text):
            for other in _names(others):
                visitor, visited = (name, other) if how == "visited" else (other, name)
                if visited in self._topic.last_deaths and visitor in self._topic.living:
                    self._found("found_visitor", visitor, 3)

    def _found(self, kind: str, name: str, weight: float) -> None:
        self._evidence[name] += weight
        self.findings.append((kind, name))

    def others(self) -> list[str]:
        """The living besides me, from the one I most want dead to the one I least do."""
        others = [name for name in self._topic.living if name != self._me]
        return sorted(others, key=self.worth, reverse=True)

    def worth(self, name: str) -> float:
        """What I would pay for YES, in percent. The mafia pay to steer, not to profit."""
        topic = self._topic
        price = min(max(topic.prices.get(name, 25), 5), 95)
        # The price may hold what others know, so everyone leans a little on it.
        crowd = (math.log(price / (100 - price)) - _AT_THE_START) / 2
        odds = _AT_THE_START + self._hunches[name] + crowd + self._record(name)
        if name in self.partners:
            odds -= 2
        elif not self.is_mafia:
            odds += self._evidence[name]
        return 100 / (1 + math.exp(-odds))

    def _record(self, name: str) -> float:
        """What the topic says for and against a player."""
        topic, odds = self._topic, 0.0
        for dead, was_mafia in topic.was_mafia.items():
            if was_mafia:
                odds += (topic.defender.get(dead) == name) - (topic.accuser.get(dead) == name)
        for claim in topic.claims:
            if claim.about == name and not topic.was_mafia.get(claim.by):
                odds += 2 if claim.is_mafia else -2
            elif claim.by == name and claim.about in topic.was_mafia:
                odds += -1.5 if topic.was_mafia[claim.about] == claim.is_mafia else 3
        return odds


def _names(listed: str) -> list[str]:
    return re.split(r", | and ", listed)
