"""Simulated players of Correspondence Mafia."""

from collections.abc import Callable

from forum_host.demo.correspondence.history import History
from forum_host.demo.correspondence.player import Correspondent
from forum_host.demo.players import Turns
from forum_host.rules.roster import Seat


class Correspondents(History):
    def player(self, seat: Seat) -> Callable[[], Turns]:
        return Correspondent(self, seat).play_phase

    def advice(self, seat: Seat) -> str:
        if seat in self.facts.living:
            return "Reply in “Your posts” with your post and a [vote]Name[/vote]. Read the receipt."
        if self.facts.known_to(seat)["may_post"]:
            return "You are dead, but may send one post today, with no vote."
        return "You are dead, and have no post to send today."
