"""What a game's players send, edit and delete, most of it near the deadline."""

import random
import re
from datetime import timedelta
from functools import partial

from forum_host.rules.protocol import EVERYONE, Place, posting_pm, role_pm
from tests.simulation.match import Sending, Version

FILLER = "I have gone back over every post today, and this is where it leaves me"
PICKS = ["cop", "vigilante", "doctor", "jailer", "tracker", "neighborizer", "conversationalist"]
_WITHIN_SETTLING = 3.5  # seconds


class Players:
    def __init__(self, match):
        self.match, self.world, self.forum = match, match.world, match.world.forum
        self.rng = random.Random(f"players {self.world.seed} {match.name}")
        self._token = self.world.token
        self._no_trades_until = 0.0
        self._wagon = None
        self._lurkers = self.rng.sample(range(len(match.names)), self.rng.choice([0, 0, 1, 2]))

    def plan(self, game):
        world, rng = self.world, self.rng
        start, deadline = world.clock.seconds, world.clock.seconds_of(game.current.deadline)
        act = getattr(self, f"_play_{game.rules.name}")
        self._wagon = self._name()

        def some_time():
            edge = deadline + rng.uniform(-6, 6)
            late = deadline + rng.uniform(0, 60)
            return rng.choices([rng.uniform(start, deadline), edge, late], [6, 3, 1])[0]

        for seat in range(len(self.match.names)):
            for _ in range(rng.choice([0, 1, 2, 3, 4])):
                world.at(some_time(), partial(act, seat))
            if rng.random() < 0.35:
                world.at(some_time(), partial(self._change_something, seat))

    def _name(self, *, side=None):
        players = enumerate(self.match.game.shown.players)
        fits = [seat for seat, one in players if one.alive and side in (None, one.side)]
        return self.match.names[self.rng.choice(fits or [0])]

    def _send(self, seat, key, place, text):
        match, name = self.match, self.match.users[seat].username
        if place is Place.OWN_PM:
            post = self.forum.create_pm(name, ["hostbot"], f"{match.name}, {self._token()}", text)
        elif (topic := self._topic(key)) and topic.is_pm == (key != EVERYONE):
            post = self._reply(name, topic, text)
        else:
            return
        version, where = (
            Version(post.updated_at, text.strip(), post.raw),
            (post.topic_id, post.post_number),
        )
        sending = Sending(seat, post.id, where, place, key == EVERYONE, [version], key)
        sending.mail_date = post.created_at if post.via_email else None
        match.ledger.append(sending)
        self.world.count["messages"] += 1
        if self.rng.random() < 0.06:  # most slips are mended at once
            soon = self.world.clock.seconds + self.rng.uniform(1, 15)
            self.world.at(soon, partial(self._change, sending))
        if self.rng.random() < 0.12:
            self._show_late(sending, is_trade="/buy" in text)

    def _topic(self, key):
        """Not everyone notices at once that the game has gone on in a new topic."""
        parts = self.match.parts(key)[-2 if key == EVERYONE else -1 :]
        return self.rng.choice([part for part in parts if not part.closed] or [None])

    def _reply(self, name, topic, text):
        if self.rng.random() > 0.08:
            return self.forum.reply(name, topic.id, text)
        history = f"/kill {self._name()} -- secret{self._token()}\n\n{self._vote(self._name())}"
        dated = self.world.clock.now() - timedelta(seconds=self.rng.uniform(0, 300))
        post = self.forum.reply_by_email(name, topic.id, text, history=history, dated=dated)
        self.world.count["backdated e-mails"] += 1
        return post

    def _show_late(self, sending, is_trade):
        match, now = self.match, self.world.clock.seconds
        # Past `settle_seconds`, only a draft that is still waiting can be remade.
        is_waiting = match.keys["approval"] == "required"
        delay = self.rng.uniform(0, 40 if is_waiting else _WITHIN_SETTLING)
        if is_trade or (match.game.round and match.game.current.draft):
            delay = min(delay, _WITHIN_SETTLING)
        sending.visible_at = sending.versions[0].at + timedelta(seconds=delay)
        self.forum.hide_until(sending.post_id, sending.visible_at)
        match.all_visible_at = max(match.all_visible_at, now + delay)
        if is_trade:  # it fills on arrival, so keep that the same as its timestamp's order
            self._no_trades_until = now + delay
        self.world.count["posts shown late"] += 1

    def _play_correspondence(self, seat):
        rng, role = self.rng, self.match.game.shown.players[seat].role
        vote = self._vote(self._name())
        order = rng.choice(
            [
                f"/kill {self._name(side='town')} -- secret{self._token()}",
                f"[kill]{self._name(side='town')}[/kill]",
                f"/tiebreak 1. {self._name(side='town')} 2. {self._name(side='town')}",
                f"/switch roles -- secret{self._token()}",
            ]
        )
        post = f"{FILLER}, {self._token()}.\n\n{vote if rng.random() < 0.8 else ''}"
        posting, mafia = (posting_pm(seat), Place.POSTING_PM), 4 * (role != "townie") + 0.2
        choices = [
            (5, *posting, post),
            (1, *posting, vote),
            (0.5, *posting, f"thanks, {self._token()}"),
            (0.3, *posting, f"/withdraw post -- {self._token()}"),
            (0.3, *posting, f"@hana not for the thread, secret{self._token()}: {FILLER}"),
            (0.7, None, Place.OWN_PM, post),
            (0.5, role_pm(seat), Place.ROLE_PM, f"A question, secret{self._token()}: {vote}?"),
            (mafia, *posting, f"{post}\n\n{order}"),
            (mafia, role_pm(seat), Place.ROLE_PM, order),
        ]
        self._send(seat, *rng.choices(choices, [choice[0] for choice in choices])[0][1:])

    def _play_market(self, seat):
        rng, label = self.rng, self.match.game.labels[-1]
        if label == "draft":
            self._order(seat, f"/pick {rng.choice([*PICKS, 'vengeful'])}")
        elif rng.random() < 0.15:
            self._talk(seat)
        elif rng.random() > (0.7 if label.startswith("D") else 0.1):
            self._act_at_night(seat)
        elif self.world.clock.seconds >= self._no_trades_until:
            share = rng.choice(["yes", "yes", "no"])
            self._order(seat, f"/buy ${rng.randint(1, 4)} {share} {self._name()}")

    def _vote(self, name):
        return self.rng.choice([f"[vote]{name}[/vote]", f"**Vote: {name}**"])

    def _talk(self, seat, last_line=""):
        if seat in self._lurkers:
            return
        self._send(seat, EVERYONE, Place.CHAT, f"{FILLER} ({self._token()}).\n\n{last_line}")

    def _act_at_night(self, seat):
        rng, table = self.rng, self.match.game.shown
        player, view = table.players[seat], table.rules.seat_view(table.state, seat)
        if player.side == "mafia" and rng.random() < 0.6:
            kill = f"/kill {self._name(side='town')}"
            self._order(seat, kill, chat="mafia" if player.alive and rng.random() < 0.5 else None)
            return
        ability = rng.choice(view["abilities"] or [{"verb": "check"}])
        targets = " to ".join(self._name() for _ in range(ability.get("targets", 1)))
        self._order(seat, f"/{ability['verb']} {targets or 'tonight'}")

    def _order(self, seat, line, *, chat=None):
        where = (chat, Place.CHAT) if chat else (role_pm(seat), Place.ROLE_PM)
        self._send(seat, *where, f"{line} -- secret{self._token()}")

    def _change_something(self, seat):
        own = [one for one in self.match.ledger if one.seat == seat]
        if own:
            self._change(self.rng.choice(own[-2:]))

    def _change(self, sending):
        match, last = self.match, sending.versions[-1]
        name, post = match.users[sending.seat].username, self.forum.tables.posts[sending.post_id]
        if last.raw is None or sending.removed or (sending.mail_date and sending.is_public):
            return
        if self.rng.random() < 0.3:
            self.forum.delete(name, post.id)
            sending.versions.append(Version(post.updated_at, None, None, post.version))
            self.world.count["deletions"] += 1
        # A mended trade fills on arrival, which the ledger cannot know; other tests have it.
        elif "/buy" not in last.raw and (raw := self._reworded(sending, post)):
            self.forum.edit(name, post.id, raw[1])
            sending.versions.append(Version(post.updated_at, raw[0], post.raw, post.version))
            self.world.count["edits of a tampered message" if sending.forged else "edits"] += 1

    def _reworded(self, sending, post):
        """The new text as its author means it, and as they save it."""
        raw, typo = sending.versions[-1].raw, r"tok\d+x"
        if sending.forged:  # they mend a typo, and do not notice what else has changed
            old, new = "".join(re.findall(typo, raw)[:1]), self._token()
            return old and old in post.raw and (raw.replace(old, new), post.raw.replace(old, new))
        names = rf"\b({'|'.join(self.match.names)})\b"
        new = re.sub(names, lambda _: self._name(), re.sub(typo, lambda _: self._token(), raw))
        if self.rng.random() < 0.3 and FILLER in new:  # so long that it makes a version
            new = new.replace(FILLER, f"{FILLER}, and I will say it again. {FILLER}. {FILLER}", 1)
        return new != raw and (new, new)
