"""Settles one night (B6 to B18, C12 to C18).

Within a step, what is cancelled and who visits whom is fixed before any effect runs, which makes
the step simultaneous. Actions are taken by seat, so the order of submission cannot matter. Kills
only mark their victims, who act on until dawn.

Each effect is the method of its name, and returns a key under `night.outcome`.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from forum_host.rules.night import chats
from forum_host.rules.night.events import ChatJoined, Deed, Fact, NightSettled
from forum_host.rules.night.roles import (
    ATTACKS,
    INVESTIGATIONS,
    MAFIA,
    TOWN,
    Ability,
    Effect,
    Role,
    Step,
)
from forum_host.rules.night.village import Village
from forum_host.rules.roster import Seat

_MAFIA_KILL = Ability("kill", Effect.MAFIA_KILL)


@dataclass(eq=False)
class Action:
    seat: Seat
    ability: Ability
    effect: Effect  # the ability's, unless a strongman attacks
    named: tuple[Seat, ...]  # as ordered
    target: Seat  # after any redirect; the actor's own seat if nobody is named

    @property
    def by_role(self) -> bool:
        return self.ability is not _MAFIA_KILL


@dataclass(frozen=True)
class Dawn:
    settled: NightSettled
    dead: tuple[Seat, ...]
    chats: tuple[ChatJoined, ...]


def resolve(village: Village, order: Sequence[Step]) -> Dawn:
    night, actions = _Night(village), list(_actions(village))
    for step in order:
        night.run(step, [each for due in step.effects for each in actions if each.effect is due])
    for action in actions:
        if action.effect is Effect.CUSTOM:
            night.outcomes[action] = "custom", "for_hosts"
    return night.dawn()


def _actions(village: Village) -> Iterator[Action]:
    orders = [
        (seat, ability, order.named)
        for seat, order in sorted(village.actions.items())
        if (ability := village.ordered(seat))
    ]
    if kill := village.kill:
        orders.append((kill.performer, _MAFIA_KILL, (kill.target,)))
    for seat, ability, named in orders:
        strong = ability.effect in ATTACKS and village.role(seat).strongman
        effect = Effect.STRONGMAN if strong else ability.effect
        yield Action(seat, ability, effect, named, named[0] if named else seat)


class _Night:
    def __init__(self, village: Village) -> None:
        self.village = village
        self.overrules = tuple(one for one in village.overrules if one.seat not in village.deaths)
        self.away: set[Seat] = set()
        self.empowered: set[Seat] = set()
        self.blocked: dict[Seat, Effect] = {}  # by a block or a jail
        self.jailed: set[Seat] = set()
        self.redirected: dict[Seat, Seat] = {}
        self.vanillized: set[Seat] = set()
        self.marked: set[Seat] = set()
        self.shields: Counter[Seat] = Counter()
        self.guards: dict[Seat, list[Seat]] = defaultdict(list)
        self.stopped: Counter[Seat] = Counter()  # attacks, by each bulletproof
        self.invitations: list[Action] = []
        self.visits: list[Action] = []
        self.fatal: set[Action] = set()  # the visits that kill the weak
        self.results: dict[Action, Fact] = {}
        self.told: dict[Seat, list[Fact]] = defaultdict(list)
        self.outcomes: dict[Action, tuple[str, str]] = {}  # each with its step

    def run(self, step: Step, actions: list[Action]) -> None:
        if step.contested:
            self._contest(actions)
        cancelled = {action: self._cancelled(action) for action in actions if step.blockable}
        for action in actions:
            if action.named and not cancelled.get(action):
                action.target = self.redirected.get(action.seat, action.target)
                self.visits.append(action)
        for action in actions:
            if outcome := cancelled.get(action):
                self._report_failure(action, "blocked")
            elif action.target in self.away:  # B7
                outcome = "target_away"
                self._report_failure(action, "failed")
            else:
                self._arrive(action)
                outcome = getattr(self, action.effect)(action)
            self.outcomes[action] = step.name, outcome

    def dawn(self) -> Dawn:
        self._overrule()
        joined = [event for action in self.invitations if (event := self._open_chat(action))]
        # B17: the newly dead get no results.
        told = {seat: tuple(self.told[seat]) for seat in sorted(self.told.keys() - self.marked)}
        settled = NightSettled(
            night=self.village.number,
            deeds=tuple(map(self._deed, self.outcomes)),
            told=told,
            vanillized=tuple(sorted(self.vanillized)),
            overrules=self.overrules,
        )
        return Dawn(settled, tuple(sorted(self.marked)), tuple(joined))

    def _contest(self, blocks: list[Action]) -> None:
        """C14: find the blocks that surely work, and so the ones that they cancel.

        The rest form rings. Nothing has blocked their users yet, so all of them go on to work.
        """
        while working := [
            block
            for block in blocks
            if block.seat in self.empowered or all(other.target != block.seat for other in blocks)
        ]:
            self.blocked |= {block.target: block.effect for block in working}
            blocks = [one for one in blocks if one not in working and one.seat not in self.blocked]

    def _cancelled(self, action: Action) -> str | None:
        seat = action.seat
        if seat in self.empowered:  # B8
            return None
        if seat in self.blocked:  # B9, C14
            return "actor_jailed" if self.blocked[seat] is Effect.JAIL else "actor_blocked"
        if action.by_role and not self._powers(seat).abilities:  # B4, B12
            return "actor_vanillized"
        return None

    def _report_failure(self, action: Action, kind: str) -> None:
        """B16: to anyone but an investigator, this would betray a jailing."""
        if action.effect in INVESTIGATIONS:
            self.told[action.seat].append(Fact(kind=kind))

    def _arrive(self, action: Action) -> None:
        """What a role's visit does, whatever it is for (B11, B15, C17)."""
        if not (action.by_role and action.named):
            return
        role = self.village.role(action.seat)
        if action.ability.tells:
            self.told[action.target].append(Fact(kind=action.ability.tells))
        if role.loud:
            self.told[action.target].append(Fact(kind=role.loud, about=action.seat))
        if role.weak and self.village.sides[action.target] != TOWN:
            self.marked.add(action.seat)
            self.fatal.add(action)

    def _powers(self, seat: Seat) -> Role:
        """For what vanillizing removes at once. What lasts until dawn is in `village.role`."""
        card = self.village.cards[seat]
        return (card.vanillized if seat in self.vanillized else card).powers

    def _protects(self, protection: Effect, seat: Seat) -> bool:
        """B11, C17: it is the card at nightfall that counts."""
        return protection not in self.village.role(seat).unprotected_by

    def _seen(self) -> list[Action]:
        return [visit for visit in self.visits if not self.village.role(visit.seat).ninja]

    def _overrule(self) -> None:
        for overrule in self.overrules:
            match overrule.how:
                case "slay":
                    self.marked.add(overrule.seat)
                case "spare":
                    self.marked.discard(overrule.seat)
                case "tell":
                    self.told[overrule.seat].append(Fact(kind="hosts", words=(overrule.text,)))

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

    def _deed(self, action: Action) -> Deed:
        step, outcome = self.outcomes[action]
        chosen = action.named[0] if action.named else None
        return Deed(
            step=step,
            seat=action.seat,
            verb=action.ability.verb,
            target=chosen,
            others=action.named[1:],
            outcome=outcome,
            empowered=action.seat in self.empowered,
            redirected_to=None if chosen in (None, action.target) else action.target,
            fatal=action in self.fatal,
            result=self.results.get(action),
        )

    def commute(self, action: Action) -> str:
        self.away.add(action.seat)
        return "commuted"

    def empower(self, action: Action) -> str:
        self.empowered.add(action.target)
        return "empowered"

    def block(self, action: Action) -> str:
        self.blocked[action.target] = Effect.BLOCK
        return "blocked"

    def jail(self, action: Action) -> str:
        self.blocked[action.target] = Effect.JAIL
        self.jailed.add(action.target)
        return "jailed"

    def redirect(self, action: Action) -> str:
        """C15"""
        if action.target in self.empowered:
            return "target_empowered"
        self.redirected[action.target] = action.named[1]
        return "redirected"

    def shield(self, action: Action) -> str:
        """B11"""
        if self._protects(Effect.SHIELD, action.target):
            self.shields[action.target] += 1
        if action in self.fatal and self.village.sides[action.target] == MAFIA:
            return "shielded_mafia"
        return "shielded" if self.shields[action.target] else "unprotectable"

    def guard(self, action: Action) -> str:
        if not self._protects(Effect.GUARD, action.target):
            return "unprotectable"
        self.guards[action.target].append(action.seat)
        return "guarding"

    def fruit(self, action: Action) -> str:
        self.told[action.target].append(Fact(kind="fruit"))
        return "delivered"

    def invite(self, action: Action) -> str:
        if action.target == action.seat:  # C15
            return "own_chat"
        self.invitations.append(action)  # who survives is not known until dawn
        return "chat"

    recruit = day_chat = lasting_chat = invite

    def vanillize(self, action: Action) -> str:
        self.vanillized.add(action.target)
        self.told[action.target].append(Fact(kind="vanillized"))
        return "vanillized"

    def attack(self, action: Action) -> str:
        """B13, C16"""
        target = action.target
        if action.seat in self.empowered:
            return self.land(action)
        if self.guards[target]:
            self.marked.add(self.guards[target].pop(0))
            return "hit_guard"
        if target in self.jailed and self._protects(Effect.JAIL, target):
            return "hit_jail"
        if self.shields[target]:
            self.shields[target] -= 1
            return "hit_shield"
        if self._powers(target).bulletproof:
            left = self.village.vests_left(target)
            if left is None or self.stopped[target] < left:
                self.stopped[target] += 1
                return "hit_vest"
        return self.land(action)

    mafia_kill = serial_kill = attack

    def land(self, action: Action) -> str:
        """B10, B14"""
        self.marked.add(action.target)
        if self._powers(action.target).explodes:
            self.marked.add(action.seat)
            return "hit_bomb"
        return "landed"

    strongman = land

    def check(self, action: Action) -> str:
        side = MAFIA if self.village.sides[action.target] == MAFIA else TOWN
        seen = self._powers(action.target).seen_as or side
        return self._learn(action, Fact(kind="side", words=(seen,)))

    def inspect(self, action: Action) -> str:
        gun = self._powers(action.target).gun
        if gun is None:
            gun = self.village.sides[action.target] == MAFIA
        return self._learn(action, Fact(kind="gun", words=("yes" if gun else "no",)))

    def peek(self, action: Action) -> str:
        name = self._powers(action.target).name or "vanilla"
        return self._learn(action, Fact(kind="role", words=(name,)))

    def track(self, action: Action) -> str:
        seats = sorted({visit.target for visit in self._seen() if visit.seat == action.target})
        return self._learn(action, Fact(kind="visited", seats=tuple(seats)))

    def watch(self, action: Action) -> str:
        visitors = {visit.seat for visit in self._seen() if visit.target == action.target}
        seats = tuple(sorted(visitors - {action.seat}))
        return self._learn(action, Fact(kind="visitors", seats=seats))

    def follow(self, action: Action) -> str:
        seen = [visit for visit in self._seen() if visit.seat == action.target]
        verbs = {"kill" if visit.effect in ATTACKS else visit.ability.verb for visit in seen}
        return self._learn(action, Fact(kind="did", words=tuple(sorted(verbs))))

    def behold(self, action: Action) -> str:
        copies = (
            result
            for other, result in self.results.items()
            if other.seat == action.target and other.effect is not Effect.BEHOLD
        )
        return self._keep(action, next(copies, Fact(kind="no-result")))

    def _learn(self, action: Action, result: Fact) -> str:
        """C15: under the name that the investigator chose, wherever the visit went."""
        return self._keep(action, result.model_copy(update={"about": action.named[0]}))

    def _keep(self, action: Action, result: Fact) -> str:
        self.results[action] = result
        self.told[action.seat].append(result)
        return "learned"
