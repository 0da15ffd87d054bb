"""One seat: whom it suspects, what it orders, and the mistakes that it makes on the way."""

from forum_host.demo.correspondence.writer import Writer
from forum_host.demo.phrasebook import misspelt
from forum_host.demo.players import AFTER_THE_DEADLINE, SOON, Turns
from forum_host.rules.protocol import posting_pm
from forum_host.rules.roster import Seat


class Correspondent(Writer):
    def play_phase(self) -> Turns:
        yield self.chance.uniform(0.05, 0.7)
        ranked, thread = self._by_suspicion(), posting_pm(self.me)
        if self.me in self.facts.living:
            yield from self._send(self.write(ranked[0], ranked[-1]), ranked[0], self._orders())
            yield SOON
            # A nickname, say, that no host has made an alias.
            if self.view["count"] and self.view["vote"] is None:
                self.post(thread, f"[vote]{self.facts.names[ranked[0]]}[/vote]")
        elif self.view["may_post"] and self.chance.random() < 0.5:
            read = self.draw("ghost_read", name=self.called(ranked[0]))
            self.post(thread, f"{self.draw('ghost')} {read}")

    def _send(self, text: str, suspect: Seat, orders: str) -> Turns:
        thread, edit = posting_pm(self.me), self.group.local.forum.edit
        vote = f"[vote]{self.called(suspect)}[/vote]"
        post = f"{text}\n\n{vote}"
        if orders and self.chance.random() < 0.4:
            self.post(thread, f"{post}\n\n{orders}")
            self.group.report("A post has a secret order in it, which will be cut out.", "")
            return
        if orders:
            self.order(orders)
        match self.draw("slips"):
            case "misses the phase":
                self.group.report(f"{self.name} forgets to post.", "")
            case "is late":
                yield AFTER_THE_DEADLINE
                self.post(thread, f"{self.draw('late')}\n\n{post}")
                self.group.host_commands.append(f"/accept {self.name}")
                yield from self.show_receipt("posts after the deadline.", thread)
            case "writes too much":
                notes = "\n".join(f"- {self.draw('notes')}" for _ in range(45))
                post_id = self.post(thread, f"{text}\n\nMy notes in full:\n\n{notes}\n\n{vote}")
                yield from self.show_receipt("writes too much.", thread)
                if post_id:
                    edit(self.name, post_id, f"{text} {self.draw('cut')}\n\n{vote}")
            case "misspells":
                typed = misspelt(self.facts.names[suspect]).capitalize()
                self.post(thread, f"{text}\n\n[vote]{typed}[/vote]")
                yield from self.show_receipt(f"votes for “{typed}”.", thread)
            case "edits":
                post_id = self.post(thread, post)
                yield SOON
                if post_id:
                    edit(self.name, post_id, f"{post}\n\n{self.draw('afterthought')}")
                    yield from self.show_receipt("edits a post.", thread)
            case "forgets the vote":
                self.post(thread, text)
                yield SOON
                self.post(thread, vote)
                yield from self.show_receipt("sends the vote as an afterthought.", thread)
            case "thanks the bot":
                self.post(thread, post)
                yield SOON
                self.post(thread, "thanks, got it")
                yield from self.show_receipt("answers a receipt: “thanks, got it”.", thread)
            case _:
                self.post(thread, post)

    def _by_suspicion(self) -> list[Seat]:
        """The other living players, the one whom I would vote for first."""
        others = [seat for seat in self.facts.living if seat != self.me]
        return sorted(others, key=self._suspicion, reverse=True)

    def _suspicion(self, seat: Seat) -> float:
        view, counts = self.view, self.group.counts
        score = self.hunches[seat] + self.chance.gauss(0, 0.5)
        for count in counts:
            if count.executed is not None and count.votes.get(seat) == count.executed:
                score += -1.5 if self.group.was_mafia(count.executed) else 0.7
        if view["phase"] > 1:
            # The longer a day runs, the more anyone will settle for the leading wagon.
            score += counts[-1].wagons[seat] * (view["phase"] - 2) * 0.3
            score += 0.5 * (counts[-1].votes.get(seat) in (None, self.me))
        if seat == view.get("partner"):
            score -= 1 if view["role"] == "godfather" else 5
        return score

    def _orders(self) -> str:
        view, orders = self.view, []
        is_godfather = view["role"] == "godfather"
        if is_godfather:
            # Those whom the town trusts are the hardest to vote out.
            trusted = [seat for seat in reversed(self._by_suspicion()) if seat != view["partner"]]
            townies = [self.facts.names[seat] for seat in trusted]
            if not view["kill"]:
                orders.append(f"/kill {', '.join(townies[:2])}")
            if view["last_phase"] or view["phase"] == 2:
                ranking = (f"{place}. {name}" for place, name in enumerate(townies, 1))
                orders.append(f"/tiebreak {' '.join(ranking)}")
        if view.get("can_switch") and self.group.counts:
            # With no channel between them, both watch for the same sign: votes on the Godfather.
            heat = self.group.counts[-1].wagons[self.me if is_godfather else view["partner"]]
            if heat > 1 and self.chance.random() < 0.8:
                orders.append("/switch roles")
        return "\n".join(orders)
