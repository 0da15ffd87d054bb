"""The steps that end a day or a night in any game. A game adds its win test and public posts."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar, Protocol, TypeVar

from forum_host.rules.decision_builder import DecisionBuilder
from forum_host.rules.night import answers, chats, compulsion, deaths, legality, phrases
from forum_host.rules.night import events as e
from forum_host.rules.night.book import Step
from forum_host.rules.night.resolving import Dawn, resolve
from forum_host.rules.night.village import VENGEANCE, Village
from forum_host.rules.protocol import HOSTS, Notice, role_pm
from forum_host.rules.roster import Seat
from forum_host.rules.words import Words, words


class HasVillage(Protocol):
    @property
    def village(self) -> Village: ...


S = TypeVar("S", bound=HasVillage)


class Settlement(DecisionBuilder[S]):
    game: ClassVar[str]  # the first part of the keys of the game's own messages
    is_last = False  # the hosts end the game with this phase's result

    @property
    def village(self) -> Village:
        return self.state.village

    @property
    def goes_on(self) -> bool:
        return not (self.village.over or self.is_last)

    def execute(self, seat: Seat) -> list[Seat]:
        """The dead: the executed, and then whom they take along (B19)."""
        village, victim = self.village, None
        if (order := village.vengeance(seat)) and (option := village.option(seat, order.verb)):
            victim = order.target if village.works(seat, option.power) else None
        elif void := village.void_actions.get((seat, VENGEANCE)):
            self._explain_void(void.order, void.gone)
        self.happen(e.Died(seat=seat, cause="execution"))
        if victim is None:
            return [seat]
        self.explain("night.reasoning.vengeance", seat=seat, target=victim)
        self.happen(e.Died(seat=victim, cause="vengeance"))
        return [seat, victim]

    def follow(self, dead: Sequence[Seat]) -> list[Seat]:
        """After deaths outside the night: who dies with them. Then backups take over."""
        following = deaths.followers(self.village, dead) if dead else []
        for one in following:
            self.explain("night.reasoning.follows", line=phrases.follower(one))
        seats = self.by_name(one.seat for one in following)
        for seat in seats:
            self.happen(e.Died(seat=seat, cause="following"))
        self._inherit([*dead, *seats])
        return seats

    def by_name(self, dead: Iterable[Seat]) -> list[Seat]:
        """B17: in any other order, the list could hint at the causes."""
        return sorted(dead, key=lambda seat: self.scene.roster.names[seat].casefold())

    def _inherit(self, dead: Sequence[Seat]) -> None:
        for event in list(deaths.heirs(self.village, dead)):
            self.explain("night.reasoning.inherits", seat=event.seat, source=event.source)
            self.happen(event)

    def settle_night(self, steps: Sequence[Step]) -> Dawn:
        for drawn in list(compulsion.orders(self.village, self.scene.chance)):
            self.happen(drawn)
            if not isinstance(drawn, e.ActionCleared):
                seat = drawn.performer if isinstance(drawn, e.KillSet) else drawn.seat
                self.explain("night.reasoning.by_lot", seat=seat)
        village, dawn = self.village, resolve(self.village, steps)
        for deed in dawn.settled.deeds:
            self.explain("night.reasoning.step", step=deed.step, deed=phrases.deed(village, deed))
            if village.is_for_hosts(deed):  # C18
                facts = {"seat": deed.seat, "order": phrases.order(village, deed)}
                self.flags.append(Notice("night.custom_order", HOSTS, facts))
        for follower in dawn.settled.followers:
            self.explain("night.reasoning.follows", line=phrases.follower(follower))
        self._explain_missing_orders()
        for overrule in village.overrules:
            if overrule in dawn.settled.overrules:
                unsent = overrule.how == "tell" and overrule.seat in dawn.dead
                self.explain("night.overruled", ruling=phrases.overrule(overrule), unsent=unsent)
            else:
                self.explain("night.overrule_void", overrule=overrule)
        self.happen(dawn.settled)
        dead = self.by_name(dawn.dead)
        for seat in dead:
            self.happen(e.Died(seat=seat, cause="night"))
        self._inherit(dead)
        return replace(dawn, dead=tuple(dead))

    def _explain_missing_orders(self) -> None:
        village = self.village
        for (_, slot), void in sorted(village.void_actions.items()):
            if slot != VENGEANCE:
                self._explain_void(void.order, void.gone)
        killers = {village.sides[seat] for seat in village.living if village.team_kill(seat)}
        for team in sorted(killers | village.void_kills.keys()):
            if void_kill := village.void_kills.get(team):
                self._explain_void(void_kill.order, void_kill.gone)
            elif team not in village.kills and legality.kills_tonight(village):
                self.explain("night.reasoning.no_kill", team=team)

    def _explain_void(self, order: e.ActionSet | e.KillSet, gone: Seat) -> None:
        modkilled = self.village.is_modkilled(gone)
        why = {"gone": gone, "modkilled": modkilled, "died": not modkilled}
        if isinstance(order, e.KillSet):
            performs, team = gone == order.performer, self.village.sides[order.performer]
            facts = {"kill": order, "was_performer": performs, "team": team}
            self.explain("night.reasoning.kill_void", **facts, **why)
        else:
            said = phrases.order(self.village, order)
            self.explain("night.reasoning.void", action=order, order=said, **why)

    def wake(self, dawn: Dawn, notes: Mapping[Seat, Words] | None = None) -> None:
        """B17: every survivor gets a PM, so that getting one says nothing."""
        for joined in dawn.chats:
            self.join(joined)
        self.bury(dawn.dead, dawn=True)
        village = self.village
        for seat in village.living:
            is_vengeful = any(one.is_vengeance for one in answers.awake_options(village, seat))
            report, note = answers.report(village, dawn.settled, seat), notes and notes[seat]
            facts = {"report": report, "is_empty": not report["facts"], "note": note}
            unset = is_vengeful and not village.vengeance(seat)
            self.say("night.night_report", role_pm(seat), vengeance_unset=unset, **facts)

    def bury(self, dead: Sequence[Seat], *, dusk: bool = False, dawn: bool = False) -> None:
        """Tell the dead, void the orders that needed them (B3, B4), and close chats (B18)."""
        for seat in dead:
            how = words(f"night.cause.{self.village.deaths[seat].cause}")
            fate = "modkilled" if self.village.is_modkilled(seat) else "killed"
            winning = words(f"{self.game}.winning_when.{fate}")
            self.say("night.you_died", role_pm(seat), how=how, winning=winning)
        # An order that is sent once the night has closed would be held for the next.
        in_time = not (self.scene.is_closed and self.village.stage == "night")
        for slot, action in sorted(self.village.actions.items()):
            if set(action.named) & set(dead):
                self.happen(e.ActionCleared(seat=action.seat, verb=action.verb))
                self._explain_void(action, self.village.void_actions[slot].gone)
                if not dawn:  # at dawn only a vengeance is left, and the night's report covers it
                    self._tell_void(action, in_time)
        for team, kill in sorted(self.village.kills.items()):
            if kill.target in dead or kill.performer in dead:
                gone = kill.target if kill.target in dead else kill.performer
                self.happen(e.KillCleared(team=team))
                self._explain_void(kill, gone)
                facts = {"kill": kill, "gone": gone, "was_performer": gone == kill.performer}
                self.say("night.kill_void", team, in_time=in_time, **facts)
        for key, why in list(chats.closing(self.village, dusk=dusk)):
            self.happen(e.ChatClosed(key=key))
            self.say(f"night.chat_closed.{why}", key)

    def _tell_void(self, action: e.ActionSet, in_time: bool) -> None:
        key = f"night.action_void.{'several' if action.others else 'one'}"
        option = self.village.option(action.seat, action.verb)
        order = phrases.order(self.village, action)
        form = option and phrases.form(option.ability)
        self.say(key, role_pm(action.seat), action=action, order=order, form=form, in_time=in_time)

    def join(self, joined: e.ChatJoined, welcome: Words | None = None) -> None:
        key = joined.key
        facts = {"seats": joined.seats, "day": self.village.number, "hours": self.hours_of(key)}
        if key in self.village.chats:
            self.say("night.chat_joined", key, **facts)
        else:
            usual = Words(f"night.welcome.{chats.kind_of(key)}", facts)
            self.say("night.chat_opened", key, welcome=welcome or usual)
        self.happen(joined)

    def hours_of(self, key: str) -> Words:
        """When a lasting chat is open."""
        return words("night.any_time")

    def begin(self, stage: e.DayOrNight, number: int) -> None:
        self.happen(e.PhaseBegan(stage=stage, number=number, at=self.scene.now))
