"""The steps that end a day or a night in any game. A game adds its win test and public posts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from forum_host.rules.night import answers, chats, phrases
from forum_host.rules.night import events as e
from forum_host.rules.night.resolving import Dawn, resolve
from forum_host.rules.night.roles import MAFIA, Effect, Step
from forum_host.rules.night.village import Village
from forum_host.rules.protocol import (
    EVERYONE,
    HOSTS,
    Chart,
    Decision,
    Event,
    Notice,
    Scene,
    View,
    role_pm,
)
from forum_host.rules.roster import Seat
from forum_host.rules.words import Words, words


class HasVillage(Protocol):
    @property
    def village(self) -> Village: ...


S = TypeVar("S", bound=HasVillage)


class Settlement(Generic[S]):
    """Builds one decision, applying each event as it goes so that later steps see it."""

    game: ClassVar[str]  # the first part of the keys of the game's own messages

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
        village, victim = self.village, None
        if village.has_ordered(seat, Effect.AVENGE):
            victim = village.actions[seat].target
        elif (void := village.void_actions.get(seat)) and village.is_vengeance(void.order):
            self._explain_void(void.order, void.gone)
        self.happen(e.Died(seat=seat, cause="execution"))
        if victim is None:
            return [seat]
        self.explain("night.reasoning.vengeance", seat=seat, target=victim)
        self.happen(e.Died(seat=victim, cause="vengeance"))
        return [seat, victim]

    def settle_night(self, order: Sequence[Step]) -> Dawn:
        dawn = resolve(self.village, order)
        for deed in dawn.settled.deeds:
            self.explain("night.reasoning.step", step=deed.step, deed=phrases.deed(deed))
            if deed.outcome == "for_hosts":  # C18
                facts = {"seat": deed.seat, "order": phrases.order(deed)}
                self.flags.append(Notice("night.custom_order", HOSTS, facts))
        self._explain_missing_orders()
        for overrule in self.village.overrules:
            if overrule in dawn.settled.overrules:
                unsent = overrule.how == "tell" and overrule.seat in dawn.dead
                self.explain("night.overruled", ruling=phrases.overrule(overrule), unsent=unsent)
            else:
                self.explain("night.overrule_void", overrule=overrule)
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
                self._explain_void(void.order, void.gone)
        if village.void_kill:
            self._explain_void(village.void_kill.order, village.void_kill.gone)
        elif not village.kill and village.living_on(MAFIA):
            self.explain("night.reasoning.no_kill")

    def _explain_void(self, order: e.ActionSet | e.KillSet, gone: Seat) -> None:
        modkilled = self.village.is_modkilled(gone)
        why = {"gone": gone, "modkilled": modkilled, "died": not modkilled}
        if isinstance(order, e.KillSet):
            performs = gone == order.performer
            self.explain("night.reasoning.kill_void", kill=order, was_performer=performs, **why)
        else:
            self.explain("night.reasoning.void", action=order, order=phrases.order(order), **why)

    def wake(self, dawn: Dawn, notes: Mapping[Seat, Words] | None = None) -> None:
        """B17: every survivor gets a PM, so that getting one says nothing."""
        for joined in dawn.chats:
            self.join(joined)
        self.bury(dawn.dead, dawn=True)
        for seat in self.village.living:
            unset = self.village.role(seat).has(Effect.AVENGE) and seat not in self.village.actions
            report, note = answers.report(dawn.settled, seat), notes and notes[seat]
            facts = {"report": report, "is_empty": not report["facts"], "note": note}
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
        for seat, action in sorted(self.village.actions.items()):
            if set(action.named) & set(dead):
                self.happen(e.ActionCleared(seat=seat))
                self._explain_void(action, self.village.void_actions[seat].gone)
                if not dawn:  # at dawn only a vengeance is left, and the night's report covers it
                    self._tell_void(action, in_time)
        kill = self.village.kill
        if kill and (kill.target in dead or kill.performer in dead):
            gone = kill.target if kill.target in dead else kill.performer
            self.happen(e.KillCleared())
            self._explain_void(kill, gone)
            facts = {"kill": kill, "gone": gone, "was_performer": gone == kill.performer}
            self.say("night.kill_void", chats.MAFIA_CHAT, in_time=in_time, **facts)
        for key, why in list(chats.closing(self.village, dusk=dusk)):
            self.happen(e.ChatClosed(key=key))
            self.say(f"night.chat_closed.{why}", key)

    def _tell_void(self, action: e.ActionSet, in_time: bool) -> None:
        key = f"night.action_void.{'several' if action.others else 'one'}"
        order, form = phrases.order(action), phrases.form(action.verb, len(action.named))
        self.say(key, role_pm(action.seat), action=action, order=order, form=form, in_time=in_time)

    def join(self, joined: e.ChatJoined, **facts: Any) -> None:
        """`facts` are for the mafia's welcome, which each game words itself."""
        key, kind = joined.key, chats.kind_of(joined.key)
        facts |= {"seats": joined.seats, "day": self.village.number}
        if key in self.village.chats:
            self.say("night.chat_joined", key, **facts)
        else:
            area = self.game if key == chats.MAFIA_CHAT else "night"
            self.say("night.chat_opened", key, welcome=Words(f"{area}.welcome.{kind}", facts))
        self.happen(joined)

    def begin(self, stage: e.DayOrNight, number: int) -> None:
        self.happen(e.PhaseBegan(stage=stage, number=number, at=self.scene.now))

    def happen(self, event: Event) -> None:
        self.events.append(event)
        self.state = self._apply(self.state, event)

    def say(self, key: str, to: str, /, **facts: Any) -> None:
        self.notices.append(Notice(key, to, facts))

    def explain(self, key: str, /, **facts: Any) -> None:
        self.reasoning.append(Notice(key, HOSTS, facts))

    def announce(self, page: str, view: View, chart: Chart | None = None) -> None:
        self.notices.append(Notice(page, EVERYONE, view, chart=chart))

    def decision(self) -> Decision:
        return Decision(self.events, self.notices, flags=self.flags, reasoning=self.reasoning)
