"""A Classic game with no forum. Every notice is also put into words."""

from datetime import UTC, datetime, timedelta
from itertools import count

from forum_host.play import messages
from forum_host.play.table import Table
from forum_host.play.turn import Turn
from forum_host.reading.cooking import cook
from forum_host.render.renderer import Renderer
from forum_host.rules.chance import Chance
from forum_host.rules.classic import Classic
from forum_host.rules.protocol import EVERYONE, Place, Sent
from forum_host.rules.roster import Roster

NAMES = ("Ann", "Bea", "Cal", "Dov", "Eve", "Fay", "Gus", "Hal", "Ida", "Jon", "Kim", "Lev", "Mal")
START = datetime(2030, 1, 1, tzinfo=UTC)
DEADLINE = START + timedelta(days=2)
TOPIC = 7


def rules_for(**settings):
    return Classic(Classic.settings_type.model_validate(settings))


def time_of(post_number):
    return START + timedelta(minutes=post_number)


class Game:
    """The cards go to `NAMES` in order. Post N of the topic is made N minutes after the start."""

    def __init__(self, cards, phase=None, seed="seed", role_names=None, **settings):
        self.rules = rules_for(**settings)
        names = NAMES[: len(cards)]
        self.table = Table(self.rules, self.rules.before_deal(), Roster(names), Chance(seed))
        self.renderer = Renderer(self.rules, names, title="A game", role_names=role_names)
        self.deadline, self.posts, self.said = DEADLINE, 0, []
        self.public_facts = []  # of every notice in the game topic
        self._pm_ids = count(1000)
        self._take(self.rules.stage(cards, phase, self._scene(START)))

    @property
    def state(self):
        return self.table.state

    @property
    def view(self):
        return self.rules.public_view(self.state)

    @property
    def votes(self):
        return {NAMES[s]: t if t == "nobody" else NAMES[t] for s, t in self.view["votes"].items()}

    @property
    def dead(self):
        return [NAMES[death["seat"]] for death in self.view["deaths"]]

    def post(self, name, text, number=None):
        number = number or self.posts + 1
        self.posts = max(self.posts, number)
        sent = Sent(NAMES.index(name), number, Place.CHAT, where=(TOPIC, number))
        scene = self._scene(time_of(number))
        table = Table(self.rules, self.state, scene.roster, scene.chance)
        _, talk = messages.read_talk(table, cook(text), sent.seat)
        taken = self._take(self.rules.topic_post(self.state, talk, sent, scene))
        if self.deadline <= scene.now:
            return taken
        return taken + self._take(self.rules.counts_due(self.state, scene))

    def vote(self, name, target, number=None):
        return self.post(name, f"[vote]{target}[/vote]" if target else "[unvote][/unvote]", number)

    def order(self, name, text, at=START):
        sent = Sent(NAMES.index(name), next(self._pm_ids), Place.ROLE_PM)
        message = messages.read(self.table, text, cook(text), sent.place, seat=sent.seat)
        return self._take(Turn(self.table, sent, self._scene(at)).receive(message))

    def close(self):
        closing, self.deadline = self.table.close(self.deadline), DEADLINE
        return self._take(closing)

    def modkill(self, name):
        return self._take(
            self.rules.settlement(self.state, self._scene(START)).modkill(NAMES.index(name))
        )

    def page(self, template, name=None):
        view = self.rules.seat_view(self.state, NAMES.index(name)) if name else self.view
        return self.renderer.render(f"classic/{template}", {"view": view})

    def answer(self, question, name):
        """To `/status` or `/help`."""
        said = getattr(self.rules, question)(self.state, NAMES.index(name))
        return self.renderer.render(said.key, said.facts)

    def heard_in(self, thread):
        return "\n\n".join(text for to, text in self.said if to == thread)

    def _scene(self, now):
        return self.table.scene(now, self.deadline)

    def _take(self, decision):
        self.table = self.table.after(decision.events)
        self.deadline = decision.closes_at or self.deadline
        self.public_facts += [one.facts for one in decision.notices if one.to == EVERYONE]
        for notice in (*decision.notices, *decision.flags, *decision.reasoning):
            self.said.append((notice.to, self.renderer.notice(notice)))
        return decision
