"""Whether an order would be taken (B3, B4, C4, C12, C17).

Each check raises `Refused`, and looks only at what the sender may know: their own card, and their
team's. So none asks whether a role's enablers live.
"""

from collections.abc import Iterator, Sequence

from forum_host.rules.night.book import ATTACKS, Ability, Effect, Passive
from forum_host.rules.night.cards import Option, Power
from forum_host.rules.night.events import ActionSet, KillSet
from forum_host.rules.night.refusals import Refused
from forum_host.rules.night.village import Village
from forum_host.rules.roster import Seat


def obstacle(
    village: Village, seat: Seat, power: Power, ability: Ability | None = None
) -> Refused | None:
    """What keeps this power from being used tonight or, for a day role, today."""
    limits, number = power.limits, village.number
    if village.sleeps(seat, power):
        return Refused("asleep")
    if ability and ability.effect is Effect.AVENGE:
        return None
    if not (limits.by_day or village.house.has_nights):
        return Refused("no_nights")
    if village.uses_left(seat, power, ability) == 0:
        return Refused("spent")
    if number < limits.first_night:
        return Refused("novice", first=limits.first_night)
    if not limits.allow(number):
        is_one = isinstance(limits.nights, int)
        return Refused("one_night" if is_one else "wrong_night", nights=limits.nights, night=number)
    used = village.used.get(seat, ())
    if limits.rests and any((use.role, use.number) == (power.name, number - 1) for use in used):
        return Refused("resting")
    if ability and ability.effect in ATTACKS and not kills_tonight(village):
        return Refused("no_kills")
    return None


def kills_tonight(village: Village) -> bool:
    return village.number > 0 or village.house.first_night_kills


def usable(village: Village, seat: Seat, option: Option) -> list[tuple[Power, Ability]]:
    return [act for act in option.acts if not obstacle(village, seat, *act)]


def check_usable(village: Village, seat: Seat, option: Option) -> None:
    if not usable(village, seat, option) and (why := obstacle(village, seat, *option.acts[0])):
        raise why


def check_action(village: Village, action: ActionSet, option: Option) -> None:
    seat, named, ability = action.seat, action.named, option.ability
    check_usable(village, seat, option)
    aimed = named[:1] if ability.joint == "to" else named
    if ability.effect is not Effect.CUSTOM:  # for which its card's text decides
        if seat in aimed:
            raise Refused("self_target")
        if len(set(aimed)) < len(aimed):
            raise Refused("same_twice")
    if option.is_vengeance:
        return
    kill = own_kill(village, seat)
    if kill and option.has(Effect.COMMUTE):
        raise Refused("performing")
    if kill and _must_choose(village, seat):
        raise Refused("killing")
    slot = village.slot(seat, action.verb)
    others = [one for one in village.role_actions(seat) if village.slot(seat, one.verb) != slot]
    if kill and takes_the_action(village, seat, kill.using):  # and so gives way to this one
        kill = without_kit(village, kill)
    beside: list[ActionSet | KillSet] = [*others, kill] if kill else [*others]
    _check_boosts(village, seat, action.using, option.has(*ATTACKS), beside)
    if takes_the_action(village, seat, action.using):
        raise Refused("two_actions")
    _check_kit_has_shots(village, seat, [action, *beside])


def check_kill(village: Village, kill: KillSet) -> None:
    team, performer = village.sides[kill.sender], kill.performer
    if not kills_tonight(village):
        raise Refused("no_kills")
    if village.team_of(kill.target) == team:
        raise Refused("mafia_target", target=kill.target)
    if village.team_of(performer) != team:
        raise Refused("town_performer", performer=performer)
    actions = village.role_actions(performer)
    options = [one for x in actions if (one := village.option(performer, x.verb))]
    commutes = any(option.has(Effect.COMMUTE) for option in options)
    if commutes or (actions and _must_choose(village, performer)):
        if performer != kill.sender:
            raise Refused("unavailable", performer=performer)
        raise Refused("commuting" if commutes else "acting", performer=performer)
    if replaces := takes_the_action(village, performer, kill.using):
        actions = []
    _check_boosts(village, performer, kill.using, True, actions)
    if replaces and kit_parts(village, performer, kill.using)[1:]:
        raise Refused("two_actions")
    _check_kit_has_shots(village, performer, [kill, *actions])


def own_kill(village: Village, seat: Seat) -> KillSet | None:
    kill = village.kills.get(village.sides[seat])
    return kill if kill and kill.performer == seat else None


def kit_parts(village: Village, seat: Seat, using: Sequence[str]) -> list[str]:
    """C17: those of these boosts that are role actions, as parts of a JOAT."""
    parts = (
        one.name for one in village.cards[seat].powers if Passive.KIT in one.whole.role.passive
    )
    return [name for name in parts if name in using]


def takes_the_action(village: Village, seat: Seat, using: Sequence[str]) -> bool:
    """Whether asking for these boosts leaves no room for another role action."""
    return bool(kit_parts(village, seat, using)) and not village.cards[seat].multitasks


def without_kit(village: Village, kill: KillSet) -> KillSet:
    parts = kit_parts(village, kill.performer, kill.using)
    return kill.model_copy(update={"using": tuple(x for x in kill.using if x not in parts)})


def _must_choose(village: Village, seat: Seat) -> bool:
    return village.house.act_or_kill and not village.cards[seat].multitasks


def _check_boosts(
    village: Village,
    seat: Seat,
    using: Sequence[str],
    is_attack: bool,
    beside: Sequence[ActionSet | KillSet],
) -> None:
    for name in using:
        power = next((one for one in village.cards[seat].powers if one.name == name), None)
        if power is None or obstacle(village, seat, power):
            raise Refused("no_boost", performer=seat, boost=name)
        if village.uses_left(seat, power) == sum(name in order.using for order in beside):
            raise Refused("boost_taken", boost=name)
        if Passive.STRONGMAN in power.role.passive and not is_attack:
            raise Refused("no_attack", boost=name)


def _check_kit_has_shots(
    village: Village, seat: Seat, orders: Sequence[ActionSet | KillSet]
) -> None:
    """One who multitasks could order more parts in a night than their JOAT has shots."""
    card, spent = village.cards[seat], village.used.get(seat, ())
    for whole in (one for one in card.wholes if one.limits.shots):
        parts = {part.name for part in card.parts_of(whole)}
        wanted = sum(not parts.isdisjoint(_roles_in(village, order)) for order in orders)
        before = len({(use.verb, use.number) for use in spent if use.role in parts})
        if wanted + before > (whole.limits.shots or 0):
            raise Refused("spent")


def _roles_in(village: Village, order: ActionSet | KillSet) -> Iterator[str]:
    yield from order.using
    if isinstance(order, ActionSet) and (option := village.option(order.seat, order.verb)):
        yield option.power.name
