"""What happens when the game starts, a phase closes, or the hosts step in."""

from collections.abc import Callable, Sequence
from typing import Any

from forum_host.rules.classic import views
from forum_host.rules.classic.events import NOBODY, DayEnded, Dealt
from forum_host.rules.classic.settings import ClassicSettings
from forum_host.rules.classic.state import Day, State
from forum_host.rules.classic.tally import outcome
from forum_host.rules.classic.winning import DRAW, Balance
from forum_host.rules.night.chats import MAFIA_CHAT
from forum_host.rules.night.events import ChatJoined, DayOrNight, Died, Ended
from forum_host.rules.night.roles import MAFIA
from forum_host.rules.night.settlement import Settlement
from forum_host.rules.night.standard import NIGHT_ORDER
from forum_host.rules.protocol import EVERYONE, HOSTS, Decision, Event, Notice, Scene, role_pm
from forum_host.rules.roster import Seat

MASONS_CHAT, DEAD_CHAT = "masons", "dead"
QUIET_PHASES = 6  # C20


class ClassicSettlement(Settlement[State]):
    def __init__(
        self,
        state: State,
        apply: Callable[[State, Event], State],
        scene: Scene,
        settings: ClassicSettings,
    ) -> None:
        super().__init__(state, apply, scene)
        self.settings = settings

    def start(self, cards: Sequence[str], stage: DayOrNight, number: int) -> Decision:
        self.happen(Dealt(cards=tuple(cards)))
        self.begin(stage, number)
        if mafia := self.village.living_on(MAFIA):
            self.join(ChatJoined(key=MAFIA_CHAT, seats=mafia))
        if len(masons := views.holders(self.state, views.MASON)) > 1:
            self.join(ChatJoined(key=MASONS_CHAT, seats=tuple(masons)))
        self._announce("first_phase")
        return self.decision()

    def close(self) -> Decision:
        if self.state.today:
            self._close_day(self.state.today)
        else:
            self._close_night()
        return self.decision()

    def close_last(self) -> Decision:
        self.is_last = True
        return self.close()

    def modkill(self, seat: Seat) -> Decision:
        """B27: no execution and no attack, so it sets off nothing."""
        self.happen(Died(seat=seat, cause="modkill"))
        self._test_win()
        self._announce("modkill", death=self._flips([seat])[0], is_closed=self.scene.is_closed)
        if self.village.over:
            self._announce_ending()
        else:
            self.bury([seat])
        return self.decision()

    def end(self, winner: str | None) -> Decision:
        self.happen(Ended(winner=winner))
        self._announce_ending(by_hosts=True)
        return self.decision()

    def _close_day(self, day: Day) -> None:
        decided = outcome(day.tally, self.settings, self.scene.chance, day.number)
        facts = {"outcome": decided, "count": views.count_view(day)}
        self.happen(DayEnded())
        self.reasoning.append(Notice("classic/outcome", HOSTS, facts))
        for seat in sorted(day.morning.living.intersection(self.village.deaths)):
            removal = {"seat": seat, "after_hammer": seat in day.tally.living}
            self.reasoning.append(Notice("classic/modkilled_today", HOSTS, removal))
        dead = []
        # The hosts may have modkilled the chosen between the hammer and their approval.
        if decided.chosen != NOBODY and decided.chosen in self.village.living:
            dead = self.execute(decided.chosen)
        self._test_win()
        if self.goes_on:
            self.begin("night", day.number)
        self._announce("dusk", deaths=self._flips(dead), **facts)
        if self.village.over:
            self._announce_ending()
        elif self.goes_on:
            self.bury(dead, dusk=True)

    def _close_night(self) -> None:
        night, dawn = self.village.number, self.settle_night(NIGHT_ORDER)
        self._test_win()
        if self.goes_on:
            self.begin("day", night + 1)
        self._announce("dawn", night=night, deaths=self._flips(dawn.dead))
        if self.village.over:
            self._announce_ending()
        elif self.goes_on:
            self.wake(dawn)

    def bury(self, dead: Sequence[Seat], *, dusk: bool = False, dawn: bool = False) -> None:
        super().bury(dead, dusk=dusk, dawn=dawn)
        for seat in set(dead).intersection(views.also_won(self.state)):
            self.notices.append(Notice("classic/jester_won", role_pm(seat)))
        if dead:
            facts = {"seats": dead, "first": len(dead) == len(self.village.deaths)}
            self.notices.append(Notice("classic/dead_chat", DEAD_CHAT, facts))

    def _test_win(self) -> None:
        if self.is_last:
            return
        balance = Balance.of(self.village.sides[seat] for seat in self.village.living)
        stalled = not balance.winner and self.state.quiet >= QUIET_PHASES
        facts = {"balance": balance, "stalled": stalled}
        self.reasoning.append(Notice("classic/balance", HOSTS, facts))
        if balance.winner or stalled:
            self.happen(Ended(winner=balance.winner or DRAW))

    def _flips(self, dead: Sequence[Seat]) -> list[views.View]:
        flips = "role" if self.village.over else self.settings.flips
        return [views.death_view(self.state, seat, flips) for seat in dead]

    def _announce(self, template: str, **facts: Any) -> None:
        view = views.public_view(self.state, self.settings) | {"over": not self.goes_on}
        self.notices.append(Notice(f"classic/{template}", EVERYONE, {"view": view, **facts}))

    def _announce_ending(self, *, by_hosts: bool = False) -> None:
        self._announce("ending", view=views.host_view(self.state, self.settings), by_hosts=by_hosts)
