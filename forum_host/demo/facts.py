"""What the simulated people know: the game's own views, never the words of a post.

Anyone can write a post that looks like a death or a role card, and hosts reword the bot's own.
"""

from typing import Any

from forum_host.hosting.daemon.bot import Bot
from forum_host.hosting.game.state import Step
from forum_host.hosting.game.transaction import renderer_for
from forum_host.render.filters import Seats
from forum_host.rules.protocol import Thread, View
from forum_host.rules.roster import Seat


class Facts:
    """As they stood when the daemon last worked."""

    def __init__(self, bot: Bot, name: str) -> None:
        self._bot, self._name = bot, name
        self.refresh()

    def refresh(self) -> None:
        game = self.game = self._bot.games.get(self._name)
        self.names, self.over = game.shown.roster.names, game.step is Step.OVER
        self.label = game.round.label if game.round else ""
        self.batch = game.batch  # a day that goes on after a death keeps its label, but not this
        self.public = game.rules.public_view(game.shown.state)
        self.living = [seat for seat, player in enumerate(game.shown.players) if player.alive]
        self._seat_views: dict[Seat, View] = {}
        self.deaths: dict[Seat, Any] = {death["seat"]: death for death in self.public["deaths"]}

    @property
    def phase_name(self) -> str:
        renderer = renderer_for(self._bot.games.site, self.game)
        return Seats(renderer.common, renderer.say).phase(self.label)

    def is_in(self, batch: int) -> bool:
        return bool(self.label) and self.batch == batch

    def is_open(self, batch: int) -> bool:
        return self.is_in(batch) and self._bot.forum.now() <= self.game.current.deadline

    def known_to(self, seat: Seat) -> View:
        if seat not in self._seat_views:
            self._seat_views[seat] = self.game.rules.seat_view(self.game.shown.state, seat)
        return self._seat_views[seat]

    def chats_of(self, seat: Seat, *, shut: bool = False) -> list[Thread]:
        threads = self.game.rules.threads(self.game.shown.state)
        return [thread for thread in threads if (thread.open or shut) and seat in thread.seats]

    def topic_id(self, thread: str) -> int | None:
        record = self._bot.store.threads.current(self._name, thread)
        return record.topic_id if record else None
