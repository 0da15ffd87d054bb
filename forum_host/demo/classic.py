"""Simulated players of Classic Mafia: their votes by day, and their orders by night."""

from collections import Counter
from collections.abc import Callable

from forum_host.demo.nights import Village, Villager
from forum_host.demo.phrasebook import misspelt
from forum_host.demo.players import PERSONS_TURN, SOON, Turns
from forum_host.rules.night.book import ATTACKS, Effect
from forum_host.rules.protocol import EVERYONE, View, role_pm
from forum_host.rules.roster import Seat


class Voters(Village):
    phrases = ("nights", "classic")

    def advice(self, seat: Seat) -> str:
        abilities = self.facts.known_to(seat)["abilities"] if seat in self.facts.living else ()
        can_act = any(one["by_day"] and one["usable"] for one in abilities)
        is_day = self.facts.public["stage"] == "day"
        return super().advice(seat) + f" {self.draw('advice_by_day')}" * (can_act and is_day)

    def headlines(self, closing: View) -> list[str]:
        if closing["stage"] == "night":
            return self.death_lines()
        if self.facts.label == closing["label"]:
            return [*self.death_lines(), "The day goes on, with its votes cleared."]
        if self.facts.public["count"] and self.facts.over:  # a death has ended it in mid-day
            return self.death_lines()
        names = dict(enumerate(self.facts.names))
        wagons = ", ".join(
            f"{names.get(wagon['target'], 'no execution')} {wagon['size']}"
            for wagon in closing["count"]["wagons"]
        )
        how = "A hammer" if closing["count"]["hammer"] else "The deadline"
        return [f"{how} ends the day. Votes: {wagons or 'none'}.", *self.death_lines()]


class Voter(Villager):
    def play_phase(self) -> Turns:
        if self.me not in self.facts.living:
            return
        self.read_results()
        if self.facts.public["stage"] == "night":
            yield self.chance.choice((0.1, 0.4, 0.7))
            yield from self.act_by_night()
            return
        yield self.chance.uniform(0.02, 0.35)
        if self._wants_to_be_executed:  # a wild claim turns the town against its maker
            claim = self.say_found("found_killer", self.others()[-1])
        else:
            claim = self.claim()
        if claim:
            self.post(EVERYONE, claim)
        self._use(lambda one: one["by_day"] and one["effect"] not in ATTACKS)
        yield from self._vote(pull=0, may_hammer=False)
        yield self.chance.uniform(0.4, 0.7)
        yield from self._vote(pull=0.4, may_hammer=False)  # a person's turn is still to come
        self._use(lambda one: one["effect"] == Effect.AVENGE)
        yield self.chance.uniform(PERSONS_TURN + 0.05, 0.99)
        if self._use(lambda one: one["by_day"] and one["effect"] in ATTACKS):
            yield SOON  # which never comes if the shot has stopped the day
        yield from self._vote(pull=1, may_hammer=True)

    def suspicion(self, seat: Seat) -> float:
        return self.odds(seat) + 0.4 * len(self._townies_voted_out_by(seat))

    def _use(self, fits: Callable[[View], bool]) -> bool:
        """Sends one such order, if I have one and it is worth sending."""
        ability = next(filter(fits, self.usable()), None)
        if not ability or not (order := self.order_for(ability)):
            return False
        if ability["effect"] in ATTACKS and not self.is_mafia:  # the town likes its credit
            self.post(EVERYONE, f"{self.draw('shooting')}\n\n{order}")
        else:
            self.order(order)
        self.group.local.work()
        return True

    @property
    def _wants_to_be_executed(self) -> bool:
        return self.group.book.side(self.view["side"]).also_wins == "executed"

    def _townies_voted_out_by(self, seat: Seat) -> list[Seat]:
        deaths, found = self.facts.deaths, []
        for day in self.facts.public["days"]:
            last = {vote["seat"]: vote["target"] for vote in day["votes"]}
            death = deaths.get(last[seat], {}) if seat in last else {}
            if death.get("phase") == day["label"] and death["side"] == "town":
                found.append(death["seat"])
        return found

    def _vote(self, pull: float, may_hammer: bool) -> Turns:
        """`pull` is how much each vote already on a player draws mine."""
        votes, majority = self.facts.public["votes"], self.facts.public["majority"]
        wagons = Counter(target for seat, target in votes.items() if seat != self.me)
        target = max(self.others(), key=lambda seat: self.suspicion(seat) + pull * wagons[seat])
        is_hammer = wagons[target] + 1 >= majority
        if votes.get(self.me) == target or (is_hammer and not may_hammer):
            if wagons[self.me] > 1:
                self.post(EVERYONE, self.draw("under_fire"))
            return
        reason = self._reason(target, is_hammer)
        if not may_hammer and self.chance.random() < 0.04:
            self.post(EVERYONE, f"{reason}\n\n[vote]that quiet one[/vote]")
            yield from self.show_receipt("votes for “that quiet one”.", role_pm(self.me))
            yield from self._vote(pull, may_hammer)
        elif self.chance.random() < 0.05:
            typed = misspelt(self.called(target))
            self._post_vote(reason, typed)
            if self.facts.public["votes"].get(self.me) == target:
                self.group.report(f"{self.name} votes for “{typed}”, and it counts.", "")
        else:
            self._post_vote(reason, self.called(target))

    def _post_vote(self, reason: str, name: str) -> None:
        self.post(EVERYONE, f"{reason}\n\n{self.draw('vote_forms', name=name)}")
        self.group.local.work()  # so that the next voter sees the count, and hammers knowingly

    def _reason(self, target: Seat, is_hammer: bool) -> str:
        public, other = self.facts.public, None
        if is_hammer:
            kind = "hammer"
        elif any(claim.about == target and claim.is_mafia for claim in self.group.claims):
            kind = "believing"
        elif self.me in public["votes"]:
            kind = "joining" if target in public["votes"].values() else "hunch"
        elif public["votes"].get(target) == self.me:
            kind = "voted_for_me"
        elif townies := self._townies_voted_out_by(target):
            kind, other = "was_on_wagon", self.called(townies[-1])
        else:
            kind = "hunch" if self.facts.deaths else "first_vote"
        return self.draw(kind, name=self.called(target), other=other)
