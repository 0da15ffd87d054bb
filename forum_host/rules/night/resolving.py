"""Settles one night (B6 to B18).

Within a step, what is cancelled and who visits whom is fixed before any effect runs, which makes
the step simultaneous. Actions are taken by seat, so the order of submission cannot matter. Kills
only mark their victims, who act on until dawn.

Each effect is the method of its name, and answers with an outcome that the templates word.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from forum_host.rules.night import chats
from forum_host.rules.night.events import ChatJoined, Deed, Fact, NightSettled
from forum_host.rules.night.roles import ATTACKS, INVESTIGATIONS, MAFIA, NO_ROLE, Effect, Role, Step
from forum_host.rules.night.village import Village
from forum_host.rules.roster import Seat


@dataclass(frozen=True)
class Action:
    seat: Seat
    verb: str
    effect: Effect
    target: Seat  # a commuter's is their own seat


@dataclass(frozen=True)
class Dawn:
    settled: NightSettled
    dead: tuple[Seat, ...]
    chats: tuple[ChatJoined, ...]


def resolve(village: Village, order: Sequence[Step]) -> Dawn:
    night, actions = _Night(village), _actions(village)
    for step in order:
        night.run(step, [each for due in step.effects for each in actions if each.effect is due])
    return night.dawn()


def _actions(village: Village) -> list[Action]:
    actions = [
        Action(seat, ability.verb, ability.effect, seat if order.target is None else order.target)
        for seat, order in sorted(village.actions.items())
        if (ability := village.ordered(seat))
    ]
    if kill := village.kill:
        actions.append(Action(kill.performer, "kill", Effect.MAFIA_KILL, kill.target))
    return actions


class _Night:
    def __init__(self, village: Village) -> None:
        self.village = village
        self.away: set[Seat] = set()
        self.empowered: set[Seat] = set()
        self.jailed: set[Seat] = set()
        self.vanillized: set[Seat] = set()
        self.marked: set[Seat] = set()
        self.shields: Counter[Seat] = Counter()
        self.guards: dict[Seat, list[Seat]] = defaultdict(list)
        self.invitations: list[Action] = []
        self.visits: list[Action] = []
        self.results: dict[Action, Fact] = {}
        self.told: dict[Seat, list[Fact]] = defaultdict(list)
        self.outcomes: dict[Action, tuple[Step, str]] = {}

    def run(self, step: Step, actions: list[Action]) -> None:
        cancelled = {action: self._cancelled(action) for action in actions if step.blockable}
        self.visits += [
            action
            for action in actions
            if not cancelled.get(action) and action.effect is not Effect.COMMUTE
        ]
        for action in actions:
            if outcome := cancelled.get(action):
                self._report_failure(action, "blocked")
            elif action.target in self.away:  # B7
                outcome = "target_away"
                self._report_failure(action, "failed")
            else:
                outcome = getattr(self, action.effect)(action)
            self.outcomes[action] = step, outcome

    def dawn(self) -> Dawn:
        joined = [event for action in self.invitations if (event := self._open_chat(action))]
        deeds = tuple(
            Deed(
                step=step.name,
                seat=action.seat,
                verb=action.verb,
                target=None if action.effect is Effect.COMMUTE else action.target,
                outcome=outcome,
                empowered=action.seat in self.empowered,
                result=self.results.get(action),
            )
            for action, (step, outcome) in self.outcomes.items()
        )
        # B17: the newly dead get no results.
        told = {seat: tuple(self.told[seat]) for seat in sorted(self.told.keys() - self.marked)}
        settled = NightSettled(
            night=self.village.number,
            deeds=deeds,
            told=told,
            vanillized=tuple(sorted(self.vanillized)),
        )
        return Dawn(settled, tuple(sorted(self.marked)), tuple(joined))

    def _cancelled(self, action: Action) -> str | None:
        if action.seat in self.empowered:  # B8
            return None
        if action.seat in self.jailed:  # B9
            return "actor_jailed"
        if action.seat in self.vanillized and action.effect is not Effect.MAFIA_KILL:  # B4, B12
            return "actor_vanillized"
        return None

    def _report_failure(self, action: Action, kind: str) -> None:
        """B16: to anyone but an investigator, this would betray a jailing."""
        if action.effect in INVESTIGATIONS:
            self.told[action.seat].append(Fact(kind=kind))

    def _role(self, seat: Seat) -> Role:
        return NO_ROLE if seat in self.vanillized else self.village.role(seat)

    def _open_chat(self, action: Action) -> ChatJoined | None:
        event = chats.joining(self.village, action.effect, action.seat, action.target, self.marked)
        if event is None:
            died = {action.seat, action.target} & self.marked
            step, _ = self.outcomes[action]
            self.outcomes[action] = step, "no_chat" if died else "already_in_chat"
            return None
        for seat in event.seats:
            self.told[seat].append(Fact(kind="chat", words=(chats.kind_of(event.key),)))
        return event

    def commute(self, action: Action) -> str:
        self.away.add(action.seat)
        return "commuted"

    def empower(self, action: Action) -> str:
        self.empowered.add(action.target)
        return "empowered"

    def jail(self, action: Action) -> str:
        self.jailed.add(action.target)
        return "jailed"

    def shield(self, action: Action) -> str:
        """B11"""
        self.shields[action.target] += 1
        self.told[action.target].append(Fact(kind="protected"))
        if self.village.sides[action.target] == MAFIA:
            self.marked.add(action.seat)
            return "shielded_mafia"
        return "shielded" if self.village.role(action.target).protectable else "unprotectable"

    def guard(self, action: Action) -> str:
        self.guards[action.target].append(action.seat)
        return "guarding"

    def fruit(self, action: Action) -> str:
        self.told[action.target].append(Fact(kind="fruit"))
        return "delivered"

    def invite(self, action: Action) -> str:
        self.invitations.append(action)  # who survives is not known until dawn
        return "chat"

    recruit = day_chat = lasting_chat = invite

    def vanillize(self, action: Action) -> str:
        self.vanillized.add(action.target)
        self.told[action.target].append(Fact(kind="vanillized"))
        return "vanillized"

    def attack(self, action: Action) -> str:
        """B13"""
        target = action.target
        if action.seat in self.empowered:
            return self.land(action)
        if self.guards[target]:
            self.marked.add(self.guards[target].pop(0))
            return "hit_guard"
        # B11: it is the role at nightfall that counts, so vanillizing makes nobody protectable.
        if self.village.role(target).protectable:
            if target in self.jailed:
                return "hit_jail"
            if self.shields[target]:
                self.shields[target] -= 1
                return "hit_shield"
        return self.land(action)

    def land(self, action: Action) -> str:
        """B10, B14"""
        self.marked.add(action.target)
        if self._role(action.target).explodes:
            self.marked.add(action.seat)
            return "hit_bomb"
        return "landed"

    mafia_kill, strongman = attack, land

    def check(self, action: Action) -> str:
        side = self.village.sides[action.target]
        return self._learn(action, Fact(kind="side", about=action.target, words=(side,)))

    def inspect(self, action: Action) -> str:
        gun = self._role(action.target).gun
        if gun is None:
            gun = self.village.sides[action.target] == MAFIA
        answer = "yes" if gun else "no"
        return self._learn(action, Fact(kind="gun", about=action.target, words=(answer,)))

    def track(self, action: Action) -> str:
        seats = sorted({visit.target for visit in self.visits if visit.seat == action.target})
        return self._learn(action, Fact(kind="visited", about=action.target, seats=tuple(seats)))

    def watch(self, action: Action) -> str:
        visitors = {visit.seat for visit in self.visits if visit.target == action.target}
        seats = tuple(sorted(visitors - {action.seat}))
        return self._learn(action, Fact(kind="visitors", about=action.target, seats=seats))

    def follow(self, action: Action) -> str:
        seen = [visit for visit in self.visits if visit.seat == action.target]
        verbs = sorted({"kill" if visit.effect in ATTACKS else visit.verb for visit in seen})
        self.told[action.target].append(Fact(kind="followed-by", about=action.seat))
        return self._learn(action, Fact(kind="did", about=action.target, words=tuple(verbs)))

    def behold(self, action: Action) -> str:
        copies = (
            result
            for other, result in self.results.items()
            if other.seat == action.target and other.effect is not Effect.BEHOLD
        )
        return self._learn(action, next(copies, Fact(kind="no-result")))

    def _learn(self, action: Action, result: Fact) -> str:
        self.results[action] = result
        self.told[action.seat].append(result)
        return "learned"
