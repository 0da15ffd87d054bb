"""A game's host, who approves, holds, extends, rules on and ends it by PM."""

import random
from functools import partial

from forum_host.hosting.game.state import Step
from forum_host.rules.protocol import HOSTS
from tests.simulation.match import Ruling
from tests.simulation.mix import HOST


class Host:
    def __init__(self, match):
        self.match, self.world = match, match.world
        self.rng = random.Random(f"host {self.world.seed} {match.name}")
        self._approved = self._confirmed = None
        self._busy_until = 0.0

    def plan(self, game):
        clock = self.world.clock
        has_time = clock.seconds < clock.seconds_of(game.current.deadline) - 150
        # Where messages move the deadline too, the result would hang on which was read first.
        is_fixed = not game.table.topic_votes and "overtime" not in self.match.keys
        if self.rng.random() < 0.1 and has_time and is_fixed:
            self.world.at(clock.seconds + 20, partial(self._extend, game.batch))
        # A draft that publishes itself could be out before the ruling is read.
        if game.table.day_rulings and self.match.keys["approval"] == "required":
            for _ in range(self.rng.choice([0, 0, 1, 2, 4])):
                when = self.rng.uniform(clock.seconds, clock.seconds_of(game.current.deadline))
                self.world.at(when, partial(self._rule, game.batch))

    def look(self, game):
        match, world = self.match, self.world
        is_busy = world.clock.seconds < max(self._busy_until, match.all_visible_at)
        if game.step is not Step.PLAYING or is_busy or not match.topic(HOSTS):
            return
        draft, automatic = game.current.draft, match.keys["approval"] != "required"
        if game.batch > match.phases:
            # A question that has gone stale is asked anew.
            asked = game.to_confirm if game.to_confirm != self._confirmed else None
            line = asked and f"/confirm {asked.code}{' drop' * asked.may_drop_result}"
            self._command(line or "/end the game", busy_for=30)
            self._confirmed = game.to_confirm
        elif automatic and world.is_down and game.batch not in {*match.holds, self._approved}:
            if self.rng.random() < 0.03:
                self._command("/hold please", busy_for=400)
                match.holds[game.batch] = None
                world.count["holds while the daemon was down"] += 1
        elif draft and not game.current.delivered_at:
            return  # nobody answers what they cannot yet have read
        elif draft and game.table.day_rulings and not automatic and self.rng.random() < 0.25:
            self._rule(game.batch)
        elif draft and (not automatic or draft.flagged or game.batch in match.holds):
            self._command(f"/approve {draft.code}", busy_for=self.rng.uniform(25, 60))
            self._approved = game.batch
            if game.batch in match.holds and match.holds[game.batch] is None:
                match.holds[game.batch] = world.clock.now()

    def _extend(self, phase):
        game = self.match.game
        is_open = game.step is Step.PLAYING and not game.clock.is_late(self.world.clock.now())
        if game.batch == phase and is_open and self.match.topic(HOSTS):
            self._command("/extend 1m")
            self.match.extensions[phase] = self.world.clock.now()

    def _rule(self, phase):
        match, rng, now = self.match, self.rng, self.world.clock.now()
        game, topic = match.game, match.topic()
        is_open = game.step is Step.PLAYING and game.batch == phase != self._approved
        is_shown = self.world.clock.seconds > match.all_visible_at
        if not (is_open and is_shown and topic and match.topic(HOSTS)):
            return
        living = [
            name for name, one in zip(match.names, game.shown.players, strict=True) if one.alive
        ]
        one, other = rng.choice(living), rng.choice(living)
        lines = {f"slay {one}": 1, f"spare {one}": 0.5, "close now": 0.5, "undo that": 2}
        if game.shown.phase.votes:
            if shot := game.shown.state.today.shot:  # as its draft would tell them
                lines[f"spare {match.names[shot.kills[0]]}"] = 6
            lines |= {f"vote {one} {other}": 2, f"unvote {one}": 1, f"execute {one}": 1}
            posts = [
                x for x in match.ledger if x.is_public and x.versions[0].at > game.current.opened_at
            ]
            posts = [x for x in posts if len(x.versions) == 1 and not (x.removed or x.forged)]
            for post in posts[-3:]:  # among them any hammer
                link = f"{self.world.url}/t/{post.where[0]}/{post.where[1]}"
                lines[f"count {link} as {rng.choice([other, 'nothing', 'nothing', 'unvote'])}"] = 2
        verb, _, words = rng.choices(list(lines), list(lines.values()))[0].partition(" ")
        self._command(f"/{verb} {words}", busy_for=rng.uniform(5, 40))
        match.rulings.append(Ruling(phase, now, verb, words))
        self.world.count["hosts' rulings"] += 1

    def _command(self, text, busy_for=0):
        world = self.world
        world.forum.reply(HOST, self.match.topic(HOSTS).id, f"{text} -- {world.token()}")
        self._busy_until = max(self._busy_until, world.clock.seconds + busy_for)
