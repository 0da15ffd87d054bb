"""What befalls the forum's people, in every game that they play."""

import random
from datetime import timedelta
from functools import partial

from forum_host.rules.protocol import role_pm
from tests.simulation.players import FILLER

OUTSIDER = "sam"


class Mishaps:
    def __init__(self, world):
        self.world, self.forum = world, world.forum
        self.rng = random.Random(f"mishaps {world.seed}")

    def plan(self, match, start, deadline):
        rng, world = self.rng, self.world
        if rng.random() < 0.3:
            mishap = rng.choice(
                [self._rename, *[self._invite] * 2, self._leave, self._suspend, self._delete]
            )
            seat, near = rng.randrange(len(match.users)), deadline + rng.uniform(-6, 6)
            world.at(
                rng.choice([rng.uniform(start, deadline), near]),
                partial(self._befall, mishap, match, seat),
            )
        if rng.random() < 0.08:
            world.at(rng.uniform(start, deadline), self._chatter)

    def _befall(self, mishap, match, seat):
        user, topic = match.users[seat], match.topic(role_pm(seat))
        if topic and topic.is_pm and not user.deleted:
            mishap(user, topic)

    def _rename(self, user, topic):
        """It keeps its initial, and so its place in every alphabetical list."""
        old, first_names = user.username, self.world.first_names
        for post in self.forum.tables.posts.values():
            self.world.before_renames.setdefault((post.id, post.updated_at), post.raw)
        self.forum.rename(old, old[0] + self.world.token().replace("tok", "zq"))
        first_names[user.username] = first_names.get(old, old)
        self.world.count["players renamed"] += 1

    def _invite(self, user, topic):
        self.forum.invite(user.username, topic.id, OUTSIDER)
        self.world.expose(topic, "outsiders invited")

    def _leave(self, user, topic):
        self.forum.remove(user.username, topic.id, user.username)
        self.world.count["players who left a PM"] += 1

    def _suspend(self, user, topic):
        self.forum.suspend(user.username, self.world.clock.now() + timedelta(minutes=10))
        self.world.count["players suspended"] += 1

    def _delete(self, user, topic):
        self.forum.delete_user(user.username)
        for match in self.world.matches:
            for sending in match.ledger:
                if match.users[sending.seat] is user:
                    sending.removed = True
        self.world.count["players deleted"] += 1

    def _chatter(self):
        """Pushes earlier posts off the feed's first page."""
        first = self.forum.create_pm(OUTSIDER, ["hostbot"], "Hello", FILLER, skip_validations=True)
        for number in range(55):
            self.forum.reply(OUTSIDER, first.topic.id, f"Line {number}", skip_validations=True)
        self.world.count["bursts of other PMs"] += 1
