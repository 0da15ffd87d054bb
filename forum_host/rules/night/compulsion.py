"""The orders that the seed gives for those who must act and have not (C12, C17)."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import permutations, product

from forum_host.rules.chance import Chance
from forum_host.rules.night import legality
from forum_host.rules.night.events import ActionCleared, ActionSet, KillSet
from forum_host.rules.night.refusals import Refused
from forum_host.rules.night.village import Village
from forum_host.rules.roster import Seat


def orders(village: Village, chance: Chance) -> Iterator[ActionSet | ActionCleared | KillSet]:
    """Each draw has a purpose of its own, so no other order changes it."""
    for team in sorted({village.sides[seat] for seat in village.living if village.team_kill(seat)}):
        if village.house.team_kill == "compulsory" and team not in village.kills:
            for event in _kill(village, team, chance):
                village = village.after(event)
                yield event
    for seat in village.living:
        options = village.cards[seat].options
        due = (one.verb for one in options if one.by_night and one.power.limits.compulsive)
        for verb in chance.shuffled(due, f"compulsive:{village.number}:{seat}"):
            if _is_free(village, seat, verb) and (action := _action(village, seat, verb, chance)):
                village = village.after(action)
                yield action


def _is_free(village: Village, seat: Seat, verb: str) -> bool:
    kill = legality.own_kill(village, seat)
    is_boosting = kill and legality.takes_the_action(village, seat, kill.using)
    return village.slot(seat, verb) not in village.actions and not is_boosting


def _kill(village: Village, team: str, chance: Chance) -> list[ActionCleared | KillSet]:
    purpose = f"compulsory:{village.number}:{team}"
    members = (seat for seat in village.members(team) if seat in village.living)
    performers = chance.shuffled(members, f"{purpose}:performer")
    targets = chance.shuffled(village.living, f"{purpose}:target")
    # If every member is busy with a role, one gives that up, or the kill could be dodged.
    for is_forced, performer in product((False, True), performers):
        cleared = [ActionCleared(seat=performer)] * is_forced
        freed = village.after(cleared[0]) if cleared else village
        for target in targets:
            kill = KillSet(sender=performer, performer=performer, target=target, message=0)
            with suppress(Refused):
                legality.check_kill(freed, kill)
                return [*cleared, kill]
    return []


def _action(village: Village, seat: Seat, verb: str, chance: Chance) -> ActionSet | None:
    option = village.option(seat, verb)
    if option is None:
        return None
    others = (other for other in village.living if other != seat)
    drawn = chance.shuffled(others, f"compulsive:{village.number}:{seat}:{verb}")
    named = next(permutations([*drawn, seat], option.ability.targets), None)
    if named is None:
        return None
    target = named[0] if named else None
    action = ActionSet(seat=seat, verb=verb, target=target, others=named[1:], message=0)
    with suppress(Refused):
        legality.check_action(village, action, option)
        return action
    return None
