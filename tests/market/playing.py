"""A game of Market Mafia played straight through the rules, with no forum."""

import random
from datetime import UTC, datetime, timedelta
from itertools import count

from forum_host.play.deal import deal
from forum_host.play.table import Table
from forum_host.reading.message import Order
from forum_host.render.renderer import Renderer
from forum_host.rules.chance import Chance
from forum_host.rules.market import Market
from forum_host.rules.market.settings import MarketSettings
from forum_host.rules.night.book import shipped
from forum_host.rules.protocol import Place, Sent
from forum_host.rules.roster import Roster

ROLES = shipped("market").role
MORNING = datetime(2030, 5, 6, 5, tzinfo=UTC)
EIGHT = {
    **dict.fromkeys(["Ann", "Bea", "Cal", "Dov", "Eve", "Fay"], "town"),
    **dict.fromkeys(["Mal", "Ned"], "mafia"),
}
TWENTY_FOUR = [
    *["ann", "boris", "cyril", "dina", "edgar", "farah", "gina", "hugo", "ines", "jonas", "kira"],
    *["lev", "mira", "night_owl", "_otto_", "pia", "quentin", "rosa", "sven", "tomas", "007"],
    *["viktor", "wanda", "max"],
]


class Game:
    """`seats` is a referee's, laid over `EIGHT`; or a list of names, to be dealt."""

    def __init__(self, seats=None, start="D1", *, base=EIGHT, seed="seed", **settings):
        self.rules = Market(MarketSettings.model_validate(settings))
        dealt = isinstance(seats, list)
        seats = seats if dealt else base | (seats or {})
        self.names = tuple(seats)
        self.table = Table(self.rules, self.rules.before_deal(), Roster(self.names), Chance(seed))
        self.renderer = Renderer(
            self.rules, self.names, title="Market Mafia", deadline="DEADLINE", topic_url="/t/1"
        )
        self.now = self.deadline = MORNING
        self.ids = count(1)
        self.events, self.notices = [], []
        if dealt:
            cards = deal(self.rules.deck(len(seats), seats), self.table.chance)
            self.take(self.rules.start(cards, self.scene))
        else:
            self.take(self.rules.stage(list(seats.values()), start, self.scene))
        self.deadline += self.table.phase.length

    @property
    def state(self):
        return self.table.state

    @property
    def scene(self):
        return self.table.scene(self.now, self.deadline)

    @property
    def dead(self):
        return sorted(self.names[seat] for seat in self.state.village.deaths)

    @property
    def result(self):
        return self.rules.result(self.state, self.table.roster)

    def seat(self, name):
        return self.names.index(name)

    def take(self, decision):
        self.table = self.table.after(decision.events)
        self.events += decision.events
        self.notices += decision.notices
        self.deadline = decision.closes_at or self.deadline
        return decision

    def send(self, line, place=Place.ROLE_PM):
        """`Ann: /buy 20 yes Bea`"""
        name, _, typed = line.partition(": /")
        verb, _, words = typed.partition(" ")
        self.sent = Sent(self.seat(name), next(self.ids), place)
        return self.take(self.rules.order(self.state, Order(verb, words), self.sent, self.scene))

    def play(self, *lines):
        """Send these, all of which must be taken, and close the phase."""
        for line in lines:
            assert not self.send(line).refused, line
        return self.close()

    def close(self):
        self.now = self.deadline
        decision = self.take(self.rules.settlement(self.state, self.scene).close())
        self.deadline += self.table.phase.length if self.table.phase else timedelta(0)
        return decision

    def modkill(self, name):
        return self.take(self.rules.settlement(self.state, self.scene).modkill(self.seat(name)))

    def read(self, decision, to=None):
        """The text of the notices, or of those to one thread."""
        notices = [notice for notice in decision.notices if to in (None, notice.to)]
        return "\n\n".join(map(self.renderer.notice, notices))

    def page(self, template, name=None):
        """A public template, or one of a seat's, or the answer to its `/status` or `/help`."""
        if template in ("status", "help"):
            said = getattr(self.rules, template)(self.state, self.seat(name))
            return self.renderer.render(said.key, said.facts)
        view = (
            self.rules.seat_view(self.state, self.seat(name))
            if name
            else self.rules.public_view(self.state)
        )
        return self.renderer.render(f"market/{template}", {"view": view})


def why(decision):
    """The reason for a refusal, which must have changed nothing."""
    assert decision.refused and not decision.events
    (notice,) = decision.notices
    facts = notice.facts["answer"].facts if "answer" in notice.facts else notice.facts
    return (facts["why"].key if "why" in facts else notice.key).split(".")[2]


def random_phase(game, lots: random.Random, trades=40):
    """Everyone sends plausible orders, of which some are refused."""
    village = game.state.village
    living = [game.names[seat] for seat in village.living]
    if village.stage == "draft":
        return [
            game.send(f"{name}: /pick {lots.choice(game.rules.settings.roles)}") for name in living
        ]
    answers = []
    suspects = lots.choices(living, k=4) * 6 + living
    for _ in range(trades if village.stage == "day" else 0):
        game.now += (game.deadline - game.now) * lots.random() * 4 / (trades + 4)
        order = lots.choice(["buy $5 yes", "buy 25 yes", "buy $8 no", "sell all yes"])
        answers.append(game.send(f"{lots.choice(living)}: /{order} {lots.choice(suspects)}"))
    for seat in village.living:
        verbs = [option.verb for option in village.cards[seat].options]
        kill = ["kill"] if village.sides[seat] == "mafia" else []
        for verb in lots.sample(verbs, k=min(1, len(verbs))) + kill:
            target = "tonight" if verb == "commute" else lots.choice(living)
            target += f" to {lots.choice(living)}" if verb == "redirect" else ""
            answers.append(game.send(f"{game.names[seat]}: /{verb} {target}"))
    return answers
