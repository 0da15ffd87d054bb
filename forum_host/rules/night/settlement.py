"""The steps that end a day or a night in any game. A game adds its win test and public posts."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Generic, Protocol, TypeVar

from forum_host.rules.night import chats
from forum_host.rules.night import events as e
from forum_host.rules.night.resolving import Dawn, resolve
from forum_host.rules.night.roles import MAFIA, Effect, Step
from forum_host.rules.night.views import View, night_report
from forum_host.rules.night.village import Village
from forum_host.rules.protocol import HOSTS, Decision, Event, Notice, Scene, role_pm
from forum_host.rules.roster import Seat


class HasVillage(Protocol):
    @property
    def village(self) -> Village: ...


S = TypeVar("S", bound=HasVillage)


class Settlement(Generic[S]):
    """Builds one decision, applying each event as it goes so that later steps see it."""

    def __init__(self, state: S, apply: Callable[[S, Event], S], scene: Scene) -> None:
        self.state, self._apply, self.scene = state, apply, scene
        self.events: list[Event] = []
        self.notices: list[Notice] = []
        self.reasoning: list[Notice] = []
        self.flags: list[Notice] = []
        self.is_last = False  # the hosts end the game with this phase's result

    @property
    def village(self) -> Village:
        return self.state.village

    @property
    def goes_on(self) -> bool:
        return not (self.village.over or self.is_last)

    def execute(self, seat: Seat) -> list[Seat]:
        """The dead: the executed, and then whom they take along (B19)."""
        victim = None
        if self.village.has_ordered(seat, Effect.AVENGE):
            victim = self.village.actions[seat].target
        elif (void := self.village.void_actions.get(seat)) and self.village.is_vengeance(
            void.order
        ):
            self._explain_void("void", void.gone, action=void.order)
        self.happen(e.Died(seat=seat, cause="execution"))
        if victim is None:
            return [seat]
        self.explain("vengeance", seat=seat, target=victim)
        self.happen(e.Died(seat=victim, cause="vengeance"))
        return [seat, victim]

    def settle_night(self, order: Sequence[Step]) -> Dawn:
        dawn = resolve(self.village, order)
        for deed in dawn.settled.deeds:
            self.explain("deed", deed=deed)
            if deed.outcome == "for_hosts":  # C18
                self.flags.append(Notice("night/custom_order", HOSTS, {"deed": deed}))
        self._explain_missing_orders()
        for overrule in self.village.overrules:
            is_void = overrule not in dawn.settled.overrules
            facts = {"overrule": overrule, "dies": overrule.seat in dawn.dead, "is_void": is_void}
            self.reasoning.append(Notice("night/overruled", HOSTS, facts))
        self.happen(dawn.settled)
        # B17: in any other order, the list could hint at the causes.
        dead = sorted(dawn.dead, key=lambda seat: self.scene.roster.names[seat].casefold())
        for seat in dead:
            self.happen(e.Died(seat=seat, cause="night"))
        return replace(dawn, dead=tuple(dead))

    def _explain_missing_orders(self) -> None:
        village = self.village
        for _, void in sorted(village.void_actions.items()):
            if not village.is_vengeance(void.order):
                self._explain_void("void", void.gone, action=void.order)
        if village.void_kill:
            self._explain_void("kill_void", village.void_kill.gone, kill=village.void_kill.order)
        elif not village.kill and village.living_on(MAFIA):
            self.explain("no_kill")

    def _explain_void(self, what: str, gone: Seat, **order: Any) -> None:
        self.explain(what, gone=gone, modkilled=self.village.is_modkilled(gone), **order)

    def wake(self, dawn: Dawn) -> None:
        """B17: every survivor gets a PM, so that getting one says nothing."""
        for joined in dawn.chats:
            self.join(joined)
        self.bury(dawn.dead, dawn=True)
        for seat in self.village.living:
            unset = self.village.role(seat).has(Effect.AVENGE) and seat not in self.village.actions
            report = night_report(dawn.settled, seat)
            self.report(seat, report, night=dawn.settled.night, vengeance_unset=unset)

    def report(self, seat: Seat, report: View | None, **facts: Any) -> None:
        self.say("night_report", role_pm(seat), report=report, **facts)

    def bury(self, dead: Sequence[Seat], *, dusk: bool = False, dawn: bool = False) -> None:
        """Tell the dead, void the orders that needed them (B3, B4), and close chats (B18)."""
        for seat in dead:
            self.say("you_died", role_pm(seat), cause=self.village.deaths[seat].cause)
        # An order that is sent once the night has closed would be held for the next.
        in_time = not (self.scene.is_closed and self.village.stage == "night")
        for seat, action in sorted(self.village.actions.items()):
            if set(action.named) & set(dead):
                self.happen(e.ActionCleared(seat=seat))
                self._explain_void("void", self.village.void_actions[seat].gone, action=action)
                if not dawn:  # then it is a vengeful's, whose one PM says so
                    self.say("action_void", role_pm(seat), action=action, in_time=in_time)
        kill = self.village.kill
        if kill and (kill.target in dead or kill.performer in dead):
            gone = kill.target if kill.target in dead else kill.performer
            self.happen(e.KillCleared())
            self._explain_void("kill_void", gone, kill=kill)
            self.say("kill_void", chats.MAFIA_CHAT, kill=kill, gone=gone, in_time=in_time)
        for key, why in list(chats.closing(self.village, dusk=dusk)):
            self.happen(e.ChatClosed(key=key))
            self.say("chat_closed", key, why=why)

    def join(self, joined: e.ChatJoined) -> None:
        key = joined.key
        template = "chat_joined" if key in self.village.chats else "chat_opened"
        self.happen(joined)
        self.say(
            template, key, kind=chats.kind_of(key), seats=joined.seats, day=self.village.number
        )

    def begin(self, stage: e.DayOrNight, number: int) -> None:
        self.happen(e.PhaseBegan(stage=stage, number=number, at=self.scene.now))

    def happen(self, event: Event) -> None:
        self.events.append(event)
        self.state = self._apply(self.state, event)

    def say(self, template: str, to: str, **facts: Any) -> None:
        self.notices.append(self.village.notice(template, to, **facts))

    def explain(self, what: str, **facts: Any) -> None:
        self.reasoning.append(self.village.notice("reasoning", HOSTS, what=what, **facts))

    def decision(self) -> Decision:
        return Decision(self.events, self.notices, flags=self.flags, reasoning=self.reasoning)
