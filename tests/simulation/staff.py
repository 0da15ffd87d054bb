"""An admin who edits, closes and opens up what they should leave alone."""

import random
import re
from functools import partial

from forum_host.rules.protocol import HOSTS, Place, posting_pm, role_pm
from tests.simulation.mishaps import OUTSIDER
from tests.simulation.traffic import Seen

ADMIN, GROUP = "rita", "onlookers"
FORGED = "forgedtok"


class Staff:
    def __init__(self, world):
        self.world, self.forum = world, world.forum
        self.rng = random.Random(f"staff {world.seed}")
        self.forum.add_user(ADMIN, admin=True)
        self.forum.add_group(GROUP, [OUTSIDER])

    def plan(self, match, start, deadline):
        rng = self.rng
        deeds = [
            *[self._forge_a_message] * 3,
            *[self._remove_a_message] * 2,
            self._edit_the_bots_post,
            self._make_a_pm_public,
            self._invite_a_group,
            self._invite_into_a_closed_pm,
            self._lock_a_pm,
            *[self._change_the_topic] * 2,
        ]
        if rng.random() < 0.5:
            when = rng.choice([rng.uniform(start, deadline), deadline + rng.uniform(-20, 20)])
            self.world.at(when, partial(self._meddle, rng.choice(deeds), match))

    def _meddle(self, deed, match):
        seat = self.rng.randrange(len(match.users))
        pm = match.topic(self.rng.choice([role_pm, posting_pm])(seat)) or match.topic(role_pm(seat))
        if match.game.round and pm and pm.is_pm:
            deed(match, pm)

    def _forge_a_message(self, match, pm):
        # The forum may keep no record of an author's own quick edit, once another's has followed.
        sendings = [
            one
            for one in self._latest(match)
            if (len(one.versions) == 1 and not one.mail_date)
            or self.world.traffic.seen(one.post_id, one.versions[-1].shown) is Seen.SURELY
        ]
        if sendings and not (sending := self.rng.choice(sendings)).forged:
            post, name = self.forum.tables.posts[sending.post_id], self.rng.choice(match.names)
            is_post = sending.is_public or sending.place in (Place.POSTING_PM, Place.OWN_PM)
            subtle = re.sub(rf"\b({'|'.join(match.names)})\b", name, f"{FORGED}\n\n{post.raw}")
            blunt = f"Words that they never wrote, {FORGED}.\n\n[vote]{name}[/vote]"
            blunt = blunt if is_post else f"/kill {name} -- {FORGED}\n/buy $9 yes {name}"
            self.forum.edit(ADMIN, post.id, self.rng.choice([subtle, subtle, blunt]))
            sending.forged = len(sending.versions)
            self.world.count["messages rewritten by staff"] += 1

    def _remove_a_message(self, match, pm):
        if not (sendings := [one for one in self._latest(match) if one.where[1] > 1]):
            return
        sending = self.rng.choice(sendings[-3:])
        if self.rng.random() < 0.5:
            self.forum.delete(ADMIN, sending.post_id)
            self.world.count["messages deleted by staff"] += 1
        else:
            title = f"What did not belong there, {self.world.token()}"
            self.forum.move_posts(ADMIN, sending.where[0], [sending.post_id], title)
            self.world.traffic.note_move(sending.post_id, sending.where[0])
            self.world.count["messages moved by staff"] += 1
        sending.removed = True

    def _latest(self, match):
        return [one for one in match.ledger[-8:] if one.versions[-1].raw and not one.removed]

    def _edit_the_bots_post(self, match, pm):
        posts = [one for one in pm.posts if one.author is self.forum.bot and not one.action_code]
        post = self.rng.choice([posts[0], posts[-1]])
        self.forum.edit(ADMIN, post.id, f"{post.raw}\n\nAn afterthought, {FORGED}.")
        self.world.count["posts of the bot's edited by staff"] += 1

    def _make_a_pm_public(self, match, pm):
        self.forum.make_public(ADMIN, pm.id, silent=self.rng.random() < 0.5)
        self.world.expose(pm, "PMs made public")

    def _invite_a_group(self, match, pm):
        self.forum.invite_group(ADMIN, pm.id, GROUP)
        self.world.expose(pm, "groups invited")

    def _invite_into_a_closed_pm(self, match, pm):
        """A player's invitation then leaves no trace in the PM."""
        player = next((user for user in pm.members if user in match.users), None)
        if player:
            self.forum.set_status(ADMIN, pm.id, "closed", True)
            self.forum.invite(player.username, pm.id, OUTSIDER)
            self.world.expose(pm, "outsiders invited into a closed PM")

    def _lock_a_pm(self, match, pm):
        topic = self.rng.choice([pm, pm, match.topic(HOSTS) or pm])
        self.forum.set_status(ADMIN, topic.id, self.rng.choice(["closed", "archived"]), True)
        self.world.count["PMs closed or archived"] += 1

    def _change_the_topic(self, match, pm):
        """They think better of it within a phase or so."""
        topic, forum, clock = match.topic(), self.forum, self.world.clock
        changes = {
            "closed": lambda on: forum.set_status(ADMIN, topic.id, "closed", on),
            "archived": lambda on: forum.set_status(ADMIN, topic.id, "archived", on),
            "unlisted": lambda on: forum.set_status(ADMIN, topic.id, "visible", not on),
            "slowed": lambda on: forum.set_slow_mode(ADMIN, topic.id, 600 * on),
        }
        how = self.rng.choice(["closed", *changes])
        if topic and not (topic.closed or topic.archived):
            changes[how](True)
            match.lockouts += [clock.now()] if how in ("closed", "archived") else []
            self.world.at(clock.seconds + self.rng.uniform(20, 300), partial(changes[how], False))
            self.world.count["game topics closed, archived, unlisted or slowed"] += 1
