"""Turns a player's opinion into a post that answers what has happened."""

import re
from random import Random

from forum_host.demo.correspondence.topic import Topic
from forum_host.demo.phrasebook import Phrasebook

# Those who would rather be called something else, and say so in their first post.
_NICKNAMES = {"boris": "Bo", "cyril": "Cy", "edgar": "Teddy"}
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")


class Writer:
    def __init__(self, me: str, topic: Topic, book: Phrasebook, chance: Random) -> None:
        self._me, self._topic, self._book, self._chance = me, topic, book, chance

    def called(self, name: str) -> str:
        return self._topic.nicknames.get(name, name.capitalize())

    def post(self, suspect: str, trusted: str) -> str:
        """All but the vote."""
        if not self._topic.counts:
            return self._first_post(suspect)
        case = self._case_against(suspect)
        if self._chance.random() < 0.4:
            case += " " + self._book.draw("trust", name=self.called(trusted))
        parts = (self._news(), self._answer(suspect), case)
        return "\n\n".join(part for part in parts if part)

    def from_the_grave(self, suspect: str) -> str:
        return (
            f"{self._book.draw('ghost')} {self._book.draw('ghost_read', name=self.called(suspect))}"
        )

    def _first_post(self, suspect: str) -> str:
        hello = self._book.draw("hello")
        if self._me in _NICKNAMES:
            hello += " " + self._book.draw("nickname", name=_NICKNAMES[self._me])
        return f"{hello}\n\n{self._book.draw('first_vote', name=self.called(suspect))}"

    def _news(self) -> str:
        topic, last, draw = self._topic, self._topic.counts[-1], self._book.draw
        if last.switched and self._chance.random() < 0.6:
            return draw("switched")
        if last.deaths:
            executed, *killed = last.deaths
            if killed and self._chance.random() < 0.35:
                return draw("killed", name=self.called(killed[0]))
            if "Mafia" in topic.flips[executed]:
                return draw("goon_executed", name=self.called(executed))
            was_on_it = last.votes.get(self._me) == executed
            return draw("my_mistake" if was_on_it else "their_mistake", name=self.called(executed))
        if (votes := last.wagons[self._me]) > 1:
            return draw("under_fire", votes=_NUMBERS[votes])
        if self._chance.random() < 0.6:
            return ""
        return draw("last_phase" if topic.is_last_phase else "no_majority")

    def _answer(self, suspect: str) -> str:
        """A quote and a reply: to a vote on me, to an ally, or to my suspect."""
        last, options = self._topic.counts[-1], []
        for letter in last.letters:
            target = last.votes.get(letter.author)
            if letter.author == self._me or letter.author not in self._topic.living or not target:
                continue
            if target == self._me:
                kind = "defend"
            elif target == suspect:
                kind = "agree"
            elif letter.author == suspect:
                kind = "pick_apart"
            else:
                continue
            about_target = re.compile(rf"\b({target}|{self.called(target)})\b", re.IGNORECASE)
            sentence = next(filter(about_target.search, letter.sentences), None)
            options += [(kind, letter, sentence)] if sentence else []
        if not options or self._chance.random() < 0.45:
            return ""
        kind, letter, sentence = self._chance.choice(options)
        reply = self._book.draw(kind, name=self.called(letter.author))
        return f"{letter.quote(sentence)}\n{reply}"

    def _case_against(self, suspect: str) -> str:
        """Every reason given is true of the record, whoever gives it."""
        topic, name = self._topic, self.called(suspect)
        last, vote = topic.counts[-1], topic.counts[-1].votes.get(suspect)
        reasons: list[tuple[str, str | None]] = []
        for count in topic.counts:
            for executed in count.deaths[:1]:
                if count.votes.get(suspect) == executed and "Mafia" not in topic.flips[executed]:
                    reasons.append(("was_on_wagon", self.called(executed)))
            for killed in count.deaths[1:]:
                if count.votes.get(killed) == suspect:
                    reasons.append(("victim_suspected", self.called(killed)))
        if all(letter.author != suspect for letter in last.letters):
            reasons.append(("was_silent", None))
        elif vote is None:
            reasons.append(("did_not_vote", None))
        elif vote == self._me:
            reasons.append(("voted_for_me", None))
        elif topic.phase > 2 and topic.counts[-2].votes.get(suspect) not in (None, vote):
            reasons.append(("changed_vote", self.called(vote)))
        elif last.wagons[vote] == 1:
            reasons.append(("lone_vote", self.called(vote)))
        if last.votes.get(self._me) == suspect:
            reasons.append(("staying", None))
        elif not last.deaths and last.wagons[suspect] > 1:
            reasons.append(("joining", _NUMBERS[last.wagons[suspect]]))
        kind, other = self._chance.choice(reasons or [("hunch", None)])
        return self._book.draw(kind, name=name, other=other)
