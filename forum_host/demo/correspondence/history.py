"""The players as a group, who all remember the published phases."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from forum_host.demo.local_game import LocalGame
from forum_host.demo.players import Group, Report
from forum_host.rules.correspondence.views import vote_history
from forum_host.rules.protocol import View
from forum_host.rules.roster import Seat


@dataclass(frozen=True)
class Count:
    """One published phase."""

    votes: Mapping[Seat, Seat | None]  # has everyone who posted
    quotes: dict[Seat, str]  # of the reason that a simulated player gave for their vote
    executed: Seat | None
    killed: Seat | None
    switched: bool

    @property
    def wagons(self) -> Counter[Seat]:
        return Counter(target for target in self.votes.values() if target is not None)


class Correspondents(Group):
    phrases = ("correspondence",)

    def __init__(self, local: LocalGame, chance: Random, report: Report) -> None:
        super().__init__(local, chance, report)
        self.counts: list[Count] = []
        self.reasons: dict[Seat, str] = {}  # in this phase's posts, which are still sealed
        self.nicknames: dict[Seat, str] = {}

    def advice(self, seat: Seat) -> str:
        if seat in self.facts.living:
            return "Reply in “Your posts” with your post and a [vote]Name[/vote]. Read the receipt."
        if self.facts.known_to(seat)["may_post"]:
            return "You are dead, but may send one post today, with no vote."
        return "You are dead, and have no post to send today."

    def called(self, seat: Seat) -> str:
        is_published = seat in self.nicknames and self.counts and seat in self.counts[0].votes
        return self.nicknames[seat] if is_published else super().called(seat)

    def was_mafia(self, seat: Seat) -> bool:
        return bool(self.facts.deaths[seat]["role"] != "townie")

    def headlines(self, closing: View) -> list[str]:
        facts, names, game = self.facts, self.facts.names, self.facts.game
        if facts.over and len(game.shown.state.history) == len(self.counts):
            return []  # a host has ended the game
        fates = {facts.deaths[seat]["cause"]: seat for seat in self.last_deaths}
        count = Count(
            dict(vote_history(game.shown.state, closing["day"])[-1]["votes"]),
            self._quotes(),
            fates.get("execution"),
            fates.get("kill"),
            facts.public["switched"] and not closing["switched"],
        )
        self.counts.append(count)
        self.reasons = {}
        wagons = ", ".join(f"{names[seat]} {size}" for seat, size in count.wagons.most_common())
        words = {"execution": "executed", "kill": "killed", "modkill": "removed"}
        return [
            f"{len(count.votes)} posts are published. Votes: {wagons or 'none'}.",
            *(
                f"{names[seat]} is {words[cause]}: {facts.deaths[seat]['role']}."
                for cause, seat in fates.items()
            ),
            *(["The mafia have switched roles."] if count.switched else []),
        ]

    def _quotes(self) -> dict[Seat, str]:
        """As the forum's Quote button writes them, naming the bot. It credits the player."""
        posted, bot = self.facts.game.posted, self.local.forum.bot.username
        return {
            post.author: f'[quote="{bot}, post:{post.post_number}, topic:{post.topic_id}"]\n'
            f"{self.reasons[post.author]}\n[/quote]"
            for post in posted
            if post.batch == posted[-1].batch and post.author in self.reasons
        }
