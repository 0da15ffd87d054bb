"""What happens when the game starts, a phase closes, or the hosts step in."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from forum_host.rules.market import phrases, picking, trading, views
from forum_host.rules.market.day_report import day_report
from forum_host.rules.market.events import Dealt, PaidOut, RolesGiven
from forum_host.rules.market.roles import night_order
from forum_host.rules.market.state import PICKING, State, apply
from forum_host.rules.night.book import ATTACKS, MAFIA, TOWN, Effect, Passive
from forum_host.rules.night.events import ChatJoined, Died, Ended
from forum_host.rules.night.settlement import Settlement
from forum_host.rules.night.village import Village
from forum_host.rules.protocol import EVERYONE, Chart, Decision, Notice, Scene, role_pm
from forum_host.rules.roster import Seat
from forum_host.rules.words import words

# A long game's earlier nights go in posts of their own, to keep within the forum's longest post.
_NIGHTS_IN_A_POST = 10


@dataclass(frozen=True)
class Balance:
    """The win test (S2, B26). Only the hosts may see its workings."""

    mafia: int
    town: int
    reserves: int  # K: each may cost the mafia a member or a night
    can_stall: bool  # the town might stop the kill night after night

    @property
    def winner(self) -> str | None:
        if not self.mafia:
            return TOWN if self.town else "draw"
        if not self.town or (self.mafia > self.town + self.reserves and not self.can_stall):
            return MAFIA
        return None


def balance(village: Village) -> Balance:
    town = village.living_on(TOWN)
    acts = [(seat, *act) for seat in town for x in village.cards[seat].options for act in x.acts]
    left = [village.uses_left(*act) for act in acts if act[2].effect in (*ATTACKS, Effect.COMMUTE)]
    mafia = len(village.living_on(MAFIA))
    # An unlimited one could be used against every mafioso.
    shots = sum(mafia if uses is None else uses for uses in left)
    bombs = sum(village.cards[seat].holds(Passive.EXPLODES) for seat in town)
    effects = {ability.effect for *_, ability in acts}
    can_stall = (
        not effects.isdisjoint((Effect.JAIL, Effect.BLOCK, Effect.REDIRECT))
        or (Effect.SHIELD in effects and len(town) > 1)
        or any(village.cards[seat].holds(Passive.BULLETPROOF) for seat in town)
    )
    return Balance(mafia, len(town), shots + bombs, can_stall)


class MarketSettlement(Settlement[State]):
    game = "market"

    def __init__(self, state: State, scene: Scene) -> None:
        super().__init__(state, apply, scene)

    def start(self, sides: Sequence[str], order: Sequence[Seat]) -> Decision:
        settings, cash = self.state.settings, int(self.state.settings.cash * 100)
        self.happen(Dealt(sides=tuple(sides), draft_order=tuple(order), cash=cash))
        mafia, limits = self.village.living_on(MAFIA), phrases.forum_limits(settings)
        welcome = words("market.welcome.mafia", seats=mafia, forum_limits=limits)
        self.join(ChatJoined(key=MAFIA, seats=mafia), welcome)
        source = "list" if settings.draft_order else "scores" if settings.draft_scores else "lot"
        self._announce("market/draft_opens", order_from=source)
        return self.decision()

    def close(self, *, is_last: bool = False) -> Decision:
        self.is_last = is_last
        closers = {PICKING: self._close_picking, "day": self._close_day, "night": self._close_night}
        closers[self.village.stage]()
        if self.village.over:
            self._announce_ending(by_hosts=False)
        return self.decision()

    def modkill(self, seat: Seat) -> Decision:
        """B27: no execution and no attack, so it sets off nothing."""
        self.happen(Died(seat=seat, cause="modkill"))
        self._test_win()
        won = self.village.over
        death, living = views.death_view(self.village, seat), () if won else self.village.living
        phase = "closed" if self.scene.is_closed else "goes_on"
        shares = words("market.after_modkill.shares", seat=seat)
        self.say(
            "market.modkill",
            EVERYONE,
            death=death,
            has_role=bool(death["role"]),
            next=None if won else words(f"market.after_modkill.{phase}", alive=len(living)),
            shares=None if won or self.village.stage == PICKING else shares,
            living=living,
        )
        if won:
            self._announce_ending(by_hosts=False)
        else:
            self.bury([seat])
        return self.decision()

    def end(self, winner: str | None) -> Decision:
        self._finish(winner)
        self._announce_ending(by_hosts=True)
        return self.decision()

    def _close_picking(self) -> None:
        village, (order, picks) = self.village, self.state.picking
        winners = picking.winners(self.state)
        roles = {seat: role for role, seat in winners.items()}
        living = [seat for seat in order if seat in village.living]
        silent = [seat for seat in living if seat not in picks]
        beaten = len(living) - len(roles) - len(silent) or None
        self.explain(
            "market.reasoning.picks_settled", given=len(roles), beaten=beaten, silent=silent
        )
        for seat in filter(picks.__contains__, (*living, *village.deaths)):
            role = picks[seat].role
            how = "won" if seat in roles else "lost" if seat in living else "void"
            title, winner = phrases.title(village.book, role), winners.get(role)
            self.explain(f"market.reasoning.pick.{how}", seat=seat, role=title, winner=winner)
        self.happen(RolesGiven(roles=tuple(map(roles.get, range(len(village.sides))))))
        self.begin("day", 1)
        if self.is_last:
            return  # the ending shows who got which role
        self._announce("market/first_day")
        for seat in village.living:
            view = views.seat_view(self.state, seat)
            self.say("market/card", role_pm(seat), view=view)

    def _close_day(self) -> None:
        day = self.village.number
        executed, tie = self._top_price()
        closed = trading.closing_time(self.state, self.scene)
        report, chart = day_report(self.state, executed, closed)
        price = report["rows"][0]["price"]
        self.explain(f"market.reasoning.execution.{tie or 'untied'}", seat=executed, price=price)
        dead = self.execute(executed)
        self._test_win()
        if self.goes_on:
            self.begin("night", day)
        deaths = [views.death_view(self.village, seat) for seat in dead]
        self._announce("market/dusk", chart, day=day, deaths=deaths, tie=tie, report=report)
        if self.goes_on:
            self.bury(dead, dusk=True)

    def _top_price(self) -> tuple[Seat, str | None]:
        """B24: who is executed, and what broke the tie if there was one."""
        village, quotes, leaders = self.village, self.state.ledger.quotes, self.state.leaders
        seat = self.scene.chance.shuffled(leaders, f"execution:{village.number}")[0]
        if len(leaders) > 1:
            return seat, "lot"
        level = sum(quotes[other].lead == quotes[seat].lead for other in village.living)
        return seat, "longest" if level > 1 else None

    def _close_night(self) -> None:
        held = (power.name for card in self.village.cards for power in card.powers)
        order = night_order(self.village.book, [*self.state.settings.roles, *held])
        night, dawn = self.village.number, self.settle_night(order)
        deaths = [views.death_view(self.village, seat) for seat in dawn.dead]
        self._test_win()
        if not self.goes_on:
            self._announce("market/dawn", night=night, deaths=deaths, paid=[])
            return
        paid = self._pay_out(list(self.village.deaths))  # S10
        self.begin("day", night + 1)
        revealed = [views.death_view(self.village, seat) for seat in paid.markets]
        self._announce("market/dawn", night=night, deaths=deaths, paid=revealed)
        notes = {
            seat: words("market.cash_at_dawn", payout=paid.payouts[seat] or None, cash=account.cash)
            for seat, account in enumerate(self.state.ledger.accounts)
        }
        self.wake(dawn, notes)

    def _test_win(self) -> None:
        if self.is_last:
            return
        standing = balance(self.village)
        case = "outnumbered" if standing.mafia > standing.town > 0 else "usual"
        verdict = words(f"market.verdict.{standing.winner or 'none'}")
        self.explain(f"market.reasoning.balance.{case}", balance=standing, verdict=verdict)
        if standing.winner:
            self._finish(standing.winner)

    def _finish(self, winner: str | None) -> None:
        self._pay_out(range(len(self.village.sides)))  # B25
        self.happen(Ended(winner=winner))

    def _pay_out(self, markets: Sequence[Seat]) -> PaidOut:
        unpaid = [seat for seat in markets if seat not in self.state.ledger.settled]
        paid = trading.payout(self.state, unpaid)
        self.happen(paid)
        return paid

    def _announce_ending(self, *, by_hosts: bool) -> None:
        view = views.host_view(self.state)
        first = 1
        while len(view["nights"]) > _NIGHTS_IN_A_POST:
            nights, last = view["nights"][:_NIGHTS_IN_A_POST], first + _NIGHTS_IN_A_POST - 1
            self.say("market.earlier_nights", EVERYONE, nights=nights, first=first, last=last)
            view["nights"], first = view["nights"][_NIGHTS_IN_A_POST:], last + 1
        self.say("market/ending", EVERYONE, view=view, by_hosts=by_hosts)

    def _announce(self, page: str, chart: Chart | None = None, **facts: Any) -> None:
        view = {**views.public_view(self.state), "over": not self.goes_on}
        self.notices.append(Notice(page, EVERYONE, {"view": view, **facts}, chart=chart))
