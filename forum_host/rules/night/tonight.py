"""A night while it is being settled: its actions, and what they have done so far."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from forum_host.rules.night import legality
from forum_host.rules.night.book import ATTACKS, Ability, Effect, Limits, Passive
from forum_host.rules.night.events import ActionSet, Fact, Follower, KillSet
from forum_host.rules.night.village import Village
from forum_host.rules.roster import Seat


@dataclass(eq=False)
class Action:
    seat: Seat
    role: str  # or the team, for its kill
    ability: Ability
    named: tuple[Seat, ...]  # as ordered
    effect: Effect  # the ability's, unless a strongman attacks
    limits: Limits = Limits()  # noqa: RUF009 (it is frozen)
    turn: int = 2  # C16: the teams' attacks, then those of sides' own roles, then the others
    using: tuple[str, ...] = ()
    unseen: bool = False
    blockable: bool = True
    # What comes of it.
    aimed: tuple[Seat, ...] | None = None  # fixed once it is settled
    cancelled: str | None = None
    by: Seat | None = None
    step: str = ""
    outcome: str = ""
    result: Fact | None = None
    fatal: bool = False

    @property
    def target(self) -> Seat:
        assert self.aimed
        return self.aimed[0]

    def shares_order(self, other: "Action") -> bool:
        """C14: the actions of one order do not touch, cancel or fail each other."""
        return (self.seat, self.ability.verb) == (other.seat, other.ability.verb)


class Tonight:
    def __init__(self, village: Village, actions: list[Action]) -> None:
        self.village = village  # at nightfall
        self.now = village  # less what vanillizing takes at once
        self.actions = actions
        self.settled: list[Action] = []
        self.away: set[Seat] = set()
        self.empowered: set[Seat] = set()
        self.jailed: set[Seat] = set()
        self.stopped: dict[Seat, list[Action]] = defaultdict(list)
        self.redirected: dict[Seat, Seat] = {}
        self.swaps: list[dict[Seat, Seat]] = []
        self.hiding: dict[Seat, Seat] = {}  # each behind whom
        self.shields: Counter[Seat] = Counter()
        self.guards: dict[Seat, list[Seat]] = defaultdict(list)
        self.vests_used: Counter[Seat] = Counter()
        self.vanillized: set[Seat] = set()
        self.framed: set[Seat] = set()
        self.tailored: set[Seat] = set()
        self.marked: set[Seat] = set()
        self.followers: list[Follower] = []
        self.told: dict[Seat, list[Fact]] = defaultdict(list)

    def aim(self, action: Action) -> tuple[Seat, ...]:
        """C15"""
        if action.aimed is not None:
            return action.aimed
        aimed = action.named[:1] if action.ability.joint == "to" else action.named
        if action.seat in self.empowered:
            return aimed
        if len(aimed) == 1 and action.seat in self.redirected:
            aimed = (self.redirected[action.seat],)
        for swap in self.swaps:
            aimed = tuple(swap.get(seat, seat) for seat in aimed)
        return aimed

    def visits(self) -> list[tuple[Action, Seat]]:
        """Of the whole night, and so sure only once nothing can be cancelled or moved."""
        made = (action for action in self.actions if not action.cancelled)
        return [(action, seat) for action in made for seat in self.aim(action)]

    def unsettled(self, seat: Seat) -> list[Action]:
        own = (action for action in self.actions if action.seat == seat)
        return [action for action in own if action.aimed is None and not action.cancelled]

    def protects(self, protection: Effect, seat: Seat) -> bool:
        """B11, C17: it is the card at nightfall that counts."""
        return all(protection not in one.role.unprotected_by for one in self.village.working(seat))

    def obstacle(self, action: Action, target: Seat) -> str | None:
        """C12: why the action fails on this player."""
        village, is_attack = self.village, action.effect in (*ATTACKS, Effect.RETALIATE)
        if target in self.away:
            return "target_away"
        if action.seat in self.empowered:
            return None
        if not is_attack and village.working(target, Passive.ASCETIC):
            return "target_ascetic"
        stops = [stop for stop in self.stopped.get(target, ()) if not stop.shares_order(action)]
        passes = action.effect is Effect.STRONGMAN or (
            is_attack and not self.protects(Effect.ROLESTOP, target)
        )
        if stops and not passes:
            return "target_stopped"
        is_friend = village.faction(action.seat) == village.faction(target)
        if action.limits.loyal not in (None, is_friend):
            return "target_friend" if is_friend else "target_stranger"
        return None


def ordered_actions(village: Village) -> Iterator[Action]:
    """By seat, so the order of submission cannot matter."""
    for seat in village.living:
        orders = sorted(village.role_actions(seat), key=lambda order: order.verb)
        kill, ability = legality.own_kill(village, seat), village.side(seat).kill
        too_many = _too_many(village, seat, orders, kill)
        for order in orders:
            for action in _actions_of(village, order):
                if order in too_many:
                    action.cancelled = "actor_disabled"
                yield _boosted(village, action)
        if kill and ability:
            team, named = village.sides[seat], (kill.target,)
            action = Action(seat, team, ability, named, ability.effect, turn=0, using=kill.using)
            action.cancelled = "actor_disabled" if kill in too_many else None
            yield _boosted(village, action)


def _too_many(
    village: Village, seat: Seat, orders: list[ActionSet], kill: KillSet | None
) -> list[ActionSet | KillSet]:
    """One who multitasks is not told when that has lost its enablers.

    These are the orders that would otherwise have been replaced or refused (C12).
    """
    if not orders or village.working(seat, Passive.MULTITASKS):
        return []
    *replaced, last = sorted(orders, key=lambda order: order.message)
    if kill and village.house.act_or_kill:
        return [*replaced, last if last.message > kill.message else kill]
    return [*replaced]


def _actions_of(village: Village, order: ActionSet) -> Iterator[Action]:
    seat, option = order.seat, village.option(order.seat, order.verb)
    for power, ability in legality.usable(village, seat, option) if option else ():
        named, turn = order.named[: ability.targets], 1 if power.role.own else 2
        action = Action(seat, power.name, ability, named, ability.effect, power.limits, turn)
        action.using = order.using
        action.cancelled = None if village.works(seat, power) else "actor_disabled"
        yield action


def _boosted(village: Village, action: Action) -> Action:
    """C17: one with a shot limit must be asked for, and any other holds on its nights."""

    def has(boost: Passive) -> bool:
        return any(
            power.limits.allow(village.number)
            and (power.name in action.using or village.uses_left(action.seat, power) is None)
            for power in village.working(action.seat, boost)
        )

    if action.effect is Effect.ATTACK and has(Passive.STRONGMAN):
        action.effect = Effect.STRONGMAN
    action.unseen = has(Passive.NINJA)
    return action
