"""What happens when the game starts, a phase closes, or the hosts step in."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from forum_host.rules.market import chats, draft, trading, views
from forum_host.rules.market import events as e
from forum_host.rules.market.day_report import day_report
from forum_host.rules.market.night import settle_night
from forum_host.rules.market.notices import notice
from forum_host.rules.market.roles import Effect
from forum_host.rules.market.settings import MarketSettings
from forum_host.rules.market.state import MAFIA, State, Village, apply
from forum_host.rules.market.winning import balance
from forum_host.rules.protocol import EVERYONE, HOSTS, Decision, Event, Notice, Scene, role_pm
from forum_host.rules.roster import Seat

# A long game's earlier nights go in posts of their own, to keep within the forum's longest post.
_NIGHTS_IN_A_POST = 10


class Settlement:
    """Builds one decision, applying each event as it goes so that later steps see it."""

    def __init__(self, state: State, settings: MarketSettings, scene: Scene) -> None:
        self.state, self.settings, self.scene = state, settings, scene
        self.events: list[Event] = []
        self.notices: list[Notice] = []
        self.reasoning: list[Notice] = []

    @property
    def village(self) -> Village:
        return self.state.village

    def start(self, sides: Sequence[str], order: Sequence[Seat]) -> Decision:
        cash = int(self.settings.cash * 100)
        self._happen(e.Dealt(sides=tuple(sides), draft_order=tuple(order), cash=cash))
        self._join(e.ChatJoined(key=chats.MAFIA_CHAT, seats=self.village.living_on(MAFIA)))
        self._announce("draft_opens")
        return self._decision()

    def close(self) -> Decision:
        {"draft": self._close_draft, "day": self._close_day, "night": self._close_night}[
            self.village.stage
        ]()
        return self._decision()

    def modkill(self, seat: Seat) -> Decision:
        """B27: no execution and no attack, so it sets off nothing."""
        self._happen(e.Died(seat=seat, cause="modkill"))
        won = self._test_win()
        self._announce("modkill", death=views.death_view(self.village, seat))
        if won:
            self._announce_ending(by_hosts=False)
        else:
            self._bury([seat])
        return self._decision()

    def end(self, winner: str | None) -> Decision:
        self._finish(winner)
        self._announce_ending(by_hosts=True)
        return self._decision()

    def _close_draft(self) -> None:
        village = self.village
        winners = draft.winners(village)
        roles = {seat: role for role, seat in winners.items()}
        for seat in village.draft_order:
            if seat in village.living:
                role = village.picks[seat].role if seat in village.picks else None
                self._explain("pick", seat=seat, role=role, winner=winners.get(role or ""))
        self._happen(e.Drafted(roles=tuple(map(roles.get, range(len(village.sides))))))
        self._begin("day", 1)
        self._announce("first_day")
        for seat in village.living:
            self._tell(seat, "card", view=views.seat_view(self.state, seat, self.settings))

    def _close_day(self) -> None:
        village, day = self.village, self.village.number
        executed, tie = self._top_price()
        closed = trading.closing_time(village, self.settings, self.scene)
        report = day_report(self.state, executed, closed, self.settings)
        self._explain("execution", seat=executed, price=report.facts["rows"][0]["price"], tie=tie)
        dead = [executed]
        self._happen(e.Died(seat=executed, cause="execution"))
        if village.has_ordered(executed, Effect.AVENGE):  # B19: before the win test
            victim = village.actions[executed].target
            assert victim is not None
            dead.append(victim)
            self._explain("vengeance", seat=executed, target=victim)
            self._happen(e.Died(seat=victim, cause="vengeance"))
        won = self._test_win()
        if not won:
            self._begin("night", day)
        deaths = [views.death_view(self.village, seat) for seat in dead]
        self._announce("dusk", day=day, deaths=deaths, tie=tie, report=report.facts)
        self.notices[-1] = replace(self.notices[-1], chart=report.chart)
        if won:
            self._announce_ending(by_hosts=False)
        else:
            self._bury(dead, dusk=True)

    def _top_price(self) -> tuple[Seat, str | None]:
        """B24: who is executed, and what broke the tie if there was one."""
        village, book = self.state
        leaders = trading.leaders(village, book)
        seat = self.scene.chance.shuffled(leaders, f"execution:{village.number}")[0]
        if len(leaders) > 1:
            return seat, "lot"
        level = sum(book.quotes[other].lead == book.quotes[seat].lead for other in village.living)
        return seat, "longest" if level > 1 else None

    def _close_night(self) -> None:
        night, dawn = self.village.number, settle_night(self.village)
        for deed in dawn.settled.deeds:
            self._explain("deed", deed=deed)
        if not self.village.kill:
            self._explain("no_kill")
        self._happen(dawn.settled)
        # B17: in any other order, the list could hint at the causes.
        dead = sorted(dawn.dead, key=lambda seat: self.scene.roster.names[seat].casefold())
        for seat in dead:
            self._happen(e.Died(seat=seat, cause="night"))
        deaths = [views.death_view(self.village, seat) for seat in dead]
        if self._test_win():
            self._announce("dawn", night=night, deaths=deaths, paid=[])
            self._announce_ending(by_hosts=False)
            return
        paid = self._pay_out(list(self.village.deaths))  # S10
        self._begin("day", night + 1)
        revealed = [views.death_view(self.village, seat) for seat in paid.markets]
        self._announce("dawn", night=night, deaths=deaths, paid=revealed)
        for joined in dawn.chats:
            self._join(joined)
        self._bury(dead, dawn=True)
        for seat in self.village.living:
            self._report_night(seat, dawn.settled, paid.payouts[seat])

    def _report_night(self, seat: Seat, night: e.NightSettled, payout: int) -> None:
        """B17: everyone gets one, so that getting one says nothing."""
        abilities = self.village.role(seat).abilities
        vengeful = any(ability.effect is Effect.AVENGE for ability in abilities)
        self._tell(
            seat,
            "night_report",
            night=night.night,
            report=views.night_report(night, seat),
            payout=payout,
            cash=self.state.book.accounts[seat].cash,
            vengeance_unset=vengeful and seat not in self.village.actions,
        )

    def _bury(self, dead: Sequence[Seat], *, dusk: bool = False, dawn: bool = False) -> None:
        """Tell the dead, void the orders that needed them (B3, B4), and close chats (B18)."""
        for seat in dead:
            self._tell(seat, "you_died", cause=self.village.deaths[seat].cause)
        for seat, action in sorted(self.village.actions.items()):
            if action.target in dead:
                self._happen(e.ActionCleared(seat=seat))
                self._explain("void", action=action)
                if not dawn:  # then it is a vengeful's, whose one PM says so
                    self._tell(seat, "action_void", action=action)
        kill = self.village.kill
        if kill and (kill.target in dead or kill.performer in dead):
            gone = kill.target if kill.target in dead else kill.performer
            self._happen(e.KillCleared())
            self._explain("kill_void", kill=kill, gone=gone)
            self.notices.append(notice("kill_void", chats.MAFIA_CHAT, kill=kill, gone=gone))
        for key, why in list(chats.closing(self.village, dusk=dusk)):
            self._happen(e.ChatClosed(key=key))
            self.notices.append(notice("chat_closed", key, why=why))

    def _join(self, joined: e.ChatJoined) -> None:
        key = joined.key
        template = "chat_joined" if key in self.village.chats else "chat_opened"
        self._happen(joined)
        facts = {"kind": chats.kind_of(key), "seats": joined.seats, "day": self.village.number}
        self.notices.append(notice(template, key, **facts))

    def _test_win(self) -> bool:
        standing = balance(self.village)
        self._explain("balance", balance=standing)
        if standing.winner:
            self._finish(standing.winner)
        return self.village.over

    def _finish(self, winner: str | None) -> None:
        self._pay_out(range(len(self.village.sides)))  # B25
        self._happen(e.Ended(winner=winner))

    def _pay_out(self, markets: Sequence[Seat]) -> e.PaidOut:
        unpaid = [seat for seat in markets if seat not in self.state.book.settled]
        paid = trading.payout(self.state, unpaid)
        self._happen(paid)
        return paid

    def _announce_ending(self, *, by_hosts: bool) -> None:
        nights = self.village.nights
        while len(nights) > _NIGHTS_IN_A_POST:
            first, nights = nights[:_NIGHTS_IN_A_POST], nights[_NIGHTS_IN_A_POST:]
            self.notices.append(notice("earlier_nights", EVERYONE, nights=first))
        view = views.host_view(self.state, self.settings) | {"nights": nights}
        self.notices.append(notice("ending", EVERYONE, view=view, by_hosts=by_hosts))

    def _begin(self, stage: e.Stage, number: int) -> None:
        self._happen(e.PhaseBegan(stage=stage, number=number, at=self.scene.now))

    def _happen(self, event: Event) -> None:
        self.events.append(event)
        self.state = apply(self.state, event)

    def _announce(self, template: str, **facts: Any) -> None:
        view = views.public_view(self.state, self.settings)
        self.notices.append(notice(template, EVERYONE, view=view, **facts))

    def _tell(self, seat: Seat, template: str, **facts: Any) -> None:
        self.notices.append(notice(template, role_pm(seat), **facts))

    def _explain(self, what: str, **facts: Any) -> None:
        self.reasoning.append(notice("reasoning", HOSTS, what=what, **facts))

    def _decision(self) -> Decision:
        return Decision(self.events, self.notices, reasoning=self.reasoning)
