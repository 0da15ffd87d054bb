"""What happens when the game starts, a phase closes, or the hosts step in."""

from collections import Counter
from collections.abc import Sequence

from forum_host.rules.classic import activity, chats, counts, endings, pages, phrases, views
from forum_host.rules.classic.events import (
    NOBODY,
    DayEnded,
    Dealt,
    Revealed,
    ShotsVoided,
    VotesCleared,
)
from forum_host.rules.classic.flavour import Written, card_of
from forum_host.rules.classic.manual import notes, winners
from forum_host.rules.classic.state import Day, State, apply
from forum_host.rules.classic.tally import How, Outcome
from forum_host.rules.classic.winning import DRAW, winner
from forum_host.rules.night import deaths
from forum_host.rules.night import phrases as night_phrases
from forum_host.rules.night.chats import DEAD_CHAT
from forum_host.rules.night.events import DayOrNight, Died, Ended, Inherited
from forum_host.rules.night.phrases import title
from forum_host.rules.night.settlement import Settlement
from forum_host.rules.night.views import DeathView
from forum_host.rules.protocol import EVERYONE, HOSTS, Decision, Notice, Scene, role_pm
from forum_host.rules.roster import Seat
from forum_host.rules.words import Words, words

QUIET_PHASES = 6  # C20
_STARTS: dict[str, tuple[DayOrNight, int]] = {
    "D1": ("day", 1),
    "N0": ("night", 0),
    "N1": ("night", 1),
}


