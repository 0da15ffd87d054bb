"""One seat: whom it suspects, what it orders, and the mistakes that it makes on the way."""

import re
from collections import defaultdict
from random import Random

from forum_host.demo.cast import AFTER_THE_DEADLINE, SOON, Report, Turns
from forum_host.demo.correspondence.topic import Topic
from forum_host.demo.correspondence.writer import Writer
from forum_host.demo.member import Member
from forum_host.demo.phrasebook import Phrasebook, misspelt

_ROLE = re.compile(r"^## .*ou are (?:now )?(?:a|the) (.+)$", re.MULTILINE)
_PARTNER = re.compile(r"Your partner is \*\*(\w+)\*\*")


class Correspondent:
    def __init__(
        self, member: Member, topic: Topic, book: Phrasebook, chance: Random, report: Report
    ) -> None:
        self._member, self._me, self._topic = member, member.name, topic
        self._book, self._chance, self._report = book, chance, report
        self._writer = Writer(member.name, topic, book, chance)
        self._hunches: defaultdict[str, float] = defaultdict(lambda: chance.gauss(0, 1))
        self._role = self._partner = ""
        self._kill_set_on = self._dead_until = 0  # days
        self._is_vote_unread = False

    def play_phase(self) -> Turns:
        topic = self._topic
        if self._me not in topic.living:
            yield from self._haunt()
            return
        self._dead_until = topic.day + 1
        yield self._chance.uniform(0.05, 0.7)
        self._read_pms()
        suspect, *_, trusted = self._by_suspicion()
        text = self._writer.post(suspect, trusted)
        self._is_vote_unread = False
        yield from self._send(text, suspect, self._orders())
        yield SOON
        self._read_pms()
        if self._is_vote_unread:  # a nickname, say, that no host has made an alias
            self._post(f"[vote]{suspect}[/vote]")

    def _send(self, text: str, suspect: str, orders: str) -> Turns:
        vote = f"[vote]{self._writer.called(suspect)}[/vote]"
        post = f"{text}\n\n{vote}"
        if orders and self._chance.random() < 0.4:
            self._post(f"{post}\n\n{orders}")
            yield SOON
            self._check("A post has a secret order in it, which will be cut out.", "Post ")
            return
        if orders:
            self._member.reply(self._member.open_pms("role for")[0], orders)
        match self._book.draw("slips"):
            case "misses the phase":
                self._report(f"{self._me} forgets to post.", "")
            case "is late":
                yield AFTER_THE_DEADLINE
                self._post(f"{self._book.draw('late')}\n\n{post}")
                yield AFTER_THE_DEADLINE
                self._check(f"{self._me} posts after the deadline.", "Too late")
            case "writes too much":
                notes = "\n".join(f"- {self._book.draw('notes')}" for _ in range(45))
                post_id = self._post(f"{text}\n\nMy notes in full:\n\n{notes}\n\n{vote}")
                yield SOON
                self._check(f"{self._me} writes too much.", "limit")
                if post_id:
                    self._member.edit(post_id, f"{text} {self._book.draw('cut')}\n\n{vote}")
            case "misspells":
                typed = misspelt(suspect).capitalize()
                self._post(f"{text}\n\n[vote]{typed}[/vote]")
                yield SOON
                self._check(f"{self._me} votes for “{typed}”.", "Vote:")
            case "edits":
                post_id = self._post(post)
                yield SOON
                if post_id:
                    self._member.edit(post_id, f"{post}\n\n{self._book.draw('afterthought')}")
                    yield SOON
                    self._check(f"{self._me} edits a post.", "Edit")
            case "forgets the vote":
                self._post(text)
                yield SOON
                self._post(vote)
                yield SOON
                self._check(f"{self._me} sends the vote as an afterthought.", "Added")
            case "thanks the bot":
                self._post(post)
                yield SOON
                self._post("thanks, got it")
                yield SOON
                self._check(f"{self._me} answers a receipt: “thanks, got it”.", "Not ")
            case _:
                self._post(post)

    def _check(self, mistake: str, wanted: str) -> None:
        """Report a mistake with the line of the receipt that answers it."""
        lines = (line for text in self._read_pms() for line in text.splitlines())
        self._report(mistake, next((line for line in lines if wanted in line), ""))

    def _haunt(self) -> Turns:
        topic = self._topic
        if topic.day >= self._dead_until and self._chance.random() < 0.5:
            self._dead_until = topic.day + 1
            yield self._chance.uniform(0.05, 0.7)
            self._read_pms()
            self._post(self._writer.from_the_grave(self._by_suspicion()[0]))

    def _post(self, text: str) -> int | None:
        return self._member.reply(self._member.open_pms("posts from")[0], text)

    def _read_pms(self) -> list[str]:
        texts = [message.text for message in self._member.new_pms()]
        for text in texts:
            if role := _ROLE.search(text):
                self._role = role[1]
            if partner := _PARTNER.search(text):
                self._partner = partner[1]
            if "**Vote:**" in text:
                self._is_vote_unread = "**Vote:** none, because" in text
        return texts

    def _by_suspicion(self) -> list[str]:
        """The other living players, the one whom I would vote for first."""
        others = [name for name in self._topic.living if name != self._me]
        return sorted(others, key=self._suspicion, reverse=True)

    def _suspicion(self, name: str) -> float:
        topic = self._topic
        score = self._hunches[name] + self._chance.gauss(0, 0.5)
        for count in topic.counts:
            if count.deaths and count.votes.get(name) == count.deaths[0]:
                score += -1.5 if "Mafia" in topic.flips[count.deaths[0]] else 0.7
        if topic.phase > 1:
            last = topic.counts[-1]
            # The longer a day runs, the more anyone will settle for the leading wagon.
            score += last.wagons[name] * (topic.phase - 2) * 0.3
            score += 0.5 * (last.votes.get(name) in (None, self._me))
        if name == self._partner:
            score -= 1 if "Godfather" in self._role else 5
        return score

    def _orders(self) -> str:
        topic, orders = self._topic, []
        is_godfather = "Godfather" in self._role
        if is_godfather:
            # Those whom the town trusts are the hardest to vote out.
            townies = [name for name in reversed(self._by_suspicion()) if name != self._partner]
            if self._kill_set_on < topic.day:
                self._kill_set_on = topic.day
                orders.append(f"/kill {', '.join(townies[:2])}")
            if topic.is_last_phase or topic.phase == 2:
                ranking = (f"{place}. {name}" for place, name in enumerate(townies, 1))
                orders.append(f"/tiebreak {' '.join(ranking)}")
        if self._partner in topic.living and topic.counts:
            # With no channel between them, both watch for the same sign: votes on the Godfather.
            heat = topic.counts[-1].wagons[self._me if is_godfather else self._partner]
            is_unused = not any(count.switched for count in topic.counts)
            if is_unused and heat > 1 and self._chance.random() < 0.8:
                orders.append("/switch roles")
        return "\n".join(orders)
