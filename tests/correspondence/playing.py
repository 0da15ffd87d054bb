"""A game without a forum, in which a test sends messages and reads the answers."""

import re
from datetime import UTC, datetime
from itertools import count

from forum_host.play import messages
from forum_host.play.table import Table
from forum_host.play.turn import Turn
from forum_host.reading.cooking import cook
from forum_host.reading.message import Order
from forum_host.render.renderer import Renderer
from forum_host.rules.chance import Chance
from forum_host.rules.protocol import Place, Sent
from forum_host.rules.registry import GAMES
from forum_host.rules.roster import Roster

NOW = datetime(2030, 1, 1, tzinfo=UTC)
SEATS = {"Gina": "godfather", "Otto": "goon"} | dict.fromkeys(
    ("Ann", "Bea", "Cal", "Dov", "Eve"), "townie"
)
CASE = "I have read the whole day again, and Cal still has not answered my question."


class Game:
    """Each action gives its notices by the second parts of their keys, and words them all."""

    def __init__(self, rules="correspondence", seats=SEATS, start=None, **settings):
        rules = GAMES[rules](GAMES[rules].settings_type.model_validate(settings))
        roster = Roster(tuple(seats), hosts=("hana",))
        self.table = Table(rules, rules.before_deal(), roster, Chance("test"))
        self.rules, self.ids = rules, count(1)
        self.opening = self.take(rules.stage(list(seats.values()), start, self.scene))

    @property
    def scene(self):
        return self.table.scene(NOW, NOW)

    @property
    def state(self):
        return self.table.state

    def take(self, decision):
        self.table = self.table.after(decision.events)
        self.notices = decision.notices
        names, sealed = self.table.roster.names, self.table.sealed_posts
        pens = sealed.pen_names(self.state) if sealed else ()
        renderer = Renderer(self.rules, names, title="Test", pen_names=pens)
        self.said = "\n\n".join(map(renderer.notice, decision.notices))
        return {re.split("[./]", notice.key)[1]: notice for notice in decision.notices}

    def send(self, name, raw, place=Place.POSTING_PM):
        seat = self.table.roster.exactly(name)
        message = messages.read(self.table, raw, cook(raw), place, seat=seat)
        sent = Sent(seat, next(self.ids), place)
        return self.take(Turn(self.table, sent, self.scene).receive(message))

    def correct(self, verb, name, words=""):
        seat = self.table.roster.exactly(name)
        return self.take(self.rules.correct(self.state, seat, Order(verb, words), self.scene))

    def close(self):
        return self.take(self.table.close(NOW))

    def published(self, key="texts"):
        self.close()
        return self.rules.result(self.state, self.table.roster)[key]
