"""Players of Classic Mafia, who use whatever their cards allow, and try some of the rest."""

from forum_host.hosting.game.state import Step
from forum_host.rules.night.book import ATTACKS
from forum_host.rules.protocol import Place
from tests.simulation.players import FILLER, Players

_NO_ABILITY = {"verb": "check", "targets": 1, "effect": None}


class ClassicPlayers(Players):
    def __init__(self, match):
        super().__init__(match)
        # Day orders are final, so of two from one player the one that is read first would stand.
        # Each therefore keeps to one place, and waits until the forum shows their last message.
        self._shooting_in_public = {x for x in range(len(match.names)) if self.rng.random() < 0.5}

    def _play_classic(self, seat):
        rng, game = self.rng, self.match.game
        view, is_day = self._view(seat), game.labels[-1].startswith("D")
        by_day = [one for one in view["abilities"] if one["by_day"]]
        is_ready = any(one["usable"] for one in by_day) and is_day
        if rng.random() < (0.4 if is_ready else 0.1 if by_day else 0.01):
            self._act_by_day(seat, rng.choice(by_day or [_NO_ABILITY | {"verb": "shoot"}]))
        elif rng.random() < 0.06:
            self._chat(seat)
        elif rng.random() > (0.8 if is_day else 0.1):
            self._act_at_night(seat)
        else:
            self._cast_a_vote(seat)

    def _view(self, seat):
        table = self.match.game.shown
        return table.rules.seat_view(table.state, seat)

    def _cast_a_vote(self, seat):
        ballots = {
            self._vote(self._wagon): 6,
            self._vote(self._name()): 2,
            self._vote("no execution"): 0.5,
            self._vote("xerxes"): 0.3,
            "[unvote][/unvote]": 0.7,
            "/votecount": 0.5,
            "": 1,
        }
        self._talk(seat, self.rng.choices(list(ballots), list(ballots.values()))[0])

    def _chat(self, seat):
        table = self.match.game.shown
        if chats := [one.key for one in table.rules.threads(table.state) if seat in one.seats]:
            self._send(seat, self.rng.choice(chats), Place.CHAT, f"{FILLER}, secret{self._token()}")

    def _act_by_day(self, seat, ability):
        match = self.match
        # The phase in which the host ends the game has no result to check, so nothing acts in it.
        if match.game.batch + (match.game.step is not Step.PLAYING) > match.phases:
            return
        if seat in self._shooting_in_public and ability["effect"] in (*ATTACKS, None):
            if not self._waits(seat):
                self._talk(seat, self._line(ability))
        else:
            self._order(seat, self._line(ability))

    def _act_at_night(self, seat):
        rng, view = self.rng, self._view(seat)
        nightly = [one for one in view["abilities"] if not one["by_day"]]
        boost = f" with {rng.choice(view['boosts'])}" if view["boosts"] else ""
        boost *= rng.random() < 0.6
        if view["may_kill"] and rng.random() < 0.6:
            performer = f" by {self._name(side=view['side'])}" * (rng.random() < 0.3)
            victim = self._name(side=rng.choice(["town", "town", None]))
            chat = view["side"] if rng.random() < 0.5 else None
            self._order(seat, f"/kill {victim}{performer}{boost}", chat=chat)
        elif rng.random() < 0.05:
            self._order(seat, f"/cancel {rng.choice(['action', 'kill'])}")
        else:
            usable = [one for one in nightly if one["usable"] or rng.random() < 0.3]
            self._order(seat, self._line(rng.choice(usable or [_NO_ABILITY])) + boost)

    def _line(self, ability):
        targets = " to ".join(self._name() for _ in range(ability["targets"]))
        return f"/{ability['verb']} {targets or 'tonight'}"

    def _waits(self, seat):
        now, own = self.world.clock.now(), (one for one in self.match.ledger if one.seat == seat)
        is_hidden = any(one.visible_at and one.visible_at > now for one in own)
        return is_hidden and bool(self.match.game.shown.day_verbs(seat))

    def _order(self, seat, line, *, chat=None):
        if not self._waits(seat):
            super()._order(seat, line, chat=chat)

    def _change_something(self, seat):
        if not self._waits(seat):
            super()._change_something(seat)
