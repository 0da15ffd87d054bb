"""The phase, the standing orders and the chats, and how each event changes the village."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from forum_host.rules.night import events as e
from forum_host.rules.night.book import Effect, Passive
from forum_host.rules.night.villagers import Death, Use, Villagers
from forum_host.rules.protocol import Event, without
from forum_host.rules.roster import Seat

V = TypeVar("V")
Slot = tuple[Seat, str]  # holds one order, which a new one replaces
VENGEANCE = "(vengeance)"


@dataclass(frozen=True)
class Void(Generic[V]):
    """An order that a death has undone."""

    order: V
    gone: Seat


@dataclass(frozen=True)
class Chat:
    members: frozenset[Seat] = frozenset()  # the dead too
    open: bool = True


@dataclass(frozen=True)
class Village(Villagers):
    stage: str = ""  # "day", "night", or the game's word for what comes before them
    number: int = 0  # of the day, and of the night after it
    actions: Mapping[Slot, e.ActionSet] = field(default_factory=dict)
    kills: Mapping[str, e.KillSet] = field(default_factory=dict)  # by team
    passing: frozenset[Slot | str] = frozenset()  # the slots and teams that chose to do nothing
    # Each is kept until another order takes its place, so that a draft can account for it.
    void_actions: Mapping[Slot, Void[e.ActionSet]] = field(default_factory=dict)
    void_kills: Mapping[str, Void[e.KillSet]] = field(default_factory=dict)
    overrules: tuple[e.Overrule, ...] = ()  # a modkill may since have removed their seats
    nights: tuple[e.NightSettled, ...] = ()
    chats: Mapping[str, Chat] = field(default_factory=dict)
    over: bool = False
    winner: str | None = None

    @property
    def label(self) -> str:
        return {"day": f"D{self.number}", "night": f"N{self.number}"}.get(self.stage, self.stage)

    def is_playing(self, seat: Seat) -> bool:
        return not self.over and seat not in self.deaths

    @property
    def forfeited(self) -> list[Seat]:
        """C10: who would have won, but for a modkill."""
        removed = (s for s in self.deaths if self.is_modkilled(s) and not self.players[s].outlived)
        return [seat for seat in removed if self.sides[seat] == self.winner]

    def slot(self, seat: Seat, verb: str | None) -> Slot:
        """C12: one role action a night, or with multitasking one for each role."""
        card, option = self.cards[seat], self.option(seat, verb) if verb else None
        if option.is_vengeance if option else all(one.is_vengeance for one in card.options):
            return seat, VENGEANCE
        return seat, option.power.name if option and card.multitasks else ""

    def role_actions(self, seat: Seat) -> list[e.ActionSet]:
        """Those that stand for tonight."""
        return [
            one for slot, one in self.actions.items() if slot[0] == seat and slot[1] != VENGEANCE
        ]

    def is_for_hosts(self, deed: e.Deed) -> bool:
        """C18: whatever became of it."""
        option = self.option(deed.seat, deed.verb)
        return deed.is_ordered and option is not None and option.has(Effect.CUSTOM)

    def vengeance(self, seat: Seat) -> e.ActionSet | None:
        return self.actions.get((seat, VENGEANCE))

    def after(self, event: Event) -> "Village":
        match event:
            case e.ActionSet():
                slot = self.slot(event.seat, event.verb)
                actions, void = {**self.actions, slot: event}, without(self.void_actions, slot)
                return replace(self, actions=actions, void_actions=void)
            case e.ActionCleared():
                return self._after_clearing(event)
            case e.KillSet():
                team = self.sides[event.performer]
                kills, void_kills = {**self.kills, team: event}, without(self.void_kills, team)
                return replace(self, kills=kills, void_kills=void_kills)
            case e.KillCleared(team=team, passed=passed):
                return replace(
                    self,
                    kills=without(self.kills, team),
                    passing=self.passing | {team} if passed else self.passing - {team},
                    void_kills=without(self.void_kills, team) if passed else self.void_kills,
                )
            case e.Overruled(standing=standing):
                return replace(self, overrules=standing)
            case e.NightSettled():
                return self._after_night(event)
            case e.Inherited(seat=seat, source=source):
                return self.inheriting(seat, source)
            case e.Died(seat=seat, cause=cause):
                # Some stored games have a second death for a seat that was slain and modkilled.
                return self if seat in self.deaths else self._after_death(seat, cause)
            case e.ChatJoined(key=key, seats=seats):
                chat = Chat(self.chats.get(key, Chat()).members | set(seats))
                return replace(self, chats={**self.chats, key: chat})
            case e.ChatClosed(key=key):
                closed = Chat(self.chats[key].members, False)
                return replace(self, chats={**self.chats, key: closed})
            case e.PhaseBegan(stage=stage, number=number):
                return replace(self, stage=stage, number=number)
            case e.Ended(winner=winner):
                return replace(self, over=True, winner=winner)
        raise TypeError(f"not an event of this game: {event.kind}")

    def _after_clearing(self, event: e.ActionCleared) -> "Village":
        seat = event.seat
        nightly = [one.verb for one in self.cards[seat].options if one.by_night]
        slots = {self.slot(seat, verb) for verb in ([event.verb] if event.verb else nightly)}
        slots = slots or {self.slot(seat, None)}
        return replace(
            self,
            actions=without(self.actions, *slots),
            passing=self.passing | slots if event.passed else self.passing - slots,
            void_actions=without(self.void_actions, *slots) if event.passed else self.void_actions,
        )

    def _after_death(self, gone: Seat, cause: e.Cause) -> "Village":
        void = {
            slot: Void(action, gone)
            for slot, action in self.actions.items()
            if (cause == "modkill" if action.seat == gone else gone in action.named)
        }
        void_kills = {
            team: Void(kill, gone)
            for team, kill in self.kills.items()
            if gone in (kill.target, kill.performer)
        }
        return replace(
            self,
            deaths={**self.deaths, gone: Death(cause, self.label)},
            actions={slot: one for slot, one in self.actions.items() if one.seat != gone},
            void_actions={**self.void_actions, **void},
            void_kills={**self.void_kills, **void_kills},
        )

    def _after_night(self, night: e.NightSettled) -> "Village":
        """B3: night orders never carry over. B19: the vengeful's does, while they have the role."""
        cards = list(self.vanillizing(night.vanillized, at_dawn=True).cards)
        for seat, side in night.recruited.items():
            kept = (one for one in cards[seat].powers if one.role.trait or not one.role.side)
            cards[seat] = replace(cards[seat].only(kept), side=side)
        lasting = {(seat, VENGEANCE) for seat in self.living if seat not in night.vanillized}
        return replace(
            self.spending(self._spent(night)),
            cards=tuple(cards),
            actions={slot: one for slot, one in self.actions.items() if slot in lasting},
            kills={},
            passing=frozenset(),
            void_actions={slot: one for slot, one in self.void_actions.items() if slot in lasting},
            void_kills={},
            overrules=(),
            nights=(*self.nights, night),
        )

    def _spent(self, night: e.NightSettled) -> list[tuple[Seat, Use]]:
        orders, vests = {}, []
        for deed in night.deeds:
            option = None if deed.role else self.option(deed.seat, deed.verb)
            for role in (deed.role or (option and option.power.name), *deed.using):
                if role and deed.is_ordered:
                    orders[deed.seat, Use(role, deed.verb, night.night)] = True
            if deed.outcome == "hit_vest" and deed.visited is not None:
                vest = self.working(deed.visited, Passive.BULLETPROOF)[0]
                vests.append((deed.visited, Use(vest.name, "", night.night)))
        return [*orders, *vests]
