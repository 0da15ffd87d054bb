"""The least game that the night engine can be played in: cards, nights, and nothing else."""

from datetime import UTC, datetime
from itertools import count
from types import SimpleNamespace
from typing import NamedTuple

from forum_host.reading.message import Order
from forum_host.render.renderer import Renderer
from forum_host.rules.chance import Chance
from forum_host.rules.classic.cards import CardReader
from forum_host.rules.classic.custom_roles import CustomRole
from forum_host.rules.night import orders, overruling, views
from forum_host.rules.night.book import shipped
from forum_host.rules.night.settlement import Settlement
from forum_host.rules.night.village import Village
from forum_host.rules.night.villagers import HouseRules
from forum_host.rules.protocol import Place, Scene, Sent
from forum_host.rules.roster import Roster
from forum_host.rules.settings import Settings

NOW = datetime(2030, 5, 6, tzinfo=UTC)
BOOK = shipped("classic")
EXTRAS = {"Ann": "town", "Bea": "town", "Mal": "mafia"}


class State(NamedTuple):
    village: Village


class NightsOnly(Settlement):
    game = "classic"  # for the few sentences that each game words itself


class Game:
    """Starts in Night 1, with `EXTRAS` after the given seats."""

    def __init__(self, book=BOOK, custom=(), house=None, **seats):
        seats |= {name: side for name, side in EXTRAS.items() if name not in seats}
        self.roster, self.ids = Roster(tuple(seats)), count(1)
        reader = CardReader(book, (CustomRole(text="Text.", **one).role for one in custom))
        village = Village(book, house or HouseRules(), stage="night", number=1)
        self.village = village.with_cards(map(reader.read, seats.values()))
        rules = SimpleNamespace(name="classic", settings=Settings())
        self.renderer = Renderer(rules, self.roster.names, title="")

    @property
    def dead(self):
        return sorted(self.roster.names[seat] for seat in self.village.deaths)

    @property
    def told(self):
        return views.told(self.village, self.roster)

    def take(self, decision):
        for event in decision.events:
            self.village = self.village.after(event)
        return decision

    def send(self, line):
        """`Ann: /check Bea`"""
        name, _, typed = line.partition(": /")
        verb, _, words = typed.partition(" ")
        self.sent = Sent(self.roster.exactly(name), next(self.ids), Place.ROLE_PM)
        return self.take(orders.answer(self.village, Order(verb, words), self.sent, self.roster))

    def overrule(self, verb, name, words=""):
        seat = self.roster.exactly(name)
        return self.take(overruling.correct(self.village, seat, Order(verb, words)))

    def settlement(self):
        scene = Scene(NOW, NOW, self.roster, Chance("seed"))
        return NightsOnly(State(self.village), lambda s, e: State(s.village.after(e)), scene)

    def night(self, *lines):
        """Send these, all of which must be taken, settle the night, and skip the day."""
        for line in lines:
            assert not self.send(line).refused, line
        settlement = self.settlement()
        dawn = settlement.settle_night(self.village.book.night)
        settlement.begin("night", self.village.number + 1)
        settlement.wake(dawn)
        return self.take(settlement.decision())

    def read(self, notices):
        return "\n".join(map(self.renderer.notice, notices))