class ClassicSettlement(Settlement[State]):
    game = "classic"

    def __init__(self, state: State, scene: Scene) -> None:
        super().__init__(state, apply, scene)
        self.settings = state.settings

    def start(self, cards: Sequence[Written], phase: str | None) -> Decision:
        first = (phase or ("D1" if self.settings.start == "day" else "N0")).upper()
        if first not in _STARTS:
            raise ValueError(f"start: {phase!r} is not D1, N0 or N1")
        flavours = ((seat, x) for seat, x in enumerate(cards) if not isinstance(x, str))
        self.happen(Dealt(cards=tuple(map(card_of, cards)), flavours=tuple(flavours)))
        self.begin(*_STARTS[first])
        for chat in chats.at_the_deal(self.state):
            self.join(chat, chats.welcome(self.state, chat))
        self.announce("classic/first_phase", self._phase_post())
        return self.decision()

    def hours_of(self, key: str) -> Words:
        return chats.hours(key, self.settings)

    def close(self, *, is_last: bool = False) -> Decision:
        self.is_last = is_last
        if self.state.today and self.state.today.goes_on:
            self._interrupt_day(self.state.today)
        elif self.state.today:
            self._close_day(self.state.today)
        else:
            self._close_night()
        if self.village.over:
            self._announce_ending()
        return self.decision()

    def modkill(self, seat: Seat) -> Decision:
        """B27: no execution and no attack, so it sets off nothing."""
        self.happen(Died(seat=seat, cause="modkill"))
        following = self.follow([seat])
        self._test_win()
        (death,), over = self._flips([seat]), self.village.over
        after, living = (None, ()) if over else (self._after_modkill(), self.village.living)
        self.say(
            "classic.modkill",
            EVERYONE,
            death=death,
            text=death["text"],
            after=after,
            living=living,
            following=self._told(following),
        )
        if over:
            self._announce_ending()
        else:
            self.bury([seat, *following])
        return self.decision()

    def _after_modkill(self) -> Words:
        today = self.state.today
        if not today or today.tally.hammer or today.goes_on:
            return words("classic.after_modkill.alive", alive=len(self.village.living))
        what = "day_has_ended" if self.scene.is_closed else "day_goes_on"
        return words(f"classic.after_modkill.{what}", count=counts.count_view(today))

    def end(self, winner: str | None) -> Decision:
        if winner and self.settings.manual:
            self.happen(winners.named_in(self.state, winner, self.scene.roster))
        self.happen(Ended(winner=winner))
        self._announce_ending(by_hosts=True)
        return self.decision()

    def _close_day(self, day: Day) -> None:
        result = day.outcome(self.settings, self.scene.chance)
        limits = activity.outside_the_limits(self.state, day)
        self._void_shots(day)
        self.happen(DayEnded())
        dead, shot = [], self._shoot(day)  # the hosts have ended the day while its draft waited
        shot += self.follow(shot) if shot else []
        if shot and (result.chosen in shot or winner(self.village)):
            result = Outcome(How.CLEARED)
        self._explain_votes(day, decided := phrases.decided(result))
        for line in limits:
            self.explain(line.key, **line.facts)
        # The hosts may have modkilled the chosen between the hammer and their approval.
        if result.chosen != NOBODY and result.chosen in self.village.living:
            dead = self.execute(result.chosen)
        slain = self._slay(day)
        following = self.follow([*dead, *slain])
        self._test_win()
        if self.goes_on and self.settings.night:
            self.begin("night", day.number)
        elif self.goes_on:
            self.begin("day", day.number + 1)
        if self.settings.flips != "role" and not self.village.over:
            # Neither the words nor their order may tell of a role.
            dead, following = dead[:1], self.by_name([*dead[1:], *following])
        post, count, flips = self._phase_post(), counts.count_view(day), self._flips(dead)
        dusk = pages.Dusk(
            **post,
            outcome=result,
            decided=decided,
            count=count,
            deaths=flips,
            slain=self._told([*shot, *slain], day),
            following=self._told(following),
        )
        self.announce("classic/dusk", dusk)
        if self.goes_on:
            self.bury([*shot, *dead, *slain, *following], dusk=True)

    def _interrupt_day(self, day: Day) -> None:
        """C21"""
        self._void_shots(day)
        self.happen(VotesCleared())
        slain = [*self._shoot(day), *self._slay(day)]
        slain += self.follow(slain)
        self._test_win()
        goes_on = None
        if self.goes_on and self.state.today:
            count, living = counts.count_view(self.state.today), self.village.living
            goes_on = words("classic.day_goes_on", count=count, living=living)
        title = words("classic.day_death.some" if slain else "classic.day_death.none", seats=slain)
        facts = {"title_line": title, "deaths": self._told(slain, day), "goes_on": goes_on}
        self.say("classic.day_death.post", EVERYONE, **facts)
        if self.goes_on:
            self.bury(slain)

    def _shoot(self, day: Day) -> list[Seat]:
        """It was settled when it was given, so it stands even if its user has been modkilled."""
        if not day.shot:
            return []
        for deed in day.shot.deeds:
            self.explain("classic.by_day.reasoning", line=night_phrases.deed(self.village, deed))
        dead = [seat for seat in day.shot.kills if seat in self.village.living]
        for seat in dead:
            self.explain("classic.by_day.to_spare", seat=seat)
            self.happen(Died(seat=seat, cause="day"))
        return dead

    def _void_shots(self, day: Day) -> None:
        for one in day.void_shots:
            order = night_phrases.order(self.village, one.deeds[0])
            self.explain("classic.by_day.void.to_hosts", seat=one.seat, order=order)
            if not self.is_last:
                self.say("classic.by_day.void.to_player", role_pm(one.seat), order=order)
        if day.void_shots:
            self.happen(ShotsVoided())

    def _slay(self, day: Day) -> list[Seat]:
        """C22: no attack and no execution, so it sets off nothing."""
        slain = [seat for seat in day.rulings.slain if seat in self.village.living]
        for seat in slain:
            self.explain("night.ruling.slay", seat=seat)
            self.happen(Died(seat=seat, cause="slaying"))
        return slain

    def _told(self, slain: Sequence[Seat], day: Day | None = None) -> list[Words]:
        """Only an attack that was made in the topic is put down to anyone."""
        shot = day.shot if day else None
        by = shot and shot.where and words("classic.by_day.by", seat=shot.seat, where=shot.where)
        return [words(f"classic.died.{x['cause']}", death=x, by=by) for x in self._flips(slain)]

    def _explain_votes(self, day: Day, decided: Words) -> None:
        wagons, strengths = [], day.tally.strengths
        for target, votes in day.tally.wagons.items():
            key = "wagon" if strengths.get(target, 0) == votes else "weighed_wagon"
            facts = {"choice": phrases.choice(target), "counts_as": strengths.get(target, 0)}
            wagons.append(words(f"classic.reasoning.{key}", votes=votes, **facts))
        self.explain("classic.reasoning.outcome", decided=decided, wagons=wagons)
        if day.tally.hammer and day.rulings.executed is None:
            self.explain("classic.reasoning.hammer", how=phrases.against_hammer(day.tally.hammer))
        for seat in filter(self.village.is_modkilled, sorted(day.morning.living)):
            what = "modkilled_after_hammer" if seat in day.tally.living else "modkilled"
            self.explain(f"classic.reasoning.{what}", seat=seat)

    def _leave_to_hosts(self) -> None:
        """C23"""
        self.flags.append(Notice("classic.manual.yours_to_settle", HOSTS))
        for line in notes.for_hosts(self.state, self.scene.roster):
            self.explain(line.key, **line.facts)
        self.happen(notes.listed(self.state))

    def _close_night(self) -> None:
        if self.settings.manual:
            self._leave_to_hosts()
        night, dawn = self.village.number, self.settle_night(self.settings.book.night)
        self._test_win()
        if self.goes_on:
            self.begin("day", night + 1)
        revealed = views.innocents(self.village, night) if self.goes_on else []
        for seat in revealed:
            self.happen(Revealed(seat=seat))
        flips = self._flips(dawn.dead)
        post = pages.Dawn(**self._phase_post(), night=night, deaths=flips, revealed=revealed)
        self.announce("classic/dawn", post)
        if self.goes_on:
            self.wake(dawn)
            changed = {*dawn.settled.recruited, *dawn.settled.vanillized}
            for seat in sorted(changed.intersection(self.village.living)):
                self._send_card(seat)

    def _send_card(self, seat: Seat) -> None:
        self.say("classic/card", role_pm(seat), view=views.seat_view(self.state, seat))

    def bury(self, dead: Sequence[Seat], *, dusk: bool = False, dawn: bool = False) -> None:
        super().bury(dead, dusk=dusk, dawn=dawn)
        for seat in set(dead).intersection(endings.also_won(self.state)):
            self.say("classic.jester_won", role_pm(seat))
        heirs = {event.seat for event in self.events if isinstance(event, Inherited)}
        for seat in sorted(heirs.union(deaths.woken(self.village, dead))):
            self.say("classic.backup_wakes", role_pm(seat))
            self._send_card(seat)
        if dead:
            are_first = len(dead) == len(self.village.deaths)
            opened = words("classic.dead_chat.opened") if are_first else None
            self.say("classic.dead_chat.welcome", DEAD_CHAT, opened=opened, seats=dead)

    def _test_win(self) -> None:
        if self.is_last or self.settings.manual:
            return
        village, won = self.village, winner(self.village)
        stalled = self.state.quiet >= QUIET_PHASES
        what = "draw" if won == DRAW else "won" if won else "stalled" if stalled else "goes_on"
        verdict = words(f"classic.verdict.{what}", side=won and title(village.book.side(won)))
        alive = Counter(village.sides[seat] for seat in village.living)
        sides = [words("classic.reasoning.side", side=x, count=n) for x, n in sorted(alive.items())]
        self.explain(
            "classic.reasoning.balance", sides=sides or [words("night.none")], verdict=verdict
        )
        if won or stalled:
            self.happen(Ended(winner=won or DRAW))

    def _flips(self, dead: Sequence[Seat]) -> list[DeathView]:
        return [views.death_view(self.state, seat) for seat in dead]

    def _phase_post(self) -> pages.PhasePost:
        view = views.public_view(self.state)
        return {"view": view, "begins": self._begins(view) if self.goes_on else None}

    def _begins(self, view: pages.PublicView) -> Words:
        what = "night_with_talk" if self.settings.night_talk else "night"
        to_do = words(f"classic.what_to_do.{what}")
        if view["count"]:
            to_do = words("classic.what_to_do.day", to_end=view["count"]["to_end"])
        left = QUIET_PHASES - view["quiet"]
        is_near = left <= 1 and not self.settings.manual
        warning = words("classic.draw_warning", or_next=left == 1) if is_near else None
        label, living = view["label"], view["living"]
        return words("classic.begins", label=label, to_do=to_do, warning=warning, living=living)

    def _announce_ending(self, *, by_hosts: bool = False) -> None:
        view = views.host_view(self.state)
        spoilers = words("classic/spoilers", view=view)
        why, others = endings.why(self.state, by_hosts), endings.others(self.village, view)
        ending = pages.Ending(
            view=view, spoilers=spoilers, by_hosts=by_hosts, why=why, others=others
        )
        self.announce("classic/ending", ending)
