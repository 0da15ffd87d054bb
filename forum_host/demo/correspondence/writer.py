"""Turns a player's opinion into a post that answers what has happened."""

from forum_host.demo.correspondence.history import Correspondents
from forum_host.demo.players import Player
from forum_host.rules.roster import Seat

# Those who would rather be called something else, and say so in their first post.
_NICKNAMES = {"boris": "Bo", "cyril": "Cy", "edgar": "Teddy"}
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")


class Writer(Player[Correspondents]):
    def write(self, suspect: Seat, trusted: Seat) -> str:
        """All but the vote."""
        if not self.group.counts:
            self.group.reasons[self.me] = self.draw("first_vote", name=self.called(suspect))
            return f"{self._hello()}\n\n{self.group.reasons[self.me]}"
        case = self.group.reasons[self.me] = self._case_against(suspect)
        if self.chance.random() < 0.4:
            case += " " + self.draw("trust", name=self.called(trusted))
        return "\n\n".join(filter(None, (self._news(), self._answer(suspect), case)))

    def _hello(self) -> str:
        if (nickname := _NICKNAMES.get(self.name)) is None:
            return self.draw("hello")
        self.group.nicknames[self.me] = nickname
        self.group.host_commands.append(f"/alias {self.name} {nickname}")
        return f"{self.draw('hello')} {self.draw('nickname', name=nickname)}"

    def _news(self) -> str:
        last, draw = self.group.counts[-1], self.draw
        if last.switched and self.chance.random() < 0.6:
            return draw("switched")
        if last.killed is not None and self.chance.random() < 0.35:
            return draw("killed", name=self.called(last.killed))
        if last.executed is not None:
            name = self.called(last.executed)
            if self.group.was_mafia(last.executed):
                return draw("goon_executed", name=name)
            was_on_it = last.votes.get(self.me) == last.executed
            return draw("my_mistake" if was_on_it else "their_mistake", name=name)
        if (votes := last.wagons[self.me]) > 1:
            return draw("under_fire", votes=_NUMBERS[votes])
        if self.chance.random() < 0.6:
            return ""
        return draw("last_phase" if self.facts.public["last_phase"] else "no_majority")

    def _answer(self, suspect: Seat) -> str:
        """A quote and a reply: to a vote on me, to an ally, or to my suspect."""
        last, kinds = self.group.counts[-1], {self.me: "defend", suspect: "agree"}
        options = [
            (kinds.get(target, "pick_apart"), author)
            for author, target in last.votes.items()
            if author != self.me and author in last.quotes and author in self.facts.living
            if target is not None and (target in kinds or author == suspect)
        ]
        if not options or self.chance.random() < 0.45:
            return ""
        kind, author = self.chance.choice(options)
        return f"{last.quotes[author]}\n{self.draw(kind, name=self.called(author))}"

    def _case_against(self, suspect: Seat) -> str:
        """Every reason given is true of the record, whoever gives it."""
        counts = self.group.counts
        last, vote = counts[-1], counts[-1].votes.get(suspect)
        reasons: list[tuple[str, str | None]] = []
        for count in counts:
            executed, killed = count.executed, count.killed
            was_on_it = count.votes.get(suspect) == executed
            if executed is not None and was_on_it and not self.group.was_mafia(executed):
                reasons.append(("was_on_wagon", self.called(executed)))
            if killed is not None and count.votes.get(killed) == suspect:
                reasons.append(("victim_suspected", self.called(killed)))
        if vote is None:
            reasons.append(("did_not_vote" if suspect in last.votes else "was_silent", None))
        elif vote == self.me:
            reasons.append(("voted_for_me", None))
        elif self.facts.public["phase"] > 2 and counts[-2].votes.get(suspect) not in (None, vote):
            reasons.append(("changed_vote", self.called(vote)))
        elif last.wagons[vote] == 1:
            reasons.append(("lone_vote", self.called(vote)))
        if last.votes.get(self.me) == suspect:
            reasons.append(("staying", None))
        elif last.executed is None and last.wagons[suspect] > 1:
            reasons.append(("joining", _NUMBERS[last.wagons[suspect]]))
        kind, other = self.chance.choice(reasons or [("hunch", None)])
        return self.draw(kind, name=self.called(suspect), other=other)
