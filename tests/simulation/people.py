"""The players and the host, and a ledger of all that the forum really took from them."""

import random
import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial
from itertools import count

from forum_host.hosting.game.state import Step
from forum_host.rules.protocol import EVERYONE, HOSTS, Place, posting_pm, role_pm
from forum_host.sandbox import Denied
from forum_host.sandbox.refusals import not_found

HOST, OUTSIDER = "hana", "sam"
FILLER = "I have gone back over every post today, and this is where it leaves me"
NIGHT_ORDERS = {
    "cop": "check",
    "vigilante": "shoot",
    "doctor": "protect",
    "jailer": "jail",
    "tracker": "track",
    "neighborizer": "neighborize",
    "conversationalist": "chat",
    "vengeful": "avenge",
}


@dataclass
class Version:
    at: datetime
    raw: str | None  # None for a deletion
    cooked: str | None


@dataclass
class Sending:
    """One message, with every text that it ever had."""

    seat: int
    post_id: int
    topic_id: int
    place: Place
    versions: list[Version] = field(default_factory=list)
    trashed: bool = False


class People:
    def __init__(self, world):
        self.world, self.forum = world, world.forum
        self.rng = random.Random(f"people {world.seed}")
        self.names = world.keys["players"]  # as at the start: old names must keep working
        self.users = [world.forum.user(name) for name in self.names]
        self.ledger: list[Sending] = []
        self.extensions = {}  # by phase number
        self.holds = {}  # by phase number: when the host then approved, if they have
        self.invitations = []  # topic, time, and whether the daemon was down
        self._approved = None
        self._tokens = count(1)
        self._no_trades_until = self._all_visible_at = self._host_busy_until = 0.0

    def plan(self, game):
        world, rng = self.world, self.rng
        start, deadline = world.clock.seconds, world.seconds_of(game.current.deadline)
        sealed = game.table.sealed_posts is not None

        def some_time():
            edge = deadline + rng.uniform(-6, 6)
            late = deadline + rng.uniform(0, 60)
            return rng.choices([rng.uniform(start, deadline), edge, late], [6, 3, 1])[0]

        for seat in range(len(self.names)):
            for _ in range(rng.choice([0, 1, 2, 3, 4])):
                act = self._write_letter if sealed else self._play_market
                world.at(some_time(), partial(self._try, act, seat))
            if rng.random() < 0.35:
                world.at(some_time(), partial(self._try, self._change_something, seat))
        if rng.random() < 0.3:
            seat = rng.randrange(len(self.names))
            world.at(some_time(), partial(self._try, self._misfortune, seat))
        if rng.random() < 0.2:  # pushes earlier posts off the feed's first page
            world.at(rng.uniform(start, deadline), self._chatter)
        if rng.random() < 0.1 and start < deadline - 150:
            world.at(start + 20, partial(self._try, self._extend, game.batch))

    def _try(self, act, *args):
        """What the forum refuses was never sent."""
        with suppress(Denied):
            act(*args)

    def _token(self):
        return f"tok{next(self._tokens)}x"

    def _name(self, *, side=None):
        players = enumerate(self.world.game.shown.players)
        fits = [seat for seat, one in players if one.alive and side in (None, one.side)]
        return self.names[self.rng.choice(fits or [0])]

    def _send(self, seat, key, place, text):
        world, user = self.world, self.users[seat]
        if place is Place.OWN_PM:
            post = self.forum.create_pm(user.username, ["hostbot"], f"Mine, {self._token()}", text)
        elif thread := world.store.threads.current("sim", key):
            post = self.forum.reply(user.username, thread.topic_id, text)
        else:
            return
        version = Version(post.created_at, post.raw, post.cooked)
        self.ledger.append(Sending(seat, post.id, post.topic.id, place, [version]))
        if self.rng.random() < 0.12:
            self._show_late(post, is_trade="/buy" in text or "/sell" in text)

    def _show_late(self, post, is_trade):
        world = self.world
        # Past `settle_seconds`, only a draft that is still waiting can be remade.
        delay = self.rng.uniform(0, 40 if world.keys["approval"] == "required" else 3.5)
        if is_trade or (world.game.round and world.game.current.draft):
            delay = min(delay, 3.5)
        self.forum.hide_until(post.id, post.created_at + timedelta(seconds=delay))
        self._all_visible_at = max(self._all_visible_at, world.clock.seconds + delay)
        if is_trade:  # it fills on arrival, so keep that the same as its timestamp's order
            self._no_trades_until = world.clock.seconds + delay
        world.faults.count["post shown late"] += 1

    def _write_letter(self, seat):
        rng, role = self.rng, self.world.game.shown.players[seat].role
        vote = f"[vote]{self._name()}[/vote]"
        order = rng.choice(
            [
                f"/kill {self._name(side='town')} -- secret{self._token()}",
                f"[kill]{self._name(side='town')}[/kill]",
                f"/tiebreak 1. {self._name(side='town')} 2. {self._name(side='town')}",
                f"/switch roles -- secret{self._token()}",
            ]
        )
        post = f"{FILLER}, {self._token()}. {vote if rng.random() < 0.8 else ''}"
        posting, mafia = (posting_pm(seat), Place.POSTING_PM), 4 * (role != "townie") + 0.2
        choices = [
            (5, *posting, post),
            (1, *posting, vote),
            (0.5, *posting, f"thanks, {self._token()}"),
            (0.3, *posting, f"/withdraw post -- {self._token()}"),
            (0.7, None, Place.OWN_PM, post),
            (0.5, role_pm(seat), Place.ROLE_PM, f"A question, secret{self._token()}: {vote}?"),
            (mafia, *posting, f"{post}\n\n{order}"),
            (mafia, role_pm(seat), Place.ROLE_PM, order),
        ]
        self._send(seat, *rng.choices(choices, [choice[0] for choice in choices])[0][1:])

    def _play_market(self, seat):
        rng, game = self.rng, self.world.game
        player, label = game.shown.players[seat], game.labels[-1]
        key, place = role_pm(seat), Place.ROLE_PM
        if label == "draft":
            order = f"/pick {rng.choice(list(NIGHT_ORDERS))}"
        elif rng.random() < 0.15:
            if topic := self.world.store.threads.current("sim", EVERYONE):
                self.forum.reply(
                    self.users[seat].username, topic.topic_id, f"{FILLER} ({rng.random()})."
                )
            return
        elif rng.random() < (0.7 if label.startswith("D") else 0.1):
            if self.world.clock.seconds < self._no_trades_until:
                return
            side = rng.choice(["yes", "yes", "no"])
            order = f"/buy ${rng.randint(1, 4)} {side} {self._name()}"
        elif player.side == "mafia" and rng.random() < 0.6:
            order = f"/kill {self._name(side='town')}"
            if player.alive and rng.random() < 0.5:
                key, place = "mafia", Place.CHAT
        else:
            order = f"/{NIGHT_ORDERS.get(player.role, 'check')} {self._name()}"
        self._send(seat, key, place, f"{order} -- secret{self._token()}")

    def _change_something(self, seat):
        own = [one for one in self.ledger if one.seat == seat and one.versions[-1].raw]
        if not own:
            return
        sending, name = self.rng.choice(own[-2:]), self.users[seat].username
        raw = sending.versions[-1].raw
        if self.rng.random() < 0.3:
            post = self.forum.delete(name, sending.post_id)
            sending.versions.append(Version(post.updated_at, None, None))
            self.world.faults.count["deletion"] += 1
        elif "/buy" not in raw:
            # A mended trade fills on arrival, which the ledger cannot know; other tests have it.
            raw = re.sub(r"tok\d+x", lambda _: self._token(), raw)
            raw = re.sub("|".join(rf"\b{one}\b" for one in self.names), lambda _: self._name(), raw)
            if raw != sending.versions[-1].raw:
                post = self.forum.edit(name, sending.post_id, raw)
                sending.versions.append(Version(post.updated_at, post.raw, post.cooked))
                self.world.faults.count["edit"] += 1

    def _misfortune(self, seat):
        world, forum, user = self.world, self.forum, self.users[seat]
        thread = world.store.threads.current("sim", role_pm(seat))
        what = self.rng.choice(["rename", "outsider", "outsider", "leaves", "suspended", "deleted"])
        if thread is None or user.deleted:
            return
        if what == "rename":
            forum.rename(user.username, f"new_{self._token().replace('tok', 'q')}")
        elif what == "outsider":
            forum.invite(user.username, thread.topic_id, OUTSIDER)
            self.invitations.append((thread.topic_id, world.clock.now(), world.is_down))
        elif what == "leaves":
            forum.remove(user.username, thread.topic_id, user.username)
        elif what == "suspended":
            forum.suspend(user.username, world.clock.now() + timedelta(minutes=10))
        else:
            forum.delete_user(user.username)
            for sending in self.ledger:
                if sending.seat == seat:
                    sending.trashed = True
                    if sending.versions[-1].raw:
                        sending.versions.append(Version(world.clock.now(), None, None))
        world.faults.count[what] += 1

    def _chatter(self):
        with suppress(Denied):
            first = self.forum.create_pm(
                OUTSIDER, ["hostbot"], "Hello", FILLER, skip_validations=True
            )
            for number in range(55):
                self.forum.reply(OUTSIDER, first.topic.id, f"Line {number}", skip_validations=True)

    def _tell_bot(self, text):
        control = self.world.store.threads.current("sim", HOSTS)
        if control is None:
            raise not_found()
        self.forum.reply(HOST, control.topic_id, f"{text} -- {self._token()}")

    def _extend(self, phase):
        game = self.world.game
        if (
            game.batch == phase
            and game.step is Step.PLAYING
            and not game.clock.is_late(self.world.clock.now())
        ):
            self._tell_bot("/extend 1m")
            self.extensions[phase] = timedelta(minutes=1)

    def host_looks(self, game):
        world, now = self.world, self.world.clock.seconds
        if game.step is not Step.PLAYING or now < max(self._host_busy_until, self._all_visible_at):
            return
        draft, automatic = game.current.draft, world.keys["approval"] != "required"
        with suppress(Denied):
            if automatic and world.is_down and game.batch not in {*self.holds, self._approved}:
                if self.rng.random() < 0.03:
                    self._tell_bot("/hold please")
                    self.holds[game.batch] = None
                    world.faults.count["hold while down"] += 1
                    self._host_busy_until = now + 400
            elif draft and (not automatic or draft.flagged or game.batch in self.holds):
                self._tell_bot(f"/approve {draft.code}")
                self._approved = game.batch
                if self.holds.get(game.batch, now) is None:
                    self.holds[game.batch] = world.clock.now()
                self._host_busy_until = now + self.rng.uniform(25, 60)
